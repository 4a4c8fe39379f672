"""One player: within a tournament, and across all that the caller may see."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import select

from events.text import Language, Text
from replays.match.reseating import name_key
from replays.tournament.records import HandRecord, hand_record
from replays.tournament.standings import Standing
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.tournaments.authorised import (
    entry_of,
    is_admitted,
    is_official,
    sees_standings,
    visit,
)
from service.application.tournaments.loading import Snapshot, snapshot
from service.application.tournaments.overview import Entrant, TableView, entrant, round_view
from service.auth.principals import EVERYTHING, Caller
from service.errors import NotFoundError
from service.projections import catalog
from service.projections.tournaments import ENTRANTS, TOURNAMENTS

MAX_FOUND = 200


class Appointment(Struct):
    """Where a player is in one round. `seat` is the drawn one, and `table` is null for a bye."""

    round: int
    state: str
    seat: int | None
    table: TableView | None
    names: list[str]


class PlayerPage(Struct):
    """`next` is the match that they are at or should go to. `standing` is null while hidden."""

    tournament: str
    player: Entrant
    next: Appointment | None
    schedule: list[Appointment]
    standing: Standing | None


class Appearance(Struct):
    tournament: str
    name: str
    created: datetime | None
    finished: bool
    rank: int | None
    of: int
    points: float
    score: int


class PlayerRecord(Struct):
    """`places` counts their firsts to fourths at a table. `hands` takes in casual games too."""

    id: str
    name: str
    tournaments: list[Appearance]
    places: list[int]
    hands: HandRecord


class KnownPlayer(Struct):
    """As last entered."""

    id: str
    name: str
    tag: str | None
    team: str | None
    tournaments: int


def player_page(request: CommandContext, player: str) -> PlayerPage:
    found, caller = visit(request), request.caller
    tournament = found.tournament
    entry_of(tournament, player)
    schedule = []
    for number in sorted(tournament.rounds):
        view = round_view(found, caller, number)
        table = next((table for table in view.tables if player in table.players), None)
        if table is not None:
            names = [tournament.labels[other] for other in table.players]
            schedule.append(
                Appointment(number, view.state, table.players.index(player), table, names)
            )
        elif player in view.byes:
            schedule.append(Appointment(number, view.state, None, None, []))
    return PlayerPage(
        tournament=tournament.setup.name,
        player=entrant(tournament, player, is_official(caller, tournament)),
        next=next((each for each in schedule if _is_ahead(found, each)), None),
        schedule=schedule,
        standing=_standing(found, player) if sees_standings(caller, tournament) else None,
    )


def player_record(
    installation: Installation, caller: Caller, player: str, language: Language
) -> PlayerRecord:
    entered = _entered(installation, caller, player)
    if not entered and caller.role == "public":
        raise caller.refusal()
    if not entered:
        raise NotFoundError("player_not_found", Text("There is no such player.", "没有这名选手。"))
    shown = [found for found in entered if sees_standings(caller, found.tournament)]
    rows = [_standing(found, player) for found in shown]
    played = (
        select(catalog.MATCHES.c.id, catalog.MATCHES.c.version)
        .join(catalog.PLAYERS, catalog.PLAYERS.c.match_id == catalog.MATCHES.c.id)
        .where(catalog.PLAYERS.c.player.in_([f"id:{player}", f"substitute:{player}"]))
        .where(catalog.MATCHES.c.tournament_id.in_([found.tournament.id for found in shown]))
    )
    with installation.database.read() as connection:
        matches = sorted({tuple(row) for row in connection.execute(played)})
        audits = ((m, installation.matches.load(connection, m, v).audit) for m, v in matches)
        hands = hand_record(player, audits, language)
    return PlayerRecord(
        id=player,
        name=entered[0].tournament.players[player].name,
        tournaments=[_appearance(found, row) for found, row in zip(shown, rows, strict=True)],
        places=[sum(row.places[place] for row in rows) for place in range(4)],
        hands=hands,
    )


def known_players(installation: Installation, caller: Caller, name: str) -> list[KnownPlayer]:
    """Those whose name holds `name`, the latest entered first."""
    if caller.scope != EVERYTHING:
        raise caller.refusal()
    query = (
        select(ENTRANTS)
        .join(TOURNAMENTS, TOURNAMENTS.c.id == ENTRANTS.c.tournament_id)
        .where(ENTRANTS.c.name_key.contains(name_key(name), autoescape=True))
        .order_by(TOURNAMENTS.c.created.desc(), ENTRANTS.c.name_key, ENTRANTS.c.player_id)
    )
    found: dict[str, KnownPlayer] = {}
    with installation.database.read() as connection:
        for row in connection.execute(query):
            first = KnownPlayer(row.player_id, row.name, row.tag, row.team, 0)
            found.setdefault(row.player_id, first).tournaments += 1
    return list(found.values())[:MAX_FOUND]


def _entered(installation: Installation, caller: Caller, player: str) -> list[Snapshot]:
    """The player's tournaments that the caller may see, newest first. A player sees all theirs."""
    query = (
        select(TOURNAMENTS.c.id)
        .join(ENTRANTS, ENTRANTS.c.tournament_id == TOURNAMENTS.c.id)
        .where(ENTRANTS.c.player_id == player)
        .order_by(TOURNAMENTS.c.created.desc())
    )
    with installation.database.read() as connection:
        ids = connection.scalars(query).all()
    is_own_link = caller.scope.tournament_id is not None and caller.scope.player_id == player
    return [
        found
        for found in (snapshot(installation, tournament_id) for tournament_id in ids)
        if found and (is_admitted(caller, found.tournament) or is_own_link)
    ]


def _is_ahead(found: Snapshot, each: Appointment) -> bool:
    match = each.table.match if each.table else None
    return each.state != "closed" and not (match and found.results[match].ended)


def _standing(found: Snapshot, player: str) -> Standing:
    return next(row for row in found.standings.rows if row.player == player)


def _appearance(found: Snapshot, row: Standing) -> Appearance:
    tournament = found.tournament
    return Appearance(
        tournament=tournament.id,
        name=tournament.setup.name,
        created=tournament.events[0].at,
        finished=tournament.finished,
        rank=row.rank,
        of=sum(other.rank is not None for other in found.standings.rows),
        points=row.points,
        score=row.score,
    )
