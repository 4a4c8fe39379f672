"""The job that checks every chain of a tournament, and folds every match afresh."""

import pickle
from collections.abc import Iterator
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import select

from events.batches import to_transcript
from events.proof.chain import Row, TamperedError, check_chain
from events.store import streams
from events.text import Text
from events.tournament import Reaudited
from replays.match.state import audit
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.tournaments import edition_publisher, loading
from service.application.tournaments.authorised import visit_as_official
from service.db.sql import new_id, now
from service.errors import NotFoundError
from service.projections import catalog, tournaments
from service.projections.summary import FoldedSummary, summarise
from service.runtime.child_process import Child
from service.tasks.queue import JOBS, Lease, Status

JOB_KIND = "reaudit"


class Reaudit(Struct):
    """`result` comes when it is done."""

    id: str
    status: Status
    progress: float
    result: Reaudited | None


def start(request: CommandContext) -> Reaudit:
    job_id, tournament = new_id(), visit_as_official(request).tournament
    with request.installation.database.write() as connection:
        request.installation.jobs.add(connection, job_id, JOB_KIND, f"{tournament.id}/{job_id}")
    request.installation.jobs.wake()
    return look_up(request, job_id)


def look_up(request: CommandContext, job_id: str) -> Reaudit:
    this = select(JOBS).filter_by(id=job_id, subject=f"{request.stream}/{job_id}")
    with request.installation.database.read() as connection:
        job = connection.execute(this).first()
    events = visit_as_official(request).tournament.events
    if job is None:
        raise NotFoundError("audit_not_found", Text("There is no such audit.", "没有这次复核。"))
    results = (event for event in events if isinstance(event, Reaudited) and event.job == job_id)
    return Reaudit(job_id, job.status, job.progress, next(results, None))


def run(installation: Installation, lease: Lease, child: Child) -> None:
    tournament_id, job_id = lease.subject.split("/")
    with installation.database.read() as connection:
        rows, tournament = loading.folded(streams.load(connection, tournament_id))
    if any(isinstance(event, Reaudited) and event.job == job_id for event in tournament.events):
        return
    damaged, fresh = [] if _is_sound(list(rows)) else [tournament_id], {}
    for done, match in enumerate(tournament.match_ids, 1):
        with installation.database.read() as connection:
            content = pickle.dumps(streams.load(connection, match))
        [summary] = child.stream(_summary_of, [content])
        if summary is None:
            damaged.append(match)
        else:
            fresh[match] = summary
        lease.progress = done / (len(tournament.match_ids) + 1)
    with lease.write() as connection:
        changed = []
        for match, summary in fresh.items():
            # A match that has grown since was summed up afresh by that append.
            same = catalog.MATCHES.update().filter_by(id=match, version=summary.version)
            is_current = connection.execute(same.values(version=summary.version)).rowcount
            entry = catalog.find(connection, match)
            if is_current and entry and astuple(entry)[: len(astuple(summary))] != astuple(summary):
                catalog.update(connection, entry, summary)
                changed.append(match)
        tournaments.lock(connection, tournament_id)
        count = len(tournament.match_ids)
        event = Reaudited(job_id, count, tuple(changed), tuple(damaged), at=now())
        loaded = loading.load(connection, installation, tournament_id)
        loaded = loading.store(connection, loaded, [event], edition_publisher.SERVICE)
        edition_publisher.publish_edition(connection, loaded, "record")


def _summary_of(file: BinaryIO) -> Iterator[FoldedSummary | None]:
    rows = pickle.load(file)
    yield summarise(audit(to_transcript(rows))) if rows and _is_sound(rows) else None


def _is_sound(rows: list[Row]) -> bool:
    try:
        check_chain(rows)
    except TamperedError:
        return False
    return True
