"""One database, shared by any number of threads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from sqlalchemy import Connection, Engine

from events.store.readers import Readers
from events.store.statements import Write, apply
from events.store.writer import Writer
from service.db import schema
from service.db.engines import create_engines
from service.db.outages import EXPLAINING_OUTAGES

# A read that later turns into a write would fail at once, whatever the timeout.
_BEGIN_ON_SQLITE: Final = "BEGIN IMMEDIATE"
# A lock that another process holds on one match must not keep all the others waiting.
_BEGIN_SHARED_ON_POSTGRESQL: Final = "BEGIN; SET LOCAL lock_timeout = '50ms'"


class Database:
    def __init__(self, reader: Engine, writer: Engine) -> None:
        self._reader = reader
        self._readers = Readers(reader)
        self._writer = writer
        self.is_postgresql = writer.name == "postgresql"
        self._shared = (
            Writer(
                writer.execution_options(isolation_level="AUTOCOMMIT"), _BEGIN_SHARED_ON_POSTGRESQL
            )
            if self.is_postgresql
            else Writer(writer, _BEGIN_ON_SQLITE)
        )

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection that cannot write. Each statement sees all that is committed by then.

        There are only a few, so wait for no other connection while holding one.
        """
        with EXPLAINING_OUTAGES:
            yield from self._readers.lend()

    @contextmanager
    def read_apart(self) -> Iterator[Connection]:
        """Like `read`, for work that changes the connection or keeps it for long."""
        with EXPLAINING_OUTAGES, self._reader.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Like `read`, but every statement sees the database as the first one did."""
        with self.read_apart() as connection:
            if self.is_postgresql:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction: on disk when the block ends, or undone if the block raises."""
        with EXPLAINING_OUTAGES:
            if self.is_postgresql:
                with self._writer.connect() as connection, connection.begin():
                    yield connection
            else:  # on the one connection: older SQLite can corrupt its log under two writers
                yield from self._shared.lend()

    def commit(self, writes: Sequence[Write]) -> None:
        """Stores all of them or none, if it can in one transaction with other threads' writes."""
        with EXPLAINING_OUTAGES:
            if self._shared.share(writes):
                return
        with self.write() as connection:
            apply(connection, writes)

    def close(self) -> None:
        self._readers.close()
        self._shared.close()
        self._reader.dispose()
        self._writer.dispose()


def connect(url: str) -> Database:
    """The database with whatever tables it has."""
    return Database(*create_engines(url))


def open_database(url: str) -> Database:
    """Connects, and creates or upgrades the tables. Several processes may do so at once."""
    database = connect(url)
    try:
        with database.read() as connection:
            current = schema.is_current(connection)
        if not current:
            with database.write() as connection:
                schema.upgrade(connection)
    except BaseException:
        database.close()
        raise
    return database
