"""What the review is worth in play, how true its chances are, and how long it takes.

Each wall is played four times, with `expert` in each seat and `efficient` in the others. Four
`efficient` bots' results on a wall add up to nothing, so the mean of those four results is the
gain over an `efficient` bot in the same seats on the same wall. Standard errors are over walls.
"""

import os
import subprocess
import sys
import tempfile
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from events.formats.log import write_log
from replays.play import efficient
from replays.play.seat_view import seat_view
from replays.play.simulation import simulate_match
from replays.play.strategies import seated
from replays.play.values.valuation import value_moves
from replays.rules.options import PRESETS

WALLS = int(os.environ.get("CAISHEN_BENCH_WALLS", "1000"))
TIMED_MATCHES = 4


def play(rules, seed, seat):
    """The expert's result, and the chance that it gave itself after each move but a win."""
    chances = []

    def policy(table, moves, _):
        view = seat_view(table, moves[0].seat)
        if view.seat != seat:
            return efficient.choose(view, moves)
        values = value_moves(view, moves)
        best = max(values, key=lambda value: value.points)
        chances.extend([best.chance] if best.chance < 1 else [])
        return moves[values.index(best)]

    *_, score, end = simulate_match(rules, seed, 1, policy=policy)
    return end.totals[seat], score.multiplier, chances


def measure(name, walls, seeds="bench"):
    """Prints the gain. Gives each wall's [decisions, chances summed, wins] in each tenth."""
    gains, multipliers, tenths = [], [], []
    for wall in range(walls):
        games = [play(PRESETS[name], f"{seeds}/{name}/{wall}", seat) for seat in range(4)]
        gains.append(fmean(result for result, _, _ in games))
        multipliers += [multiplier for result, multiplier, _ in games if result > 0]
        tenths.append([[0, 0.0, 0] for _ in range(10)])
        for result, _, chances in games:
            for chance in chances:
                tenth = tenths[-1][int(10 * chance)]
                tenth[:] = tenth[0] + 1, tenth[1] + chance, tenth[2] + (result > 0)
    print(
        f"{name}: expert gains {fmean(gains):+.2f} ± {stdev(gains) / sqrt(walls):.2f} points a hand"
        f" in {4 * walls} hands; wins {len(multipliers) / (4 * walls):.1%},"
        f" at ×{fmean(multipliers):.2f}",
        flush=True,
    )
    return tenths


def calibration(title, walls):
    print(f"Chance of winning, {title}: decisions, said, happened, difference in points")
    for tenth in range(10):
        rows = [wall[tenth] for wall in walls]
        count, said, won = map(sum, zip(*rows, strict=True))
        if count:
            gap = (won - said) / count
            error = sqrt(sum((w - s - gap * n) ** 2 for n, s, w in rows)) / count
            print(
                f"  {10 * tenth:2}-{10 * tenth + 10:3}%: {count:6} {said / count:6.1%}"
                f" {won / count:6.1%} {100 * gap:+5.1f} ± {100 * error:.1f}"
            )


def timing(name):
    """CPU time of the whole command, each time in a new process with nothing remembered."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(TIMED_MATCHES):
            policy = seated(["efficient", "simple", "expert", "efficient"])
            log = Path(folder, "match.jsonl")
            log.write_bytes(
                write_log(simulate_match(PRESETS[name], f"bench/{number}", policy=policy))
            )
            start = sum(os.times()[2:4])
            command = [sys.executable, "-P", "-m", "service", "review", "--json", log]
            subprocess.run(command, check=True, capture_output=True)
            seconds.append(sum(os.times()[2:4]) - start)
    error = stdev(seconds) / sqrt(len(seconds))
    print(
        f"{name}: 8 hands, four seats, in {fmean(seconds):.1f} ± {error:.1f} s;"
        f" the slowest of {len(seconds)} in {max(seconds):.1f} s",
        flush=True,
    )


def main():
    for name in PRESETS:
        timing(name)
    walls = measure("arena", WALLS)
    for name in ("club", "mil-2025"):
        walls += measure(name, WALLS * 2 // 5)
    calibration("all presets", walls)
