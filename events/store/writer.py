"""One writing connection, at which threads take turns and share commits."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, Engine

from events.store.statements import Write, apply, run
from service.db.fair_lock import FairLock


class _Waiting:
    def __init__(self, writes: Sequence[Write]) -> None:
        self.writes = writes
        self.is_tried = False
        self.is_stored = False
        self.error: Exception | None = None


class Writer:
    """`begin` is the SQL that starts a transaction. The engine must not start any itself."""

    def __init__(self, engine: Engine, begin: str) -> None:
        self._engine = engine
        self._begin_sql = begin
        self._turns = FairLock()
        self._connection: Connection | None = None
        self._waiting: list[_Waiting] = []

    def lend(self) -> Iterator[Connection]:
        with self._turns:
            try:
                connection = self._begin()
                yield connection
                run(connection, "COMMIT")
            except BaseException:
                self._disconnect()
                raise

    def share(self, writes: Sequence[Write]) -> bool:
        """Whoever has the turn stores all that waits, so the disk is waited for once.

        False if nothing was stored, perhaps through another's fault.
        """
        own = _Waiting(writes)
        self._waiting.append(own)
        try:
            with self._turns:
                if not own.is_tried:
                    self._store([each for each in self._waiting.copy() if not each.is_tried])
        finally:
            self._waiting.remove(own)
        if own.error is not None:
            raise own.error
        return own.is_stored

    def close(self) -> None:
        with self._turns:
            self._disconnect()

    def _store(self, batch: list[_Waiting]) -> None:
        is_committing = is_stored = False
        doubt = None
        try:
            connection = self._begin()
            apply(connection, [write for each in batch for write in each.writes])
            is_committing = True
            run(connection, "COMMIT")
            is_stored = True
        except Exception as error:
            # A commit may have gone through although its answer was lost, so none is repeated.
            doubt = error if is_committing else None
        finally:
            for each in batch:
                each.is_tried, each.is_stored, each.error = True, is_stored, doubt
            if not is_stored:
                self._disconnect()

    def _begin(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect()
            self._connection.begin()  # never ended, so that SQLAlchemy leaves the real ones to us
        run(self._connection, self._begin_sql)
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()  # which rolls back
