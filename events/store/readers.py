"""SQLite's connections: readers that are kept at hand, and the one writer."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from sqlalchemy import Connection, Engine

from events.store.turns import Turns

KEPT_READERS: Final = 16

Work = Callable[[Connection], None]


def driver_of(connection: Connection) -> sqlite3.Connection:
    return connection.connection.dbapi_connection  # type: ignore[return-value]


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
            is_spoilt = connection.invalidated or driver_of(connection).in_transaction
            if is_spoilt or len(self._idle) >= KEPT_READERS:
                connection.close()
            else:
                self._idle.append(connection)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


class _Waiting:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.is_settled = False
        self.error: Exception | None = None


class Writer:
    """Writes take turns on one connection: older SQLite can corrupt its log under two."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._turns = Turns()
        self._connection: Connection | None = None
        self._waiting: list[_Waiting] = []

    def lend(self) -> Iterator[Connection]:
        with self._turns:
            yield from self._transaction()

    def share(self, work: Work) -> None:
        """Whoever has the turn does all the work that waits, so the disk is waited for once."""
        own = _Waiting(work)
        self._waiting.append(own)
        try:
            with self._turns:
                if not own.is_settled:
                    self._settle([each for each in self._waiting.copy() if not each.is_settled])
        finally:
            self._waiting.remove(own)
        if own.error is not None:
            raise own.error

    def close(self) -> None:
        with self._turns:
            self._disconnect()

    def _settle(self, batch: list[_Waiting]) -> None:
        try:
            with contextmanager(self._transaction)() as connection:
                for each in batch:
                    each.work(connection)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = error
            else:
                for each in batch:  # alone, so that one's failure is not another's
                    self._settle([each])
        for each in batch:
            each.is_settled = True

    def _transaction(self) -> Iterator[Connection]:
        if self._connection is None:
            self._connection = self._engine.connect()
            self._connection.begin()  # never ended, so that SQLAlchemy leaves the real ones to us
        driver = driver_of(self._connection)
        try:
            # A read that later turns into a write would fail at once, whatever the timeout.
            driver.execute("BEGIN IMMEDIATE")
            yield self._connection
            driver.execute("COMMIT")
        except BaseException:
            self._disconnect()  # which rolls back
            raise

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()
