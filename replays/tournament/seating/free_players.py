"""Seats the players who are free at a club night, so that they meet those they have met least.

The search swaps two players while that helps, from several seeded starts.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import accumulate, combinations, pairwise, permutations

from replays.tournament.seating.chance import Chance, Seed
from replays.tournament.seating.threes import tables_of_three

Players = tuple[str, ...]

# What each of these costs, where an earlier meeting this season costs 1.
MEETING_TONIGHT = 10
THREE_THIS_SEASON = 2
THREE_TONIGHT = 40

_MOST_STARTS = 60
_EFFORT = 8000  # pairs of players, summed over the starts


class Meetings:
    """What some tables add up to: who met, who sat at a table of three, and in which seats."""

    def __init__(self, tables: Iterable[Sequence[str]] = ()) -> None:
        listed = list(tables)
        self.pairs = Counter(pair for table in listed for pair in combinations(sorted(table), 2))
        self.threes = Counter(player for table in listed if len(table) == 3 for player in table)
        self.seats = Counter(place for table in listed for place in enumerate(table))

    def between(self, one: str, other: str) -> int:
        return self.pairs[min(one, other), max(one, other)]

    def repeats(self, table: Sequence[str]) -> int:
        """How many of the table's pairs have met."""
        return sum(self.between(*pair) > 0 for pair in combinations(table, 2))


def table_sizes(players: int, free_tables: int | None, threes: bool) -> list[int]:
    """Seats as many as possible, with as few tables of three as that takes."""
    if free_tables is not None:
        players = min(players, 4 * free_tables)
    short = tables_of_three(players) if threes else 0
    return [4] * ((players - 3 * short) // 4) + [3] * short


def seat_free_players(
    queue: Mapping[str, Hashable],
    sizes: Sequence[int],
    season: Meetings,
    tonight: Meetings,
    seed: Seed,
) -> list[Players]:
    """The first in `queue` are seated. Only players of equal turns may change places in it."""
    if not sizes:
        return []
    chance, search = Chance("night", seed), _Search(queue, sizes, season, tonight)
    starts = max(1, min(_MOST_STARTS, 2 * _EFFORT // len(queue) ** 2))
    best = min((search.improved(chance) for _ in range(starts)), key=search.cost)
    tables = [[search.players[each] for each in table] for table in best]
    return [in_rarest_seats(chance.shuffled(table), tonight) for table in tables]


def in_rarest_seats(players: Sequence[str], tonight: Meetings) -> Players:
    return min(permutations(players), key=lambda o: sum(tonight.seats[s] for s in enumerate(o)))


class _Search:
    """Players are their places in the queue."""

    def __init__(
        self,
        queue: Mapping[str, Hashable],
        sizes: Sequence[int],
        season: Meetings,
        tonight: Meetings,
    ) -> None:
        self.players, self.turns, self.sizes = list(queue), list(queue.values()), sizes
        self.pair = [
            [season.between(a, b) + MEETING_TONIGHT * tonight.between(a, b) for b in queue]
            for a in queue
        ]
        self.three = [
            THREE_THIS_SEASON * season.threes[each] + THREE_TONIGHT * tonight.threes[each]
            for each in queue
        ]

    def cost(self, tables: list[list[int]]) -> int:
        pairs = sum(self.pair[a][b] for table in tables for a, b in combinations(table, 2))
        return pairs + sum(self.three[p] for table in tables if len(table) == 3 for p in table)

    def improved(self, chance: Chance) -> list[list[int]]:
        seats = sum(self.sizes)
        level = [p for p, turn in enumerate(self.turns) if turn == self.turns[seats - 1]]
        line = [*range(level[0]), *chance.shuffled(level)]
        order, waiting = chance.shuffled(line[:seats]), line[seats:]
        tables = [order[a:b] for a, b in pairwise([0, *accumulate(self.sizes)])]
        while sum(self._swap(*two) for two in combinations(tables, 2)) + sum(
            self._bring_in(table, waiting) for table in tables
        ):
            pass
        return tables

    def _change(self, table: list[int], leaver: int, comer: int) -> int:
        joined, parted = self.pair[comer], self.pair[leaver]
        change = sum([joined[stayer] - parted[stayer] for stayer in table if stayer != leaver])
        return change + (self.three[comer] - self.three[leaver] if len(table) == 3 else 0)

    def _swap(self, here: list[int], there: list[int]) -> bool:
        for seat, one in enumerate(here):
            for place, other in enumerate(there):
                if self._change(here, one, other) + self._change(there, other, one) < 0:
                    here[seat], there[place] = other, one
                    return True
        return False

    def _bring_in(self, table: list[int], waiting: list[int]) -> bool:
        for seat, one in enumerate(table):
            for place, other in enumerate(waiting):
                if self.turns[one] == self.turns[other] and self._change(table, one, other) < 0:
                    table[seat], waiting[place] = other, one
                    return True
        return False
