"""The job that stores a submission's matches. It resumes after the last chunk that committed."""

from collections.abc import Sequence

from sqlalchemy import Connection

from events.store import streams
from events.text import Text
from service import catalog, files
from service.installation import Installation
from service.jobs.failure import Failure
from service.jobs.queue import Lease
from service.jobs.spawned import Child
from service.submissions import intake
from service.submissions.preparing import Chunk, Prepared, prepare

READING_SHARE = 0.8


def run(installation: Installation, lease: Lease, child: Child) -> Failure | None:
    with installation.database.read() as connection:
        submission = intake.find(connection, lease.subject)
    stored = submission.match_count
    content = files.pieces(installation.database, submission.digest)
    failure = None
    for item in child.stream(prepare, content, submission.options, submission.author, stored):
        match item:
            case Failure():
                failure = item
            case Prepared():
                with lease.write() as connection:
                    failure = _import(connection, submission.id, item)
            case Chunk():
                lease.progress = READING_SHARE + (1 - READING_SHARE) * item.share
                with lease.write() as connection:
                    _store(connection, submission.id, stored, item.matches)
                stored += len(item.matches)
            case _:
                lease.progress = max(lease.progress, READING_SHARE * item)
    return failure


def _store(
    connection: Connection, submission_id: str, first: int, matches: Sequence[Prepared]
) -> None:
    streams.append_many(connection, catalog.STREAM_KIND, [match.rows for match in matches])
    catalog.add(connection, [(match.rows[0], match.summary) for match in matches], submission_id)
    _link(connection, submission_id, first, matches, is_new=True)


def _link(
    connection: Connection,
    submission_id: str,
    first: int,
    matches: Sequence[Prepared],
    is_new: bool,
) -> None:
    shared = {"submission_id": submission_id, "is_new": is_new}
    links = [
        {"number": number, "match_id": match.rows[0].stream, **shared}
        for number, match in enumerate(matches, first)
    ]
    connection.execute(intake.LINKS.insert(), links)


def _import(connection: Connection, submission_id: str, export: Prepared) -> Failure | None:
    """Adds whatever rows of an export are not here yet."""
    match_id = export.rows[0].stream
    here = streams.load(connection, match_id)
    if not here:
        _store(connection, submission_id, 0, [export])
        return None
    for ours, theirs in zip(here, export.rows, strict=False):
        if ours.hash != theirs.hash:
            return _fork(match_id, ours.position)
    entry = catalog.find(connection, match_id)
    further = export.rows[len(here) :]
    if entry is None or (further and entry.is_dealt_here):  # only we can continue those
        return _fork(match_id, here[-1].version + 1)
    if further:
        streams.append(connection, catalog.STREAM_KIND, further)
        catalog.update(connection, entry, export.summary)
    _link(connection, submission_id, 0, [export], is_new=False)
    return None


def _fork(match_id: str, step: int) -> Failure:
    return Failure(
        "forked_export",
        Text(
            f"Match {match_id} is here already, and this export tells a different history from "
            f"step {step} on. Nothing was changed.",
            f"对局 {match_id} 已存在，而导出文件从第 {step} 步起与现有记录不符，未作任何改动。",
        ),
    )
