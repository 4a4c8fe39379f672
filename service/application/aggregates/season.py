"""A season, folded from its stream."""

from collections.abc import Sequence
from typing import Self

import msgspec

from events.proof.chain import Batch, Row
from events.season import STREAM_KIND, SeasonEvent, decode_events
from replays.season.standings import SeasonTable
from replays.season.state import Season
from replays.season.tallies import Tallies
from service.application.aggregates.base import Aggregate


class LoadedSeason(Aggregate):
    """`tables` keeps the latest with hidden results and without, each under its cache key.

    `tallies` are the latest too, for the next to start from.
    """

    kind = STREAM_KIND

    def __init__(self, rows: Sequence[Row], events: Sequence[SeasonEvent]) -> None:
        super().__init__(rows[0].stream, rows)
        self.season = Season(self.stream, events)
        self.tables: dict[bool, tuple[tuple[int, int], SeasonTable]] = {}
        self.tallies: Tallies | None = None

    @classmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self:
        return cls(rows, _events(rows))

    def extended(self, rows: Sequence[Row]) -> Self:
        return type(self)([*self.rows, *rows], [*self.season.events, *_events(rows)])

    def with_events(self, events: Sequence[SeasonEvent], author: str) -> Self:
        return self.extended(self.sealed(map(batch_of, events), author))

    def change_since(self, before: Self | None) -> Season:
        return self.season


def batch_of(event: SeasonEvent) -> Batch:
    """A row for each event, so that a receipt can name any step."""
    return Batch(1, msgspec.json.encode([event]))


def _events(rows: Sequence[Row]) -> list[SeasonEvent]:
    return [event for row in rows for event in decode_events(row.body)]
