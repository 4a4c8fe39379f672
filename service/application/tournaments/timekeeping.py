"""Records in each running round that the computer's time was set, so that a restart keeps it."""

from contextlib import suppress
from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from sqlmodel import Session, col, func, select

from events.store.tables import StoredRow
from events.tournament import ClockSet
from replays.tournament.state import Tournament
from service.application.aggregates.tournament import LoadedTournament
from service.application.edition_publisher import SERVICE
from service.application.installation import Installation
from service.application.repository import DamagedRecordError
from service.db.projection_tables import StoredTournament
from service.db.sql import now
from service.runtime import uptime

CHECK_SECONDS = 1
TOLERANCE = timedelta(seconds=2)

_booted_at: WeakKeyDictionary[Installation, datetime] = WeakKeyDictionary()


def watch(installation: Installation) -> None:
    """Reads the database only on its first call, and after the time has been set."""
    booted = now() - timedelta(seconds=uptime.uptime().seconds)
    known = _booted_at.get(installation)
    if known is not None and abs(booted - known) < TOLERANCE:
        return
    with installation.database.read() as session:
        unfinished = session.exec(select(StoredTournament.id).filter_by(finished=False)).all()
    for tournament_id in unfinished:
        with suppress(DamagedRecordError), installation.unit_of_work() as work:
            loaded = work.load(LoadedTournament, tournament_id)
            if events := corrections(work.session, loaded.tournament):
                work.save(loaded, loaded.with_events(events, SERVICE))
    _booted_at[installation] = booted


def corrections(session: Session, tournament: Tournament) -> list[ClockSet]:
    """What brings a running clock's record in line with the time of day, if it is not."""
    each, moment, reading = tournament.open_round, now(), uptime.uptime()
    if each is None or not each.clock.running:
        return []
    drift = each.clock.drift(moment, reading)
    if not each.clock.is_timed_by(reading):
        # After a reboot, only the round's entries show how late it has already been.
        drift = min(drift, moment - (_last_entered(session, tournament) or moment))
    elif abs(drift) < TOLERANCE:
        return []
    return [ClockSet(each.number, round(drift.total_seconds(), 3), reading, at=moment)]


def _last_entered(session: Session, tournament: Tournament) -> datetime | None:
    """None once the time has been set in this round, as its entries' times then do not compare."""
    each = tournament.opened[-1]
    if each.clock.was_moved:
        return None
    latest = select(func.max(StoredRow.time)).where(col(StoredRow.stream).in_(each.matches))
    return datetime.fromisoformat(session.exec(latest).one())
