"""Matches as folded from their streams. A version never changes, so recent ones are kept."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property

from sqlalchemy import Connection

from events.batches import to_transcript
from events.proof.chain import Row
from events.store import streams
from events.transcript import Event
from replays.match.secrecy import REFEREE, Viewer, view, with_entries
from replays.match.state import MatchState, audit
from replays.views.step_state import Replay
from service.projections.catalog import MatchSummary

KEPT_EVENTS = 200_000


class Loaded:
    """One version of a match. Nothing in it changes, so threads share it."""

    rows: Sequence[Row]
    authors: set[str]  # of all but the match event
    entry: MatchSummary | None = None  # as listed with this version, if this process appended it

    def __init__(
        self, rows: Sequence[Row], audited: MatchState, earlier: "Loaded | None" = None
    ) -> None:
        """With `earlier`, `rows` are only those that follow it."""
        if earlier is None:
            self.rows, self.authors = rows, {row.author for row in rows[1:]}
        else:
            self.rows = [*earlier.rows, *rows]
            self.authors = earlier.authors | {row.author for row in rows}
        self.head, self.version = self.rows[-1], self.rows[-1].version
        self.audit = audited
        self._views: dict[Viewer, MatchState] = {}
        self._replays: dict[Viewer, Replay] = {}

    @property
    def events(self) -> Sequence[Event]:
        return self.audit.transcript.events

    @cached_property
    def row_of_step(self) -> list[Row]:
        """Indexed by step - 1."""
        return [row for row in self.rows for _ in range(row.count)]

    def read_on(self, rows: Sequence[Row]) -> "Loaded":
        more = to_transcript(rows)
        if more.source or more.places or more.notes:  # from a file, unlike most appends
            return Loaded(rows, audit(to_transcript([*self.rows, *rows])), self)
        return Loaded(rows, with_entries(self.audit, REFEREE, more.events), self)

    def seen_by(self, viewer: Viewer) -> MatchState:
        if viewer not in self._views:
            self._views[viewer] = view(self.audit, viewer)
        return self._views[viewer]

    def replay_for(self, viewer: Viewer) -> Replay:
        if viewer not in self._replays:
            self._replays[viewer] = Replay(self.seen_by(viewer))
        return self._replays[viewer]


class MatchCache:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: OrderedDict[str, Loaded] = OrderedDict()
        self._events = 0

    def load(self, connection: Connection, match_id: str, version: int) -> Loaded:
        """The match at `version` or later."""
        with self._lock:
            kept = self._kept.get(match_id)
            if kept is not None and kept.version >= version:
                self._kept.move_to_end(match_id)
                return kept
        rows = streams.load(connection, match_id, kept.version if kept else 0)
        loaded = kept.read_on(rows) if kept else Loaded(rows, audit(to_transcript(rows)))
        self.keep(loaded)
        return loaded

    def kept(self, match_id: str) -> Loaded | None:
        return self._kept.get(match_id)

    def keep(self, loaded: Loaded) -> None:
        match_id = loaded.head.stream
        with self._lock:
            older = self._kept.get(match_id)
            if older is not None and older.version >= loaded.version:
                return
            self._events += loaded.version - (older.version if older else 0)
            self._kept[match_id] = loaded
            self._kept.move_to_end(match_id)
            while self._events > KEPT_EVENTS:
                self._events -= self._kept.popitem(last=False)[1].version
