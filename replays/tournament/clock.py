"""A round's clock."""

from collections import Counter
from datetime import datetime

from events.tournament import Timed


class Clock:
    def __init__(self, minutes: int | None) -> None:
        self.minutes = minutes
        self.extra = Counter[int]()  # minutes, by table
        self.started: datetime | None = None
        self._runs: list[tuple[datetime, datetime | None]] = []

    @property
    def running(self) -> bool:
        return bool(self._runs) and self._runs[-1][1] is None

    def apply(self, event: Timed) -> None:
        assert event.at is not None
        if event.action == "start" and not self.running:
            self.started = self.started or event.at
            self._runs.append((event.at, None))
        elif event.action == "pause":
            self.stop(event.at)
        elif event.table is not None:
            self.extra[event.table] += event.minutes or 0
        elif self.minutes is not None:
            self.minutes += event.minutes or 0

    def stop(self, moment: datetime | None) -> None:
        if self.running:
            self._runs[-1] = (self._runs[-1][0], moment)

    def seconds_left(self, moment: datetime, table: int = 0) -> float | None:
        """Negative after the bell; None for a round that is not timed."""
        if self.minutes is None:
            return None
        runs = (min(end or moment, moment) - start for start, end in self._runs if start < moment)
        return 60 * (self.minutes + self.extra[table]) - sum(run.total_seconds() for run in runs)

    def has_rung(self, moment: datetime, table: int) -> bool:
        left = self.seconds_left(moment, table)
        return left is not None and left <= 0
