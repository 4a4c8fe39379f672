"""A lock that serves threads in the order they came."""

from collections import deque
from threading import Lock


class FairLock:
    """With a plain Lock, a bulk load that releases and acquires in a loop can starve a recorder."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._queue: deque[Lock] = deque()

    @property
    def has_waiters(self) -> bool:
        return len(self._queue) > 1

    def __enter__(self) -> None:
        ticket = Lock()
        with self._guard:
            if self._queue:
                ticket.acquire()
            self._queue.append(ticket)
        try:
            ticket.acquire()
        except BaseException:  # Ctrl-C while waiting must not block those behind
            self._leave(ticket)
            raise

    def __exit__(self, *_: object) -> None:
        self._leave(self._queue[0])

    def _leave(self, ticket: Lock) -> None:
        with self._guard:
            was_first = self._queue[0] is ticket
            self._queue.remove(ticket)
            if was_first and self._queue:
                self._queue[0].release()
