"""Reads the matches in a signed export. An event's place is the line of the row that holds it."""

from typing import BinaryIO

import msgspec

from events.batches import read_body
from events.formats.limits import TOO_MANY_EVENTS, within_hand_limit
from events.play import MAX_MATCH_EVENTS, Match
from events.proof.export import Export, ExportedStream, open_export
from events.text import Text
from events.transcript import LINES, Event, Mistake, Transcript, UnreadableError


def read_export(stream: BinaryIO) -> Transcript:
    """A single match's export, checked against the key that it names itself."""
    return transcribe_stream(open_export(stream).only_match)


def transcribe_export(export: Export) -> list[Transcript]:
    """Every match in an export or archive that `open_export` has checked."""
    return [transcribe_stream(stream) for stream in export.streams if stream.kind == "match"]


def transcribe_stream(stream: ExportedStream) -> Transcript:
    # Anyone can sign a file with a key of their own, so a sound signature vouches for no shape.
    events: list[Event] = []
    places: list[int] = []
    notes: list[Text] = []
    for row, line in zip(stream.rows, stream.lines, strict=True):
        if row.version > MAX_MATCH_EVENTS:
            raise UnreadableError(Mistake(TOO_MANY_EVENTS, LINES, line))
        try:
            part = read_body(row)
        except (msgspec.DecodeError, RecursionError) as error:
            cause = Text(f"the events cannot be read ({error})", f"无法读取其中的事件（{error}）")
            raise UnreadableError(Mistake(cause, LINES, line)) from error
        for step, event in enumerate(part.events, row.position):
            if isinstance(event, Match) != (step == 1):
                cause = Text(
                    "a match must have one `match` event, as its first",
                    "一场对局必须有且只有一个 `match` 事件，并且排在最前",
                )
                raise UnreadableError(Mistake(cause, LINES, line))
        events += part.events
        places += [line] * row.count
        notes += part.notes
    return within_hand_limit(Transcript(events, LINES, places, tuple(notes)))
