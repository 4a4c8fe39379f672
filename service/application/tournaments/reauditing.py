"""The job that checks every chain of a tournament, and folds every match afresh."""

from functools import partial
from typing import cast

from msgspec import Struct
from sqlmodel import Session, select

from events.text import Text
from events.tournament import Reaudited
from service.application import integrity
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.edition_publisher import SERVICE
from service.application.installation import Installation
from service.application.jobs import Attempt, Status
from service.application.tournaments.authorised import visit_as_official
from service.db.sql import new_id, now
from service.db.tables import StoredJob
from service.errors import NotFoundError
from service.projections import catalog
from service.projections.changes import MatchChange
from service.projections.summary import verify


class Reaudit(Struct):
    """`result` comes when it is done."""

    id: str
    status: Status
    progress: float
    result: Reaudited | None


def start(request: CommandContext) -> Reaudit:
    job_id, tournament = new_id(), visit_as_official(request).tournament
    with request.installation.unit_of_work() as work:
        request.installation.jobs.add(work.session, job_id, "reaudit", tournament.id, job_id)
    return look_up(request, job_id)


def look_up(request: CommandContext, job_id: str) -> Reaudit:
    this = select(StoredJob).filter_by(id=job_id, subject=f"{request.stream}/{job_id}")
    with request.installation.database.read() as session:
        job = session.exec(this).first()
    events = visit_as_official(request).tournament.events
    if job is None:
        raise NotFoundError("audit_not_found", Text("There is no such audit.", "没有这次复核。"))
    results = (event for event in events if isinstance(event, Reaudited) and event.job == job_id)
    return Reaudit(job_id, cast(Status, job.status), job.progress, next(results, None))


def run(installation: Installation, attempt: Attempt, tournament_id: str, job_id: str) -> None:
    tournament = installation.load(LoadedTournament, tournament_id).tournament
    if any(isinstance(event, Reaudited) and event.job == job_id for event in tournament.events):
        attempt.end()
        return
    damaged, fresh = [], {}
    for done, stream in enumerate([tournament_id, *tournament.match_ids]):
        with installation.database.read() as session:
            [checked] = integrity.check(session, [stream])
        if checked.damage:
            damaged.append(stream)
        elif stream != tournament_id:
            figures = attempt.in_child(partial(verify, checked.rows))
            fresh[stream] = MatchChange(checked.rows[0], None, figures)
        attempt.renew(done / (len(tournament.match_ids) + 1))
    with attempt.write(), installation.unit_of_work() as work:
        changed = [match for match, change in fresh.items() if _differs(work.session, change)]
        for match in changed:
            work.changes.add(match, fresh[match])
        count = len(tournament.match_ids)
        event = Reaudited(job_id, count, tuple(changed), tuple(damaged), at=now())
        loaded = work.load(LoadedTournament, tournament_id)
        work.save(loaded, loaded.with_events([event], SERVICE))
        attempt.end()


def _differs(session: Session, fresh: MatchChange) -> bool:
    """A match that has grown since was summed up afresh by that append."""
    entry, summary = catalog.find(session, fresh.first_row.stream), fresh.after.summary
    return entry is not None and entry.version == summary.version and entry != entry.after(summary)
