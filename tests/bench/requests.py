"""Moves and states over HTTP, against a bare Flask route, and recording during a large upload.

The clients are keep-alive sockets in this process, on the same cores as the server.
"""

import asyncio
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import msgspec

from events.formats.log import write_log
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from tests.support.databases import throwaway_postgresql
from tests.support.service.uploads import once, send
from tests.support.serving import PACKAGES, Process

CLIENTS = 16
WAITERS = 200
SECONDS = 4
ROUNDS = 3


def encoded(path, token, body=None, key=None):
    content = b"" if body is None else msgspec.json.encode(body)
    lines = [f"{'POST' if content else 'GET'} {path} HTTP/1.1", "Host: bench"]
    lines += [f"Authorization: Bearer {token}", f"Content-Length: {len(content)}"]
    lines += [f"Idempotency-Key: {key}"] if key else []
    return "\r\n".join([*lines, "", ""]).encode() + content


async def client(port, requests, is_over, latencies):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for request in requests:
        started = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
        assert head[9:10] == b"2", body
        latencies.append(time.perf_counter() - started)
        if is_over():
            break
    writer.close()


def drive(port, streams, is_over=None):
    """Requests a second, and the 99th percentile of their milliseconds."""
    latencies, started = [], time.perf_counter()
    is_over = is_over or (lambda: time.perf_counter() - started > SECONDS)

    async def together():
        await asyncio.gather(*(client(port, each, is_over, latencies) for each in streams))

    asyncio.run(together())
    rate = len(latencies) / (time.perf_counter() - started)
    return rate, quantiles(latencies, n=100)[98] * 1000


def new_match(server):
    return server.http.post("/api/v1/matches", json={"players": list("甲乙丙丁")}).json()


def moves(server, events):
    """A recorder who posts each event of a seeded match by itself, with a key."""
    match = new_match(server)
    path, token = f"/api/v1/matches/{match['id']}/events", match["recorder_token"]
    return [
        encoded(path, token, {"expected_version": version, "events": [event]}, f"key-{version}")
        for version, event in enumerate(events[1:], 1)
    ]


@contextmanager
def waiting(server):
    sockets = []
    for _ in range(WAITERS // 4):
        match = new_match(server)
        for token in match["seat_tokens"]:
            sockets.append(socket.create_connection(("127.0.0.1", server.port)))
            path = f"/api/v1/matches/{match['id']}/events?after=1&wait=60"
            sockets[-1].sendall(encoded(path, token))
    yield
    for each in sockets:
        each.close()


@contextmanager
def bare_server(database):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-P", Path(__file__).with_name("bare.py"), str(port), database]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"ready\n"
            time.sleep(0.5)
            yield port
        finally:
            process.terminate()


def compare(title, ours, bare):
    rounds = [(*ours(), *bare()) for _ in range(ROUNDS)]
    rate, slow, bare_rate, _ = (median(column) for column in zip(*rounds, strict=True))
    print(
        f"{title}: {rate:.0f}/s, p99 {slow:.0f} ms; bare {bare_rate:.0f}/s: {rate / bare_rate:.2f}x"
    )


def checked_moves(server, bare, matches):
    write = encoded("/write", "", {"type": "discard", "seat": 0, "tile": "1m"})
    with waiting(server):
        compare(
            "a checked move",
            lambda: drive(server.port, [moves(server, events) for events in matches]),
            lambda: drive(bare, [cycle([write]) for _ in range(CLIENTS)]),
        )


def states(server, bare):
    events = simulate_match(resolve("club"), "states", hands=16)
    (match,) = once(server, send(server, write_log(events)))["matches"]
    token = server.http.post("/api/v1/tokens", json={"role": "referee"}).json()["token"]
    tenth, random = len(events) // 10, Random(0)
    for title, first, last in (
        ("any step", 1, len(events)),
        ("the first tenth", 1, tenth),
        ("the last tenth", 9 * tenth, len(events)),
    ):
        path = f"/api/v1/matches/{match}/state?step="
        steps = (encoded(f"{path}{random.randint(first, last)}", token) for _ in count())
        compare(
            f"state at {title}",
            lambda steps=steps: drive(server.port, [steps] * CLIENTS),
            lambda: drive(bare, [cycle([encoded("/read", "")]) for _ in range(CLIENTS)]),
        )


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def upload(server, content):
    assert once(server, send(server, content))["status"] == "done"


def large_upload(server, folder, matches):
    file = folder / "hands.jsonl"
    caishen = [sys.executable, "-m", "service"]
    subprocess.run([*caishen, "simulate", "--matches=1250", "-o", file], cwd=PACKAGES, check=True)
    verify = partial(subprocess.run, cwd=PACKAGES, stdout=subprocess.DEVNULL, check=True)
    rounds = [
        (
            seconds(partial(upload, server, file.read_bytes() + b"\n" * (number + 2))),
            seconds(partial(verify, [*caishen, "verify", file])),
            seconds(partial(verify, [*caishen, "verify", "--json", file])),
        )
        for number in range(ROUNDS)
    ]
    served, as_text, as_json = (median(column) for column in zip(*rounds, strict=True))
    print(
        f"10,000 hands: {served:.2f} s uploaded; {served / as_text:.1f}x verify ({as_text:.2f} s), "
        f"{served / as_json:.1f}x verify --json ({as_json:.2f} s)"
    )

    recorder = [request for events in matches[:4] for request in moves(server, events)]

    async def upload_meanwhile():
        latencies = []
        again = asyncio.create_task(asyncio.to_thread(upload, server, file.read_bytes()))
        await client(server.port, recorder, again.done, latencies)
        await again
        return latencies

    latencies = asyncio.run(upload_meanwhile())
    print(f"{len(latencies)} moves meanwhile: p99 {quantiles(latencies, n=100)[98] * 1000:.0f} ms")


def main():
    matches = [simulate_match(resolve("club"), seed) for seed in range(CLIENTS)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        unlimited = {"CAISHEN_REQUESTS_A_MINUTE": "10000000"}
        with throwaway_postgresql() as postgresql:
            for title, url in (("SQLite", None), ("PostgreSQL", postgresql)):
                print(f"-- on {title}")
                process = Process(folder, "serve", CAISHEN_DATABASE_URL=url, **unlimited)
                with closing(process) as server, bare_server(url or folder / "bare") as bare:
                    checked_moves(server, bare, matches)
                    states(server, bare)
                    large_upload(server, folder, matches)
