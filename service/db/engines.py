"""SQLAlchemy engines for SQLite and PostgreSQL: one for reading, and one for durable writing."""

import selectors
import sqlite3
import time
from typing import TYPE_CHECKING, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url, text
from sqlalchemy.engine import ExecutionContext
from sqlalchemy.exc import ArgumentError, DisconnectionError

from events.store.bulk import send_rows_to_copy
from events.store.tables import BINARY_RESULTS
from events.text import ExplainedError, Text

if TYPE_CHECKING:
    import psycopg

PATIENCE_SECONDS: Final = 30
READERS: Final = 8
PREPARED_AFTER_USES: Final = 5
# Where the system has poll, it saves opening a file for each check.
_Selector: Final = getattr(selectors, "PollSelector", selectors.DefaultSelector)
_SQLITE_SETTINGS: Final = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS a plain fsync leaves the data in the drive's cache
    "secure_delete = FAST",  # some builds would write zeros over every part of an upload
)


# TCP keepalives detect a dead connection.
_POSTGRESQL_OPTIONS: Final = {
    "connect_timeout": "10",
    "keepalives_idle": "20",
    "keepalives_interval": "5",
    "tcp_user_timeout": "60000",
}
# Every setting ends with the transaction, so that a pooler hands none of them on. Any
# synchronous_commit but "off" is durable, and a stricter one is the operator's choice.
_TAKE_TURN: Final = text(
    "SELECT set_config('synchronous_commit', "
    "replace(current_setting('synchronous_commit'), 'off', 'on'), true), "
    "set_config('idle_in_transaction_session_timeout', '1min', true), "
    "pg_advisory_xact_lock(hashtext('caishen'), hashtext(coalesce(current_schema(), '')))"
)


def create_engines(url: str) -> tuple[Engine, Engine]:
    """The reader and the writer. A writer's transaction waits until no other process has one."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise _unsupported() from None  # the cause may quote a password
    backend = parsed.get_backend_name()
    if backend == "sqlite" and parsed.database not in (None, "", ":memory:") and not parsed.host:
        reader, writer = _sqlite(parsed, "query_only = ON"), _sqlite(parsed, "foreign_keys = ON")
    elif backend in ("postgresql", "postgres"):
        reader, writer = _postgresql(parsed, "AUTOCOMMIT"), _postgresql(parsed, "READ COMMITTED")
    else:
        raise _unsupported()
    event.listen(writer, "begin", _take_turn)
    return reader, writer


def _take_turn(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        # A read that later turned into a write would fail at once, whatever the timeout.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(_TAKE_TURN)


def _unsupported() -> ExplainedError:
    forms = "sqlite:///FILE", "postgresql://USER:PASSWORD@HOST/DATABASE"
    return ExplainedError(
        Text(
            "The database URL must look like {} or {}.".format(*forms),
            "数据库地址的格式应为 {} 或 {}。".format(*forms),
        )
    )


def _sqlite(url: URL, pragma: str) -> Engine:
    engine = create_engine(
        url.set(drivername="sqlite"),
        connect_args={"timeout": PATIENCE_SECONDS, "isolation_level": None},
        pool_size=READERS,
        pool_timeout=PATIENCE_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,  # they hold concealed tiles, and errors are logged
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        _use_write_ahead_log(connection)
        for setting in (*_SQLITE_SETTINGS, pragma):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # When processes race to switch a new file over, the loser fails without the busy timeout.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _postgresql(url: URL, isolation_level: str) -> Engine:
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_OPTIONS, **url.query}),
        connect_args={"prepare_threshold": None, "client_encoding": "utf8"},
        isolation_level=isolation_level,
        pool_size=READERS,
        max_overflow=4,
        pool_timeout=PATIENCE_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
        skip_autocommit_rollback=True,
    )
    event.listen(engine, "connect", _prepare_unless_pooled)
    event.listen(engine, "do_execute", _ask_for_binary_results)
    event.listen(engine, "do_execute", send_rows_to_copy)
    event.listen(engine, "checkout", _replace_if_dropped)
    return engine


def _prepare_unless_pooled(connection: "psycopg.Connection", _: object) -> None:
    """A pooler can lose prepared statements. It greets a client with a process id of its own."""
    backend = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.rollback()
    if backend == (connection.info.backend_pid,):
        connection.prepare_threshold = PREPARED_AFTER_USES


def _ask_for_binary_results(
    cursor: "psycopg.Cursor", _statement: str, _parameters: object, context: ExecutionContext
) -> None:
    """As text, events and uploads would come in hex."""
    if context.execution_options.get(BINARY_RESULTS):
        from psycopg.pq import Format

        cursor.format = Format.BINARY


def _replace_if_dropped(connection: "psycopg.Connection", *_: object) -> None:
    """An idle connection has nothing to read until it is closed. A ping would cost a round trip."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise DisconnectionError
