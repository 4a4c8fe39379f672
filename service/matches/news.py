"""Lets requests wait for a stream to grow, and has one process's writers to it take turns."""

import threading
from collections.abc import Iterator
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

    @contextmanager
    def writing(self, stream: str) -> Iterator[None]:
        """Only saves retries: it is the database that keeps two writers apart."""
        topic = self._topic(stream)
        with topic.writing:
            yield

    def announce(self, stream: str) -> None:
        for waiter in list(self._topic(stream).waiters):
            waiter.set()

    @contextmanager
    def listening(self, stream: str) -> Iterator[threading.Event | None]:
        """An event that is set on news from this process; None if too many wait already."""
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

    def _topic(self, stream: str) -> _Topic:
        with self._lock:
            return self._topics.setdefault(stream, _Topic())
