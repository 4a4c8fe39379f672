"""A match, folded from its stream."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from events.batches import to_transcript
from events.proof.chain import Row
from events.transcript import Event
from replays.match.secrecy import REFEREE, Viewer, view, with_entries
from replays.match.state import MatchState, audit
from replays.views.step_state import Replay
from service.application.aggregates.base import Aggregate
from service.projections.changes import MatchChange
from service.projections.summary import MatchFigures, figures_of

_BYTES_A_HAND = 10_000


class LoadedMatch(Aggregate):
    """`audit` has all its secrets. Each viewer's redacted state is made once, and kept."""

    kind = "match"

    def __init__(self, rows: Sequence[Row], audited: MatchState) -> None:
        super().__init__(rows[0].stream, rows)
        self.audit = audited
        self._views: dict[Viewer, MatchState] = {}
        self._replays: dict[Viewer, Replay] = {}

    @classmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self:
        return cls(rows, audit(to_transcript(rows)))

    def extended(self, rows: Sequence[Row]) -> Self:
        more = to_transcript(rows)
        if more.source or more.places or more.notes:  # from a file, unlike most appends
            return self.folded(self.stream, [*self.rows, *rows])
        return type(self)([*self.rows, *rows], with_entries(self.audit, REFEREE, more.events))

    def change_since(self, before: Self | None) -> MatchChange:
        return MatchChange(self.rows[0], before.figures if before else None, self.figures)

    @property
    def size(self) -> int:
        return super().size + _BYTES_A_HAND * len(self.audit.hands)

    @property
    def events(self) -> Sequence[Event]:
        return self.audit.transcript.events

    @property
    def authors(self) -> set[str]:
        """Of all but the match event."""
        return {row.author for row in self.rows[1:]}

    @cached_property
    def figures(self) -> MatchFigures:
        return figures_of(self.audit)

    @cached_property
    def row_of_step(self) -> list[Row]:
        """Indexed by step - 1."""
        return [row for row in self.rows for _ in range(row.count)]

    def seen_by(self, viewer: Viewer) -> MatchState:
        if viewer not in self._views:
            self._views[viewer] = view(self.audit, viewer)
        return self._views[viewer]

    def replay_for(self, viewer: Viewer) -> Replay:
        if viewer not in self._replays:
            self._replays[viewer] = Replay(self.seen_by(viewer))
        return self._replays[viewer]
