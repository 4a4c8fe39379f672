"""100 checked moves a second at a tournament's 125 tables, with every commit slowed by 4 ms."""

import asyncio
import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

import msgspec

from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from tests.bench.clients import DATABASES, Client, Timings, empty_url, every, run_for
from tests.support.serving import Process
from tests.support.tournaments.desk import Desk

TABLES, MOVES_A_SECOND, SECONDS = 125, 100, 30
SLOWLY = (sys.executable, "-P", Path(__file__).with_name("slow_commits.py"))


async def record(client, match, events, version, phase):
    async for _ in every(TABLES / MOVES_A_SECOND, phase):
        body = {"expected_version": version, "events": [events[version]]}
        version = (await client.ask("move", f"/matches/{match}/events", body))["version"]


def recorders(server, timings, pace):
    """Each table starts somewhere else in its match."""
    chance, desk = Random(1), Desk.start(server.http, 4 * TABLES, rounds=1, hands=8)
    for table, card in enumerate(desk.open(1)):
        events = msgspec.to_builtins(simulate_match(resolve("club"), table))
        version = chance.randrange(2, len(events) - SECONDS - 5)
        desk.as_(card["recorder"]["token"]).record(card, *events[1:version])
        client = Client(server.port, card["recorder"]["token"], timings)
        phase = chance.random() if pace == "at random" else table / TABLES
        yield record(client, card["match"], events, version, phase)


def main():
    for kind, pace in product(DATABASES, ("evenly", "at random")):
        with tempfile.TemporaryDirectory() as name, empty_url(kind) as url:
            process = Process(Path(name), "serve", under=SLOWLY, CAISHEN_DATABASE_URL=url)
            with closing(process) as server:
                timings = Timings()
                asyncio.run(run_for(SECONDS, list(recorders(server, timings, pace))))
        rate = len(timings["move"]) / SECONDS
        print(f"{kind:<11}{pace:<10}{rate:.0f}/s {timings.summary('move')}")
