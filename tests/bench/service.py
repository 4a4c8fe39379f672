"""Times uploads and lists through a real `caishen serve`. Give a database URL to use that."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from events.formats.log import write_log
from replays.rules import resolve
from replays.simulate import simulate_match
from tests.service.uploads import log, once, send
from tests.serving import ROOT, Process

DISTINCT_MATCHES = 125
FILTERS = [
    "",
    "verdict=flagged",
    "player=rare&rules=club",
    "player=甲&verdict=clean",
    "verdict=flagged&rules=club",
]


def timed(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def uploads(server, folder):
    small = [timed(lambda n=n: once(server, send(server, log(title=str(n))))) for n in range(9)]
    print(f"one small match, upload to done: {statistics.median(small) * 1000:.0f} ms")
    matches = (simulate_match(resolve("club"), seed) for seed in range(DISTINCT_MATCHES))
    file = folder / "hands.jsonl"
    file.write_bytes(b"".join(map(write_log, matches)) * 10)
    command = [sys.executable, "-m", "service", "verify", "--json", file]
    offline = timed(lambda: subprocess.run(command, cwd=ROOT, capture_output=True, check=True))
    started = time.perf_counter()
    location = send(server, file.read_bytes())
    writes = []
    while server.http.get(location).json()["status"] in ("queued", "running"):
        writes.append(timed(lambda: server.http.post("/api/v1/tokens", json={"role": "referee"})))
        time.sleep(0.02)
    served = time.perf_counter() - started
    print(f"10,000 hands: {served:.2f} s uploaded, {offline:.2f} s by caishen verify")
    print(f"slowest of {len(writes)} writes meanwhile: {max(writes) * 1000:.0f} ms")


def lists(server):
    stored = 0
    for size in (1_000, 100_000):
        rare = log("rare", "乙", "丙", "丁", payments=(3, -1, -1, -1))
        once(server, send(server, rare * 60 + log() * (size - stored - 60)), seconds=600)
        stored = size
        for query in FILTERS:
            address = f"/api/v1/matches?{query}"
            times = [timed(lambda a=address: server.http.get(a)) for _ in range(50)]
            print(f"{size:>7} matches, {address}: {statistics.median(times) * 1000:.1f} ms")


def main():
    url = sys.argv[1] if len(sys.argv) > 1 else None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Process(folder, "serve", CAISHEN_DATABASE_URL=url)) as server:
            lists(server)
            uploads(server, folder)


if __name__ == "__main__":
    main()
