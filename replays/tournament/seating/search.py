"""Local search: swaps players between tables of a round to lower the cost of their meetings."""

from collections.abc import Iterator

from replays.tournament.seating.chance import Chance
from replays.tournament.seating.costs import REPEAT, Costs
from replays.tournament.seating.rounds import Draft

# The chance of taking a swap that adds one repeat, at the start and at the end of a search.
_HOT, _COLD = 0.05, 0.001
_NEVER = 1 << 60


def improve(
    draft: Draft, costs: Costs, chance: Chance, effort: int, floor: int = 0
) -> tuple[int, Draft]:
    """The cheapest draft found, with its cost. `effort` counts the tables looked at.

    It stops early at `floor`, a cost known to be the least possible. `costs` is left as it came.
    """
    draft = _copy(draft)
    least = cost = costs.add(draft)
    best: Draft | None = None  # None while the draft in hand is the best
    left = effort
    parting = costs.parting
    while left > 0 and least > floor:
        for tables in draft:
            left -= 1 + len(tables) // 4
            for index, table in enumerate(tables):
                a, b, c, d = table
                pa, pb = parting[a], parting[b]
                if not (pa[b] or pa[c] or pa[d] or pb[c] or pb[d] or parting[c][d]):
                    continue
                troubled = [
                    seat
                    for seat, row in enumerate((pa, pb, parting[c], parting[d]))
                    if row[a] or row[b] or row[c] or row[d]
                ]
                seat = troubled[chance.below(len(troubled))]
                change, there, other_seat, looked = _best_swap(tables, index, seat, costs, chance)
                left -= looked + 2
                if change > 0:
                    if not _dares(change, max(left, 0) / effort, chance):
                        continue
                    best = best or _copy(draft)
                costs.exchange(table, seat, there, other_seat)
                left -= 4
                cost += change
                if cost < least:
                    least, best = cost, None
            if left <= 0 or least <= floor:
                break
    costs.remove(draft)
    return least, best or draft


def _dares(change: int, heat: float, chance: Chance) -> bool:
    # No `exp` or `pow`: their last digit differs between platforms.
    odds = _COLD + (_HOT - _COLD) * heat * heat
    repeats = (change + REPEAT - 1) // REPEAT
    return all(chance.fraction() < odds for _ in range(repeats))


def _best_swap(
    tables: list[list[int]], index: int, seat: int, costs: Costs, chance: Chance
) -> tuple[int, list[int], int, int]:
    """The change in cost, the other table and seat, and how many tables were looked at."""
    joining, parting = costs.joining, costs.parting
    here = tables[index]
    mover = here[seat]
    x, y, z = here[seat - 1], here[seat - 2], here[seat - 3]
    jm, jx, jy, jz = joining[mover], joining[x], joining[y], joining[z]
    saved = parting[mover][x] + parting[mover][y] + parting[mover][z]
    least, ties, looked = _NEVER, [(here, seat)], 0
    for there in _outwards(tables, index):
        looked += 1
        a, b, c, d = there
        pa, pb = parting[a], parting[b]
        ab, ac, ad, bc, bd, cd = pa[b], pa[c], pa[d], pb[c], pb[d], parting[c][d]
        changes = (
            jx[a] + jy[a] + jz[a] - jm[a] - ab - ac - ad,
            jx[b] + jy[b] + jz[b] - jm[b] - ab - bc - bd,
            jx[c] + jy[c] + jz[c] - jm[c] - ac - bc - cd,
            jx[d] + jy[d] + jz[d] - jm[d] - ad - bd - cd,
        )
        lowest = min(changes)
        change = lowest + jm[a] + jm[b] + jm[c] + jm[d]
        if change <= least:
            if change < least:
                least, ties = change, []
            ties += [(there, other) for other in range(4) if changes[other] == lowest]
            if change <= 0:  # the mover is rid of every clash, and nobody gains one
                break
    there, other_seat = ties[chance.below(len(ties))]
    return least - saved, there, other_seat, looked


def _outwards(tables: list[list[int]], index: int) -> Iterator[list[int]]:
    """The other tables, nearest first, so that a Swiss round stays close to the standings."""
    for step in range(1, max(index + 1, len(tables) - index)):
        if index + step < len(tables):
            yield tables[index + step]
        if step <= index:
            yield tables[index - step]


def _copy(draft: Draft) -> Draft:
    return [[table[:] for table in tables] for tables in draft]
