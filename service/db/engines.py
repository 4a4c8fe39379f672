"""How each kind of database is connected to, for reading and for durable writing."""

import sqlite3
import time
from typing import Any, Final

from sqlalchemy import URL, Engine, PoolProxiedConnection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DisconnectionError

from events.text import ExplainedError, Text

PATIENCE_SECONDS: Final = 30
READERS: Final = 8
_SQLITE_SETTINGS: Final = (
    "synchronous = FULL",
    "wal_autocheckpoint = 2000",  # pages: 4 MB, as by default
    "fullfsync = ON",  # on macOS a plain fsync leaves the data in the drive's cache
    "secure_delete = FAST",  # some builds would write zeros over every part of an upload
)


def create_engines(url: str) -> tuple[Engine, Engine]:
    """An engine that can only read, and one for writing."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise _unsupported() from None  # the cause may quote a password
    backend = parsed.get_backend_name()
    if backend == "sqlite" and parsed.database not in (None, "", ":memory:") and not parsed.host:
        return _sqlite(parsed, "query_only = ON"), _sqlite(parsed, "foreign_keys = ON")
    if backend in ("postgresql", "postgres"):
        return (
            _postgresql(parsed, "SET default_transaction_read_only = on", "AUTOCOMMIT"),
            _postgresql(parsed, _FOR_WRITING, "READ COMMITTED"),
        )
    raise _unsupported()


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
        max_overflow=-1,
        pool_use_lifo=True,
        hide_parameters=True,  # they hold concealed tiles, and errors are logged
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # Only a new file takes it. An append flushes whole pages, and fills little of them.
        connection.execute("PRAGMA page_size = 2048")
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


# Every setting but "off" is durable, and a stricter one is the operator's choice.
_DURABLE_COMMITS: Final = (
    "SELECT set_config('synchronous_commit', 'on', false) "
    "WHERE current_setting('synchronous_commit') = 'off'"
)


# A host that vanishes sends no farewell. Without these, a request would wait on it for hours.
_POSTGRESQL_TIMEOUTS: Final = {
    "connect_timeout": "10",
    "keepalives_idle": "20",
    "keepalives_interval": "5",
    "tcp_user_timeout": "60000",
}
# Nor may a writer that vanished keep its locks.
_ABANDONED_WRITES: Final = "SET idle_in_transaction_session_timeout = '2min'"
# The default method makes a large upload take a sixth longer.
_QUICK_COMPRESSION: Final = (
    "SELECT set_config(name, 'lz4', false) FROM pg_settings "
    "WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)"
)
_FOR_WRITING: Final = f"{_DURABLE_COMMITS}; {_ABANDONED_WRITES}; {_QUICK_COMPRESSION}"


def _postgresql(url: URL, setup: str, isolation_level: str) -> Engine:
    import psycopg

    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_TIMEOUTS, **url.query}),
        isolation_level=isolation_level,
        pool_size=READERS,
        max_overflow=4,
        pool_timeout=PATIENCE_SECONDS,
        pool_use_lifo=True,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: psycopg.Connection[Any], _: object) -> None:
        connection.execute(setup)
        connection.commit()

    @event.listens_for(engine, "checkout")
    def replace_if_closed(_: object, __: object, connection: PoolProxiedConnection) -> None:
        if is_hung_up(connection):
            raise DisconnectionError

    return engine


def is_hung_up(connection: PoolProxiedConnection) -> bool:
    """Notices a restarted PostgreSQL without a ping's round trip."""
    driver: Any = connection.dbapi_connection
    if isinstance(driver, sqlite3.Connection):
        return False
    try:
        # One read that never blocks takes the server's farewell, and the next meets the end.
        driver.pgconn.consume_input()
        driver.pgconn.consume_input()
    except driver.OperationalError:
        return True
    return False
