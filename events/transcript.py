"""A match's events together with where each of them stood in the file it came from."""

import datetime
from collections.abc import Sequence
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from events.play import Match, PlayEvent
from events.review import ReviewEvent
from events.text import ExplainedError, Text

Event = Match | PlayEvent | ReviewEvent

NOWHERE = 0


class Source(Struct, frozen=True, omit_defaults=True):
    """What a transcript's places count.

    `columns` gives a sheet's column letters for "dealer", "winner", "pattern", "liability",
    "multiplier" and each seat's score ("0" to "3"), so that a finding can name its cell.
    """

    unit: Literal["line", "row", "seq", "item"]
    sheet: str | None = None
    columns: dict[str, str] = {}

    def name(self, place: int) -> Text:
        if self.unit == "line":
            return Text(f"line {place}", f"第 {place} 行")
        if self.unit == "seq":
            return Text(f"seq {place}", f"seq {place}")
        if self.unit == "item":
            return Text(f"item {place}", f"第 {place} 项")
        if self.sheet is None:
            return Text(f"row {place}", f"第 {place} 行")
        return Text(f'sheet "{self.sheet}", row {place}', f"工作表“{self.sheet}”第 {place} 行")


LINES = Source("line")


class Transcript(Struct, frozen=True):
    """One match. `events[0]` is its `Match`; step N is `events[N - 1]`, at `places[N - 1]`.

    `places` may be shorter than `events`, or hold NOWHERE, for events that came from no file.
    `notes` says what the reader had to assume.
    """

    events: Sequence[Event]
    source: Source | None = None
    places: Sequence[int] = ()
    notes: tuple[Text, ...] = ()

    @property
    def match(self) -> Match:
        first = self.events[0]
        assert isinstance(first, Match)
        return first

    @property
    def date(self) -> datetime.date | None:
        """The day of play: the match's own, or else that of the first time in its play.

        A time in UTC says nothing of where the table stood, so this machine's zone is taken.
        """
        if self.match.date is not None:
            return self.match.date
        for event in filter(attrgetter("at"), self.events):
            if (at := event.at) is not None and isinstance(event, Match | PlayEvent):
                is_utc = at.utcoffset() == datetime.timedelta() and 1970 < at.year < 3000
                return (at.astimezone() if is_utc else at).date()
        return None

    def place(self, step: int) -> int:
        return self.places[step - 1] if step <= len(self.places) else NOWHERE


class Mistake(Struct, frozen=True):
    """One reason why a file cannot be read. `place` counts in the units of `source`."""

    cause: Text
    source: Source | None = None
    place: int = NOWHERE

    @property
    def text(self) -> Text:
        if self.source is None or self.place == NOWHERE:
            return self.cause
        where = self.source.name(self.place)
        return Text(f"{where.en}: {self.cause.en}", f"{where.zh}：{self.cause.zh}")


class UnreadableError(ExplainedError):
    """The file is malformed. An illegal move is never this: it is read, then flagged."""

    def __init__(self, *mistakes: Mistake) -> None:
        texts = [mistake.text for mistake in mistakes]
        super().__init__(Text("\n".join(t.en for t in texts), "\n".join(t.zh for t in texts)))
        self.mistakes = mistakes

    def __reduce__(self) -> tuple[type["UnreadableError"], tuple[Mistake, ...]]:
        return type(self), self.mistakes


class LedgerError(UnreadableError):
    """The file holds a ledger's results, which are no matches."""
