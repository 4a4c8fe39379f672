"""Plans in which one round, the starter, is turned like a wheel to give all the others.

Most players stand in three rings of `size` places and move on one place each round. The rest stay
put, each at a table with one player from every ring. Nobody meets twice if no two pairs at the
starter's tables are the same distance apart, so the search is for one round instead of many. The
starter is taken to look the same from each ring, which leaves a third as many tables to find.
"""

from collections.abc import Iterator

from replays.tournament.seating.chance import Chance
from replays.tournament.seating.rounds import Draft

_TRIES = 100
_EFFORT_A_TRY = 6_000


def wheel(players: int, size: int) -> Draft | None:
    """`size` rounds with no repeat, if a starter is found. `size` is odd, and at least n/4."""
    turning = 3 * size
    starter = _Search(size).run(players - turning)
    if starter is None:
        return None
    rounds = []
    for turn in range(size):
        stayers = iter(range(turning, players))
        tables = [[p - p % size + (p + turn) % size for p in table] for table in starter]
        rounds.append([table if len(table) == 4 else [*table, next(stayers)] for table in tables])
    return rounds


class _Search:
    """Backtracking with restarts. A point is `ring * size + place`; a trio awaits a stayer."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.points = range(3 * size)
        # One bit for each distance, so that a set of distances is an integer.
        self.distance = [
            [1 << min(self._step(a, b), self._step(b, a)) for b in self.points] for a in self.points
        ]
        self.left = 0

    def run(self, stayers: int) -> list[list[int]] | None:
        size = self.size
        trios, odd = divmod(stayers, 3)
        if odd == 2:
            return None
        # One stayer left over sits with place 0 of every ring, a table that is its own image.
        hub = [[0, size, 2 * size]] if odd else []
        points = [p for p in self.points if p % size or not odd]
        chance = Chance("starter", size, stayers)
        for _ in range(_TRIES):
            self.left = _EFFORT_A_TRY
            found = self._cover(chance.shuffled(points), 0, trios)
            if found is not None:
                return hub + [
                    [(p + ring * size) % (3 * size) for p in table]
                    for table in found
                    for ring in range(3)
                ]
        return None

    def _step(self, start: int, end: int) -> int:
        size = self.size
        return (end // size - start // size) % 3 * size + (end - start) % size

    def _cover(self, free: list[int], used: int, trios: int) -> list[list[int]] | None:
        """Tables that take each free place once, in any ring: the fours first, then the trios."""
        if not free:
            return []
        seats = 4 if len(free) > 9 * trios else 3
        for first in free if trios and seats == 4 else free[:1]:
            for table, now_used in self._tables([first], free, used, seats):
                taken = {p % self.size for p in table}
                rest = [p for p in free if p % self.size not in taken]
                found = self._cover(rest, now_used, trios - (seats == 3))
                if found is not None:
                    return [table, *found]
        return None

    def _tables(
        self, table: list[int], free: list[int], used: int, seats: int
    ) -> Iterator[tuple[list[int], int]]:
        """Each way to fill the table with new distances, and all the distances then used."""
        if len(table) == seats:
            yield table, used
            return
        self.left -= 1 + len(free) // 8
        if self.left < 0:
            return
        size, last = self.size, table[-1]
        from_last = self.distance[last]
        options = [
            p
            for p in free
            if not from_last[p] & used
            and (p - last) % size
            and (seats == 4 or p // size != last // size)
        ]
        for index, point in enumerate(options):
            now_used = used
            for other in table:
                if now_used & (distance := self.distance[point][other]):
                    break
                now_used |= distance
            else:
                yield from self._tables([*table, point], options[index + 1 :], now_used, seats)
