"""A file that holds a second record of one match."""

from collections.abc import Sequence

from events.formats.preview import PreviewedMatch
from events.text import Text
from events.transcript import Mistake
from replays.match.reseating import SAME_SEATS
from replays.tournament.naming import is_nameless, seats_named, ways_to_name
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.matching import discrepancies
from service.application.imports.previews import Presenter, RecordsPreview
from service.application.imports.reading import SentFile
from service.application.matches.appending import Appended, append, rehearse
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.evidence import as_evidence, attached
from service.auth import policy
from service.errors import InvalidError, ServiceError

OTHER_PLAYERS = Text("This record is of other players.", "这份记录是其他选手的。")


def preview(request: CommandContext, file: SentFile, first_hand: int) -> RecordsPreview:
    opened = open_match(request.installation, request.caller, request.stream)
    opened.require(policy.referees_match)
    read, audit = reading.records(file), opened.loaded.audit
    presenter = Presenter(read, request.language)
    records = {match.id: presenter.record(match) for match in read.matches}
    try:
        match, seats = _the_one(opened, [each for each in read.matches if not each.skipped])
        change = attached(
            opened, as_evidence(audit, match.transcript, seats, file.name, first_hand)
        )
        _, findings = rehearse(request, opened, change)
    except ServiceError as error:
        is_unread = read.mistakes or read.questions
        return presenter.records([*records.values()], [] if is_unread else [Mistake(error.text)])
    for other in records.values():
        other.reason = OTHER_PLAYERS.say(request.language)
    record, names = records[match.id], ways_to_name(audit, opened.tournament)[0]
    record.outcome, record.reason = "evidence" if change.events else "repeat", None
    record.match, record.findings = opened.entry.id, findings
    record.warnings = [each.say(request.language) for each in discrepancies(match, opened)]
    record.matched = [names[seat] for seat in seats]
    return presenter.records([*records.values()])


def attach(request: CommandContext, file: SentFile, first_hand: int) -> Appended:
    opened = open_match(request.installation, request.caller, request.stream)
    match, seats = _the_one(opened, reading.records(file).confirmed().matches)
    evidence = as_evidence(opened.loaded.audit, match.transcript, seats, file.name, first_hand)
    return append(request, ["evidence", evidence], lambda opened: attached(opened, evidence))


def _the_one(
    opened: AuthorisedMatch, matches: Sequence[PreviewedMatch]
) -> tuple[PreviewedMatch, list[int]]:
    """The file's one match that has this match's players, or names none, with their seats."""
    ways = ways_to_name(opened.loaded.audit, opened.tournament)
    named = ((each, seats_named(each.transcript.match.players, ways)) for each in matches)
    fitting = [(each, seats) for each, seats in named if seats]
    if len(matches) == 1 and is_nameless(matches[0].transcript.match.players):
        fitting = fitting or [(matches[0], SAME_SEATS)]
    if len(fitting) != 1:
        names, found = "、".join(opened.entry.players), len(fitting)
        text = Text(
            f"The file must hold exactly one match between {names}, but it holds {found}.",
            f"文件里应当正好有一场{names}的对局，实际有 {found} 场。",
        )
        raise InvalidError("players_differ", text)
    return fitting[0]
