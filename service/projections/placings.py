"""A projection of the standings of each tournament that has no round in play.

While a round is open the standings move with every hand, and are worked out when asked for.
"""

from collections.abc import Iterator

from sqlmodel import delete

from replays.tournament.standings import Standings, standings
from service.db.projection_tables import StoredPlacing
from service.db.sql import Values, insert_all
from service.projections import catalog
from service.projections.changes import Changes

PLACES = ("firsts", "seconds", "thirds", "fourths")


def project(changes: Changes) -> None:
    session = changes.session
    for tournament_id in changes.by_tournament:
        tournament = changes.load_tournament(tournament_id)
        if tournament.open_round is None or tournament_id in changes.tournaments:
            session.exec(delete(StoredPlacing).filter_by(tournament_id=tournament_id))
        if tournament.open_round is None:
            ranked = standings(tournament, catalog.results_of(session, tournament_id))
            insert_all(session, StoredPlacing, list(rows_of(tournament_id, ranked)))


def rows_of(tournament_id: str, ranked: Standings, player: str | None = None) -> Iterator[Values]:
    count = sum(row.rank is not None for row in ranked.rows)
    for row in (each for each in ranked.rows if player in (None, each.player)):
        place = {"rank": row.rank, "ranked": count, "points": row.points, "score": row.score}
        places = dict(zip(PLACES, row.places, strict=True))
        yield {"tournament_id": tournament_id, "player_id": row.player, **place, **places}
