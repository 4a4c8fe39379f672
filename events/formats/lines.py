"""The loop over a log's lines, where reading spends its time. Plain, so that mypyc compiles it."""

from collections.abc import Callable
from typing import Final

from msgspec import MsgspecError

_MEMO_SIZE: Final = 8192
_MEMO_LINE_LENGTH: Final = 60  # a longer line carries a time or a hand, and will not come again


class LineDecoder:
    """Decodes each short line once: a few hundred draws and discards make up most of any log."""

    def __init__(self, decode: Callable[[bytes], object], opener: type) -> None:
        self._decode = decode
        self._opener = opener
        self._memo: dict[bytes, object] = {}

    def take(self, lines: list[bytes], start: int) -> list[object]:
        """The events from `lines[start]` on, up to an `opener` or a line that does not decode."""
        memo = self._memo
        events: list[object] = []
        for index in range(start, len(lines)):
            line = lines[index]
            event = memo.get(line)
            if event is None:
                try:
                    event = self._decode(line)
                except (MsgspecError, RecursionError, UnicodeError):
                    break
                if type(event) is self._opener:
                    break
                if len(line) <= _MEMO_LINE_LENGTH:
                    if len(memo) >= _MEMO_SIZE:
                        memo.clear()
                    memo[line] = event
            events.append(event)
        return events
