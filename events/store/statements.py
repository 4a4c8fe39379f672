"""Runs the statements of the hot path."""

import re
from functools import cache
from typing import Any, Protocol

from sqlalchemy import Connection, TextClause

from events.store.sqlite import driver_of

_MARK = re.compile(r":(\w+)")


class Outcome(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> Any: ...


def run(connection: Connection, statement: TextClause, values: dict[str, Any]) -> Outcome:
    """Like `connection.execute`, for text whose values need no conversion.

    SQLAlchemy's work round a statement takes several times as long as SQLite's own.
    """
    if connection.dialect.name != "sqlite":
        return connection.execute(statement, values)
    sql, names = _by_position(statement.text)
    return driver_of(connection).execute(sql, [values[name] for name in names])


@cache
def _by_position(sql: str) -> tuple[str, list[str]]:
    """The driver reads `:name` marks too, but lets go of the GIL for each."""
    return _MARK.sub("?", sql), _MARK.findall(sql)
