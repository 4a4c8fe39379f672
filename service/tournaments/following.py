"""How a tournament follows its matches: in their own transactions, so that no crash parts them."""

from datetime import datetime

from sqlalchemy import Connection, select

from events.store.tables import StoredRow
from events.tournament import Cause, Edition, Pin
from replays.tournament import editions
from service.catalog import MATCHES, Entry
from service.installation import Installation
from service.sql import now, table_of
from service.summary import Summary, result_of
from service.tournaments import loading, tables
from service.tournaments.loading import Loaded

SERVICE = "service"
ROWS = table_of(StoredRow)


def is_concerned(entry: Entry, summary: Summary) -> bool:
    return entry.tournament_id is not None and result_of(entry) != result_of(summary)


def match_changed(
    connection: Connection, installation: Installation, entry: Entry, summary: Summary
) -> None:
    """Call once the catalog has gone from `entry` to `summary`."""
    if entry.tournament_id is None or not is_concerned(entry, summary):
        return
    tables.lock(connection, entry.tournament_id)
    loaded = loading.load(connection, installation, entry.tournament_id)
    place = loaded.tournament.tables.get(entry.id)
    if place is not None and place[0].closed is not None:
        ruled = summary.last_ruling != entry.last_ruling
        publish_edition(connection, loaded, "ruling" if ruled else "record")


def publish_edition(connection: Connection, loaded: Loaded, cause: Cause) -> Loaded:
    """Adds an edition to a locked tournament, unless the latest one still holds."""
    tournament = loaded.tournament
    if not tournament.closed_rounds:
        return loaded
    results = loading.results_of(connection, tournament.id)
    placings, latest = editions.placings(tournament, results), tournament.latest_edition
    unmoved = latest and (latest.round, latest.placings) == (tournament.closed_rounds, placings)
    if unmoved and cause != "ruling":
        return loaded
    heads = _heads(connection, tournament.id)
    edition = Edition(
        number=len(tournament.editions) + 1,
        round=tournament.closed_rounds,
        cause=cause,
        pins=tuple(heads[match] for match in editions.counted_matches(tournament)),
        placings=placings,
        shifts=editions.shifts(tournament, results),
        at=now(),
    )
    return loading.store(connection, loaded, [edition], SERVICE)


def bell_has_rung(installation: Installation, entry: Entry, moment: datetime | None = None) -> bool:
    """Whether the time is up at this match's table."""
    found = entry.tournament_id and loading.snapshot(installation, entry.tournament_id)
    if not found or entry.id not in found.tournament.tables:
        return False
    each, table = found.tournament.tables[entry.id]
    return each.clock.has_rung(min(moment or now(), now()), table)


def _heads(connection: Connection, tournament_id: str) -> dict[str, Pin]:
    rows = select(ROWS.c.hash).where(ROWS.c.stream == MATCHES.c.id)
    head = rows.order_by(ROWS.c.position.desc()).limit(1).scalar_subquery()
    query = select(MATCHES.c.id, MATCHES.c.version, head)
    found = connection.execute(query.where(MATCHES.c.tournament_id == tournament_id))
    return {row.id: Pin(*row) for row in found}
