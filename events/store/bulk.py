"""Inserts many rows at once. PostgreSQL gets them by COPY, and not by a statement for each."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Final

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.engine import ExecutionContext

if TYPE_CHECKING:
    import psycopg

Values = Mapping[str, object]  # all rows of one statement name the same columns

FEWEST_TO_COPY: Final = 16  # COPY takes a round trip more
_ROWS_TO_COPY: Final = "rows_to_copy"


def insert_rows(connection: Connection, table: Table, rows: Sequence[Values]) -> None:
    """Give each column that has a default in Python, since COPY applies only the database's."""
    dialect = connection.dialect
    if dialect.name == "postgresql" and len(rows) >= FEWEST_TO_COPY:
        columns, quote = table.c[tuple(rows[0])], dialect.identifier_preparer.quote
        names = ", ".join(quote(column.name) for column in columns)
        statement = f"COPY {quote(table.name)} ({names}) FROM STDIN (FORMAT BINARY)"
        types = [_type_name(column.type.compile(dialect)) for column in columns]
        connection.exec_driver_sql(statement, execution_options={_ROWS_TO_COPY: (types, rows)})
    elif rows:
        connection.execute(_insert_into(table), rows)


def send_rows_to_copy(
    cursor: "psycopg.Cursor", statement: str, _parameters: object, context: ExecutionContext
) -> bool:
    """A PostgreSQL engine's `do_execute` listener, so that COPY fails as any statement does."""
    if _ROWS_TO_COPY not in context.execution_options:
        return False
    types, rows = context.execution_options[_ROWS_TO_COPY]
    names = list(rows[0])
    with cursor.copy(statement) as copy:
        copy.set_types(types)
        for row in rows:
            copy.write_row([row[name] for name in names])
    return True


@cache
def _insert_into(table: Table) -> Insert:
    return table.insert()


def _type_name(declared: str) -> str:
    """As psycopg knows it."""
    return "float8" if declared == "FLOAT" else declared.lower()
