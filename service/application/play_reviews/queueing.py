"""The queue of matches to review, and the task that works through it.

A match has one place in the queue however often it is asked for, and only one review job exists at
a time. So a flood of requests makes no more work, and the other workers stay free for uploads.
"""

from datetime import timedelta
from enum import IntEnum
from functools import partial

from sqlalchemy import ColumnElement, bindparam
from sqlalchemy.orm import Mapped
from sqlmodel import Session, col, exists, select, update

from service.application.aggregates.match import LoadedMatch
from service.application.installation import Installation
from service.application.jobs import Attempt
from service.application.play_reviews import hands, storage
from service.db.result_tables import StoredResult
from service.db.review_tables import StoredMatchReview
from service.db.sql import now
from service.db.tables import StoredJob
from service.projections.review_queue import METHOD
from service.runtime import child_process

POLL_SECONDS = 1
# A longer match then goes to the back of the queue.
HANDS_A_JOB = 8
RETRY_AFTER = timedelta(minutes=10)

_RUNNING = select(StoredJob.subject).where(
    col(StoredJob.due).is_not(None), StoredJob.kind == "review"
)
_NEXT = (
    select(StoredMatchReview)
    .where(col(StoredMatchReview.due) <= bindparam("now"))
    .order_by(col(StoredMatchReview.priority).desc(), col(StoredMatchReview.due))
    .limit(1)
)


class Priority(IntEnum):
    UNASKED = 0
    PUBLIC = 1
    SIGNED_IN = 2


def has_result(match_id: Mapped[str], *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether the match counts for its players, unlike an upload or a practice game."""
    return exists().where(col(StoredResult.result_id) == match_id, *conditions)


def ask(installation: Installation, match_id: str, priority: Priority) -> bool:
    """Queues a match unless it is in hand already. False for a while after its review failed."""
    with installation.database.read() as session:
        row = session.get(StoredMatchReview, match_id)
        job = session.get(StoredJob, _job_id(match_id))
        if (job and job.due) or (row and row.due and row.priority >= priority):
            return True
        has_failed = job is not None and job.status == "failed"
        if has_failed and row and row.started and now() < row.started + RETRY_AFTER:
            return False
    with installation.database.write() as session:
        row = session.get(StoredMatchReview, match_id) or StoredMatchReview(match_id=match_id)
        row.due, row.priority = now(), priority
        session.add(row)
        _start_next(installation, session)
    return True


def poll(installation: Installation) -> None:
    """Call every POLL_SECONDS."""
    with installation.database.read() as session:
        if session.exec(_RUNNING).first() or _next(session) is None:
            return
    with installation.database.write() as session:
        _start_next(installation, session)


def run(installation: Installation, attempt: Attempt, match_id: str) -> None:
    """Each hand is stored as it is done, so after a kill the work goes on from there."""
    loaded = installation.load(LoadedMatch, match_id)
    audit, wanted = loaded.audit, storage.wanted_hands(loaded.audit)
    with installation.database.read() as session:
        reviews = storage.stored(session, match_id, audit, wanted)
    for hand in [each for each in wanted if each not in reviews][:HANDS_A_JOB]:
        work = partial(hands.packed_review, loaded.rows, hand)
        content = child_process.call_when_idle(
            work, partial(attempt.renew, len(reviews) / len(wanted))
        )
        reviews[hand], made_from = hands.unpacked(content), storage.fingerprint(audit, hand)
        with attempt.write() as session:
            storage.store(session, match_id, hand, made_from, content)
    with attempt.write() as session:
        row = session.get_one(StoredMatchReview, match_id)
        if len(reviews) < len(wanted):
            row.due = now()
        else:
            storage.store_sums(session, match_id, audit, reviews)
            row.version, row.method = loaded.version, METHOD
    attempt.end()
    poll(installation)


def _start_next(installation: Installation, session: Session) -> None:
    if session.exec(_RUNNING).first():
        return
    unwanted = update(StoredMatchReview).where(
        col(StoredMatchReview.due) <= now(),
        col(StoredMatchReview.priority) == Priority.UNASKED,
        ~has_result(col(StoredMatchReview.match_id)),
    )
    session.exec(unwanted.values(due=None))
    if row := _next(session):
        row.due, row.started = None, now()
        job_id = _job_id(row.match_id)
        job = session.get(StoredJob, job_id) or StoredJob(
            id=job_id, kind="review", subject=row.match_id
        )
        job.attempts, job.progress = 0, 0
        installation.jobs.queue(session, job)


def _next(session: Session) -> StoredMatchReview | None:
    return session.exec(_NEXT, params={"now": now()}).first()


def _job_id(match_id: str) -> str:
    return f"review-{match_id}"
