"""Records in each running round that the computer's time was set, so that a restart keeps it."""

from datetime import datetime, timedelta
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, false, func, select

from events.tournament import ClockSet
from replays.tournament.state import Tournament
from service.application.installation import Installation
from service.application.tournaments import loading, uptime
from service.application.tournaments.edition_publisher import ROWS, SERVICE
from service.db.sql import now
from service.projections import tournaments

CHECK_SECONDS = 1
TOLERANCE = timedelta(seconds=2)

_booted_at: WeakKeyDictionary[Installation, datetime] = WeakKeyDictionary()


def watch(installation: Installation) -> None:
    """Reads the database only on its first call, and after the time has been set."""
    booted = now() - timedelta(seconds=uptime.uptime().seconds)
    known = _booted_at.get(installation)
    if known is not None and abs(booted - known) < TOLERANCE:
        return
    unfinished = select(tournaments.TOURNAMENTS.c.id).where(
        tournaments.TOURNAMENTS.c.finished == false()
    )
    with installation.database.read() as connection:
        tournament_ids = connection.scalars(unfinished).all()
    for tournament_id in tournament_ids:
        with installation.database.write() as connection:
            tournaments.lock(connection, tournament_id)
            loaded = loading.load(connection, installation, tournament_id)
            if events := corrections(connection, loaded.tournament):
                loading.store(connection, loaded, events, SERVICE)
    _booted_at[installation] = booted


def corrections(connection: Connection, tournament: Tournament) -> list[ClockSet]:
    """What brings a running clock's record in line with the time of day, if it is not."""
    each, moment, reading = tournament.open_round, now(), uptime.uptime()
    if each is None or not each.clock.running:
        return []
    drift = each.clock.drift(moment, reading)
    if not each.clock.is_timed_by(reading):
        # After a reboot, only the round's entries show how late it has already been.
        drift = min(drift, moment - (_last_entered(connection, tournament) or moment))
    elif abs(drift) < TOLERANCE:
        return []
    return [ClockSet(each.number, round(drift.total_seconds(), 3), reading, at=moment)]


def _last_entered(connection: Connection, tournament: Tournament) -> datetime | None:
    """None once the time has been set in this round, as its entries' times then do not compare."""
    each = tournament.opened[-1]
    if each.clock.was_moved:
        return None
    latest = connection.scalar(select(func.max(ROWS.c.time)).where(ROWS.c.stream.in_(each.matches)))
    return datetime.fromisoformat(latest)
