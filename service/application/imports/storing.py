"""A submission's jobs: one reads the whole file, and then any workers store its parts.

No match is stored until the whole file has been read, because a stored one cannot be taken back.
"""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlmodel import Session, col, delete, func, select, update

from events.proof.chain import Row
from events.store import streams
from events.text import Text
from events.transcript import LINES, Mistake
from service.application.aggregates.answers import is_answers_stream
from service.application.aggregates.match import LoadedMatch
from service.application.imports import parsing, submissions
from service.application.imports.parsing import Imported, PartFile
from service.application.imports.submissions import Submission
from service.application.installation import Installation
from service.application.jobs import SHARE_BEFORE_PARTS, Attempt
from service.application.unit_of_work import UnitOfWork
from service.db import files
from service.db.sql import insert_all
from service.db.tables import StoredLink, StoredOrigin, StoredPart, StoredSubmission
from service.errors import Failure
from service.projections import catalog
from service.projections.changes import MatchChange
from service.projections.summary import MatchFigures
from service.runtime import child_process

# One transaction's worth: small enough that a recorder waiting behind it does not notice.
CHUNK_MATCHES = 40
CHUNK_BYTES = 2**20
READERS = 2  # child processes for one long log

RESERVED_ID = Text("no match can have this id", "对局不能使用这个编号")


def read_submission(installation: Installation, attempt: Attempt, submission_id: str) -> None:
    with installation.database.read() as session:
        submission = submissions.find(session, submission_id)
    if submission.match_count:  # an earlier release stored it, and was stopped before it said so
        attempt.end()
        return
    prefix = f"caishen-{attempt.job_id}-"
    for left_by_a_kill in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True) as name:
        with (path := Path(name, "file")).open("wb") as file:
            for piece in files.pieces(installation.database, submission.digest):
                file.write(piece)
                attempt.renew()
        _read(installation, attempt, submission, path)


def _read(installation: Installation, attempt: Attempt, submission: Submission, path: Path) -> None:
    """Each stretch's parts go where every worker can reach them while the next are being read."""
    own_key, starts = installation.key.public_key, [0]

    def report_progress() -> None:
        read = max((part.offset for part in PartFile.all_in(path.parent)), default=0)
        attempt.renew(SHARE_BEFORE_PARTS * read / submission.size)

    _drop_parts(attempt, submission.id)  # an earlier attempt's were sealed apart from these
    stretches = attempt.in_child(partial(parsing.stretches_of, path, submission.options))
    cut = partial(parsing.cut_into_parts, path, submission.options, submission.author, own_key)
    works = (partial(cut, stretch) for stretch in stretches)
    with closing(child_process.call_each(works, report_progress, READERS)) as outcomes:
        for stretch, outcome in zip(stretches, outcomes, strict=True):
            if isinstance(outcome, Imported):
                with attempt.write(), installation.unit_of_work() as work:
                    attempt.end(_import(work, submission.id, outcome, own_key))
                return
            if outcome is not None:
                _drop_parts(attempt, submission.id)
                attempt.end(outcome)
                return
            for part in PartFile.all_in(path.parent):
                if part.first_line == stretch.first_line:
                    _keep_part(attempt, submission.id, starts[-1], part, path.with_name(part.name))
                    starts.append(starts[-1] + part.matches)
            report_progress()
    attempt.split("submission_part", [(submission.id, str(start)) for start in starts[:-1]])


def _keep_part(
    attempt: Attempt, submission_id: str, start: int, part: PartFile, path: Path
) -> None:
    stop, content = start + part.matches, path.read_bytes()
    with attempt.write(advances=False) as session:
        session.add(
            StoredPart(submission_id=submission_id, start=start, stop=stop, content=content)
        )


def _drop_parts(attempt: Attempt, submission_id: str) -> None:
    with attempt.write(advances=False) as session:
        session.exec(delete(StoredPart).filter_by(submission_id=submission_id))


def store_part(
    installation: Installation, attempt: Attempt, submission_id: str, start: str
) -> None:
    """Goes on after the part's last stored match."""
    with installation.database.read() as session:
        key = submission_id, int(start)
        part = session.get_one(StoredPart, key, execution_options=files.AS_BINARY)
        is_its_own = col(StoredLink.number).between(part.start, part.stop - 1)
        linked = select(func.count()).where(StoredLink.submission_id == submission_id, is_its_own)
        done = session.exec(linked).one()
    if part.start + done < part.stop:
        left = parsing.matches_of_part(part.content)[done:]
        chunks = list(parsing.grouped(left, CHUNK_MATCHES, CHUNK_BYTES))
        works = (partial(parsing.verify_each, chunk) for chunk in chunks)
        for chunk, figures in zip(
            chunks, child_process.call_each(works, attempt.renew), strict=True
        ):
            with attempt.write(), installation.unit_of_work() as work:
                _store(work, submission_id, part.start + done, chunk, figures)
            done += len(chunk)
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
    session.get_one(StoredSubmission, submission_id).match_count += len(links)


def _import(work: UnitOfWork, submission_id: str, export: Imported, own_key: str) -> Failure | None:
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
