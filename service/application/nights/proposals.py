"""The tables that a club night could start now."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import count

from msgspec import Struct
from sqlmodel import Session, col, select

from replays.tournament import nights
from replays.tournament.members import Members
from replays.tournament.results import Results
from replays.tournament.seating.free_players import Meetings, seat_free_players, table_sizes
from replays.tournament.state import Tournament
from service.application.nights.authorised import night_of
from service.db.result_tables import StoredResult
from service.projections import seasons

# How far back meetings count on a day that no season covers.
WITHOUT_A_SEASON = datetime.timedelta(days=183)


class Proposed(Struct):
    """`players` are in seat order.

    Of their pairs, `met_this_season` met before tonight, and `met_tonight` tonight.
    """

    table: int
    players: tuple[str, ...]
    met_this_season: int
    met_tonight: int


def propose(
    session: Session, members: Members, tournament: Tournament, results: Results
) -> list[Proposed]:
    """The same until a player, a table or a result changes."""
    night, queue = night_of(tournament), nights.queue(tournament, results)
    taken = {start.table for start in nights.in_play(tournament, results)}
    room = None if night.tables is None else max(0, night.tables - len(taken))
    sizes = table_sizes(len(queue), room, tournament.setup.tables_of_three)
    if tournament.finished or not sizes:
        return []
    season = _season_meetings(session, members, tournament, queue)
    tonight = Meetings(result.players for _, result in nights.games(tournament, results))
    tables = seat_free_players(
        queue, sizes, season, tonight, f"{tournament.id} {len(night.starts)}"
    )
    return [
        Proposed(number, players, season.repeats(players), tonight.repeats(players))
        for number, players in zip(free_tables(taken), tables, strict=False)
    ]


def free_tables(taken: Collection[int]) -> Iterator[int]:
    return (number for number in count(1) if number not in taken)


def _season_meetings(
    session: Session, members: Members, tournament: Tournament, players: Collection[str]
) -> Meetings:
    """From tournaments and counted casual games too, and under any id that a player has had."""
    day = tournament.setup.date
    assert day is not None
    here = {alias: player for player in players for alias in members.ids_of(player)}
    query = select(StoredResult.match_id, StoredResult.player_id, StoredResult.players).where(
        col(StoredResult.player_id).in_(here),
        col(StoredResult.date).between(_first_day(session, day), day),
        col(StoredResult.event_id).is_distinct_from(tournament.id),
        col(StoredResult.match_id).is_not(None),
        StoredResult.kind == "played",
    )
    met: dict[tuple[str | None, int], list[str]] = defaultdict(list)
    for match, player, size in session.exec(query):
        met[match, size].append(here[player])
    # Those who are not free now still fill their seats, which tells a table of three.
    return Meetings([*table, *[""] * (size - len(table))] for (_, size), table in met.items())


def _first_day(session: Session, day: datetime.date) -> datetime.date:
    if season := seasons.covering(session, day):
        return season.first
    return max(day, datetime.date.min + WITHOUT_A_SEASON) - WITHOUT_A_SEASON
