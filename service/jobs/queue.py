"""Job rows and their leases. Celery's own transports can lose a task on a kill; these cannot."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, Literal

import msgspec
from sqlalchemy import Connection, func, select
from sqlmodel import Field, SQLModel

from events.store import Database
from service.jobs.failure import Failure
from service.sql import insert_if_absent, new_id, now, table_of

# Short, so that work resumes soon after a kill. A holder that outlives its lease does no harm:
# each of its writes first checks that the job is still its own.
LEASE = timedelta(seconds=4)
OVERDUE = timedelta(seconds=60)

Status = Literal["queued", "running", "done", "failed"]


class StoredJob(SQLModel, table=True):
    """`due` is when a worker may next take the job, and null once it has ended."""

    __tablename__ = "jobs"

    id: str = Field(primary_key=True)
    kind: str
    subject: str
    status: str
    due: datetime | None = Field(index=True)
    holder: str | None
    attempts: int
    progress: float
    failure: bytes | None


JOBS = table_of(StoredJob)


class LeaseLostError(Exception):
    """Another worker has taken the job over."""


class Lease:
    """One worker's hold on one job. `attempts` counts the tries since the job last advanced."""

    def __init__(self, database: Database, row: Any) -> None:
        self._database = database
        self._held = (JOBS.c.id == row.id) & (JOBS.c.holder == row.holder)
        self.kind: str = row.kind
        self.subject: str = row.subject
        self.attempts: int = row.attempts
        self.progress: float = row.progress

    def renew(self) -> None:
        """Also saves `progress`, which a job sets as it goes, from 0 to 1."""
        self._save(due=now() + LEASE)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that advances the job, and commits only while the job is ours."""
        with self._database.write() as connection:
            self._update(connection, due=now() + LEASE, attempts=0)
            yield connection

    def release(self) -> None:
        self._save(status="queued", holder=None, due=now(), attempts=self.attempts - 1)

    def finish(self) -> None:
        self.progress = 1
        self._save(status="done", holder=None, due=None)

    def fail(self, failure: Failure) -> None:
        self._save(status="failed", holder=None, due=None, failure=msgspec.json.encode(failure))

    def _save(self, **values: object) -> None:
        with self._database.write() as connection:
            self._update(connection, **values)

    def _update(self, connection: Connection, **values: object) -> None:
        statement = JOBS.update().where(self._held).values(progress=self.progress, **values)
        if connection.execute(statement).rowcount != 1:
            raise LeaseLostError


class JobQueue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.news = threading.Event()

    def add(self, connection: Connection, job_id: str, kind: str, subject: str) -> None:
        """Queues a job in the caller's transaction. Call `wake` once that has committed.

        A job that has this id already is left alone, unless it failed: then it is queued again.
        """
        fresh = {"status": "queued", "due": now(), "attempts": 0, "progress": 0, "failure": None}
        row = {"id": job_id, "kind": kind, "subject": subject, **fresh}
        connection.execute(insert_if_absent(connection, JOBS), row)
        connection.execute(JOBS.update().filter_by(id=job_id, status="failed").values(fresh))

    def wake(self) -> None:
        """Never waits for the broker, which may be down: the dispatcher's thread does."""
        self.news.set()

    def claim(self) -> Lease | None:
        """Takes the job that has been due longest."""
        if not self.count_due():
            return None
        oldest = select(JOBS.c.id).where(JOBS.c.due <= now()).order_by(JOBS.c.due).limit(1)
        with self._database.write() as connection:
            row = connection.execute(
                JOBS.update()
                .where(JOBS.c.id == oldest.with_for_update(skip_locked=True).scalar_subquery())
                .values(status="running", holder=new_id(), due=now() + LEASE)
                .values(attempts=JOBS.c.attempts + 1)
                .returning(JOBS)
            ).first()
        return None if row is None else Lease(self._database, row)

    def count_due(self, for_at_least: timedelta = timedelta()) -> int:
        query = select(func.count()).select_from(JOBS).where(JOBS.c.due <= now() - for_at_least)
        with self._database.read() as connection:
            return connection.execute(query).scalar_one()
