"""Taking a file in, and telling how it fares."""

from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from typing import IO, Any

import msgspec
from sqlalchemy import BigInteger, Connection, Index, select
from sqlmodel import Field, SQLModel

from events.text import Text
from service.application.imports.options import Options
from service.application.installation import Installation
from service.auth.principals import EVERYTHING, Caller
from service.db import files
from service.db.paging import Page, Paging, page
from service.db.sql import insert_if_absent, new_id, now, table_of
from service.errors import InvalidError, NotFoundError
from service.tasks.failure import Failure
from service.tasks.queue import JOBS, Status

JOB_KIND = "submission"


class StoredSubmission(SQLModel, table=True):
    """`fingerprint` covers the file and the options, so that a repeat finds the first."""

    __tablename__ = "submissions"
    __table_args__ = (Index("ix_submissions_created", "created", "id"),)

    id: str = Field(primary_key=True)
    fingerprint: str = Field(unique=True)
    job_id: str
    digest: str
    size: int = Field(sa_type=BigInteger)
    file_name: str | None
    options: bytes
    author: str
    created: datetime
    match_count: int


class StoredLink(SQLModel, table=True):
    """A file's matches, numbered from 0. `is_new` is false for one that was here before."""

    __tablename__ = "submission_matches"

    submission_id: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    match_id: str
    is_new: bool


SUBMISSIONS = table_of(StoredSubmission)
LINKS = table_of(StoredLink)

_WITH_JOB = select(SUBMISSIONS, JOBS.c.status, JOBS.c.progress, JOBS.c.failure).join(
    JOBS, JOBS.c.id == SUBMISSIONS.c.job_id
)


class Submission(msgspec.Struct, frozen=True):
    id: str
    status: Status
    progress: float
    match_count: int
    failure: Failure | None
    file_name: str | None
    size: int
    digest: str
    options: Options
    author: str
    created: datetime


def submit(
    installation: Installation, caller: Caller, file: IO[bytes], name: str | None, options: Options
) -> str:
    """The submission's id, once the file and its job are on disk. A repeat gets the first id."""
    _require_whole_scope(caller)
    stored = files.store(installation.database, file)
    if not stored.size:
        raise InvalidError(
            "empty_file",
            Text(
                "There is no file, or it is empty. Send it as the body, or as a form upload.",
                "没有收到文件，或文件是空的。请把文件作为请求体发送，或通过表单上传。",
            ),
        )
    encoded = msgspec.json.encode(options)
    fingerprint = sha256(stored.digest.encode() + encoded).hexdigest()
    row = {"id": new_id(), "fingerprint": fingerprint, "job_id": new_id(), **stored._asdict()}
    row |= {"file_name": name, "options": encoded, "author": caller.author, "created": now()}
    with installation.database.write() as connection:
        connection.execute(insert_if_absent(connection, SUBMISSIONS), row)
        first = connection.execute(select(SUBMISSIONS).filter_by(fingerprint=fingerprint)).one()
        installation.jobs.add(connection, first.job_id, JOB_KIND, first.id)
    installation.jobs.wake()
    return str(first.id)


def find(connection: Connection, submission_id: str) -> Submission:
    row = connection.execute(_WITH_JOB.where(SUBMISSIONS.c.id == submission_id)).first()
    if row is None:
        raise NotFoundError(
            "submission_not_found", Text("There is no such submission.", "没有这次提交。")
        )
    return _submission(row)


def look_up(
    installation: Installation, caller: Caller, submission_id: str
) -> tuple[Submission, list[str]]:
    """The submission, and once it has ended the ids of its matches, in file order."""
    _require_whole_scope(caller)
    ids = select(LINKS.c.match_id).filter_by(submission_id=submission_id).order_by(LINKS.c.number)
    with installation.database.read() as connection:
        submission = find(connection, submission_id)
        ended = submission.status in ("done", "failed")
        return submission, list(connection.scalars(ids)) if ended else []


def download(
    installation: Installation, caller: Caller, submission_id: str
) -> tuple[Submission, Iterator[bytes]]:
    _require_whole_scope(caller)
    with installation.database.read() as connection:
        submission = find(connection, submission_id)
    return submission, files.pieces(installation.database, submission.digest)


def submissions(
    installation: Installation, caller: Caller, paging: Paging, status: Status | None = None
) -> Page[Submission]:
    _require_whole_scope(caller)
    query = _WITH_JOB if status is None else _WITH_JOB.where(JOBS.c.status == status)
    order = (SUBMISSIONS.c.created, SUBMISSIONS.c.id)
    with installation.database.read() as connection:
        return page(connection, query, order, paging, _submission)


def _require_whole_scope(caller: Caller) -> None:
    """A file can hold, or extend, any match."""
    if not caller.is_official or caller.scope != EVERYTHING:
        raise caller.refusal()


def _submission(row: Any) -> Submission:
    columns = {name: getattr(row, name) for name in Submission.__struct_fields__}
    columns["options"] = msgspec.json.decode(row.options, type=Options)
    columns["failure"] = row.failure and msgspec.json.decode(row.failure, type=Failure)
    return Submission(**columns)
