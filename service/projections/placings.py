"""A projection of the standings of each tournament that has no round in play.

While a round is open the standings move with every hand, and are worked out when asked for.
"""

from typing import NamedTuple

from sqlmodel import delete

from replays.tournament.standings import Standing, Standings, standings
from service.db.projection_tables import StoredPlacing
from service.db.sql import insert_all
from service.projections import catalog
from service.projections.changes import Changes

PLACES = ("firsts", "seconds", "thirds", "fourths")


class Placing(NamedTuple):
    """The figures of a `StoredPlacing`. `ranked` counts the players who have a rank."""

    rank: int | None
    ranked: int
    points: float
    score: int
    firsts: int
    seconds: int
    thirds: int
    fourths: int


def project(changes: Changes) -> None:
    session = changes.session
    for tournament_id in changes.by_tournament:
        tournament = changes.load_tournament(tournament_id)
        if tournament.open_round is None or tournament_id in changes.tournaments:
            session.exec(delete(StoredPlacing).filter_by(tournament_id=tournament_id))
        if tournament.open_round is None:
            ranked = standings(tournament, catalog.results_of(session, tournament_id))
            count = count_ranked(ranked)
            rows = [
                {"tournament_id": tournament_id, "player_id": row.player}
                | placing_of(row, count)._asdict()
                for row in ranked.rows
            ]
            insert_all(session, StoredPlacing, rows)


def placing_of(row: Standing, ranked: int) -> Placing:
    return Placing(row.rank, ranked, row.points, row.score, *row.places)


def count_ranked(table: Standings) -> int:
    return sum(row.rank is not None for row in table.rows)
