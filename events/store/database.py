"""One database, shared by any number of threads."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from sqlalchemy import Connection, Engine, exc

from events.store import schema
from events.store.engines import create_engines
from events.store.errors import DatabaseUnavailableError, DiskFullError
from events.store.sqlite import Readers, Work, Writer

_SQLITE_OUTAGES: Final = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
_POSTGRESQL_DISK_FULL: Final = "53100"
_POSTGRESQL_SET_UP_WRONGLY: Final = {"42501", "3F000"}  # no permission; no schema


class Database:
    def __init__(self, reader: Engine, writer: Engine) -> None:
        self._reader = reader
        self._writer = writer
        self.is_postgresql = writer.name == "postgresql"

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection that cannot write. Each statement sees all that is committed by then."""
        try:
            yield from self._reading()
        except (exc.SQLAlchemyError, sqlite3.Error) as error:
            _explain_outage(error)
            raise

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Like `read`, but every statement sees the database as the first one did."""
        with self.read() as connection:
            if self.is_postgresql:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction: on disk when the block ends, or undone if the block raises."""
        try:
            yield from self._writing()
        except (exc.SQLAlchemyError, sqlite3.Error) as error:
            _explain_outage(error)
            raise

    def write_shared(self, work: Work) -> None:
        """Like `write`, but it may commit together with others' work.

        `work` may run on another thread, and again after a rollback, and it may see changes that
        are not yet committed. So it must use the connection that it is given, and keep nothing.
        """
        with self.write() as connection:  # PostgreSQL groups its commits by itself
            work(connection)

    def _reading(self) -> Iterator[Connection]:
        with self._reader.connect() as connection:
            yield connection

    def _writing(self) -> Iterator[Connection]:
        with self._writer.connect() as connection, connection.begin():
            yield connection

    def close(self) -> None:
        self._reader.dispose()
        self._writer.dispose()


class _SQLiteDatabase(Database):
    def __init__(self, reader: Engine, writer: Engine) -> None:
        super().__init__(reader, writer)
        self._readers = Readers(reader)
        self._only_writer = Writer(writer)

    def _reading(self) -> Iterator[Connection]:
        return self._readers.lend()

    def _writing(self) -> Iterator[Connection]:
        return self._only_writer.lend()

    def write_shared(self, work: Work) -> None:
        try:
            self._only_writer.share(work)
        except (exc.SQLAlchemyError, sqlite3.Error) as error:
            _explain_outage(error)
            raise

    def close(self) -> None:
        self._only_writer.close()
        self._readers.close()
        super().close()


def connect(url: str) -> Database:
    """The database with whatever tables it has."""
    reader, writer = create_engines(url)
    return (_SQLiteDatabase if writer.name == "sqlite" else Database)(reader, writer)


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


def _explain_outage(error: Exception) -> None:
    """Raises plain words for trouble with the disk or the server, but not for a faulty query."""
    cause = getattr(error, "orig", error)
    if isinstance(cause, sqlite3.Error):
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        full, outage = code == sqlite3.SQLITE_FULL, code in _SQLITE_OUTAGES
    else:
        state = getattr(cause, "sqlstate", None)
        full = state == _POSTGRESQL_DISK_FULL
        is_unreachable = isinstance(error, exc.OperationalError | exc.TimeoutError)
        outage = is_unreachable or state in _POSTGRESQL_SET_UP_WRONGLY
    if full:
        raise DiskFullError from error
    if outage:
        raise DatabaseUnavailableError.because(cause) from error
