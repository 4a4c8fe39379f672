"""10,000 hands uploaded, and every projection rebuilt from them, against `verify --json`."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.bench.clients import DATABASES, empty_url
from tests.support.service.uploads import send
from tests.support.serving import PACKAGES, Process

ROUNDS = 7


def caishen(*arguments, **variables):
    started = time.perf_counter()
    command = [sys.executable, "-m", "service", *arguments]
    environment = os.environ | variables
    subprocess.run(command, cwd=PACKAGES, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def wait_until_done(server, location):
    """Asks twice as often as the page does at first, and ever more often towards the end."""
    while (shown := server.http.get(location).json())["status"] != "done":
        assert shown["status"] != "failed", shown["error"]
        time.sleep(0.25 * (1 - shown["progress"]))


def measure(kind, file):
    with tempfile.TemporaryDirectory() as name, empty_url(kind) as url:
        with closing(Process(Path(name), "serve", CAISHEN_DATABASE_URL=url)) as server:
            started = time.perf_counter()
            wait_until_done(server, send(server, file.read_bytes()))
            uploading = time.perf_counter() - started
        where = {"CAISHEN_DATABASE_URL": url} if url else {"CAISHEN_DATA": str(server.data)}
        rebuilding = caishen("check", "--rebuild", **where)
        return uploading, rebuilding, caishen("verify", "--json", file)


def main():
    with tempfile.TemporaryDirectory() as name:
        file = Path(name, "hands.jsonl")
        caishen("simulate", "--matches=1250", "-o", file)
        for kind in DATABASES:
            rounds = [measure(kind, file) for _ in range(ROUNDS)]
            uploading, rebuilding, verifying = map(median, zip(*rounds, strict=True))
            print(
                f"{kind:<11}verify --json {verifying:.2f} s; "
                f"uploaded in {uploading:.2f} s, {uploading / verifying:.1f}x; "
                f"checked and rebuilt in {rebuilding:.2f} s, {rebuilding / verifying:.1f}x"
            )
