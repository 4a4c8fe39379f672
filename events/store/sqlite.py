"""SQLite's connections: readers that are kept at hand, and the one writer."""

import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from sqlalchemy import Connection, Engine

from events.store.turns import Turns

KEPT_READERS: Final = 16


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


class _Group:
    """The writes that share one transaction."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.driver = driver_of(connection)
        self.failure: BaseException | None = None


class Writer:
    """Writes take turns on one connection: older SQLite can corrupt its log under two.

    A shared write queues twice, to make its changes and then to commit them. Those that come in
    between join its transaction, so that under load the disk is waited for once for them all.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._turns = Turns()
        self._connection: Connection | None = None
        self._open: _Group | None = None

    def lend(self, is_shared: bool) -> Iterator[Connection]:
        with self._turns:
            if not is_shared:
                self._commit()
            group, has_joined = self._open, False
            try:
                if group is None:
                    group = self._begin()
                else:
                    group.driver.execute("SAVEPOINT joined")
                    has_joined = True
                yield group.connection
            except BaseException as error:
                self._undo(has_joined, error)
                raise
            if not is_shared:
                self._commit()
        if self._open is group:
            with self._turns:
                if self._open is group:
                    self._commit()
        if group.failure is not None:
            raise group.failure

    def close(self) -> None:
        with self._turns:
            self._commit()
            self._disconnect()

    def _begin(self) -> _Group:
        if self._connection is None:
            self._connection = self._engine.connect()
            self._connection.begin()  # never ended, so that SQLAlchemy leaves the real ones to us
        self._open = group = _Group(self._connection)
        # A read that later turns into a write would fail at once, whatever the timeout.
        group.driver.execute("BEGIN IMMEDIATE")
        return group

    def _commit(self) -> None:
        try:
            if self._open is not None:
                self._open.driver.execute("COMMIT")
                self._open = None
        except BaseException as error:
            self._abandon(error)

    def _undo(self, has_joined: bool, error: BaseException) -> None:
        """Keeps the others' changes, unless SQLite has dropped them too, as on a full disk."""
        if has_joined and self._open is not None:
            with suppress(sqlite3.Error):
                self._open.driver.execute("ROLLBACK TO joined")
                return
        self._abandon(error)

    def _abandon(self, error: BaseException) -> None:
        if self._open is not None:
            self._open.failure = error  # first, since its writers look without taking a turn
            self._open = None
        self._disconnect()

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()
