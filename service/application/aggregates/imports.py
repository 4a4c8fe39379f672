"""The club's imports of old results, folded from their stream."""

from collections.abc import Sequence
from typing import Self

import msgspec

from events.imports import STREAM, STREAM_KIND, ImportEvent, decode_events
from events.proof.chain import Batch, Row
from replays.season.imports import Imports
from service.application.aggregates.base import Aggregate
from service.projections.changes import ImportsChange


class LoadedImports(Aggregate):
    """Until something is imported it has no rows."""

    kind = STREAM_KIND

    def __init__(self, rows: Sequence[Row], imports: Imports) -> None:
        super().__init__(STREAM, rows)
        self.imports = imports

    @classmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self:
        return cls([], Imports()).extended(rows)

    def extended(self, rows: Sequence[Row]) -> Self:
        events = (event for row in rows for event in decode_events(row.body))
        return type(self)([*self.rows, *rows], Imports(events, self.imports))

    def with_events(self, events: Sequence[ImportEvent], author: str) -> Self:
        return self.extended(self.sealed([Batch(len(events), msgspec.json.encode(events))], author))

    def change_since(self, before: Self | None) -> ImportsChange:
        return ImportsChange(before.imports if before else None, self.imports)
