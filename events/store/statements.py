"""Runs the statements of the hot path."""

import re
from functools import cache
from typing import Any, Final, Protocol

from sqlalchemy import Connection, TextClause
from sqlalchemy.exc import DBAPIError

_NAMED_MARK: Final = re.compile(r":(\w+)")
_PLAIN_MARKS: Final = {"sqlite": "?", "postgresql": "%s"}


class Outcome(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> Any: ...


def run(connection: Connection, statement: TextClause, *rows: dict[str, Any]) -> Outcome:
    """Like `connection.execute`, once for each row of values, which must need no conversion.

    SQLAlchemy's work round a statement takes longer than the database's own.
    """
    dialect = connection.dialect
    sql, names = _by_position(statement.text, dialect.name)
    driver: Any = connection.connection.dbapi_connection
    values = [[row[name] for name in names] for row in rows]
    try:
        cursor = driver.cursor()
        if len(values) == 1:
            cursor.execute(sql, values[0])
        else:
            cursor.executemany(sql, values)
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, driver, None):
            connection.invalidate()
        raise DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from error
    return cursor  # type: ignore[no-any-return]


@cache
def _by_position(sql: str, dialect: str) -> tuple[str, list[str]]:
    """SQLite's driver reads `:name` marks too, but lets go of the GIL for each."""
    return _NAMED_MARK.sub(_PLAIN_MARKS[dialect], sql), _NAMED_MARK.findall(sql)
