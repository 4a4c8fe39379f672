"""Opening, timing and closing rounds, and casual games beside them."""

from msgspec.structs import asdict, replace
from sqlmodel import Session

from events import tournament as t
from events.play import MAX_HANDS, Match, four
from events.review import Ruling
from events.text import Text
from replays.messages.titles import CASUAL, table_name
from replays.tournament import planning
from replays.tournament.state import Round, Tournament
from service.application.context import CommandContext
from service.application.matches import refereeing
from service.application.matches.creating import create_in
from service.application.matches.recording import attributed
from service.application.tournaments import links, seating, timekeeping
from service.application.tournaments.appending import Changed, append, event_of
from service.application.tournaments.authorised import (
    entry_of,
    match_at,
    opened_round,
    require_round,
    require_rounds,
    visit_as_official,
)
from service.application.tournaments.links import Card
from service.errors import ConflictError, InvalidError
from service.projections import catalog
from service.runtime import uptime

# A hand past a match's number is flagged. Where that is no limit, this is never reached.
UNLIMITED = MAX_HANDS


class Dealt(Changed):
    """The tokens on the cards cannot be shown again."""

    cards: list[Card]


def open_round(request: CommandContext, number: int) -> Dealt:
    """A round with no seating yet is planned first."""
    found, cards = visit_as_official(request), []
    require_round(found.tournament, number)
    is_next = number == len(found.tournament.opened) + 1 and not found.tournament.open_round
    planned = [seating.draw_up(found)] if is_next and number not in found.tournament.rounds else []

    def decide(session: Session, tournament: Tournament) -> list[t.TournamentEvent]:
        seating.require_unopened(tournament, number)
        seating.require_no_open_round(tournament)
        if number != len(tournament.opened) + 1:
            raise ConflictError("round_out_of_order", _open_first(len(tournament.opened) + 1))
        seating.require_unchanged(found, tournament)
        if not planned and planning.is_stale(tournament, found.results, tournament.rounds[number]):
            raise ConflictError("seating_stale", _STALE)
        tables = (planned[0].seatings[0] if planned else tournament.rounds[number].seating).tables
        seating.require_dealable(tournament, tables)
        for table, players in enumerate(tables, 1):
            cards.append(_start(request, tournament, players, number, table))
        return [*planned, t.Opened(number, tuple(card.match for card in cards))]

    changed = append(request, ["open", number], decide)
    return Dealt(**asdict(changed), cards=cards or links.fresh_cards(request, number, None, False))


def start_casual(request: CommandContext, players: t.Four) -> Dealt:
    cards = []

    def decide(session: Session, tournament: Tournament) -> list[t.Casual]:
        if len({entry_of(tournament, player).player for player in players}) < 4:
            text = Text("A game needs four different players.", "一桌需要四名不同的选手。")
            raise InvalidError("invalid_seating", text)
        cards.append(_start(request, tournament, players))
        return [t.Casual(cards[0].match)]

    changed = append(request, ["casual", players], decide)
    if not cards:  # a repeat of an idempotency key
        first, labels = event_of(request, changed), visit_as_official(request).tournament.labels
        assert isinstance(first, t.Casual)
        with request.installation.database.write() as session:
            cards.append(links.fresh_card(session, None, first.match, players, labels))
    return Dealt(**asdict(changed), cards=cards)


def time_round(request: CommandContext, timed: t.Timed) -> Changed:
    def decide(session: Session, tournament: Tournament) -> list[t.TournamentEvent]:
        each = _open(tournament, timed.round)
        if each.clock.minutes is None:
            text = Text("This round has no time limit.", "本轮没有限时。")
            raise ConflictError("round_not_timed", text)
        extends = timed.action == "extend"
        if extends != (timed.minutes is not None) or (timed.table and not extends):
            text = Text(
                "Extra time needs its minutes. Starting and pausing take no minutes and no table.",
                "加时须填写分钟数；开始和暂停不能指定分钟数或桌号。",
            )
            raise InvalidError("invalid_clock_action", text)
        if timed.table is not None:
            match_at(each, timed.table)
        if not extends and each.clock.running == (timed.action == "start"):
            return []
        if timed.action == "start":
            return [replace(timed, uptime=uptime.uptime())]
        return [*timekeeping.corrections(session, tournament), timed]

    return append(request, timed, decide)


def close_round(request: CommandContext, number: int, decision: str | None) -> Changed:
    decision = (decision or "").strip() or None

    def decide(session: Session, tournament: Tournament) -> list[t.Closed]:
        each, results = _open(tournament, number), catalog.results_of(session, tournament.id)
        unsettled = {
            table: results[match].status
            for table, match in enumerate(each.matches, 1)
            if not results[match].settled
        }
        if unsettled and decision is None:
            numbers = [str(table) for table in unsettled]
            text = Text(
                f"These tables are unfinished, or await a referee: {', '.join(numbers)}. "
                "Settle them, or record a decision that says why the round closes all the same.",
                f"第 {'、'.join(numbers)} 桌尚未结束或有待裁判处理。"
                "请先处理，或写明仍然结束本轮的决定。",
            )
            tables = [{"table": table, "status": status} for table, status in unsettled.items()]
            raise ConflictError("round_unsettled", text, tables=tables)
        return [t.Closed(number, decision, tuple(unsettled))]

    return append(request, ["close", number, decision], decide)


def cancel_round(request: CommandContext, cancelled: t.Cancelled) -> Changed:
    """Its matches stay on file, voided, so that a card already handed out leads to no play."""

    def decide(session: Session, tournament: Tournament) -> list[t.Cancelled]:
        require_rounds(tournament)
        each = _open(tournament, cancelled.round)
        results = catalog.results_of(session, tournament.id)
        if any(results[match].counts and not results[match].voided for match in each.matches):
            text = Text(
                "A table of this round already has a result. Void its match first.",
                "本轮已有牌桌产生了成绩。如需撤销，请先将该场作废。",
            )
            raise ConflictError("round_has_results", text)
        for match in each.matches:
            if not results[match].voided:
                at_table = request._replace(stream=match, key=None)
                refereeing.rule(at_table, Ruling("void_match", cancelled.reason))
        return [cancelled]

    return append(request, cancelled, decide)


_THREE = Text("A table of three", "三人桌")
_STALE = Text(
    "The roster or the standings have changed since this round was seated. "
    "Plan it again, or set its seating by hand.",
    "排座之后名单或成绩有了变动。请重新排座，或手动确定本轮座位。",
)


def _open_first(number: int) -> Text:
    return Text(f"Round {number} comes next.", f"接下来应开始第 {number} 轮。")


def _open(tournament: Tournament, number: int) -> Round:
    each = opened_round(tournament, number)
    if each.closed is not None:
        text = Text(f"Round {number} is closed.", f"第 {number} 轮已经结束。")
        raise ConflictError("round_closed", text)
    return each


def _start(
    request: CommandContext,
    tournament: Tournament,
    players: t.Table,
    number: int | None = None,
    table: int | None = None,
) -> Card:
    where = _table_name(tournament, number, table) if number else CASUAL
    return replace(start_match(request, tournament, players, where), table=table)


def start_match(
    request: CommandContext, tournament: Tournament, players: t.Table, where: Text
) -> Card:
    """`where` ends the match's title."""
    setup = tournament.setup
    ids = four([*players, t.NO_PLAYER][:4])
    north = Ruling("empty_seat", _THREE.say(request.language), hand=1, seat=3)
    rulings = [attributed(north, request.caller)] if len(players) == 3 else []
    match = Match(
        four(tournament.labels.get(player, t.NO_PLAYER) for player in ids),
        rules=setup.rules,
        base=setup.base,
        title=f"{setup.name} · {where.say(request.language)}",
        player_ids=ids,
        dealing=setup.dealing,
        hands=_hands(setup, is_casual=where == CASUAL),
        time_limit=setup.time_limit,
        date=setup.date,
    )
    with request.installation.unit_of_work() as work:
        created = create_in(work, request.installation.key, request.caller, match, *rulings)
    return links.card_of(None, created, players, tournament.labels)


def _hands(setup: t.Setup, is_casual: bool) -> int | None:
    """A casual game at real tiles goes on for as long as its players like."""
    if is_casual:
        return setup.hands if setup.dealing == "service" else UNLIMITED
    return setup.hands or UNLIMITED


def _table_name(tournament: Tournament, number: int, table: int | None) -> Text:
    cut = tournament.cut_of(number)
    return table_name(None if tournament.setup.cuts.count(cut) == 1 else number, table, cut)
