"""Database failures in plain words: trouble with the disk or the server, but no faulty query."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from sqlalchemy import exc

from events.text import ExplainedError, Text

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


class DatabaseUnavailableError(ExplainedError):
    """The database cannot be used just now, through no fault of the request."""

    @classmethod
    def because(cls, cause: object) -> "DatabaseUnavailableError":
        detail = str(cause).strip().partition("\n")[0]
        return cls(Text(f"The database cannot be used: {detail}", f"数据库无法使用：{detail}"))


class DiskFullError(DatabaseUnavailableError):
    def __init__(self) -> None:
        super().__init__(
            Text(
                "The database's disk is full, so this was not saved. "
                "Earlier records are safe. Free some space and try again.",
                "数据库所在的磁盘已满，本次内容未能保存，之前的记录不受影响。请腾出空间后重试。",
            )
        )


class NewerDatabaseError(ExplainedError):
    def __init__(self) -> None:
        super().__init__(
            Text(
                "This database was written by a newer release of Caishen, and was left as it is. "
                "Upgrade Caishen to open it.",
                "这个数据库由更新版本的 Caishen 写入，本次未作任何改动。请先升级 Caishen。",
            )
        )


@contextmanager
def explaining_outages() -> Iterator[None]:
    try:
        yield
    except (exc.SQLAlchemyError, sqlite3.Error) as error:
        _explain(error)
        raise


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
