"""Copies a whole database to a SQLite file and back. It asks the database what tables there are."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path, PurePath
from typing import Any, Final
from urllib.parse import quote

from sqlalchemy import Connection, DateTime, MetaData, NullPool, Table, create_engine, exc, select
from sqlmodel import Session

from events.text import ExplainedError, Text
from service.db import schema
from service.db.database import connect, require_chinese_encoding

_ROWS_AT_ONCE: Final = 100

NOTHING_TO_COPY: Final = Text(
    "This database holds no Caishen installation.", "这个数据库里没有 Caishen 的数据。"
)
NOT_EMPTY: Final = Text(
    "This installation is in use, and was left as it is. Restore into a new data folder or an "
    "empty database, before `caishen serve` first starts there.",
    "此处已有数据，本次未作任何改动。请恢复到新的数据文件夹或空数据库，"
    "并且在恢复之前不要在那里启动 `caishen serve`。",
)


def copy_to_file(url: str, path: Path) -> None:
    """The database as it stood at one moment, without holding up its writers or upgrading it."""
    with closing(connect(url)) as database, database.snapshot() as session:
        source = session.connection()
        revision = schema.revision_of(source)
        if revision is None:
            raise ExplainedError(NOTHING_TO_COPY)
        with _file(path, "rw", _unwritable) as target:
            target.exec_driver_sql("PRAGMA journal_mode = OFF")  # a failed copy is thrown away
            schema.upgrade(target, revision)
            for table in _tables(target):
                _copy(source, target, table)


def copy_from_file(path: Path, url: str, finish: Callable[[Session], None]) -> None:
    """In one transaction, which brings an older release's tables up to date and runs `finish`."""
    with _file(path, "ro", unreadable) as source:
        revision = schema.revision_of(source)
        if revision is None or source.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise ExplainedError(unreadable(path))
        tables = _tables(source)
        with closing(connect(url)) as database, database.write() as session:
            require_chinese_encoding(session)
            target = session.connection()
            schema.revision_of(target)  # refuses a newer release's
            schema.upgrade(target, revision)
            if schema.revision_of(target) != revision or any(
                target.execute(select(table).limit(1)).first() for table in tables
            ):
                raise ExplainedError(NOT_EMPTY)
            for table in tables:
                _copy(source, target, table)
            schema.upgrade(target)
            finish(session)


def replace_from_file(path: Path, target: Connection) -> None:
    """Empties and fills every table in the caller's transaction. Both must be of one revision.

    The event store's triggers refuse it where anything has been recorded.
    """
    with _file(path, "ro", unreadable) as source:
        tables = _tables(source)
        for table in reversed(tables):
            target.execute(table.delete())
        for table in tables:
            _copy(source, target, table)


def sqlite_uri(path: PurePath, mode: str) -> str:
    """SQLite refuses a URI with a host, so a Windows share's server goes into the path."""
    quoted = quote(path.as_posix().removeprefix("/"), errors="surrogateescape")
    return f"file:///{quoted}?mode={mode}"


@contextmanager
def _file(path: Path, mode: str, trouble: Callable[[Path], Text]) -> Iterator[Connection]:
    address = sqlite_uri(path.resolve(), mode)
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(address, uri=True),
        poolclass=NullPool,
        hide_parameters=True,
    )
    try:
        with engine.begin() as connection:
            yield connection
    except exc.DBAPIError as error:
        if not isinstance(error.orig, sqlite3.Error):
            raise
        raise ExplainedError(trouble(path)) from error


def _tables(connection: Connection) -> list[Table]:
    """Those of a SQLite file, fit to be used on either kind of database."""
    found, tables = MetaData(), []
    found.reflect(connection)
    for table in found.sorted_tables:
        for column in table.columns:
            if isinstance(column.type, DateTime):
                column.type = DateTime(timezone=True)
            else:
                column.type = column.type.as_generic()
        if table.name != schema.VERSION_TABLE:
            tables.append(table)
    return tables


def _copy(source: Connection, target: Connection, table: Table) -> None:
    query = select(table).execution_options(yield_per=_ROWS_AT_ONCE)
    with source.execute(query) as result:
        for rows in result.mappings().partitions():
            copies = [{name: _in_utc(value) for name, value in row.items()} for row in rows]
            target.execute(table.insert(), copies)


def _in_utc(value: Any) -> Any:
    """SQLite keeps UTC without saying so, and PostgreSQL answers in its own zone."""
    if not isinstance(value, datetime):
        return value
    return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def _unwritable(path: Path) -> Text:
    return Text(
        f"The backup cannot be written in {path.parent}. The disk may be full.",
        f"无法在 {path.parent} 写入备份，磁盘可能已满。",
    )


def unreadable(path: Path) -> Text:
    return Text(
        f"{path} is not a Caishen backup, or it is damaged or cut short. Nothing was restored.",
        f"{path} 不是 Caishen 的备份，或文件已损坏、不完整。本次没有恢复任何数据。",
    )
