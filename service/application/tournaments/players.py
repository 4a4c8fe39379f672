"""One player: within a tournament, and across all that the caller may see."""

from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import bindparam
from sqlmodel import col, select
from sqlmodel.sql.expression import Select

from events.text import Language, Text
from replays.match.reseating import name_key
from replays.messages.patterns import hand_name
from replays.tournament.records import HandRecord
from replays.tournament.standings import Standing
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.members.enrolment import members_of
from service.application.tournaments.authorised import (
    entry_of,
    visit,
)
from service.application.tournaments.overview import (
    Entrant,
    Overview,
    TableView,
    entrant,
    overview_of,
    round_view,
    tables_of,
)
from service.auth import policy
from service.auth.principals import Caller
from service.db.projection_tables import StoredEntrant, StoredPlacing, StoredTournament
from service.projections import catalog, hand_results, placings

MAX_FOUND = 200


class Appointment(Struct):
    """Where a player is in one round. `seat` is the drawn one, and `table` is null for a bye."""

    round: int
    state: str
    seat: int | None
    table: TableView | None
    names: list[str]


class PlayerPage(Struct):
    """`next` is the match that they are at or should go to. `standing` is null while hidden.

    `overview` is the tournament in brief.
    """

    tournament: str
    player: Entrant
    next: Appointment | None
    schedule: list[Appointment]
    standing: Standing | None
    overview: Overview


class Appearance(Struct):
    """`player` is the id that they were entered under, which a merge does not change."""

    tournament: str
    name: str
    created: datetime | None
    finished: bool
    rank: int | None
    of: int
    points: float
    score: int
    player: str


class PlayerRecord(Struct):
    """`places` counts their firsts to fourths at a table. `hands` takes in casual games too."""

    id: str
    name: str
    tournaments: list[Appearance]
    places: list[int]
    hands: HandRecord


class KnownPlayer(Struct):
    """A member, with the `tag` and `team` of their last entry if they have had one."""

    id: str
    name: str
    tag: str | None
    team: str | None
    tournaments: int


def player_page(request: CommandContext, player: str) -> PlayerPage:
    found, caller = visit(request), request.caller
    tournament = found.tournament
    entry_of(tournament, player)
    brief = overview_of(found, request, "brief")
    schedule = _schedule(found, caller, brief, player)
    return PlayerPage(
        tournament=tournament.setup.name,
        player=entrant(tournament, player, policy.runs_tournament(caller, tournament)),
        next=_first_ahead(found, schedule),
        schedule=schedule,
        standing=_standing(found, player) if policy.sees_standings(caller, tournament) else None,
        overview=brief,
    )


def next_appointment(request: CommandContext, found: Snapshot, player: str) -> Appointment | None:
    """As on the player's page, but without the cost of the standings."""
    brief = overview_of(found, request, "brief")
    return _first_ahead(found, _schedule(found, request.caller, brief, player))


def _schedule(found: Snapshot, caller: Caller, brief: Overview, player: str) -> list[Appointment]:
    tournament, schedule = found.tournament, []
    for view in (each for each in brief.rounds if each.state != "unplanned"):
        each = tournament.rounds[view.round]
        for table in tables_of(found, caller, each, player):
            names = [tournament.labels[other] for other in table.players]
            seat = table.players.index(player)
            schedule.append(Appointment(view.round, view.state, seat, table, names))
        if player in each.seating.byes and player in round_view(found, caller, view.round).byes:
            schedule.append(Appointment(view.round, view.state, None, None, []))
    return schedule


def player_record(
    installation: Installation, caller: Caller, player: str, language: Language
) -> PlayerRecord:
    """Summed from projections. Only a tournament that has a round in play is folded."""
    members = members_of(installation)
    ids = members.ids_of(player)
    entered = _entered(installation, caller, ids)
    is_member_shown = player in members and policy.reads_member(caller, player)
    if not (entered or is_member_shown):
        text = Text("There is no such player.", "没有这名选手。")
        raise policy.not_found(caller, "player_not_found", text)
    shown = [each for each in entered if policy.sees_standings(caller, each)]
    placed = [each.placing or _placing_now(installation, each.id, each.player) for each in shown]
    with installation.database.read() as session:
        hands = hand_results.record_of(session, ids, [each.id for each in shown])
    name_best_hand(installation, hands, language)
    return PlayerRecord(
        id=ids[0],
        name=members.details[ids[0]].name if is_member_shown else entered[0].entered_as,
        tournaments=[
            Appearance(
                e.id, e.name, e.created, e.finished, p.rank, p.ranked, p.points, p.score, e.player
            )
            for e, p in zip(shown, placed, strict=True)
        ],
        places=[sum(getattr(each, place) for each in placed) for place in placings.PLACES],
        hands=hands,
    )


def name_best_hand(installation: Installation, hands: HandRecord, language: Language) -> None:
    if best := hands.best_hand:
        readings = installation.load(LoadedMatch, best.match).audit.hands[best.hand - 1].readings
        best.name = hand_name(readings).say(language) if readings else None


def known_players(installation: Installation, caller: Caller, name: str) -> list[KnownPlayer]:
    """The members who have or had a name that holds `name`, the latest entered first."""
    policy.require(policy.runs_club, caller)
    members, part = members_of(installation), name_key(name)
    entered_so = select(StoredEntrant.player_id).where(
        col(StoredEntrant.name_key).contains(part, autoescape=True)
    )
    with installation.database.read() as session:
        people = {members.person_of(each) for each in session.exec(entered_so)}
        people.update(p for p in members.people for n in members.names_of(p) if part in name_key(n))
        ids = [each for person in people for each in members.ids_of(person)]
        entries = session.exec(_LATEST_FIRST.where(col(StoredEntrant.player_id).in_(ids))).all()
    found: dict[str, KnownPlayer] = {}
    for player, tag, team in entries:
        if (person := members.person_of(player)) in members:
            first = KnownPlayer(person, members.details[person].name, tag, team, 0)
            found.setdefault(person, first).tournaments += 1
    for person in (each for each in members.people if each in people):
        own = members.details[person]
        found.setdefault(person, KnownPlayer(person, own.name, own.number, own.team, 0))
    return list(found.values())[:MAX_FOUND]


class _Entry(NamedTuple):
    """A player's entry in a tournament.

    `match_ids` and `players` have only the caller's own, which is all that the policy asks about.
    """

    id: str
    name: str
    created: datetime
    finished: bool
    published: bool
    hides_standings: bool
    entered_as: str
    player: str
    placing: placings.Placing | None
    match_ids: list[str]
    players: list[str]


_IS_PLACED = (col(StoredPlacing.tournament_id) == StoredEntrant.tournament_id) & (
    col(StoredPlacing.player_id) == StoredEntrant.player_id
)
_ENTRIES = (
    Select[*tuple[Any, ...]](
        *(getattr(StoredTournament, name) for name in _Entry._fields[:6]),
        col(StoredEntrant.name),
        col(StoredEntrant.player_id),
        *(getattr(StoredPlacing, name) for name in placings.Placing._fields),
    )
    .join_from(StoredTournament, StoredEntrant)
    .outerjoin(StoredPlacing, _IS_PLACED)
    .where(col(StoredEntrant.player_id).in_(bindparam("players", expanding=True)))
    .order_by(col(StoredTournament.created).desc())
)
_LATEST_FIRST = (
    select(StoredEntrant.player_id, StoredEntrant.tag, StoredEntrant.team)
    .join(StoredTournament)
    .order_by(col(StoredTournament.created).desc(), StoredEntrant.name_key, StoredEntrant.player_id)
)


def _entered(installation: Installation, caller: Caller, ids: list[str]) -> list[_Entry]:
    """The player's tournaments that the caller may see, newest first."""
    with installation.database.read() as session:
        own = catalog.find(session, caller.scope.match_id) if caller.scope.match_id else None
        rows = session.connection().execute(_ENTRIES, {"players": ids}).all()
        mine = select(StoredEntrant.tournament_id, StoredEntrant.player_id).where(
            col(StoredEntrant.player_id).in_(caller.player_ids)
        )
        entered_as = dict(session.exec(mine).all()) if caller.player_ids else {}
    entries = []
    for row in rows:
        placing = None if row[-1] is None else placings.Placing._make(row[8:])
        own_matches = [own.id] if own and own.tournament_id == row[0] else []
        own_ids = [entered_as[row[0]]] if row[0] in entered_as else []
        entries.append(_Entry._make([*row[:8], placing, own_matches, own_ids]))
    return [each for each in entries if policy.reads_tournament(caller, each)]


def _placing_now(installation: Installation, tournament_id: str, player: str) -> placings.Placing:
    found = installation.snapshot(tournament_id)
    assert found is not None
    return placings.placing_of(_standing(found, player), placings.count_ranked(found.standings))


def _first_ahead(found: Snapshot, schedule: list[Appointment]) -> Appointment | None:
    return next((each for each in schedule if _is_ahead(found, each)), None)


def _is_ahead(found: Snapshot, each: Appointment) -> bool:
    match = each.table.match if each.table else None
    return each.state != "closed" and not (match and found.results[match].ended)


def _standing(found: Snapshot, player: str) -> Standing:
    return next(row for row in found.standings.rows if row.player == player)
