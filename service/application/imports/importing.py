"""A submission's jobs: one reads the whole file, and then any workers store its parts.

No match is stored until the whole file has been read, because a stored one cannot be taken back.
Each job resumes after its last write that committed.
"""

from collections.abc import Sequence

from sqlmodel import Session, col, func, select

from events.store import streams
from events.text import Text
from service.application.aggregates.match import LoadedMatch
from service.application.imports import intake, parts
from service.application.imports.preparing import Imported, Part, Prepared, read_file, verify_part
from service.application.installation import Installation
from service.application.unit_of_work import UnitOfWork
from service.db import files
from service.db.sql import insert_all
from service.db.tables import StoredLink, StoredOrigin, StoredSubmission
from service.projections import catalog
from service.projections.changes import MatchChange
from service.runtime.child_process import Child
from service.tasks.failure import Failure
from service.tasks.queue import SHARE_BEFORE_PARTS, Lease, Split

PART_KIND = "submission_part"


def read(installation: Installation, lease: Lease, child: Child) -> Failure | Split | None:
    with installation.database.read() as session:
        submission = intake.find(session, lease.subject)
        spans = parts.spans(session, submission.id)
    skip = spans[-1].stop if spans else submission.match_count
    content = files.pieces(installation.database, submission.digest)
    failure, own_key = None, installation.key.public_key
    arguments = submission.options, submission.author, skip, own_key
    for item in child.stream(read_file, content, *arguments):
        match item:
            case Failure():
                failure = item
                with lease.write() as session:
                    parts.discard(session, submission.id)
            case Imported():
                with lease.write(), installation.unit_of_work() as work:
                    failure = _import(work, submission.id, item, own_key)
            case Part():
                with lease.write() as session:
                    parts.add(session, submission.id, item)
                spans.append(range(item.start, item.stop))
            case _:
                lease.progress = max(lease.progress, SHARE_BEFORE_PARTS * item)
    if failure is not None or not spans:
        return failure
    return Split(PART_KIND, [f"{submission.id}/{span.start}" for span in spans])


def store_part(installation: Installation, lease: Lease, child: Child) -> None:
    submission_id, start = lease.subject.split("/")
    with installation.database.read() as session:
        part = parts.find(session, submission_id, int(start))
        linked = select(func.count()).where(
            StoredLink.submission_id == submission_id,
            col(StoredLink.number).between(part.start, part.stop - 1),
        )
        number = part.start + session.exec(linked).one()
    if number == part.stop:
        return
    for matches in child.stream(verify_part, [part.content], number - part.start):
        with lease.write() as session, installation.unit_of_work() as work:
            _store(work, submission_id, number, matches)
            number += len(matches)
            if number == part.stop:
                parts.empty(session, submission_id, part.start)


def _store(work: UnitOfWork, submission_id: str, first: int, matches: Sequence[Prepared]) -> None:
    work.append(LoadedMatch.kind, *(match.rows for match in matches))
    for match in matches:
        change = MatchChange(match.rows[0], None, match.figures, submission_id)
        work.changes.add(match.rows[0].stream, change)
    _link(work.session, submission_id, first, matches, is_new=True)


def _link(
    session: Session, submission_id: str, first: int, matches: Sequence[Prepared], is_new: bool
) -> None:
    shared = {"submission_id": submission_id, "is_new": is_new}
    links = [
        {"number": number, "match_id": match.rows[0].stream, **shared}
        for number, match in enumerate(matches, first)
    ]
    insert_all(session, StoredLink, links)
    session.get_one(StoredSubmission, submission_id).match_count += len(links)


def _import(work: UnitOfWork, submission_id: str, export: Imported, own_key: str) -> Failure | None:
    """Adds whatever rows of an export are not here yet, if their signer may add to the match."""
    session, match_id = work.session, export.rows[0].stream
    here = streams.load(session.connection(), match_id)
    further = export.rows[len(here) :]
    if here:
        for ours, theirs in zip(here, export.rows, strict=False):
            if ours.hash != theirs.hash:
                return _fork(match_id, ours.position)
        entry = catalog.find(session, match_id)
        # Only the service goes on with these.
        if entry is None or (further and (entry.is_dealt_here or entry.tournament_id)):
            return _fork(match_id, here[-1].version + 1)
        if further:
            source_key = entry.imported.public_key if entry.imported else own_key
            if export.signer not in (source_key, own_key):
                return _foreign(match_id, source_key, export.signer)
            work.append(LoadedMatch.kind, further)
            work.changes.add(match_id, MatchChange(export.rows[0], None, export.figures))
        _link(session, submission_id, 0, [export], is_new=False)
    else:
        _store(work, submission_id, 0, [export])
    if further and export.origin is not None:
        key, last_step = export.origin.public_key, export.origin.version
        session.merge(StoredOrigin(match_id=match_id, public_key=key, last_step=last_step))
    return None


def _foreign(match_id: str, source_key: str, signer: str) -> Failure:
    return Failure(
        "foreign_export",
        Text(
            f"Match {match_id} came from the key {source_key}, and only that key may add to it. "
            f"This export adds entries under another key, {signer}. Nothing was changed.",
            f"对局 {match_id} 出自公钥 {source_key}，只有该密钥签署的文件才能续写。"
            f"这份导出文件的新增内容由另一把密钥 {signer} 签署，未作任何改动。",
        ),
    )


def _fork(match_id: str, step: int) -> Failure:
    return Failure(
        "forked_export",
        Text(
            f"Match {match_id} is here already, and this export tells a different history from "
            f"step {step} on. Nothing was changed.",
            f"对局 {match_id} 已存在，而导出文件从第 {step} 步起与现有记录不符，未作任何改动。",
        ),
    )
