"""A round's seating, what past rounds add up to, and how good a plan is."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from types import MappingProxyType

from msgspec import Struct

Table = tuple[int, ...]
Teams = Mapping[int, Hashable]
NO_TEAMS: Teams = MappingProxyType({})
Draft = list[list[list[int]]]  # rounds of tables, before the seats are given


def renamed(draft: Draft, names: Sequence[int] | Mapping[int, int]) -> Draft:
    return [[[names[player] for player in table] for table in tables] for tables in draft]


def pairs_at(tables: Iterable[Sequence[int]]) -> Iterator[tuple[int, int]]:
    """Every two players who share a table, the lower number first."""
    return (pair for table in tables for pair in combinations(sorted(table), 2))


class Round(Struct, frozen=True):
    """A table's order is its starting seats: East, South, West and, unless it has three, North."""

    tables: list[Table]
    byes: list[int] = []


class History:
    """Who has met whom, and the seats and byes that each has had, over the rounds given."""

    def __init__(self, rounds: Iterable[Round] = ()) -> None:
        self.rounds = tuple(rounds)
        tables = [table for each in self.rounds for table in each.tables]
        self.meetings = Counter(pairs_at(tables))
        self.byes = Counter(player for each in self.rounds for player in each.byes)
        self.played = Counter(player for table in tables for player in table)
        self._seats = Counter(place for table in tables for place in enumerate(table))

    def seats(self, player: int) -> list[int]:
        """How often the player has started in each of the four seats."""
        return [self._seats[seat, player] for seat in range(4)]


NO_HISTORY = History()


class Quality(Struct, frozen=True):
    repeat_meetings: int  # every meeting of a pair after its first
    team_meetings: int
    seat_imbalance: int  # the widest gap between one player's most and least frequent seats
    bye_spread: int  # the most byes that anyone has, less the fewest


def are_team_mates(teams: Teams, one: int, other: int) -> bool:
    team = teams.get(one)
    return team is not None and team == teams.get(other)


def quality(rounds: Iterable[Round], teams: Teams = NO_TEAMS) -> Quality:
    history = History(rounds)
    meetings = history.meetings
    byes = [history.byes[player] for player in history.played | history.byes]
    return Quality(
        repeat_meetings=meetings.total() - len(meetings),
        team_meetings=sum(n for pair, n in meetings.items() if are_team_mates(teams, *pair)),
        seat_imbalance=max(
            (max(seats) - min(seats) for seats in map(history.seats, history.played)), default=0
        ),
        bye_spread=max(byes, default=0) - min(byes, default=0),
    )
