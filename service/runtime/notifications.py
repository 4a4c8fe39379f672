"""Lets requests wait for a stream to grow, and has one process's writers to it take turns."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

# Each waiting request holds one of the server's threads, and the rest must stay free to write.
MAX_WAITERS = 400
KEPT_LOCKS = 1024


class Notifications:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiters: dict[str, set[threading.Event]] = {}
        self._room = threading.BoundedSemaphore(MAX_WAITERS)
        self.forward: Callable[[str], None] | None = None
        # A stream's lock only saves retries: it is the database that keeps two writers apart.
        self.writing: Callable[[str], threading.Lock] = lru_cache(KEPT_LOCKS)(
            lambda _: threading.Lock()
        )

    def announce(self, stream: str) -> None:
        """Wakes the stream's waiters, here and in any other server."""
        self.wake(stream)
        if self.forward is not None:
            self.forward(stream)

    def wake(self, stream: str) -> None:
        for waiter in list(self._waiters.get(stream, ())):
            waiter.set()

    @contextmanager
    def listening(self, stream: str) -> Iterator[threading.Event | None]:
        """An event that is set on news; None if too many wait already."""
        if not self._room.acquire(blocking=False):
            yield None
            return
        waiter = threading.Event()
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
