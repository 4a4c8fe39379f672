"""Writes all that is derived from tournaments' streams afresh. Rebuild the catalog first."""

from events.store import Database, streams
from events.tournament import STREAM_KIND
from service.catalog import MATCHES
from service.tournaments import loading, tables


def rebuild_tournaments(database: Database) -> int:
    """The number of tournaments listed. Safe while the service runs."""
    with database.read() as connection:
        tournament_ids = streams.stream_ids(connection, STREAM_KIND)
    for tournament_id in tournament_ids:
        with database.write() as connection:
            tables.lock(connection, tournament_id)
            tournament = loading.folded(streams.load(connection, tournament_id)).tournament
            its_own = MATCHES.update().where(MATCHES.c.id.in_(tournament.match_ids))
            connection.execute(its_own.values(tournament_id=tournament_id))
            tables.write(connection, tournament, tournament.entries)
    return len(tournament_ids)
