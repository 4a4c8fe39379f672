"""Writes all that is derived from tournaments' streams afresh. Rebuild the catalog first."""

from events.store import streams
from events.tournament import STREAM_KIND
from service.application.tournaments import loading
from service.db.database import Database
from service.projections import tournaments
from service.projections.catalog import MATCHES


def rebuild_tournaments(database: Database) -> int:
    """The number of tournaments listed. Safe while the service runs."""
    with database.read() as connection:
        tournament_ids = streams.stream_ids(connection, STREAM_KIND)
    for tournament_id in tournament_ids:
        with database.write() as connection:
            tournaments.lock(connection, tournament_id)
            tournament = loading.folded(streams.load(connection, tournament_id)).tournament
            its_own = MATCHES.update().where(MATCHES.c.id.in_(tournament.match_ids))
            connection.execute(its_own.values(tournament_id=tournament_id))
            tournaments.write(connection, tournament, tournament.entries)
    return len(tournament_ids)
