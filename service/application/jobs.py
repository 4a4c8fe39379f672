"""The outbox of Celery's tasks: a row for each, which outlives a message that a broker loses."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Literal, TypeVar

import msgspec
from sqlmodel import Session, col, func, select

from service.db.database import Database, after_commit
from service.db.sql import new_id, now
from service.db.tables import StoredJob
from service.errors import Failure
from service.runtime import child_process

# Short, so that work resumes soon after a kill. A worker that outlives its lease writes nothing.
LEASE = timedelta(seconds=4)
OVERDUE = timedelta(seconds=60)
# The rest wait their turn, so that a small job never queues behind all of a large one.
PARTS_AT_ONCE = 8
SHARE_BEFORE_PARTS = 0.4

Kind = Literal["submission", "submission_part", "reaudit", "ledger", "old_tournament", "review"]
Status = Literal["queued", "running", "done", "failed"]
_Result = TypeVar("_Result")


class LeaseLostError(Exception):
    """Another worker has taken the job over."""


class Outbox:
    """`changed` is set once a commit has made a job due, for the relay that sends its task."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.changed = threading.Event()

    def add(self, session: Session, job_id: str, kind: Kind, *arguments: str) -> None:
        """Queues a job in the caller's transaction."""
        self.queue(session, StoredJob(id=job_id, kind=kind, subject="/".join(arguments)))
        session.flush()

    def queue(self, session: Session, job: StoredJob) -> None:
        job.status, job.due, job.sent, job.holder, job.failure = "queued", now(), None, None, None
        session.add(job)
        after_commit(session, self.changed.set)

    def retry(self, session: Session, job_id: str) -> None:
        """Queues a failed job again. Of one that was split, only the parts that failed."""
        job = session.get_one(StoredJob, job_id)
        if job.status == "failed":
            job.status, job.failure = "running", None
            for each in _parts(session, job_id) or [job]:
                if each.status != "done":
                    each.attempts = 0
                    self.queue(session, each)

    def claim(self, job_id: str) -> "Attempt | None":
        """None if the job has ended or is being done, so that a second message does nothing."""
        with self.database.write() as session:
            job = session.get(StoredJob, job_id)
            if job is None or job.due is None or job.due > now():
                return None
            job.status, job.holder, job.due, job.sent = "running", new_id(), now() + LEASE, None
            job.attempts += 1
            return Attempt(self, job)

    def due(self) -> Sequence[StoredJob]:
        """The jobs that wait for a worker, and those whose worker's lease has run out."""
        query = select(StoredJob).where(col(StoredJob.due) <= now())
        with self.database.read() as session:
            return session.exec(query.order_by(col(StoredJob.turn), col(StoredJob.due))).all()

    def count_overdue(self) -> int:
        with self.database.read() as session:
            overdue = col(StoredJob.due) <= now() - OVERDUE
            return session.exec(select(func.count()).where(overdue)).one()

    def count_unended(self) -> dict[str, int]:
        unended = select(StoredJob.status, func.count()).where(col(StoredJob.due).is_not(None))
        with self.database.read() as session:
            return {"queued": 0, "running": 0} | dict(
                session.exec(unended.group_by("status")).all()
            )


class Attempt:
    """One worker's lease on a job. `number` counts the attempts since the job last advanced."""

    def __init__(self, outbox: Outbox, job: StoredJob) -> None:
        self._outbox = outbox
        self._holder = job.holder
        self._renewed = time.monotonic()
        self.job_id = job.id
        self.number = job.attempts

    def renew(self, progress: float = 0) -> None:
        """Call it often. It writes at most once a second."""
        if time.monotonic() - self._renewed >= 1:
            with self._held() as (_, job):
                job.progress = max(job.progress, progress)

    def in_child(self, work: Callable[[], _Result]) -> _Result:
        return child_process.call(work, self.renew)

    @contextmanager
    def write(self, advances: bool = True) -> Iterator[Session]:
        """A transaction of the job's. It `advances` the job if a later attempt goes on from it."""
        with self._held() as (session, job):
            if advances:
                job.attempts = 0
            yield session

    def release(self, counting_as: int) -> None:
        """Queues the job again. This try counts as so many attempts."""
        with self._held() as (session, job):
            job.attempts = max(0, job.attempts - 1) + counting_as
            self._outbox.queue(session, job)

    def split(self, kind: Kind, arguments: Sequence[Sequence[str]]) -> None:
        """Leaves the rest to a job for each list of arguments. This one ends when they all have."""
        with self._held() as (session, job):
            job.due = job.holder = None
            job.attempts = 0
            for turn, each in enumerate(arguments):
                part = StoredJob(id=f"{job.id}/{turn}", kind=kind, subject="/".join(each))
                part.parent, part.turn = job.id, turn
                session.add(part)
            self._advance(session, job)

    def end(self, failure: Failure | None = None) -> None:
        with self._held() as (session, job):
            job.due = job.holder = None
            if failure is None:
                job.status, job.progress = "done", 1
            else:
                job.status, job.failure = "failed", msgspec.json.encode(failure)
            if job.parent is not None:
                self._advance(session, session.get_one(StoredJob, job.parent))

    def _advance(self, session: Session, whole: StoredJob) -> None:
        """Queues a split job's next parts, and sums up their progress and outcome."""
        parts = _parts(session, whole.id)
        left = [part for part in parts if part.status != "done"]
        unended = [part for part in left if part.status != "failed"]
        for part in unended[:PARTS_AT_ONCE]:
            if part.due is None:
                self._outbox.queue(session, part)
        whole.progress = 1 - (1 - SHARE_BEFORE_PARTS) * len(left) / len(parts)
        if not unended:
            whole.status, whole.failure = ("failed", left[0].failure) if left else ("done", None)

    @contextmanager
    def _held(self) -> Iterator[tuple[Session, StoredJob]]:
        """A transaction that renews the lease, and commits only while the job is this worker's."""
        with self._outbox.database.write() as session:
            job = session.get_one(StoredJob, self.job_id)
            if job.holder != self._holder:
                raise LeaseLostError
            yield session, job
            if job.holder is not None:
                job.due, job.sent = now() + LEASE, None
        self._renewed = time.monotonic()


def _parts(session: Session, job_id: str) -> Sequence[StoredJob]:
    query = select(StoredJob).filter_by(parent=job_id)
    return session.exec(query.order_by(col(StoredJob.turn))).all()
