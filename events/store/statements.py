"""Runs the statements of the hot path."""

from typing import Any, Protocol

from sqlalchemy import Connection, TextClause


class Outcome(Protocol):
    @property
    def rowcount(self) -> int: ...

    def fetchall(self) -> Any: ...


def run(connection: Connection, statement: TextClause, values: dict[str, Any]) -> Outcome:
    """Like `connection.execute`, for text whose values need no conversion.

    SQLite's driver reads the same `:name` marks, and SQLAlchemy's work round a statement takes
    several times as long as SQLite's own.
    """
    if connection.dialect.name == "sqlite":
        cursor = connection.connection.cursor()
        cursor.execute(statement.text, values)
        return cursor
    return connection.execute(statement, values)
