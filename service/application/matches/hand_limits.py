"""Keeps hands short, since replaying one costs the square of its length, and keeps them few."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from events.formats.limits import (
    MAX_MATCH_HANDS,
    last_hand,
    step_past_hand_limit,
    step_past_last_hand,
)
from events.play import MAX_HAND_EVENTS
from events.text import Text
from events.transcript import Event
from replays.match.state import MatchState
from service.errors import InvalidError, TooLargeError

# Corrections lengthen a hand, as what they take out keeps its step.
MAX_HAND_STEPS = 2 * MAX_HAND_EVENTS


def require_room(audit: MatchState, events: Sequence[Event]) -> None:
    earlier = audit.transcript.events
    could_be_too_many = len(earlier) + len(events) > MAX_MATCH_HANDS
    if could_be_too_many and step_past_last_hand([*earlier, *events]) is not None:
        text = Text(
            f"A match takes at most {MAX_MATCH_HANDS} hands, undone ones included. "
            "End it, and start another.",
            f"一场对局最多只能记录 {MAX_MATCH_HANDS} 局（含已撤回的）。请结束本场，另开一场。",
        )
        raise TooLargeError("too_many_hands", text)
    if step_past_hand_limit([*last_hand(earlier), *events]) is not None:
        text = Text(
            f"A hand takes at most {MAX_HAND_EVENTS} events, undone ones included. "
            "Start the next hand, or ask a referee.",
            f"一局最多只能记录 {MAX_HAND_EVENTS} 个事件（含已撤回的）。"
            "请开始下一局，或找裁判处理。",
        )
        raise TooLargeError("hand_too_long", text)


def require_room_without(audit: MatchState, steps: Collection[int]) -> None:
    """Undoing a hand's start joins that hand to the one before."""
    record = audit.record
    joined = {record.positions[step] for step in steps}.intersection(record.hand_starts)
    kept = [0, *(start for start in record.hand_starts if start not in joined), len(record.entries)]
    for start, stop in pairwise(kept):
        if stop - start > MAX_HAND_STEPS and any(start < each < stop for each in joined):
            text = Text(
                f"That would make one hand of more than {MAX_HAND_STEPS} steps. Ask a referee.",
                f"撤回后会并成超过 {MAX_HAND_STEPS} 步的一局，请找裁判处理。",
            )
            raise TooLargeError("hand_too_long", text)


def require_listable(audit: MatchState, hand: int) -> None:
    """For an answer that has something for each of a hand's steps."""
    if len(audit.record.span(hand)) > MAX_HAND_STEPS:
        text = Text(
            f"That hand has more than {MAX_HAND_STEPS} steps, too many to replay here.",
            f"这一局超过了 {MAX_HAND_STEPS} 步，无法在此回放。",
        )
        raise InvalidError("hand_too_long", text)
