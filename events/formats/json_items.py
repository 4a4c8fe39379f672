"""JSON that is not one event a line: arrays, indented objects and the arena's exports."""

import json
import re
from collections.abc import Iterator
from typing import Final, NamedTuple, TextIO

from events.formats.arena import read_arena
from events.formats.limits import MAX_LINE_LENGTH, TOO_DEEP, TOO_LONG
from events.formats.log import COMMENT_MARKS, Gatherer
from events.formats.options import ReadOptions
from events.formats.typed_events import not_json
from events.text import Text
from events.transcript import LINES, Mistake, Source, Transcript, UnreadableError

_BETWEEN_ITEMS: Final = re.compile(r"[\s,\[\]\ufeff]*")
_LINE_END: Final = re.compile("$", re.MULTILINE)
_CUT_SHORT: Final = Text(
    "the file ends before its closing ], so it may have been cut short",
    "文件在结尾的 ] 之前就结束了，可能不完整",
)


class _Item(NamedTuple):
    text: str
    line: int
    is_export: bool


def read_json(text: TextIO, options: ReadOptions, in_array: bool) -> Iterator[Transcript]:
    gatherer = Gatherer(Source("item") if in_array else LINES, options.convention)
    try:
        for number, item in enumerate(_items(text), 1):
            if item.is_export:
                yield from gatherer.close()
                yield read_arena(item.text, item.line, options.base)
            else:
                yield from gatherer.read(item.text, number if in_array else item.line)
    except UnreadableError:
        yield from gatherer.close_if_ended()
        raise
    yield from gatherer.close()


def _items(text: TextIO) -> Iterator[_Item]:
    """Each value that is not itself an array, holding only a window of the file at a time."""
    scan = json.JSONDecoder(parse_int=str).raw_decode
    window, start, line, depth, more = "", 0, 1, 0, True
    while more or start < len(window):
        if more and len(window) - start <= MAX_LINE_LENGTH:
            window, start = window[start:], 0
            size = len(window)
            window += text.read(MAX_LINE_LENGTH // 4)
            more = len(window) > size
        elif gap := next(_BETWEEN_ITEMS.finditer(window, start))[0]:
            start += len(gap)
            line += gap.count("\n")
            depth += gap.count("[") - gap.count("]")
        elif window.startswith(COMMENT_MARKS, start):
            start = next(_LINE_END.finditer(window, start)).start()
        else:
            try:
                value, end = scan(window, start)
            except RecursionError:
                raise UnreadableError(Mistake(TOO_DEEP, LINES, line)) from None
            except json.JSONDecodeError as error:
                unclosed = error.msg.startswith("Unterminated string")
                if more and (unclosed or error.pos - start > MAX_LINE_LENGTH - 10):
                    raise UnreadableError(Mistake(TOO_LONG, LINES, line)) from None
                line += window.count("\n", start, error.pos)
                raise UnreadableError(Mistake(not_json(window, error.pos), LINES, line)) from None
            if end - start > MAX_LINE_LENGTH:
                raise UnreadableError(Mistake(TOO_LONG, LINES, line))
            yield _Item(window[start:end], line, isinstance(value, dict) and "blocks" in value)
            line += window.count("\n", start, end)
            start = end
    if depth > 0:
        raise UnreadableError(Mistake(_CUT_SHORT, LINES, line))
