"""How much a reader takes in one piece. A file itself may be any length."""

from collections.abc import Sequence
from typing import Final

from events.play import MAX_HAND_EVENTS, MAX_MATCH_EVENTS, End, Hand, PlayEvent
from events.text import Text
from events.transcript import Event, Mistake, Transcript, UnreadableError

MAX_LINE_LENGTH: Final = 4_000_000
MAX_NESTING: Final = 16
MAX_MISTAKES: Final = 100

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


def within_hand_limit(transcript: Transcript) -> Transcript:
    step = step_past_hand_limit(transcript.events)
    if step is not None:
        raise UnreadableError(Mistake(_HAND_TOO_LONG, transcript.source, transcript.place(step)))
    return transcript
