"""How good and how quick seating is."""

import time

from replays.tournament.seating import History, fixed_plan, quality, swiss_round
from replays.tournament.seating.designs import design_for

NO_REPEAT = [(16, 5), (20, 5), (24, 5), (28, 7), (32, 8), (36, 7), (64, 10), (200, 12)]
OTHERS = [(12, 4), (18, 5), (20, 6), (26, 5), (32, 10), (99, 30), (500, 30)]


def timed(work, *arguments):
    design_for.cache_clear()
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def report(players, rounds, seeds):
    runs = [timed(fixed_plan, range(players), rounds, seed) for seed in range(seeds)]
    found = [quality(plan) for plan, _ in runs]
    print(
        f"{players:3} x {rounds:2}, worst of {seeds:2} seeds:"
        f" {max(each.repeat_meetings for each in found):3} repeats,"
        f" seats within {max(each.seat_imbalance for each in found)},"
        f" {max(seconds for _, seconds in runs):.2f} s"
    )


def main():
    for players, rounds in NO_REPEAT:
        report(players, rounds, seeds=50)
    for players, rounds in OTHERS:
        report(players, rounds, seeds=2)
    history = History(fixed_plan(range(500), 10, 1))
    _, seconds = timed(swiss_round, range(500), 1, history)
    print(f"Swiss round, 500 players after 10 rounds: {seconds:.2f} s")
