"""A file that holds a second record of one match."""

from events.text import Text
from replays.match.reseating import SAME_SEATS
from replays.tournament.naming import is_nameless, seats_named, ways_to_name
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.reading import SentFile
from service.application.matches.appending import Appended, append
from service.application.matches.authorised import open_match
from service.application.matches.evidence import as_evidence, attached
from service.errors import InvalidError


def attach(request: CommandContext, file: SentFile, first_hand: int) -> Appended:
    """Attaches the one match in the file that has this match's players, or names none."""
    opened = open_match(request.installation, request.caller, request.stream)
    audit, players = opened.loaded.audit, opened.entry.players
    ways = ways_to_name(audit, opened.tournament)
    matches = reading.records(file)
    fitting = [
        (each, seats) for each in matches if (seats := seats_named(each.match.players, ways))
    ]
    if len(matches) == 1 and is_nameless(matches[0].match.players):
        fitting = fitting or [(matches[0], SAME_SEATS)]
    if len(fitting) != 1:
        names, found = "、".join(players), len(fitting)
        raise InvalidError(
            "players_differ",
            Text(
                f"The file must hold exactly one match between {names}, but it holds {found}.",
                f"文件里应当正好有一场{names}的对局，实际有 {found} 场。",
            ),
        )
    evidence = as_evidence(audit, *fitting[0], file.name, first_hand)
    return append(request, ["evidence", evidence], lambda opened: attached(opened, evidence))
