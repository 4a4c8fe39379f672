"""One database, shared by any number of threads."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from sqlalchemy import Engine, Executable, Row, func
from sqlmodel import Session, select

from events.text import ExplainedError, Text
from service.db import schema
from service.db.engines import create_engines
from service.db.errors import explaining_outages
from service.db.fair_lock import FairLock
from service.db.group_commit import AFTER_COMMIT, CommitGroup

# SQL_ASCII stores the bytes that it is given.
_ENCODINGS_WITH_CHINESE = ("UTF8", "SQL_ASCII")


class Database:
    """Hands out sessions. Inside a thread's `write` block, every session is that block's own."""

    def __init__(self, reader: Engine, writer: Engine) -> None:
        self._reader = reader
        self._writer = writer
        self._lock = FairLock()
        self._group: CommitGroup | None = None
        self._writing: ContextVar[Session | None] = ContextVar("writing", default=None)
        self.is_postgresql = writer.name == "postgresql"

    @contextmanager
    def read(self) -> Iterator[Session]:
        """A session for queries, each of which sees all that is committed by then.

        The pool is small, so open no second one inside it.
        """
        if (writing := self._writing.get()) is not None:
            yield writing
            return
        with explaining_outages(), Session(self._reader) as session:
            yield session

    def rows(self, query: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]:
        """One query, as `read` would run it. It saves every request and poll a session."""
        if (writing := self._writing.get()) is not None:
            return writing.connection().execute(query, parameters).all()
        with explaining_outages(), self._reader.connect() as connection:
            return connection.execute(query, parameters).all()

    @contextmanager
    def snapshot(self) -> Iterator[Session]:
        """Like `read`, but every query sees the database as the first one did."""
        with explaining_outages(), Session(self._reader) as session:
            if self.is_postgresql:
                session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
            else:
                session.connection().exec_driver_sql("BEGIN")
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction: on disk when the outermost block ends, or undone if that raises.

        Writers run one at a time, across all processes, so what one reads holds until it commits.
        """
        if (writing := self._writing.get()) is not None:
            yield writing
            return
        with explaining_outages(), self._lock:
            group, self._group = self._group or CommitGroup(self._writer), None
            try:
                with group.write() as session:
                    outer = self._writing.set(session)
                    try:
                        yield session
                    finally:
                        self._writing.reset(outer)
            finally:
                if group.is_open and self._lock.has_waiters:
                    self._group = group
                else:
                    group.end()
        group.wait()

    def close(self) -> None:
        self._reader.dispose()
        self._writer.dispose()


def after_commit(session: Session, callback: Callable[[], object]) -> None:
    """Runs `callback` once this write has committed, perhaps in another writer's thread."""
    session.info[AFTER_COMMIT].append(callback)


def is_write(session: Session) -> bool:
    """Then it may see rows that are never committed."""
    return AFTER_COMMIT in session.info


def connect(url: str) -> Database:
    """The database with whatever tables it has."""
    return Database(*create_engines(url))


def open_database(url: str) -> Database:
    """Connects, and creates or upgrades the tables. Several processes may do so at once."""
    database = connect(url)
    try:
        with database.read() as session:
            require_chinese_encoding(session)
            is_current = schema.is_current(session.connection())
        if not is_current:
            with database.write() as session:
                schema.upgrade(session.connection())
    except BaseException:
        database.close()
        raise
    return database


def require_chinese_encoding(session: Session) -> None:
    if session.get_bind().dialect.name != "postgresql":
        return
    encoding = session.exec(select(func.current_setting("server_encoding"))).one()
    if encoding in _ENCODINGS_WITH_CHINESE:
        return
    command = "createdb --encoding UTF8 --locale C --template template0 NAME"
    raise ExplainedError(
        Text(
            f"This database's encoding is {encoding}, which cannot hold every Chinese name. "
            f"Make one with `{command}`, and move any data there with backup and restore.",
            f"这个数据库的编码是 {encoding}，无法保存所有中文姓名。请用 `{command}` 新建数据库；"
            "已有数据可通过备份和恢复迁移过去。",
        )
    )
