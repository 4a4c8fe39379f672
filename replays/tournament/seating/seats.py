"""Gives each table's players their starting seats, evenly over the tournament.

Seats colour the edges between players and tables. For two seats, every table is an arrow from the
holder of one to the holder of the other, and exchanging the two along a path changes the counts of
its ends alone. With no history, a player whose counts differ by two always has a path that helps
(de Werra's balanced edge colouring), so every player's counts end within one of each other.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations

from replays.tournament.seating.chance import Chance
from replays.tournament.seating.rounds import History, Table

_ORDERS = list(permutations(range(4)))
_SHAKES = 40
_Counts = dict[int, list[int]]


def seated(
    rounds: Sequence[Sequence[Sequence[int]]], history: History, chance: Chance
) -> list[list[Table]]:
    counts = {p: history.seats(p) for tables in rounds for table in tables for p in table}
    result: list[list[list[int]]] = []
    block: list[list[int]] = []
    for number, tables in enumerate(rounds, len(history.rounds) + 1):
        result.append([_best_order(chance.shuffled(table), counts) for table in tables])
        block += result[-1]
        # Even after every fourth round too, in case the tournament is cut short or replanned.
        if number % 4 == 0 or len(result) == len(rounds):
            _level(block, counts)
            block = []
    everything = [table for tables in result for table in tables]
    for _ in range(_SHAKES if len(rounds) > 1 else 0):
        _level(everything, counts)
        uneven = [p for p, seats in counts.items() if max(seats) - min(seats) > 1]
        if not uneven:
            break
        _shake(everything, counts, chance.shuffled(uneven)[:8], chance)
    return [[(a, b, c, d) for a, b, c, d in tables] for tables in result]


def _best_order(table: list[int], counts: _Counts) -> list[int]:
    east, south, west, north = ([counts[p][seat] for p in table] for seat in range(4))
    order = min(_ORDERS, key=lambda o: east[o[0]] + south[o[1]] + west[o[2]] + north[o[3]])
    ordered = [table[place] for place in order]
    for seat, player in enumerate(ordered):
        counts[player][seat] += 1
    return ordered


def _level(tables: list[list[int]], counts: _Counts) -> None:
    """Exchanges seats along paths until none lowers the sum of the squared counts."""
    improved = True
    while improved:
        improved = False
        for pair in combinations(range(4), 2):
            for often, seldom in (pair, pair[::-1]):
                starts = [p for p, seats in counts.items() if seats[often] - seats[seldom] > 1]
                if starts:
                    arrows = _Arrows(tables, counts, often, seldom)
                    for player in starts:
                        improved |= arrows.lead(player) > 1 and arrows.pass_on(player, margin=3)


def _shake(tables: list[list[int]], counts: _Counts, players: list[int], chance: Chance) -> None:
    """Hands an unevenness to somebody else, at no cost, who may have a way to be rid of it."""
    for player in players:
        seldom, *_, often = sorted(chance.shuffled(range(4)), key=counts[player].__getitem__)
        _Arrows(chance.shuffled(tables), counts, often, seldom).pass_on(player, margin=2)


class _Arrows:
    def __init__(self, tables: list[list[int]], counts: _Counts, often: int, seldom: int) -> None:
        self.counts, self.often, self.seldom = counts, often, seldom
        self.leaving: defaultdict[int, list[list[int]]] = defaultdict(list)
        for table in tables:
            self.leaving[table[often]].append(table)

    def lead(self, player: int) -> int:
        return self.counts[player][self.often] - self.counts[player][self.seldom]

    def pass_on(self, start: int, margin: int) -> bool:
        """Reverses the shortest path to a player whose lead is smaller by `margin`, if any."""
        goal = self.lead(start) - margin
        reached_by: dict[int, list[int]] = {start: []}
        queue = [start]
        for player in queue:
            if self.lead(player) <= goal:
                while player != start:
                    player = self._reverse(reached_by[player])
                return True
            for table in self.leaving[player]:
                if table[self.seldom] not in reached_by:
                    reached_by[table[self.seldom]] = table
                    queue.append(table[self.seldom])
        return False

    def _reverse(self, table: list[int]) -> int:
        tail, head = table[self.often], table[self.seldom]
        self.leaving[tail].remove(table)
        self.leaving[head].append(table)
        table[self.often], table[self.seldom] = head, tail
        for player, change in ((tail, -1), (head, 1)):
            self.counts[player][self.often] += change
            self.counts[player][self.seldom] -= change
        return tail
