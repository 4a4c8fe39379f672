"""A submission's first job, which reads the whole file and cuts it into parts for any worker.

No match is stored until the whole file has been read, because a stored one cannot be taken back.
"""

import shutil
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlmodel import delete

from service.application.imports import parsing, storing, submissions
from service.application.imports.parsing import Imported, PartFile
from service.application.imports.submissions import Submission
from service.application.installation import Installation
from service.application.jobs import SHARE_BEFORE_PARTS, Attempt
from service.db import files
from service.db.sql import now
from service.db.tables import StoredPart
from service.runtime import child_process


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
    shared = path, submission.options, submission.author, own_key, now()
    works = (partial(parsing.cut_into_parts, *shared, stretch) for stretch in stretches)
    with closing(child_process.call_each(works, report_progress, parsing.READERS)) as outcomes:
        for stretch, outcome in zip(stretches, outcomes, strict=True):
            if isinstance(outcome, Imported):
                with attempt.write(), installation.unit_of_work() as work:
                    attempt.end(storing.import_export(work, submission.id, outcome, own_key))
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
    stored = StoredPart(submission_id=submission_id, start=start, stop=stop, content=content)
    with attempt.write(advances=False) as session:
        session.add(stored)


def _drop_parts(attempt: Attempt, submission_id: str) -> None:
    with attempt.write(advances=False) as session:
        session.exec(delete(StoredPart).filter_by(submission_id=submission_id))
