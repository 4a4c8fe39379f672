"""Keeps each day's results in memory, so that a change costs only its own day."""

import threading
from datetime import date
from itertools import chain
from typing import NamedTuple

from cachetools import LRUCache
from sqlmodel import Session, col, select

from replays.season.results import Result
from service.db.database import is_write
from service.db.result_tables import StoredResult, StoredResultDay
from service.projections import results

MAX_RESULTS = 120_000  # about 60 MB


class _Day(NamedTuple):
    revision: int
    results: list[Result]


class ResultCache:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._days: LRUCache[date, _Day] = LRUCache(MAX_RESULTS, lambda day: len(day.results) + 1)

    def between(self, session: Session, first: date, last: date) -> list[Result]:
        """The results of these days, both included, day by day."""
        # Read first, so that what follows is never older than the revision that it is kept under.
        query = select(col(StoredResultDay.date), StoredResultDay.revision)
        revisions = session.exec(query.where(col(StoredResultDay.date).between(first, last))).all()
        with self._lock:
            kept = {
                d: day for d, r in revisions if (day := self._days.get(d)) and day.revision == r
            }
        fresh = {day: _Day(revision, []) for day, revision in revisions if day not in kept}
        if fresh:
            played = col(StoredResult.date)
            wanted = played.in_(fresh) if kept else played.between(first, last)
            for result in results.find(session, wanted):
                if result.date in fresh:
                    fresh[result.date].results.append(result)
        if not is_write(session):
            with self._lock:
                self._days.update({d: f for d, f in fresh.items() if len(f.results) < MAX_RESULTS})
        days = kept | fresh
        return list(chain.from_iterable(days[day].results for day in sorted(days)))
