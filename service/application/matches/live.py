"""Moves at a table that the service deals: only legal ones are ever appended."""

import logging
from collections.abc import Sequence

from msgspec.structs import replace

from events.play import Chi, Discard, Kong, Move, Pass, PlayEvent
from events.text import Language, Text
from replays.engine.hand_state import DISCARDED, HandState
from replays.match.secrecy import Viewer, with_entries
from replays.messages import findings
from replays.play import dealer
from replays.views.report import finding_report
from service.application.aggregates.answers import Answers, answers_stream
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches import deadlines
from service.application.matches.appending import Change, append
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.dealing import DEALER
from service.auth.principals import Caller
from service.auth.suspension import count_suspended
from service.db.sql import now
from service.errors import ForbiddenError, InvalidError

CLOCK = Caller("director", f"{DEALER}:time-limit", "")

log = logging.getLogger(__name__)


def require_own_move(opened: AuthorisedMatch, events: Sequence[PlayEvent]) -> Move:
    """A referee may move for any seat."""
    if opened.is_disqualified:
        text = Text("You are disqualified, and cannot play on.", "你已被取消资格，不能继续对局。")
        raise ForbiddenError("disqualified", text)
    if opened.participant is not None and opened.viewer.seat is None:
        text = Text("Somebody else plays this hand.", "这一局不是你上场。")
        raise ForbiddenError("not_your_seat", text)
    for event in events:
        is_own = isinstance(event, Move) and event.seat == opened.viewer.seat
        if not is_own and not opened.caller.is_official:
            text = Text("A seat's token posts only that seat's moves.", "只能提交自己座位的动作。")
            raise ForbiddenError("not_your_seat", text)
    move = events[0]
    if len(events) > 1 or not isinstance(move, Move):
        raise InvalidError(
            "one_move_only",
            Text(
                "The service deals this table. Post one move from `legal_actions` at a time.",
                "本桌由系统发牌，每次只能提交 `legal_actions` 中的一个动作。",
            ),
        )
    return replace(move, at=None, video=None, note=None)


def play(request: CommandContext, opened: AuthorisedMatch, posted: Move) -> Change:
    table = opened.loaded.audit.fold.in_play()
    if table is None:
        raise InvalidError("match_over", Text("The match is over.", "本场已经结束。"))
    move = _as_offered(opened, table, posted, request.language)
    if table.phase != DISCARDED:
        return Change([move])
    if move.seat in _answers_so_far(opened, table):
        text = Text("This seat has already answered the discard.", "这个座位已经回应过这张牌了。")
        raise InvalidError("already_answered", text)
    return _answered(opened, table, [move])


def open_moves(opened: AuthorisedMatch, seats: Sequence[int]) -> list[Move]:
    """What each of these seats may still post."""
    table = opened.loaded.audit.fold.in_play()
    if table is None or not seats:
        return []
    answered = _answers_so_far(opened, table) if table.phase == DISCARDED else {}
    return [move for seat in seats if seat not in answered for move in dealer.offers(table, seat)]


def answers_of(opened: AuthorisedMatch) -> Answers:
    return opened.installation.load(Answers, answers_stream(opened.entry.id))


def _answers_so_far(opened: AuthorisedMatch, table: HandState) -> dict[int, Move]:
    return answers_of(opened).moves_at(table.river[-1].address)


def enforce_time_limits(installation: Installation) -> None:
    """A table whose cards a restore suspended cannot move, so its clock waits for the review."""
    for match_id in deadlines.overdue(installation.database):
        with installation.database.read() as session:
            if count_suspended(session, match_id=match_id):
                continue
        try:
            append(CommandContext(installation, CLOCK, match_id), None, _time_out)
        except Exception:  # one stuck table must not stop the clocks of the others
            log.exception("time limit failed", extra={"fields": {"match": match_id}})


def _time_out(opened: AuthorisedMatch) -> Change:
    with opened.installation.database.read() as session:
        due = deadlines.due(session, opened.entry.id)
    table = opened.loaded.audit.fold.in_play()
    if table is None or due is None or due > now():
        return Change()
    if table.phase != DISCARDED:
        return Change([dealer.default_move(table, table.turn)])
    answered = _answers_so_far(opened, table)
    return _answered(opened, table, [Pass(s) for s in dealer.deciders(table) if s not in answered])


def _answered(opened: AuthorisedMatch, table: HandState, moves: list[Move]) -> Change:
    """Stores the answers, the clock's passes like any others. The last one decides the outcome."""
    step, before = table.river[-1].address, answers_of(opened)
    with opened.installation.unit_of_work() as work:
        work.save(before, before.with_moves(step, moves, opened.caller.author))
    given = [*before.moves_at(step).values(), *moves]
    # A dead hand ruled meanwhile takes away a ten-honours win.
    valid = (move for move in given if move in dealer.offers(table, move.seat))
    dealt = [dealer.outcome(table, valid)] if len(given) == len(dealer.deciders(table)) else []
    return Change((), dealt)


def _as_offered(opened: AuthorisedMatch, table: HandState, move: Move, language: Language) -> Move:
    """The offered move that this one is, however it was written; else the rule that it breaks."""
    offers = dealer.offers(table, move.seat)
    if move in offers:
        return move
    # Judged on what the seat can see, so that a refusal tells them nothing new.
    tried = with_entries(opened.loaded.audit, Viewer(seat=move.seat), [move])
    faults = [finding for finding in tried.findings if finding.address == tried.version]
    if faults:
        reports = [finding_report(tried, fault, language) for fault in faults]
        raise InvalidError(faults[0].code, findings.message(tried, faults[0]), findings=reports)
    alike = [offer for offer in offers if _is_same_move(offer, move)]
    if len(alike) != 1:
        raise InvalidError(
            "out_of_turn",
            Text(
                "That is not among this seat's legal actions now. The service makes every draw.",
                "这不是该座位现在可以做的动作。摸牌由系统完成。",
            ),
        )
    return move if isinstance(move, Discard) and move.announced is False else alike[0]


def _is_same_move(offer: Move, move: Move) -> bool:
    if isinstance(offer, Chi) and isinstance(move, Chi):
        return set(offer.own) == set(move.own)
    if isinstance(offer, Kong) and isinstance(move, Kong):
        return move.kind == offer.kind and move.tile in (offer.tile, None)
    if isinstance(offer, Discard) and isinstance(move, Discard):
        return move.tile == offer.tile
    return type(offer) is type(move)
