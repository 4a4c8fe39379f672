"""Takes a submitted file in, and tells how it fares."""

from collections.abc import Iterator
from datetime import datetime
from hashlib import sha256
from io import SEEK_END, BytesIO
from typing import IO

import msgspec
from sqlmodel import Session, col, select

from events.formats.pieces import PIECE_BYTES
from events.formats.signed import is_export
from events.text import Language, Text
from events.transcript import Mistake, UnreadableError
from replays.match.state import audit
from replays.views.report import finding_report
from service.application.imports import parsing, reading
from service.application.imports.options import Options
from service.application.imports.previews import Presenter, RecordsPreview
from service.application.imports.reading import SentFile
from service.application.installation import Installation
from service.application.jobs import Kind, Status
from service.auth import policy
from service.auth.principals import Caller
from service.db import files
from service.db.paging import Page, Paging, page
from service.db.sql import new_id, now
from service.db.tables import StoredJob, StoredLink, StoredSubmission
from service.errors import Failure, InvalidError, NotFoundError
from service.runtime import child_process

_WITH_JOB = select(StoredSubmission, StoredJob).join(StoredJob)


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
    installation: Installation,
    caller: Caller,
    file: IO[bytes],
    name: str | None,
    options: Options,
    kind: Kind = "submission",
    epoch: int = 0,
) -> str:
    """The submission's id, once the file and its job are on disk.

    A repeat gets the first id, if its job is of the same `kind` and it is of the same `epoch`.
    """
    policy.require(policy.runs_club, caller)
    is_long = file.seek(0, SEEK_END) > parsing.PIECES_A_STRETCH * PIECE_BYTES
    if is_long and installation.settings.broker_url is None:  # so this process will read it
        child_process.prestart(parsing.READERS, parsing.__name__)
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
    purpose = "" if kind == "submission" else f"{kind} {epoch}"
    fingerprint = sha256(stored.digest.encode() + encoded + purpose.encode()).hexdigest()
    with installation.unit_of_work() as work:
        session = work.session
        first = session.exec(select(StoredSubmission).filter_by(fingerprint=fingerprint)).first()
        if first is not None:
            installation.jobs.retry(session, first.job_id)
            return first.id
        submission = StoredSubmission(
            id=new_id(),
            fingerprint=fingerprint,
            job_id=new_id(),
            file_name=name,
            options=encoded,
            author=caller.author,
            created=now(),
            match_count=0,
            **stored._asdict(),
        )
        installation.jobs.add(session, submission.job_id, kind, submission.id)
        session.add(submission)
    return submission.id


def preview(caller: Caller, file: SentFile, language: Language) -> RecordsPreview:
    policy.require(policy.runs_club, caller)
    read = reading.records(file)
    presenter, mistakes = Presenter(read, language), list[Mistake]()
    records = [
        msgspec.structs.replace(presenter.record(m), outcome="recorded") for m in read.matches
    ]
    is_signed = is_export(BytesIO(file.content))
    for match, record in zip(read.matches, records, strict=True):
        try:
            kept = match.transcript
            state = audit(kept if is_signed else parsing.as_record(kept, file.options))
            record.findings = [finding_report(state, one, language) for one in state.findings]
        except UnreadableError as error:
            mistakes += () if match.skipped else error.mistakes
    return presenter.records(records, mistakes)


def find(session: Session, submission_id: str) -> Submission:
    row = session.exec(_WITH_JOB.where(StoredSubmission.id == submission_id)).first()
    if row is None:
        raise NotFoundError(
            "submission_not_found", Text("There is no such submission.", "没有这次提交。")
        )
    return _submission(row)


def look_up(
    installation: Installation, caller: Caller, submission_id: str
) -> tuple[Submission, list[str]]:
    """The submission, and once it has ended the ids of its matches, in file order."""
    policy.require(policy.runs_club, caller)
    ids = select(StoredLink.match_id).filter_by(submission_id=submission_id)
    with installation.database.read() as session:
        submission = find(session, submission_id)
        ended = submission.status in ("done", "failed")
        return submission, list(session.exec(ids.order_by(col(StoredLink.number)))) if ended else []


def download(
    installation: Installation, caller: Caller, submission_id: str
) -> tuple[Submission, Iterator[bytes]]:
    policy.require(policy.runs_club, caller)
    with installation.database.read() as session:
        submission = find(session, submission_id)
    return submission, files.pieces(installation.database, submission.digest)


def listed(
    installation: Installation, caller: Caller, paging: Paging, status: Status | None = None
) -> Page[Submission]:
    policy.require(policy.runs_club, caller)
    query = _WITH_JOB if status is None else _WITH_JOB.where(StoredJob.status == status)
    order = (col(StoredSubmission.created), col(StoredSubmission.id))
    with installation.database.read() as session:
        return page(session, query, order, paging, _submission)


def _submission(row: tuple[StoredSubmission, StoredJob]) -> Submission:
    submission, job = row
    columns = submission.model_dump(exclude={"fingerprint", "job_id"})
    columns |= job.model_dump(include={"status", "progress"})
    columns["options"] = msgspec.json.decode(submission.options, type=Options)
    columns["failure"] = job.failure and msgspec.json.decode(job.failure, type=Failure)
    return Submission(**columns)
