"""All that the viewer asks of a finished match, compressed. It imports no SQL, for a child process.

Each step is a patch on the one before. Beside it goes a patch that takes every seat's secrets out.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from events.batches import to_transcript
from events.play import Incident
from events.proof.chain import Row
from events.review import Attributed, Dispute
from events.text import Language, Text
from events.transcript import Event
from replays.match.calls import reported_names
from replays.match.secrecy import through_seat
from replays.match.state import MatchState, audit
from replays.views.explanation import explain_in_full
from replays.views.hints import hints
from replays.views.patches import patch_between
from replays.views.report import report
from replays.views.step_state import Replay
from service.application.matches.hand_limits import require_listable
from service.errors import InvalidError

LEFT_OUT = Text("(its words are not in this file)", "（内容未收入本文件）")
_SHOWN_OF_AN_EVENT = ("type", "seat", "video")


def pack(rows: Sequence[Row], language: Language, with_hints: bool) -> bytes:
    """JSON, as a raw DEFLATE stream."""
    transcript = to_transcript(rows)
    events = [_impersonal(event, language) for event in transcript.events]
    state = audit(replace(transcript, events=events))
    replay = Replay(state)
    packed = {
        "report": replace(report(state, language), photo_count=0),
        "lineup": {"seating": state.seating, "reported": reported_names(state)},
        "hands": [_hand(replay, n, language, with_hints) for n in range(len(state.hands) + 1)],
    }
    return zlib.compress(msgspec.json.encode(packed), 9, -zlib.MAX_WBITS)


def _impersonal(event: Event, language: Language) -> Event:
    """Without its author, and without what was said or shown to a referee."""
    if isinstance(event, Dispute):
        return replace(event, by=None, reason=LEFT_OUT.say(language), photo=None)
    if isinstance(event, Incident):
        return replace(event, note=None)
    return replace(event, by=None) if isinstance(event, Attributed) else event


def _hand(replay: Replay, hand: int, language: Language, with_hints: bool) -> dict[str, object]:
    state = replay.audit
    try:
        require_listable(state, hand)
    except InvalidError as error:
        return {"refusal": error.text.say(language)}
    steps = _steps(replay, hand, language)
    unseen = _steps(_as_onlooker(state, hand), hand, language) if hand else steps
    hinted = msgspec.to_builtins(hints(replay, hand)) if hand and with_hints else []
    return {
        "explanation": explain_in_full(state, state.hands[hand - 1], language) if hand else None,
        "steps": _as_patches(steps),
        "unseen": [patch_between(*pair) for pair in zip(steps, unseen, strict=True)],
        "hints": _as_patches(hinted),
    }


def _as_onlooker(state: MatchState, hand: int) -> Replay:
    return Replay(through_seat(state, hand, None))


def _steps(replay: Replay, hand: int, language: Language) -> list[dict[str, Any]]:
    states = list(replay.hand_states(hand, language, lambda step, index: ""))
    steps: list[dict[str, Any]] = msgspec.json.decode(msgspec.json.encode(states))
    for step in steps:
        step["event"] = {k: v for k, v in step["event"].items() if k in _SHOWN_OF_AN_EVENT}
        # The viewer asks only whether there is a step that way, and their numbers compress badly.
        for jumps in step["jumps"].values():
            jumps["step"] = jumps["step"] is not None
    return steps


def _as_patches(values: list[Any]) -> list[Any]:
    pairs: Iterable[tuple[Any, Any]] = zip([None, *values], values, strict=False)
    return [patch_between(*pair) for pair in pairs]
