"""Job rows and their leases. Celery's own transports can lose a task on a kill; these cannot."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Literal, NamedTuple

import msgspec
from sqlalchemy import exists, func, select
from sqlmodel import Session, SQLModel

from service.db.database import Database
from service.db.sql import new_id, now, upsert
from service.db.tables import StoredJob
from service.tasks.failure import Failure

# Short, so that work resumes soon after a kill. A holder that outlives its lease does no harm:
# each of its writes first checks that the job is still its own.
LEASE = timedelta(seconds=4)
OVERDUE = timedelta(seconds=60)
SHARE_BEFORE_PARTS = 0.4

Status = Literal["queued", "running", "done", "failed"]


JOBS = SQLModel.metadata.tables[StoredJob.__tablename__]


class Split(NamedTuple):
    """The rest of a job, as a job of this kind for each subject. It ends when they all have."""

    kind: str
    subjects: list[str]


class LeaseLostError(Exception):
    """Another worker has taken the job over."""


class Lease:
    """One worker's hold on one job. `attempts` counts the tries since the job last advanced."""

    def __init__(self, database: Database, row: Any) -> None:
        self._database = database
        self._held = (JOBS.c.id == row.id) & (JOBS.c.holder == row.holder)
        self._id: str = row.id
        self._parent: str | None = row.parent
        self.kind: str = row.kind
        self.subject: str = row.subject
        self.attempts: int = row.attempts
        self.progress: float = row.progress

    def renew(self) -> None:
        """Also saves `progress`, which a job sets as it goes, from 0 to 1."""
        self._save(due=now() + LEASE)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """A transaction that advances the job, and commits only while the job is ours."""
        with self._database.write() as session:
            self._update(session, due=now() + LEASE, attempts=0)
            yield session
        self.attempts = 0

    def release(self, counting_as: int) -> None:
        """Queues the job again. This try counts as so many attempts."""
        attempts = max(0, self.attempts - 1) + counting_as
        self._save(status="queued", holder=None, due=now(), attempts=attempts)

    def finish(self) -> None:
        self.progress = 1
        self._end(status="done")

    def fail(self, failure: Failure) -> None:
        self._end(status="failed", failure=msgspec.json.encode(failure))

    def split(self, rest: Split) -> None:
        with self._database.write() as session:
            self._update(session, holder=None, due=None)
            for turn, subject in enumerate(rest.subjects):
                part_id = f"{self._id}/{turn}"
                _add(session, part_id, kind=rest.kind, subject=subject, parent=self._id, turn=turn)
            _sum_up(session, self._id)

    def _end(self, **values: object) -> None:
        with self._database.write() as session:
            self._update(session, holder=None, due=None, **values)
            if self._parent is not None:
                _sum_up(session, self._parent)

    def _save(self, **values: object) -> None:
        with self._database.write() as session:
            self._update(session, **values)

    def _update(self, session: Session, **values: object) -> None:
        statement = JOBS.update().where(self._held).values(progress=self.progress, **values)
        if session.connection().execute(statement).rowcount != 1:
            raise LeaseLostError


class JobQueue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.news = threading.Event()

    def add(self, session: Session, job_id: str, kind: str, subject: str) -> None:
        """Queues a job in the caller's transaction. Call `wake` once that has committed.

        A job that has this id already is left alone, unless it failed: then it is queued again.
        """
        _add(session, job_id, kind=kind, subject=subject)

    def wake(self) -> None:
        """Never waits for the broker, which may be down: the dispatcher's thread does."""
        self.news.set()

    def claim(self) -> Lease | None:
        """Takes the job due longest. Later parts come last, so no small job waits for a large."""
        if not self.count_due():
            return None
        due = select(JOBS.c.id).where(JOBS.c.due <= now())
        oldest = due.order_by(JOBS.c.turn, JOBS.c.due).limit(1)
        with self._database.write() as session:
            row = (
                session.connection()
                .execute(
                    JOBS.update()
                    .where(JOBS.c.id == oldest.with_for_update(skip_locked=True).scalar_subquery())
                    .values(status="running", holder=new_id(), due=now() + LEASE)
                    .values(attempts=JOBS.c.attempts + 1)
                    .returning(JOBS)
                )
                .first()
            )
        return None if row is None else Lease(self._database, row)

    def count_due(self, for_at_least: timedelta = timedelta()) -> int:
        """A part's wait counts from when another part of its job last ended."""
        since, whole = now() - for_at_least, JOBS.alias()
        moving = exists().where(whole.c.id == JOBS.c.parent, whole.c.advanced > since)
        query = select(func.count()).select_from(JOBS).where(JOBS.c.due <= since, ~moving)
        with self._database.read() as session:
            return session.connection().execute(query).scalar_one()

    def count_unended(self) -> dict[Status, int]:
        unended = select(JOBS.c.status, func.count()).where(JOBS.c.due.is_not(None))
        with self._database.read() as session:
            counts = dict(session.connection().execute(unended.group_by("status")).all())
        return {"queued": 0, "running": 0, **counts}


def _add(session: Session, job_id: str, **columns: object) -> None:
    fresh = {"status": "queued", "due": now(), "attempts": 0, "progress": 0, "failure": None}
    upsert(session, StoredJob, [{"id": job_id, "turn": 0, **columns, **fresh}])
    session.connection().execute(JOBS.update().filter_by(id=job_id, status="failed").values(fresh))


def _sum_up(session: Session, job_id: str) -> None:
    """Gives a job that was split the progress, and in the end the outcome, of its parts."""
    whole = JOBS.update().filter_by(id=job_id)
    # This locks the row first, so that of two parts that end together the second sees both.
    session.connection().execute(whole.values(advanced=now()))
    query = select(JOBS.c.status, JOBS.c.failure).filter_by(parent=job_id).order_by(JOBS.c.turn)
    parts = session.connection().execute(query).all()
    left = [part for part in parts if part.status != "done"]
    outcome: dict[str, object] = {}
    if not left:
        outcome = {"status": "done"}
    elif all(part.status == "failed" for part in left):
        outcome = {"status": "failed", "failure": left[0].failure}
    progress = 1 - (1 - SHARE_BEFORE_PARTS) * len(left) / len(parts)
    session.connection().execute(whole.values(progress=progress, **outcome))
