"""Entering players, under the identity that they have had in other tournaments."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, BinaryIO, Literal

from msgspec import Struct, ValidationError, convert
from msgspec.structs import replace
from sqlalchemy import Connection, or_, select

from events.formats.sheets.roster import read_roster
from events.play import Name
from events.text import Text
from events.tournament import Entered, Returned, Title, Withdrew
from events.transcript import Mistake, UnreadableError
from replays.reseating import name_key
from replays.seating import MAX_PLAYERS
from replays.tournament.state import Tournament
from service.asking import Request
from service.errors import ConflictError, InvalidError, NotFoundError
from service.sql import new_id
from service.tournaments.appending import Changed, append, append_answering
from service.tournaments.tables import ENTRANTS
from service.tournaments.visiting import entry_of, visit_as_official


class Applicant(Struct, frozen=True, forbid_unknown_fields=True):
    """`id` says which known player this is. `new` says that it is none of them."""

    name: Title
    team: Title | None = None
    tag: Title | None = None
    filler: bool = False
    id: Name | None = None
    new: bool = False


class Admission(Struct):
    """`returning` played in another tournament. `namesakes` are the known players it may be."""

    id: str
    name: str
    outcome: Literal["new", "returning", "already_entered"]
    namesakes: list[str]


class Admitted(Changed):
    players: list[Admission]


def enter_file(request: Request, file: BinaryIO) -> Admitted:
    visit_as_official(request)
    applicants = []
    for row in read_roster(file):
        fields = {"name": row.name, "team": row.team, "tag": row.number, "filler": row.filler}
        try:
            applicants.append(convert(fields, Applicant))
        except ValidationError:
            cause = Text(
                "a name, team or number has over 80 characters", "姓名、队名或编号超过了 80 个字"
            )
            raise UnreadableError(Mistake(cause, row.source, row.place)) from None
    return enter(request, applicants)


def enter(request: Request, applicants: Sequence[Applicant]) -> Admitted:
    """Sent again, a list adds only the players that it has gained."""
    admissions: list[Admission] = []

    def decide(connection: Connection, tournament: Tournament) -> list[Entered]:
        admissions[:] = _identify(connection, tournament, applicants)
        events = []
        for applicant, admission in zip(applicants, admissions, strict=True):
            name, team, tag = applicant.name.strip(), applicant.team, applicant.tag
            old = tournament.players.get(admission.id)
            event = Entered(admission.id, name, team, tag, applicant.filler)
            if old is not None:
                event = replace(old, team=team or old.team, tag=tag or old.tag)
            if event != old:
                events.append(event)
        if len({*tournament.players, *(event.player for event in events)}) > MAX_PLAYERS:
            text = Text(
                f"A tournament takes at most {MAX_PLAYERS} players.",
                f"一项赛事最多 {MAX_PLAYERS} 名选手。",
            )
            raise InvalidError("too_many_players", text)
        return events

    return append_answering(request, ["enter", applicants], decide, Admitted, players=admissions)


def amend(request: Request, player: str, changes: dict[str, Any]) -> Changed:
    def decide(_: Connection, tournament: Tournament) -> list[Entered]:
        old = entry_of(tournament, player)
        return [] if replace(old, **changes) == old else [replace(old, **changes)]

    return append(request, ["amend", player, changes], decide)


def withdraw(request: Request, withdrawal: Withdrew) -> Changed:
    def decide(_: Connection, tournament: Tournament) -> list[Withdrew]:
        entry_of(tournament, withdrawal.player)
        return [withdrawal]

    return append(request, withdrawal, decide)


def reinstate(request: Request, player: str) -> Changed:
    def decide(_: Connection, tournament: Tournament) -> list[Returned]:
        entry_of(tournament, player)
        return [Returned(player)] if player in tournament.withdrawn else []

    return append(request, Returned(player), decide)


class _Known(Struct):
    names: set[str] = set()
    tags: set[str] = set()
    teams: set[str] = set()


def _identify(
    connection: Connection, tournament: Tournament, applicants: Sequence[Applicant]
) -> list[Admission]:
    known = _known(connection, applicants)
    by_name: dict[str, list[str]] = defaultdict(list)
    for player in sorted(known, key=lambda p: (tournament.numbers.get(p, 0), p)):
        for key in known[player].names:
            by_name[key].append(player)
    found: dict[int, Admission] = {}
    taken: set[str] = set()
    # Whoever is described best chooses first, so that a bare namesake cannot take their identity.
    for index, applicant in sorted(
        enumerate(applicants), key=lambda pair: (not pair[1].id, not pair[1].tag, not pair[1].team)
    ):
        namesakes = [p for p in by_name[name_key(applicant.name)] if p not in taken]
        if applicant.id is not None:
            _require_free(applicant.id, known, taken)
            fitting = [applicant.id]
        else:
            fitting = [] if applicant.new else _fitting(tournament, applicant, namesakes, known)
        if len(fitting) != 1:
            found[index] = Admission(new_id(), applicant.name, "new", fitting)
        elif fitting[0] in tournament.players:
            found[index] = Admission(fitting[0], applicant.name, "already_entered", [])
        else:
            found[index] = Admission(fitting[0], applicant.name, "returning", [])
        taken.add(found[index].id)
    return [found[index] for index in range(len(applicants))]


def _known(connection: Connection, applicants: Sequence[Applicant]) -> dict[str, _Known]:
    named = ENTRANTS.c.name_key.in_({name_key(applicant.name) for applicant in applicants})
    given = ENTRANTS.c.player_id.in_({applicant.id for applicant in applicants if applicant.id})
    known: dict[str, _Known] = defaultdict(_Known)
    for row in connection.execute(select(ENTRANTS).where(or_(named, given))):
        known[row.player_id].names.add(row.name_key)
        known[row.player_id].tags.update([name_key(row.tag)] if row.tag else [])
        known[row.player_id].teams.update([name_key(row.team)] if row.team else [])
    return dict(known)


def _fitting(
    tournament: Tournament, applicant: Applicant, namesakes: list[str], known: dict[str, _Known]
) -> list[str]:
    """A number or a team picks among namesakes. Neither parts a name that only one player has,
    because clubs renumber their sheets, and players change teams."""
    tag, team = name_key(applicant.tag or ""), name_key(applicant.team or "")
    here = [p for p in namesakes if p in tournament.players]
    fits_here = [p for p in here if not tag or name_key(tournament.players[p].tag or tag) == tag]
    pool = fits_here or [p for p in namesakes if p not in here]
    pool = [p for p in pool if tag in known[p].tags] or pool
    pool = [p for p in pool if team in known[p].teams] or pool
    return pool[:1] if fits_here else pool


def _require_free(player: str, known: dict[str, _Known], taken: set[str]) -> None:
    if player not in known:
        text = Text("No known player has that id.", "没有这个编号的选手。")
        raise NotFoundError("player_not_found", text, player=player)
    if player in taken:
        text = Text("A player is listed twice.", "同一名选手出现了两次。")
        raise ConflictError("player_listed_twice", text, player=player)
