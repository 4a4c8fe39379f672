"""SQLite's reading connections, kept at hand."""

from collections import deque
from collections.abc import Iterator
from typing import Any, Final

from sqlalchemy import Connection, Engine

KEPT_READERS: Final = 16


class Readers:
    """Checking a connection out of SQLAlchemy's pool takes longer than SQLite takes to answer."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._idle: deque[Connection] = deque()

    def lend(self) -> Iterator[Connection]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._engine.connect()
        try:
            yield connection
        finally:
            driver: Any = None if connection.invalidated else connection.connection.dbapi_connection
            is_spoilt = driver is None or driver.in_transaction
            if is_spoilt or len(self._idle) >= KEPT_READERS:
                connection.close()
            else:
                self._idle.append(connection)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
