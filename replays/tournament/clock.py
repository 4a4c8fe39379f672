"""A round's clock."""

from collections import Counter
from datetime import datetime, timedelta

from events.tournament import ClockSet, Timed, Uptime


class Clock:
    """Its runs are kept by the time of day, and move with it when that is set."""

    def __init__(self, minutes: int | None) -> None:
        self.minutes = minutes
        self.extra = Counter[int]()  # minutes, by table
        self.started: datetime | None = None
        self.was_moved = False
        self._runs: list[tuple[datetime, datetime | None]] = []
        self._read_at: datetime | None = None  # when it was last started, stopped or set
        self._uptime: Uptime | None = None  # at that moment

    @property
    def running(self) -> bool:
        return bool(self._runs) and self._runs[-1][1] is None

    def apply(self, event: Timed) -> None:
        assert event.at is not None
        if event.action == "start" and not self.running:
            self.started = self.started or event.at
            self._move(self.drift(event.at))
            self._runs.append((event.at, None))
            self._read_at, self._uptime = event.at, event.uptime
        elif event.action == "pause":
            self.stop(event.at)
        elif event.table is not None:
            self.extra[event.table] += event.minutes or 0
        elif self.minutes is not None:
            self.minutes += event.minutes or 0

    def set(self, event: ClockSet) -> None:
        self._move(timedelta(seconds=event.seconds))
        self._read_at, self._uptime = event.at, event.uptime

    def stop(self, moment: datetime | None) -> None:
        if self.running:
            self._runs[-1] = (self._runs[-1][0], moment)
            self._read_at, self._uptime = moment, None

    def is_timed_by(self, uptime: Uptime) -> bool:
        return self._uptime is not None and self._uptime.boot == uptime.boot

    def drift(self, now: datetime, uptime: Uptime | None = None) -> timedelta:
        """How far the time of day is known to have been set forward since the last event."""
        if self._read_at is None:
            return timedelta()
        passed = now - self._read_at
        if uptime and self._uptime and self.is_timed_by(uptime):
            return passed - timedelta(seconds=uptime.seconds - self._uptime.seconds)
        return min(passed, timedelta())

    def seconds_left(self, moment: datetime, table: int = 0) -> float | None:
        """Negative after the bell; None for a round that is not timed."""
        if self.minutes is None:
            return None
        runs = (min(end or moment, moment) - start for start, end in self._runs if start < moment)
        return 60 * (self.minutes + self.extra[table]) - sum(run.total_seconds() for run in runs)

    def has_rung(self, moment: datetime, table: int) -> bool:
        left = self.seconds_left(moment, table)
        return left is not None and left <= 0

    def _move(self, by: timedelta) -> None:
        self.was_moved |= bool(by)
        self._runs = [(start + by, end and end + by) for start, end in self._runs]
