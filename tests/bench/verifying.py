"""`caishen verify` against riichienv's checking replay.

Both run on one core and take turns. Ours is the whole process, start-up and JSON report included;
the peer's clock covers only reading and stepping. A move is a draw, discard, claim or win.
The peer is timed on two kinds of game, since it has far less to check where nobody nears a win.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, median_low
from tempfile import TemporaryDirectory

from riichienv import ActionType, MjaiReplay, RiichiEnv, calculate_shanten
from riichienv.agents import RandomAgent

from tests.support.serving import PACKAGES

CAISHEN = [sys.executable, "-m", "service"]
MATCHES = 1000
PEER_GAMES = 40
ROUNDS = 7
OUR_MOVES = {"draw", "discard", "chi", "pung", "kong", "win"}
PEER_MOVES = {"tsumo", "dahai", "chi", "pon", "daiminkan", "ankan", "kakan", "hora"}
EAGER_FOR = (
    ActionType.TSUMO,
    ActionType.RON,
    ActionType.RIICHI,
    ActionType.PASS,
    ActionType.DISCARD,
)


def count_moves(path, types):
    with path.open("rb") as lines:
        return sum(json.loads(line)["type"] in types for line in lines)


def play_to_win(view):
    """Wins or declares riichi if it can, and otherwise keeps its hand nearest to a win."""
    actions = {kind: [] for kind in EAGER_FOR}
    for action in view.legal_actions():
        actions.setdefault(action.action_type, []).append(action)
    choices = next(found for found in actions.values() if found)
    return min(choices, key=lambda a: calculate_shanten([t for t in view.hand if t != a.tile]))


def write_peer_games(folder, name, play):
    for seed in range(PEER_GAMES):
        table = RiichiEnv(game_mode="4p-red-half", seed=seed)
        seen = table.reset()
        while not table.done():
            seen = table.step({seat: play(view) for seat, view in seen.items()})
        path = folder / f"{name}-{seed}.mjai"
        path.write_text("".join(json.dumps(event) + "\n" for event in table.mjai_log))
        yield path


def peer_rate(paths):
    moves = sum(count_moves(path, PEER_MOVES) for path in paths)
    start = time.perf_counter()
    for path in paths:
        for hand in MjaiReplay.from_jsonl(str(path)).take_kyokus():
            for _ in hand.steps():
                pass
    return moves / (time.perf_counter() - start)


def time_verify(*arguments):
    """Seconds, and the peak of resident memory in MB, which is at least this process's own."""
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
        played = list(write_peer_games(folder, "played", play_to_win))
        random = list(write_peer_games(folder, "random", RandomAgent(seed=0).act))
        moves = count_moves(log, OUR_MOVES)
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {max(cores)})
        rounds = [
            (
                peer_rate(played),
                peer_rate(random),
                time_verify("--json", log)[0],
                time_verify(log)[0],
            )
            for _ in range(ROUNDS)
        ]
        to_win, at_random, as_json, as_text = (median(each) for each in zip(*rounds, strict=True))
        print(f"{MATCHES} matches, {moves:,} moves, seed {seed}")
        print(f"riichienv: {to_win:,.0f} moves/s played to win, {at_random:,.0f} played at random")
        for title, seconds in (("caishen verify --json", as_json), ("caishen verify", as_text)):
            rate = moves / seconds
            times = f"{rate / to_win:.1f}x and {rate / at_random:.1f}x"
            print(f"{title}: {seconds:.2f} s, {rate:,.0f} moves/s, {times}")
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
