"""Fills in what a recorder at the table leaves out: a hand's start, unseen draws, and its score."""

from events.play import (
    DEFAULT_HANDS,
    Discard,
    Draw,
    End,
    Exhausted,
    Hand,
    Incident,
    Kong,
    Payments,
    PlayEvent,
    Score,
    Win,
    four,
)
from events.text import ExplainedError, Text
from replays.engine.dealers import due_dealers
from replays.engine.forking import fork
from replays.engine.hand_state import DISCARDED, HandState
from replays.engine.recovery import next_to_draw
from replays.match.hand_checks import is_complete
from replays.match.state import MatchState
from replays.rules.wall import RESERVE

_DURING_A_HAND = ("false_win", "dead_hand")
_ALREADY_BEGUN = Text(
    "This hand has already begun. To change its dealer, undo back to its start.",
    "本局已经开始。如需更换庄家，请先撤回到本局开始之前。",
)
_NO_PRICE = Text(
    "This win cannot be priced. Enter its tiles, its pattern or what the table paid.",
    "这次胡牌算不出分数。请录入牌面、牌型或牌桌的实际收付。",
)


class MisplacedEntryError(ExplainedError):
    """The entry belongs to a moment of the match that has passed."""


class UnpricedWinError(ExplainedError):
    """The entry is a win that says nothing of what it pays."""


def written_out(
    audit: MatchState, event: PlayEvent, paid: Payments | None = None
) -> list[PlayEvent]:
    """The event, after whatever must have come before it, and with the score of a hand it ends."""
    events = _led_up_to(audit, event)
    table = fork(audit.fold).run(enumerate(events, audit.version + 1)).table
    ends_hand = table is not None and table.ended_at == audit.version + len(events)
    if table is None or not ends_hand or isinstance(event, Score):
        return events if paid is None else [*events, Score(paid, at=event.at)]
    if paid is None and table.outcome == "win" and isinstance(event, Win) and not table.readings:
        raise UnpricedWinError(_NO_PRICE)
    if paid is None and (table.outcome == "unfinished" or not table.is_priced):
        return events
    score = Score(
        paid or four(table.payments),
        dealer=table.known_dealer(),
        streak=table.known_streak(),
        computed=paid is None,
        at=event.at,
    )
    return [*events, score]


def _led_up_to(audit: MatchState, event: PlayEvent) -> list[PlayEvent]:
    fold = audit.fold
    table, due = fold.unfinished(), due_dealers(fold.table, fold.next_empty_seat())
    is_over = fold.end is not None and not fold.takes_hands
    if isinstance(event, Incident):
        # Otherwise a call made before the hand's result is in would fall on the hand before.
        is_between_hands = table is None and not is_over and len(due) == 1
        opens = event.kind in _DURING_A_HAND and is_between_hands and _is_hand_due(audit)
        return [Hand(None), event] if opens else [event]
    if is_over:
        raise MisplacedEntryError(Text("The match has already ended.", "本场已经结束。"))
    if isinstance(event, End):
        return [event]
    if isinstance(event, Hand):
        if table is not None:
            raise MisplacedEntryError(_ALREADY_BEGUN)
        return [event]
    if table is None:
        return [Hand(due[0] if len(due) == 1 else None, at=event.at), event]
    return [Draw(next_to_draw(table)), event] if _follows_a_draw(table, event) else [event]


def _is_hand_due(audit: MatchState) -> bool:
    return sum(map(is_complete, audit.hands)) < (audit.transcript.match.hands or DEFAULT_HANDS)


def _follows_a_draw(table: HandState, event: PlayEvent) -> bool:
    if isinstance(event, Exhausted):  # the last drawer need not discard
        return table.phase == DISCARDED and table.left == RESERVE + 1
    if isinstance(event, Discard | Win) or (isinstance(event, Kong) and event.kind != "exposed"):
        return next_to_draw(table) == event.seat
    return False
