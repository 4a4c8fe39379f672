"""The connections for short reads, kept at hand."""

from collections import deque
from collections.abc import Iterator
from queue import Empty, SimpleQueue

from sqlalchemy import Connection, Engine, exc

from service.db.engines import PATIENCE_SECONDS, READERS, is_hung_up


class Readers:
    """Checking a connection out of SQLAlchemy's pool takes longer than a database's answer."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._idle: deque[Connection] = deque()
        self._permits: SimpleQueue[None] = SimpleQueue()  # a quick semaphore
        for _ in range(READERS):
            self._permits.put(None)

    def lend(self) -> Iterator[Connection]:
        try:
            self._permits.get(timeout=PATIENCE_SECONDS)
        except Empty:
            raise exc.TimeoutError("every connection is busy") from None
        connection = None
        try:
            connection = self._take()
            yield connection
        finally:
            if connection is not None:
                self._idle.append(connection)
            self._permits.put(None)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _take(self) -> Connection:
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                return self._engine.connect()
            if not connection.invalidated and not is_hung_up(connection.connection):
                return connection
            connection.invalidate()
            connection.close()
