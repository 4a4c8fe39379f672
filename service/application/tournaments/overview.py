"""A tournament at a glance: all that a console, a projector or a player's page starts from."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from events.tournament import Method, Setup
from replays.tournament import editions, planning
from replays.tournament.editions import SeatingWarning
from replays.tournament.results import DRAWN_SEATS, TableStatus
from replays.tournament.seating import Quality
from replays.tournament.state import Round, Tournament
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.tournaments.authorised import (
    require_round,
    visit,
)
from service.auth import policy
from service.auth.principals import Caller
from service.db.sql import now
from service.runtime import uptime


class Entrant(Struct):
    """`label` is the name as tables show it, and only officials get `tag`.

    A `stand_in` only substitutes, so no plan seats them.
    """

    id: str
    number: int
    name: str
    label: str
    team: str | None
    tag: str | None
    filler: bool
    stand_in: bool
    withdrawn: bool
    disqualified: bool


class TableView(Struct):
    """`players` are in the order of the draw, and `seats` says where each sits after any swap.

    `totals` is null while the standings are hidden.
    `empty_seats` are the places in `players` that stay empty. A table of three lists no fourth.
    At a club night `table` counts the games, and `room_table` is where this one is played.
    """

    table: int
    players: list[str]
    seats: tuple[int, ...] = DRAWN_SEATS
    empty_seats: list[int] = []
    match: str | None = None
    status: TableStatus | None = None
    hands: int = 0
    confirmed: bool = False
    totals: list[int] | None = None
    extra_minutes: int = 0
    room_table: int | None = None
    ended: bool = False


class ClockView(Struct):
    """`seconds_left` is negative after the bell. A table has its `extra_minutes` on top."""

    minutes: int
    seconds_left: float
    running: bool
    started: datetime | None


class Forfeit(Struct):
    step: int
    player: str
    reason: str


class RoundView(Struct):
    """`stale` says that a planned round must be seated again before it can open.

    `dealing` and `hands` are those that an opened round was opened with. So is `setup`, which is
    null unless the tournament's has changed since. `night` marks the one round of a club night.
    """

    round: int
    state: Literal["unplanned", "planned", "open", "closed"]
    method: Method
    cut: int | None
    dealing: Literal["table", "service"] = "table"
    hands: int | None = None
    setup: Setup | None = None
    by_hand: bool = False
    stale: bool = False
    seed: str | None = None
    clock: ClockView | None = None
    decision: str | None = None
    tables: list[TableView] = []
    byes: list[str] = []
    absent: list[str] = []
    forfeits: list[Forfeit] = []
    night: bool = False


class Overview(Struct):
    """`round` is the latest opened, and `you` the caller's player id.

    `revision` changes whenever anything but the clock's reading does, standings included.
    """

    id: str
    version: int
    revision: str
    now: datetime
    setup: Setup
    round: int
    finished: bool
    standings_hidden: bool
    edition: int | None
    you: str | None
    players: list[Entrant]
    rounds: list[RoundView]
    casual: list[str]
    quality: Quality | None
    warnings: list[SeatingWarning]


Detail = Literal["full", "screen", "brief"]


def overview(request: CommandContext, detail: Detail = "full") -> Overview:
    return overview_of(visit(request), request, detail)


def overview_of(found: Snapshot, request: CommandContext, detail: Detail) -> Overview:
    """A screen gets the tables of two rounds. A brief has no list that grows with the field."""
    caller = request.caller
    tournament = found.tournament
    official, latest = policy.runs_tournament(caller, tournament), tournament.latest_edition
    current, numbers = len(tournament.opened), range(1, tournament.total_rounds + 1)
    seated = {"full": numbers, "screen": (current, current + 1), "brief": ()}[detail]
    listed = () if detail == "brief" else tournament.players
    return Overview(
        id=tournament.id,
        version=tournament.version,
        revision=found.revision,
        now=now(),
        setup=tournament.setup,
        round=current,
        finished=tournament.finished,
        standings_hidden=not policy.sees_standings(caller, tournament),
        edition=latest.number if latest else None,
        you=_player_of(found, caller),
        players=[entrant(tournament, player, official) for player in listed],
        rounds=[round_view(found, caller, number, number in seated) for number in numbers],
        casual=tournament.casual if official else [],
        quality=planning.quality_of(tournament) if official and detail == "full" else None,
        warnings=editions.warnings(tournament, latest, request.language)
        if latest and official
        else [],
    )


def one_round(request: CommandContext, number: int) -> RoundView:
    found = visit(request)
    require_round(found.tournament, number)
    return round_view(found, request.caller, number)


def _player_of(found: Snapshot, caller: Caller) -> str | None:
    scope = caller.scope
    result = found.results.get(scope.match_id or "")
    if result and scope.seat is not None and scope.player_id is None:
        return result.player_ids[scope.seat]
    own = (scope.player_id, *caller.player_ids)
    return next((each for each in own if each in found.tournament.players), None)


def entrant(tournament: Tournament, player: str, official: bool) -> Entrant:
    entry, left = tournament.players[player], tournament.withdrawn.get(player)
    return Entrant(
        id=player,
        number=tournament.numbers[player],
        name=entry.name,
        label=tournament.labels[player],
        team=entry.team,
        tag=entry.tag if official else None,
        filler=entry.filler,
        stand_in=entry.stand_in,
        withdrawn=left is not None,
        disqualified=left is not None and left.disqualified,
    )


def round_view(found: Snapshot, caller: Caller, number: int, tables: bool = True) -> RoundView:
    tournament = found.tournament
    official, each = policy.runs_tournament(caller, tournament), tournament.rounds.get(number)
    method = each.recipe.method if each and each.recipe else planning.method_of(tournament, number)
    view = RoundView(number, "unplanned", method, tournament.cut_of(number))
    # Two drafts of a Swiss round, side by side, would tell more of hidden standings than one.
    is_draft = each is not None and not each.matches and method != "fixed"
    if each is None or (is_draft and not policy.sees_standings(caller, tournament)):
        return view
    view.state = "closed" if each.closed else "open" if each.matches else "planned"
    view.by_hand, view.night = each.by_hand, tournament.is_night
    view.stale = planning.is_stale(tournament, found.results, each)
    setup = each.setup or tournament.setup
    view.dealing, view.hands = setup.dealing, setup.hands
    view.setup = None if setup == tournament.setup else setup
    view.clock = _clock(each)
    view.forfeits = [
        Forfeit(step, forfeit.player, forfeit.reason)
        for step, forfeit in tournament.forfeits.items()
        if forfeit.round == number
    ]
    if official:
        view.seed = each.recipe.seed if each.recipe else None
        view.decision = each.closed.decision if each.closed else None
    if tables:
        count = len(each.seating.tables)
        view.tables = [_table_view(found, caller, each, table) for table in range(1, count + 1)]
        # A substitute who took a result is at that table, and a forfeit gives up a bye.
        seated = {player for table in view.tables for player in table.players}
        no_bye = seated | {forfeit.player for forfeit in view.forfeits}
        view.byes = [player for player in each.seating.byes if player not in no_bye]
        view.absent = [player for player in each.seating.absent if player not in seated]
    return view


def tables_of(found: Snapshot, caller: Caller, each: Round, player: str) -> list[TableView]:
    """One at most, except at a club night, where those taken back are left out."""
    numbers = found.table_numbers.get((each.number, player), ())
    own = [_table_view(found, caller, each, number) for number in numbers]
    return [table for table in own if not (table.room_table and table.status == "void")]


def table_of(found: Snapshot, caller: Caller, each: Round, player: str) -> TableView | None:
    """At a club night, the latest."""
    return next(reversed(tables_of(found, caller, each, player)), None)


def _table_view(found: Snapshot, caller: Caller, each: Round, table: int) -> TableView:
    if not each.matches:
        players = each.seating.tables[table - 1]
        return TableView(table, list(players), empty_seats=list(range(len(players), 4)))
    match = each.matches[table - 1]
    result = found.results[match]
    sees_flags = result.ended or policy.runs_tournament(caller, found.tournament)
    return TableView(
        table=table,
        seats=result.seats,
        players=list(result.players),
        empty_seats=list(result.empty_seats),
        match=match,
        status=result.status if sees_flags else result.progress,
        hands=result.finished_hands,
        confirmed=result.confirmed,
        totals=list(result.official_totals)
        if policy.sees_standings(caller, found.tournament)
        else None,
        extra_minutes=each.clock.extra[table],
        ended=result.ended or result.voided,
        room_table=night.starts[match].table if (night := found.tournament.night) else None,
    )


def _clock(each: Round) -> ClockView | None:
    clock = each.clock
    left = uptime.seconds_left(clock)
    if left is None or clock.minutes is None:
        return None
    return ClockView(clock.minutes, round(left, 1), clock.running, clock.started)
