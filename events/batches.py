"""A match's events as the bodies of stored rows, and back."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import msgspec

from events.hand_starts import hand_starts
from events.play import Match
from events.proof.chain import Batch, Row
from events.text import Text
from events.transcript import NOWHERE, Event, Mistake, Source, Transcript, UnreadableError


class _Body(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    events: Sequence[Event]
    source: Source | None = None
    places: tuple[int, ...] = ()
    notes: tuple[Text, ...] = ()


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(_Body).decode


def to_batches(transcript: Transcript, is_from_log: bool = False) -> list[Batch]:
    """The match event alone, then one batch for each hand, so that an export can end between hands.

    `transcript` may also be just the events to append. A log's events were validated as they were
    read, so of those only the match event, which is rewritten for storing, is checked again.
    """
    events = transcript.events
    cuts = {0, len(events), *hand_starts(list(events))}
    if events and type(events[0]) is Match:
        cuts.add(1)
    batches = []
    for start, end in pairwise(sorted(cuts)):
        places = tuple(transcript.places[start:end])
        notes = () if start else transcript.notes
        body = _Body(events[start:end], transcript.source, places, notes)
        batches.append(Batch(end - start, _encoded(body, is_checked=not (is_from_log and start))))
    return batches


def _encoded(body: _Body, is_checked: bool) -> bytes:
    """Events built in code are not validated, and a stored row can never be mended."""
    try:
        encoded = _encode(body)
        if is_checked:
            _decode(encoded)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        cause = Text(f"an event cannot be stored ({error})", f"有事件无法保存（{error}）")
        raise UnreadableError(Mistake(cause)) from error
    return encoded


def read_body(row: Row) -> Transcript:
    """Raises msgspec.DecodeError if the row does not hold the events that it counts."""
    body = _decode(row.body)
    if len(body.events) != row.count or len(body.places) > row.count:
        raise msgspec.ValidationError(f"Expected {row.count} events")
    return Transcript(body.events, body.source, body.places, body.notes)


def to_transcript(rows: Iterable[Row]) -> Transcript:
    """The rows' events. Places count in the first source named; those of any other are left out."""
    events: list[Event] = []
    places: list[int] = []
    notes: list[Text] = []
    source = None
    for row in rows:
        part = read_body(row)
        source = source or part.source
        if part.places and part.source == source:
            places += [NOWHERE] * (len(events) - len(places))
            places += part.places
        events += part.events
        notes += part.notes
    return Transcript(events, source, places or (), tuple(notes))
