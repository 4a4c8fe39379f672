"""Times the standings of 500 players after 10 rounds, through a real `caishen serve`.

Give a database URL to use that.
"""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil

from tests.support.serving import Process
from tests.support.tournaments.desk import Desk

PLAYERS, ROUNDS, REPEATS = 500, 10, 30


def timed(work, *args, **keywords):
    started = time.perf_counter()
    response = work(*args, **keywords)
    elapsed = (time.perf_counter() - started) * 1000
    response.raise_for_status()
    return elapsed


def show(what, times):
    print(f"{what}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def totals(random):
    three = [random.randint(-60, 60) for _ in range(3)]
    return [*three, -sum(three)]


def cpu_ms(server):
    return 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2])


def measure(server):
    random = Random(1)
    entries = [{"name": f"选手{n}", "team": f"队{n // 5}"} for n in range(PLAYERS)]
    desk = Desk.start(server.http, entries, rounds=ROUNDS, seating="swiss")
    after_a_result, cpu = [], 0
    for number in range(1, ROUNDS + 1):
        cards = desk.open(number)
        for index, card in enumerate(cards):
            desk.totals(card, totals(random))
            if number == ROUNDS and index >= len(cards) - REPEATS:
                cpu -= cpu_ms(server)
                after_a_result.append(timed(desk.send, "GET", "standings"))
                cpu += cpu_ms(server)
        closing_time = timed(desk.send, "POST", f"rounds/{number}/close")
    assert len(desk.get("standings")["rows"]) == PLAYERS
    show("standings, recomputed after a new result", after_a_result)
    print(f"  of which the server's processor time, on average: {cpu / REPEATS:.1f} ms")
    for path in ("standings", "?brief=true", f"players/{desk.ids[0]}"):
        show(f"GET {path}, unchanged", [timed(desk.send, "GET", path) for _ in range(REPEATS)])
    print(f"closing round {ROUNDS}: {closing_time:.0f} ms")
    first = desk.get("rounds/1")["tables"][0]["match"]
    ruling = {"kind": "penalty", "seat": 0, "points": 500, "reason": "示例"}
    ruled = timed(desk.send, "POST", f"/matches/{first}/rulings", **ruling)
    print(f"a ruling on round 1, with its edition: {ruled:.0f} ms")
    for path in ("editions/11", "export", "archive"):
        print(f"GET {path}: {timed(desk.send, 'GET', path):.0f} ms")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
    ):
        measure(server)
