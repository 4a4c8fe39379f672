"""Wakes the requests that wait for a stream to grow."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(eq=False)
class Waiter:
    """`wake` is called when its stream grows past `version`."""

    wake: Callable[[], object]
    version: int = 0


class Notifications:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiters: dict[str, set[Waiter]] = {}

    def wake(self, stream: str, version: float) -> None:
        for waiter in list(self._waiters.get(stream, ())):
            if waiter.version < version:
                waiter.wake()

    def wake_all(self) -> None:
        for stream in list(self._waiters):
            self.wake(stream, math.inf)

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
