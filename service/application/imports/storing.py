"""Stores a submission's matches: those of one part, or a signed export's."""

from collections.abc import Sequence
from itertools import accumulate

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select, update

from events.proof.chain import Row
from events.store import streams
from events.store.tables import AS_BINARY
from events.text import Text
from events.transcript import LINES, Mistake
from service.application.aggregates.answers import is_answers_stream
from service.application.aggregates.match import LoadedMatch
from service.application.imports import parts
from service.application.imports.parsing import Imported
from service.application.installation import Installation
from service.application.jobs import Attempt
from service.application.unit_of_work import UnitOfWork
from service.db.sql import insert_all
from service.db.tables import StoredLink, StoredOrigin, StoredPart, StoredSubmission
from service.errors import Failure
from service.projections import catalog
from service.projections.changes import MatchChange
from service.projections.summary import MatchFigures
from service.runtime import child_process

_COUNT_MATCHES = (
    update(StoredSubmission)
    .filter_by(id=bindparam("submission"))
    .values(match_count=StoredSubmission.match_count + bindparam("more"))
)
RESERVED_ID = Text("no match can have this id", "对局不能使用这个编号")


def store_part(
    installation: Installation, attempt: Attempt, submission_id: str, start: str
) -> None:
    """Goes on after the part's last stored match."""
    with installation.database.read() as session:
        key = submission_id, int(start)
        part = session.get_one(StoredPart, key, execution_options=AS_BINARY)
        is_its_own = col(StoredLink.number).between(part.start, part.stop - 1)
        linked = select(func.count()).where(StoredLink.submission_id == submission_id, is_its_own)
        done = session.exec(linked).one()
    chunks = parts.decode(part.content) if part.start + done < part.stop else []
    starts = accumulate((chunk.matches for chunk in chunks), initial=part.start)
    left = {at: chunk for at, chunk in zip(starts, chunks, strict=False) if at >= part.start + done}
    verified = child_process.call_each((chunk.verify for chunk in left.values()), attempt.renew)
    for (first, chunk), figures in zip(left.items(), verified, strict=True):
        matches = chunk.rows()
        with attempt.write(), installation.unit_of_work() as work:
            _store(work, submission_id, first, matches, figures)
    with attempt.write() as session:
        this = update(StoredPart).filter_by(submission_id=submission_id, start=part.start)
        session.exec(this.values(content=b""))
        attempt.end()


def _store(
    work: UnitOfWork,
    submission_id: str,
    first: int,
    matches: Sequence[list[Row]],
    figures: Sequence[MatchFigures],
) -> None:
    work.append(LoadedMatch.kind, *matches)
    for rows, each in zip(matches, figures, strict=True):
        work.changes.add(rows[0].stream, MatchChange(rows[0], None, each, submission_id))
    link(work.session, submission_id, first, [rows[0].stream for rows in matches], is_new=True)


def link(session: Session, submission_id: str, first: int, ids: list[str], is_new: bool) -> None:
    shared = {"submission_id": submission_id, "is_new": is_new}
    links = [{"number": n, "match_id": match, **shared} for n, match in enumerate(ids, first)]
    insert_all(session, StoredLink, links)
    session.connection().execute(_COUNT_MATCHES, {"submission": submission_id, "more": len(ids)})


def import_export(
    work: UnitOfWork, submission_id: str, export: Imported, own_key: str
) -> Failure | None:
    """Adds whatever rows of an export are not here yet, if their signer may add to the match."""
    session, match_id = work.session, export.rows[0].stream
    if is_answers_stream(match_id):
        mistake = Mistake(RESERVED_ID, LINES, export.line)
        return Failure("unreadable_file", mistake.text, (mistake,))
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
        link(session, submission_id, 0, [match_id], is_new=False)
    else:
        _store(work, submission_id, 0, [export.rows], [export.figures])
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
