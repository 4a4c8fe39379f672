"""Fits the estimates at which the search stops to the search itself, and prints `paces.py`.

    python -m tests.bench.review_paces [HANDS] > new.py

For sample hands it finds the pace whose estimate equals a search one tile deep, and fits that by
least squares, nearest hands first. No result of play is used. Its seeds start with "paces".
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean

from events.play import Discard
from replays.play import efficient
from replays.play.seat_view import after, seat_view
from replays.play.simulation import simulate_match
from replays.play.values.holdings import holding_of
from replays.play.values.odds import Odds
from replays.play.values.paces import PACE
from replays.play.values.positions import pace_group
from replays.play.values.search import Search
from replays.rules.options import PRESETS
from tests.bench.review_rates import table

PASSES = 3
RIDGE = 0.5


def samples(hands):
    """By group: what an `efficient` bot kept, and what another discard would have left."""
    found = defaultdict(list)

    def policy(state, moves, _):
        view = seat_view(state, moves[0].seat)
        move = efficient.choose(view, moves)
        if isinstance(move, Discard) and view.left > 44:
            for discard in (move, Random(str(view.held)).choice(moves)):
                rest = after(view, holding_of(list(view.held)), discard)
                if isinstance(discard, Discard) and 2 <= rest.to_sets <= rest.to_pairs:
                    found[pace_group(rest)].append((view, rest))
        return move

    for number in range(hands):
        simulate_match(
            PRESETS["club" if number % 2 else "arena"], f"paces/{number}", 1, policy=policy
        )
    return found


def observation(view, rest):
    odds = Odds(view, 3, view.left, [])
    search, chis = Search(view, odds), max(0, odds.chi_room)
    points = search.in_full(search.positions.at(rest, chis), 1, 0).points[0]
    low, high = -1.5, 1.5
    for _ in range(8):
        pace = (low + high) / 2
        estimate = search.estimates.far(rest.to_sets, rest.to_ready, rest.wild, pace)
        low, high = (pace, high) if estimate.points[0] < points else (low, pace)
    return search.positions.features(rest, chis), pace


def least_squares(rows):
    size = len(rows[0][0])
    system = [
        [sum(x[i] * x[j] for x, _ in rows) + RIDGE * (i == j > 0) for j in range(size)]
        + [sum(x[i] * y for x, y in rows)]
        for i in range(size)
    ]
    for i in range(size):
        pivot = system[i] = [term / system[i][i] for term in system[i]]
        for row in system:
            if row is not pivot:
                row[:] = [term - row[i] * other for term, other in zip(row, pivot, strict=True)]
    return [row[-1] for row in system]


def main(hands=400):
    found = samples(hands)
    for group in (1, 0, 3, 2, 5, 4):
        some = Random(group).sample(found[group], min(len(found[group]), 3 * hands))
        for _ in range(PASSES):
            rows = [observation(*sample) for sample in some]
            PACE[group][:] = weights = least_squares(rows)
        misses = [y - sum(w * x for w, x in zip(weights, xs, strict=True)) for xs, y in rows]
        error, mean = fmean(miss**2 for miss in misses) ** 0.5, fmean(y for _, y in rows)
        print(f"group {group}: {len(rows)} hands, {mean:+.2f}, off by {error:.2f}", file=sys.stderr)
    print(f'''"""The weights of `Positions.features`. tests/bench/review_paces.py writes this."""

from typing import Final

PACE: Final = {table(PACE)}''')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
