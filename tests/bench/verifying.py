"""`caishen verify` against riichienv's checking replay.

Both run on one core and take turns. Ours is the whole process, start-up and JSON report included;
the peer's clock covers only reading and stepping. A move is a draw, discard, claim or win.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, median_low
from tempfile import TemporaryDirectory

from riichienv import MjaiReplay, RiichiEnv
from riichienv.agents import RandomAgent

from tests.serving import PACKAGES

CAISHEN = [sys.executable, "-m", "service"]
MATCHES = 1000
PEER_GAMES = 60
ROUNDS = 7
OUR_MOVES = {"draw", "discard", "chi", "pung", "kong", "win"}
PEER_MOVES = {"tsumo", "dahai", "chi", "pon", "daiminkan", "ankan", "kakan", "hora"}


def count_moves(path, types):
    with path.open("rb") as lines:
        return sum(json.loads(line)["type"] in types for line in lines)


def write_peer_games(folder):
    for seed in range(PEER_GAMES):
        table, agent = RiichiEnv(game_mode="4p-red-half", seed=seed), RandomAgent(seed=seed)
        seen = table.reset()
        while not table.done():
            seen = table.step({seat: agent.act(view) for seat, view in seen.items()})
        path = folder / f"{seed}.mjai"
        path.write_text("".join(json.dumps(event) + "\n" for event in table.mjai_log))
        yield path


def time_peer(paths):
    start = time.perf_counter()
    for path in paths:
        for hand in MjaiReplay.from_jsonl(str(path)).take_kyokus():
            for _ in hand.steps():
                pass
    return time.perf_counter() - start


def time_verify(*arguments):
    """Seconds, and the peak of resident memory in MB."""
    start = time.perf_counter()
    command = [*CAISHEN, "verify", *arguments]
    process = subprocess.Popen(command, cwd=PACKAGES, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        log, longer = folder / "matches.jsonl", folder / "ten-times.jsonl"
        seed = os.urandom(4).hex()
        simulate = ["simulate", "--matches", str(MATCHES), "--seed", seed, "--output", log]
        subprocess.run([*CAISHEN, *simulate], cwd=PACKAGES, check=True)
        games = list(write_peer_games(folder))
        moves = count_moves(log, OUR_MOVES)
        peer_moves = sum(count_moves(game, PEER_MOVES) for game in games)
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {max(cores)})
        rounds = [
            (time_peer(games), time_verify("--json", log)[0], time_verify(log)[0])
            for _ in range(ROUNDS)
        ]
        peer, as_json, as_text = (median(column) for column in zip(*rounds, strict=True))
        peer_rate = peer_moves / peer
        print(f"{MATCHES} matches, {moves:,} moves, seed {seed}")
        print(f"{'riichienv':<24}{peer_rate:>12,.0f} moves/s")
        for title, seconds in (("caishen verify --json", as_json), ("caishen verify", as_text)):
            rate = moves / seconds
            print(f"{title:<24}{rate:>12,.0f} moves/s {seconds:6.2f} s {rate / peer_rate:5.1f}x")
        os.sched_setaffinity(0, cores)
        with longer.open("wb") as file:
            for _ in range(10):
                file.write(log.read_bytes())
        for title, file in (("the same file", log), ("ten times the file", longer)):
            one, megabytes = median_low(time_verify("--json", "--jobs=1", file) for _ in range(3))
            two, each = median_low(time_verify("--json", "--jobs=2", file) for _ in range(3))
            print(
                f"{title}: {one:.2f} s and {megabytes:.0f} MB on one core, "
                f"{two:.2f} s and {each:.0f} MB a process on two: {one / two:.2f}x"
            )
