"""Wakes the requests that wait for a stream to grow."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Each waiting request holds one of the server's threads, and the rest must stay free to write.
MAX_WAITERS = 400


class Waiter(threading.Event):
    """Set when its stream grows past `version`."""

    version = 0


class Notifications:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiters: dict[str, set[Waiter]] = {}
        self._room = threading.BoundedSemaphore(MAX_WAITERS)

    def wake(self, stream: str, version: float) -> None:
        for waiter in list(self._waiters.get(stream, ())):
            if waiter.version < version:
                waiter.set()

    def wake_all(self) -> None:
        for stream in list(self._waiters):
            self.wake(stream, math.inf)

    @contextmanager
    def listening(self, stream: str) -> Iterator[Waiter | None]:
        """None if too many wait already."""
        if not self._room.acquire(blocking=False):
            yield None
            return
        waiter = Waiter()
        with self._lock:
            self._waiters.setdefault(stream, set()).add(waiter)
        try:
            yield waiter
        finally:
            with self._lock:
                self._waiters[stream].remove(waiter)
                if not self._waiters[stream]:
                    del self._waiters[stream]
            self._room.release()

    def count_waiters(self) -> int:
        with self._lock:
            return sum(map(len, self._waiters.values()))
