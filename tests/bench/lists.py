"""Times lists and pages through a real `caishen serve`."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.service.uploads import log, once, send
from tests.support.serving import Process

FILTERS = [
    "",
    "verdict=flagged",
    "name=ar",
    "name=甲",
    "name=nobody",
    "player=rare&rules=club",
    "player=甲&verdict=clean",
    "verdict=flagged&rules=club",
]
OTHER_LISTS = ["/api/v1/docket", "/api/v1/submissions", "/api/v1/tokens", "/matches", "/desk", "/"]


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def lists(server):
    stored = 0
    for size in (1_000, 100_000):
        rare = log("rare", "乙", "丙", "丁", payments=(3, -1, -1, -1))
        once(server, send(server, rare * 60 + log() * (size - stored - 60)), seconds=600)
        stored = size
        for address in [*(f"/api/v1/matches?{query}" for query in FILTERS), *OTHER_LISTS]:
            times = [timed(lambda a=address: server.http.get(a)) for _ in range(50)]
            print(f"{size:>7} matches, {address}: {statistics.median(times) * 1000:.1f} ms")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Process(folder, "serve")) as server:
            lists(server)
