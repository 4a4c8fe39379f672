"""The longest run of rounds with no repeat that can be constructed for a number of players."""

from functools import cache
from itertools import chain
from typing import NamedTuple

from replays.tournament.seating.fields import field_of
from replays.tournament.seating.limits import MAX_ROUNDS
from replays.tournament.seating.rounds import Draft, pairs_at
from replays.tournament.seating.starters import wheel

# Past this, local search alone seats the most rounds allowed with no repeat.
_LARGEST = 116
# Past this, a wheel in which nearly everyone meets is out of the starter search's reach.
_LARGEST_TIGHT_WHEEL = 36


class Design(NamedTuple):
    rounds: Draft
    # Ways to group the points so that a group meets only in the last rounds: room for teams.
    groupings: list[list[list[int]]]


@cache
def design_for(players: int) -> Design | None:
    """A design on the points below `players`, a multiple of four. Callers must not change it."""
    if not 16 <= players <= _LARGEST:
        return None
    transversal = _transversal(players)
    rounds = _cyclotomic(players) or _longest_wheel(players, beyond=len(transversal))
    if rounds:
        return Design(rounds, [rounds[-1], _strangers(rounds, players)])
    if transversal:
        return Design(
            transversal, [transversal[-1], _strangers(transversal[: players // 4], players)]
        )
    return None


def _strangers(rounds: Draft, players: int) -> list[list[int]]:
    """The points in groups whose members never meet in these rounds."""
    met = set(pairs_at(chain(*rounds)))
    groups: list[list[int]] = []
    for point in range(players):
        open_to = [group for group in groups if all((each, point) not in met for each in group)]
        if open_to:
            open_to[0].append(point)
        else:
            groups.append([point])
    return groups


def _transversal(players: int) -> Draft:
    """Four groups, each a copy of a field. A table is a line, and a round the lines of one slope.

    Groups that fill tables of their own then play among themselves, which completes the affine
    plane for 16 players and the affine space for 64.
    """
    size = players // 4
    field = field_of(size) if size >= 4 else None
    if field is None:
        return []
    rounds = []
    for slope in range(size):
        rises = [0, *(field.scaled(slope, exponent) for exponent in range(3))]
        rounds.append(
            [
                [group * size + field.plus(start, rise) for group, rise in enumerate(rises)]
                for start in range(size)
            ]
        )
    if size % 4 == 0:
        single = [[list(range(start, start + 4)) for start in range(0, size, 4)]]
        rounds += [
            [[group * size + point for point in table] for group in range(4) for table in tables]
            for tables in _transversal(size) or single
        ]
    return rounds


def _cyclotomic(players: int) -> Draft:
    """Everyone meets everyone once: three copies of a field of order 4t + 1, and one point more.

    The starter pairs ±gⁱ in one copy with ±gⁱ⁺ᵗ in the next, and each element in turn is added.
    """
    order, rest = divmod(players - 1, 3)
    field = None if rest else field_of(order)
    if field is None:
        return []
    quarter = order // 4
    starter = [
        [((copy + step) % 3, field.powers[exponent + step * quarter]) for step in (0, 1)]
        + [((copy + step) % 3, field.powers[exponent + (step + 2) * quarter]) for step in (0, 1)]
        for copy in range(3)
        for exponent in range(quarter)
    ]
    return [
        [[copy * order + field.plus(x, shift) for copy, x in table] for table in starter]
        + [[shift, order + shift, 2 * order + shift, 3 * order]]
        for shift in range(order)
    ]


def _longest_wheel(players: int, beyond: int) -> Draft:
    stayers = 1 if players <= _LARGEST_TIGHT_WHEEL else 9
    longest = min((players - stayers) // 3, MAX_ROUNDS + 1)
    for size in range(longest, max(beyond, players // 4), -1):
        if size % 2 and (rounds := wheel(players, size)):
            return rounds
    return []
