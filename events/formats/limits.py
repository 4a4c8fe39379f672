"""How much a reader takes in one piece. A file itself may be any length."""

from collections.abc import Sequence
from typing import Final

from events import play
from events.play import MAX_HAND_EVENTS, MAX_MATCH_EVENTS, End, Hand, PlayEvent
from events.text import Text
from events.transcript import Event, Mistake, Transcript, UnreadableError

MAX_LINE_LENGTH: Final = 4_000_000
MAX_NESTING: Final = 16
MAX_MISTAKES: Final = 100
MAX_MATCH_HANDS: Final = 10 * play.MAX_HANDS

TOO_LONG: Final = Text(
    f"a line, event or arena export may be at most {MAX_LINE_LENGTH:,} characters long",
    f"一行、一个事件或一份对战平台导出最多 {MAX_LINE_LENGTH:,} 个字符",
)
TOO_DEEP: Final = Text(
    f"brackets may be nested at most {MAX_NESTING} deep", f"括号最多嵌套 {MAX_NESTING} 层"
)
TOO_MANY_EVENTS: Final = Text(
    f"a match may have at most {MAX_MATCH_EVENTS:,} events; start each with its own match line",
    f"一场对局最多 {MAX_MATCH_EVENTS:,} 个事件；每场对局请各用一行 match 开头",
)
_HAND_TOO_LONG: Final = Text(
    f"a hand may have at most {MAX_HAND_EVENTS:,} events; mark where each hand starts",
    f"一局最多 {MAX_HAND_EVENTS:,} 个事件；请标明每一局的开始",
)
_TOO_MANY_HANDS: Final = Text(
    f"a match may have at most {MAX_MATCH_HANDS:,} hands; split it into several matches",
    f"一场对局最多 {MAX_MATCH_HANDS:,} 局；请分成几场对局",
)

_FINISHES_A_HAND: Final = frozenset({play.Win, play.Exhausted, play.Result, play.Score})
_STARTS_A_HAND: Final = frozenset({play.Shuffle, play.Dice, play.Deal, play.Result})


def step_past_hand_limit(events: Sequence[Event]) -> int | None:
    """The first step for which its hand has no room. The match's end and reviews take none."""
    # Any overlong hand covers one of these stretches, so a real match need not be counted.
    half = MAX_HAND_EVENTS // 2
    stretches = (events[end - half : end] for end in range(half, len(events) + 1, half))
    if all(Hand in map(type, stretch) for stretch in stretches):
        return None
    count = 0
    for step, event in enumerate(events, 1):
        if isinstance(event, PlayEvent) and not isinstance(event, End):
            count = 1 if isinstance(event, Hand) else count + 1
            if count > MAX_HAND_EVENTS:
                return step
    return None


def last_hand(events: Sequence[Event]) -> Sequence[Event]:
    """From the last `hand` event on, which is all that the room for more depends on."""
    for start in range(len(events) - 1, 0, -1):
        if type(events[start]) is Hand:
            return events[start:]
    return events


def step_past_last_hand(events: Sequence[Event]) -> int | None:
    """The step that starts one hand too many. A hand that lacks its `hand` event counts too."""
    if len(events) <= MAX_MATCH_HANDS:
        return None
    hands, is_finished = 0, False
    for step, kind in enumerate(map(type, events), 1):
        if kind is Hand or (is_finished and kind in _STARTS_A_HAND):
            hands, is_finished = hands + 1, False
            if hands > MAX_MATCH_HANDS:
                return step
        is_finished = is_finished or kind in _FINISHES_A_HAND
    return None


def within_hand_limit(transcript: Transcript) -> Transcript:
    checks = (step_past_hand_limit, _HAND_TOO_LONG), (step_past_last_hand, _TOO_MANY_HANDS)
    for step_past, cause in checks:
        if (step := step_past(transcript.events)) is not None:
            raise UnreadableError(Mistake(cause, transcript.source, transcript.place(step)))
    return transcript
