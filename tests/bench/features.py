"""Each feature by command and by API, at the usual size and at ten times it."""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median

import msgspec

from events.formats.log import write_log
from events.formats.notation.writer import write_notation
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from tests.support.service.uploads import once, send
from tests.support.serving import PACKAGES, Process

SIZES = (8, 80)
REPEATS = 7
PENALTY = {"kind": "penalty", "seat": 0, "points": 1, "reason": "迟到"}
VOID = {"kind": "void_hand", "hand": 1, "reason": "发错牌"}


def milliseconds(work):
    times = []
    for _ in range(REPEATS):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times) * 1000


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return lambda: subprocess.run(command, cwd=PACKAGES, stdout=subprocess.DEVNULL, check=True)


def caishen(*arguments):
    return python("-m", "service", *arguments)


def sheet(hands):
    rows = [f"{hand},甲,甲,平胡,24,-8,-8,-8" for hand in range(1, hands + 1)]
    return "\n".join(["局,庄家,胡牌,牌型,甲,乙,丙,丁", *rows])


def features(server, folder, hands):
    events = simulate_match(resolve("club"), "features", hands)
    log, typed, csv, export = (folder / name for name in ("a.jsonl", "a.txt", "a.csv", "export"))
    log.write_bytes(write_log(events))
    typed.write_text(write_notation(events, "zh"), encoding="utf-8")
    csv.write_text(sheet(hands), encoding="gbk")
    blank_lines = count(1)

    def submit():
        return once(server, send(server, log.read_bytes() + b"\n" * next(blank_lines)))

    path = f"/matches/{submit()['matches'][0]}"

    def get(address):
        return lambda: server.http.get(address).raise_for_status()

    def post(address, body):
        return lambda: server.http.post(f"/api/v1{address}", json=body).raise_for_status()

    def record():
        match = post("/matches", {"players": list("甲乙丙丁")})().json()["id"]
        post(f"/matches/{match}/events", {"expected_version": 1, "events": play})()

    play = msgspec.to_builtins(events[1:])
    export.write_bytes(get(f"/api/v1{path}/export")().content)
    return {
        "verify a log": caishen("verify", log),
        "verify the notation": caishen("verify", typed),
        "verify a GBK sheet": caishen("verify", csv, "--rules", "arena"),
        "verify an export": caishen("verify", export),
        "convert to the notation": caishen("convert", log, "--to", "notation"),
        "replay every step": caishen("replay", log),
        "simulate": caishen("simulate", "--hands", hands),
        "worker: upload to done": submit,
        "API: record a whole match": record,
        "API: report": get(f"/api/v1{path}/report"),
        "API: what if": get(f"/api/v1{path}/report?rules=mil-2025"),
        "API: events": get(f"/api/v1{path}/events"),
        "API: state": get(f"/api/v1{path}/state?hand={hands}&turn=9"),
        "API: a hand's steps": get(f"/api/v1{path}/hands/{hands}"),
        "API: explanation": get(f"/api/v1{path}/hands/{hands}/explanation"),
        "API: hints": get(f"/api/v1{path}/hands/{hands}/hints"),
        "API: export": get(f"/api/v1{path}/export"),
        "page: viewer": get(path),
        "page: recorder's sheet": get(f"/api/v1{path}/pad"),
        "page: referee's case file": get(f"/api/v1{path}/case-file"),
        "API: dispute": post(f"{path}/disputes", {"hand": 1, "reason": "少算了"}),
        "API: preview a ruling": post(f"{path}/rulings/preview", VOID),
        "API: ruling": post(f"{path}/rulings", PENALTY),
    }


def main():
    stack = milliseconds(python("-c", "import flask, sqlmodel, celery"))
    score = milliseconds(caishen("score", "123m456p789sEEEP", "--draw", "5m"))
    print(f"importing Flask, SQLModel and Celery: {stack:.0f} ms; caishen score: {score:.0f} ms")
    with tempfile.TemporaryDirectory() as name, closing(Process(Path(name), "serve")) as server:
        usual, tenfold = (
            {
                title: milliseconds(work)
                for title, work in features(server, Path(name), size).items()
            }
            for size in SIZES
        )
    print(f"{'ms':<28}{SIZES[0]:>4} hands{SIZES[1]:>4} hands")
    for title, taken in usual.items():
        print(f"{title:<28}{taken:>10.1f}{tenfold[title]:>10.1f}")
