"""Lets requests wait for a stream to grow, and has one process's writers to it take turns."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

# Each waiting request holds one of the server's threads, and the rest must stay free to write.
MAX_WAITERS = 400


class _Topic:
    def __init__(self) -> None:
        self.writing = threading.Lock()
        self.waiters: set[threading.Event] = set()


class News:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._topics: WeakValueDictionary[str, _Topic] = WeakValueDictionary()
        self._room = threading.BoundedSemaphore(MAX_WAITERS)
        self.forward: Callable[[str], None] | None = None

    @contextmanager
    def writing(self, stream: str) -> Iterator[None]:
        """Only saves retries: it is the database that keeps two writers apart."""
        topic = self._topic(stream)
        with topic.writing:
            yield

    def announce(self, stream: str) -> None:
        """Wakes the stream's waiters, here and in any other server."""
        self.wake(stream)
        if self.forward is not None:
            self.forward(stream)

    def wake(self, stream: str) -> None:
        for waiter in list(self._topic(stream).waiters):
            waiter.set()

    @contextmanager
    def listening(self, stream: str) -> Iterator[threading.Event | None]:
        """An event that is set on news; None if too many wait already."""
        if not self._room.acquire(blocking=False):
            yield None
            return
        topic, waiter = self._topic(stream), threading.Event()
        topic.waiters.add(waiter)
        try:
            yield waiter
        finally:
            topic.waiters.discard(waiter)
            self._room.release()

    def count_waiters(self) -> int:
        with self._lock:
            return sum(len(topic.waiters) for topic in self._topics.values())

    def _topic(self, stream: str) -> _Topic:
        with self._lock:
            return self._topics.setdefault(stream, _Topic())
