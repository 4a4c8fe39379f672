"""Group commit: writes that queue behind one another share one wait for the disk."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from service.db.errors import DatabaseUnavailableError

# No further write joins a group that is this old, which bounds the wait of its first.
OPEN_SECONDS = 0.012
AFTER_COMMIT = "after_commit"


class CommitGroup:
    """One transaction. Its writes run in turn, and each after the first has a savepoint."""

    def __init__(self, engine: Engine) -> None:
        self._connection = engine.connect()
        try:
            self._connection.begin()
        except BaseException:
            self._connection.close()
            raise
        self._closes = time.monotonic() + OPEN_SECONDS
        self._has_writes = False
        self._callbacks: list[Callable[[], object]] = []
        self._failure: BaseException | None = None
        self._ended: Future[None] = Future()

    @property
    def is_open(self) -> bool:
        return self._has_writes and self._failure is None and time.monotonic() < self._closes

    @contextmanager
    def write(self) -> Iterator[Session]:
        session = Session(
            self._connection,
            expire_on_commit=False,
            info={AFTER_COMMIT: []},
            join_transaction_mode="create_savepoint" if self._has_writes else "rollback_only",
        )
        try:
            with session, session.begin():
                yield session
        except (SQLAlchemyError, sqlite3.Error) as error:
            # SQLite may have undone the whole transaction, and would then commit nothing.
            self._failure = error
            raise
        self._has_writes = True
        self._callbacks += session.info[AFTER_COMMIT]

    def end(self) -> None:
        """Commits, unless the database failed. Call it once."""
        try:
            with closing(self._connection):
                if self._has_writes and self._failure is None:
                    self._commit()
        finally:
            self._ended.set_result(None)

    def wait(self) -> None:
        """Returns once the group's writes are on disk, and raises if they never will be."""
        self._ended.result()
        if self._failure is not None:
            raise DatabaseUnavailableError.because(getattr(self._failure, "orig", self._failure))

    def _commit(self) -> None:
        try:
            self._connection.commit()
        except BaseException as error:
            self._failure = error
            self._connection.invalidate()  # SQLite would leave the transaction open
            raise
        for callback in self._callbacks:
            callback()
