"""Runs the statements of the hot path: SQL with `?` marks, and values that need no conversion.

SQLAlchemy's work round a statement takes longer than the database's own.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError

from events.store.errors import VersionConflictError

Values = tuple[object, ...]
# Only the writes of one statement keep their order, so no other's may depend on it.
Write = tuple[str, Values]


def fetch(connection: Connection, sql: str, *values: object) -> Any:
    return run(connection, sql, [values]).fetchall()


def apply(connection: Connection, writes: Iterable[Write]) -> None:
    """Raises VersionConflictError if one breaks a constraint, which is how they check a race."""
    by_statement: dict[str, list[Values]] = {}
    for sql, values in writes:
        by_statement.setdefault(sql, []).append(values)
    try:
        for sql, rows in by_statement.items():
            run(connection, sql, rows)
    except IntegrityError:
        raise VersionConflictError from None  # the cause may quote concealed tiles


def run(connection: Connection, sql: str, rows: Sequence[Values] = ((),)) -> Any:
    dialect = connection.dialect
    driver: Any = connection.connection.dbapi_connection
    try:
        if dialect.name == "postgresql":
            # As text, bytes would come back in hex. Several statements at once cannot be binary.
            sql, cursor = sql.replace("?", "%s"), driver.cursor(binary=bool(rows[0]))
        else:
            cursor = driver.cursor()
        if len(rows) == 1:
            cursor.execute(sql, rows[0])
        else:
            cursor.executemany(sql, rows)
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, driver, None):
            connection.invalidate()
        raise DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from error
    return cursor
