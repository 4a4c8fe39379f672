"""The project's own log: JSON Lines, or the same events in a JSON array."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Final, TextIO, cast

import msgspec

from events.formats.encoding import REFUSE, utf8_chunks
from events.formats.limits import MAX_LINE_LENGTH, TOO_LONG, TOO_MANY_EVENTS, within_hand_limit
from events.formats.lines import LineDecoder
from events.formats.typed_events import declared_event, parse_json
from events.play import MAX_MATCH_EVENTS, End, Match
from events.text import ExplainedError, Text
from events.transcript import LINES, Event, Mistake, Source, Transcript, UnreadableError
from events.typed_tiles import Convention

COMMENT_MARKS: Final = ("#", "＃", "//", "```")

_decode: Final[Callable[[str | bytes], Event]] = msgspec.json.Decoder(Event).decode
_NO_MATCH: Final = Text(
    'a log starts with its match, such as {"type":"match","players":["甲","乙","丙","丁"]}',
    '日志必须以 match 事件开头，例如 {"type":"match","players":["甲","乙","丙","丁"]}',
)


class Gatherer:
    """Groups events into matches, keeping the place of each."""

    def __init__(self, source: Source, convention: Convention) -> None:
        self._source = source
        self._given = self._convention = convention
        self._events: list[Event] = []
        self._places: list[range] = []

    def extend(self, events: list[Event], place: int) -> None:
        """Adds events that stand one after another from `place`, none of them a match."""
        room = MAX_MATCH_EVENTS - len(self._events)
        if not self._events:
            raise UnreadableError(Mistake(_NO_MATCH, self._source, place))
        if len(events) > room:
            raise UnreadableError(Mistake(TOO_MANY_EVENTS, self._source, place + room))
        self._events += events
        start = self._places.pop().start if self._places[-1].stop == place else place
        self._places.append(range(start, place + len(events)))

    def read(self, text: str, place: int) -> Iterator[Transcript]:
        """Adds one event as a person may have typed it, and yields the match that it closes."""
        try:
            event, convention = self._decoded(text)
        except ExplainedError as error:
            opens_next = re.search(r"type\W+match", text, re.IGNORECASE)
            yield from self.close() if opens_next else self.close_if_ended()
            raise UnreadableError(Mistake(error.text, self._source, place)) from None
        if isinstance(event, Match):
            yield from self.close()
            self._events, self._places = [event], [range(place, place + 1)]
            self._convention = convention
        else:
            self.extend([event], place)

    def _decoded(self, text: str) -> tuple[Event, Convention]:
        with suppress(msgspec.MsgspecError, RecursionError):
            event = _decode(text)
            if not isinstance(event, Match):
                return event, self._convention
            if not isinstance(event.rules, dict):  # the one field that could nest without end
                return event, self._given
        return declared_event(parse_json(text), self._convention, self._given)

    def close(self) -> Iterator[Transcript]:
        events, runs, self._events = self._events, self._places, []
        if events:
            places = runs[0] if len(runs) == 1 else [*chain(*runs)]
            yield within_hand_limit(Transcript(events, self._source, places))

    def close_if_ended(self) -> Iterator[Transcript]:
        """Saves a finished match from the unreadable text that follows it."""
        if self._events and isinstance(self._events[-1], End):
            yield from self.close()


def is_one_event(line: str) -> bool:
    several = re.search(r'"blocks"|\}[\s,]*\{', line)
    return line.startswith(("{", "｛")) and line.endswith(("}", "｝", "},")) and not several


def read_log(text: TextIO, convention: Convention, first_line: int = 1) -> Iterator[Transcript]:
    decoder = LineDecoder(_decode, Match)
    gatherer = Gatherer(LINES, convention)
    try:
        for first, lines in line_batches(text, first_line):
            index = 0
            while index < len(lines):
                if events := decoder.take(lines, index):
                    gatherer.extend(cast("list[Event]", events), first + index)
                    index += len(events)
                if index < len(lines):
                    # Joining files leaves the byte order mark of each in the middle.
                    line = lines[index].decode(errors=REFUSE).strip().lstrip("\ufeff")
                    if line and not line.startswith(COMMENT_MARKS):
                        yield from gatherer.read(line.removesuffix(","), first + index)
                    index += 1
    except UnreadableError:
        yield from gatherer.close_if_ended()
        raise
    yield from gatherer.close()


def line_batches(text: TextIO, first: int = 1) -> Iterator[tuple[int, list[bytes]]]:
    """The lines in UTF-8, with their endings, in batches, each with the number of its first."""
    rest = b""
    for chunk in utf8_chunks(text):
        lines = (rest + chunk).splitlines(keepends=True)
        if len(lines[0]) > MAX_LINE_LENGTH:  # the others fit in one chunk
            raise UnreadableError(Mistake(TOO_LONG, LINES, first))
        rest = lines.pop()
        yield first, lines
        first += len(lines)
    yield first, [rest]


def write_log(events: Iterable[Event]) -> bytes:
    return msgspec.json.Encoder().encode_lines(events)
