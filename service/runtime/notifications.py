"""Wakes the requests that wait for a stream to grow."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from cachetools import LRUCache

STREAMS_KEPT = 4096


@dataclass(eq=False)
class Waiter:
    """`wake` is called when its stream grows past `version`."""

    wake: Callable[[], object]
    version: int = 0


class Notifications:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiters: dict[str, set[Waiter]] = {}
        self._versions: LRUCache[str, int] = LRUCache(STREAMS_KEPT)

    def wake(self, stream: str, version: int) -> None:
        self.note_version(stream, version)
        for waiter in list(self._waiters.get(stream, ())):
            if waiter.version < version:
                waiter.wake()

    def wake_all(self) -> None:
        with self._lock:
            self._versions.clear()
            waiters = [waiter for each in self._waiters.values() for waiter in each]
        for waiter in waiters:
            waiter.wake()

    def note_version(self, stream: str, version: int) -> None:
        with self._lock:
            self._versions[stream] = max(version, self._versions.get(stream, 0))

    def is_still_at(self, stream: str, version: int) -> bool:
        """Whether nothing has happened since that version was noted that would wake a waiter."""
        with self._lock:
            return self._versions.get(stream) == version

    @contextmanager
    def listening(self, stream: str, wake: Callable[[], object]) -> Iterator[Waiter]:
        waiter = Waiter(wake)
        with self._lock:
            self._waiters.setdefault(stream, set()).add(waiter)
        try:
            yield waiter
        finally:
            with self._lock:
                self._waiters[stream].remove(waiter)
                if not self._waiters[stream]:
                    del self._waiters[stream]

    def count_waiters(self) -> int:
        with self._lock:
            return sum(map(len, self._waiters.values()))
