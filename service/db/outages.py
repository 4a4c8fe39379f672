"""Plain words for trouble with the disk or the server, but not for a faulty query."""

import sqlite3
from typing import Final

from sqlalchemy import exc

from events.store.errors import DatabaseUnavailableError, DiskFullError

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


class _Explaining:
    def __enter__(self) -> None:
        return None

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        # SQLite finds rows as they are fetched, so its own error can come after a statement ran.
        if isinstance(error, (exc.SQLAlchemyError, sqlite3.Error)):
            _explain(error)


EXPLAINING_OUTAGES: Final = _Explaining()


def _explain(error: Exception) -> None:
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
