"""Kills processes under steady load, then holds the database to all that was acknowledged."""

import argparse
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import msgspec
from sqlalchemy import select

from events.batches import to_transcript
from events.play import PlayEvent
from events.store import streams
from service.application import integrity, rebuilding
from service.application.installation import Installation, database_url
from service.cli.chains import STREAMS_AT_ONCE
from service.db.database import open_database
from service.db.projection_tables import StoredMatch
from service.settings import Settings
from tests.faults.load import Load
from tests.faults.servers import own_servers
from tests.support.databases import projected_rows
from tests.support.service.uploads import SUBMISSIONS
from tests.support.serving import Process, eventually

SETUPS = {"laptop": ["serve"], "servers": ["serve", "worker", "serve", "worker"]}
KILLS_BETWEEN_CRASHES = 20


class Fleet:
    def __init__(self, folder, commands, variables):
        self.commands = commands
        self._start = lambda command: Process(folder, command, **variables)
        self._running = {}

    def urls(self):
        return [each.url for each in list(self._running.values()) if each.http]

    def restart(self, number):
        if number in self._running:
            self.require_all_alive()
            self._running.pop(number).close()
        self._running[number] = self._start(self.commands[number])

    def require_all_alive(self):
        for each in self._running.values():
            assert each.process.poll() is None, each.output

    def close(self):
        for each in self._running.values():
            each.close()


def soak(setup, kills, seed=0):
    """What was done and checked. Raises AssertionError if a promise was broken."""
    chance, figures = random.Random(seed), Counter()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url, variables = database_url(Settings(folder / "data")), {}
        if setup == "servers":
            postgresql, redis = stack.enter_context(own_servers())
            url = postgresql.url
            variables = {"CAISHEN_DATABASE_URL": url, "CAISHEN_BROKER_URL": redis.url}
        fleet = stack.enter_context(closing(Fleet(folder, SETUPS[setup], variables)))
        for number in range(len(fleet.commands)):
            fleet.restart(number)
        load = stack.enter_context(closing(Load(fleet.urls, seed)))
        for kill in range(kills):
            require_recording(load)
            time.sleep(chance.random())
            number = chance.randrange(len(fleet.commands))
            fleet.restart(number)
            figures[f"kills of {fleet.commands[number]}"] += 1
            print(f"{kill + 1} of {kills}", end="\r", file=sys.stderr, flush=True)
            if setup == "servers" and kill % KILLS_BETWEEN_CRASHES == 0:
                figures["appends while Redis was down"] += crash_both(postgresql, redis, load)
                figures["crashes each of PostgreSQL and Redis"] += 1
        load.finish()
        for submission in load.uploads:
            eventually(lambda each=submission: load.has_ended(each), seconds=180)
        fleet.require_all_alive()
        with closing(open_database(url)) as database:
            figures |= check_events(database, load) | check_uploads(database, load)
        figures |= check_tournaments(load)
        fleet.close()
        with closing(Installation.open(Settings(folder / "data", url))) as installation:
            live = projected_rows(installation.database)
            rebuilding.rebuild(installation)
            assert projected_rows(installation.database) == live
        return figures


def require_recording(load, appends=1):
    enough = len(load.receipts) + appends
    eventually(lambda: load.raise_any_failure() or len(load.receipts) >= enough)


def crash_both(postgresql, redis, load):
    postgresql.crash()
    postgresql.start()
    require_recording(load)
    redis.crash()
    before = len(load.receipts)
    require_recording(load, appends=50)
    meanwhile = len(load.receipts) - before
    redis.start()
    return meanwhile


def check_events(database, load):
    with database.read() as session:
        every = integrity.every_stream(session)
        for start in range(0, len(every), STREAMS_AT_ONCE):
            checked = integrity.check(session, every[start : start + STREAMS_AT_ONCE])
            assert [each.stream for each in checked if each.damage] == []
    hashes = {}
    for match_id, acknowledged in load.events.items():
        with database.read() as session:
            rows = streams.load(session.connection(), match_id)
        assert to_transcript(rows).events[1:] == msgspec.convert(acknowledged, list[PlayEvent])
        hashes |= {(match_id, row.version): row.hash for row in rows}
    assert all(hashes[each["match"], each["version"]] == each["hash"] for each in load.receipts)
    return Counter(
        {
            "acknowledged appends": len(load.receipts),
            "their events": sum(map(len, load.events.values())),
            "requests retried": load.retries,
            "chains verified": len(every),
        }
    )


def check_uploads(database, load):
    uploaded = select(StoredMatch).where(StoredMatch.submission_id.is_not(None))
    with database.read() as session:
        rows = session.connection().execute(uploaded)
        stored = {row.id: msgspec.json.decode(row.summary)["title"] for row in rows}
    figures = Counter({"uploaded matches": len(stored)})
    for submission, titles in load.uploads.items():
        shown = load.ask("GET", f"{SUBMISSIONS}/{submission}")
        error = shown["error"] and shown["error"]["code"]
        assert error == ("unreadable_file" if titles is None else None), shown
        assert [stored.pop(each) for each in shown["matches"]] == (titles or [])
        figures[f"submissions that ended {error or 'done'}"] += 1
    assert stored == {}
    return figures


def check_tournaments(load):
    for tournament, done in load.tournaments.items():
        own = f"/api/v1/tournaments/{tournament}"
        matches = load.ask("GET", f"/api/v1/matches?tournament={tournament}&limit=500")["matches"]
        assert {each["id"] for each in matches if each["voided"]} == done.voided
        assert {each["id"] for each in matches if not each["voided"]} == done.live
        scores = {
            row["player"]: row["score"] for row in load.ask("GET", f"{own}/standings")["rows"]
        }
        assert Counter(scores) == done.scores
        assert (load.ask("GET", own)["edition"] or 0) == done.editions
    every = load.tournaments.values()
    return Counter(
        {
            "tournament commands": sum(done.commands for done in every),
            "matches of cancelled rounds": sum(len(done.voided) for done in every),
        }
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--setup", choices=SETUPS, help="Default: each in turn.")
    asked = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no server is left behind
    for setup in [asked.setup] if asked.setup else SETUPS:
        print(f"{setup}: {asked.kills} kills, a few seconds each", flush=True)
        started = time.monotonic()
        for name, count in soak(setup, asked.kills, asked.seed).items():
            print(f"{count:>10,}  {name}")
        print(f"Nothing was lost or doubled in {time.monotonic() - started:.0f} s.", flush=True)


if __name__ == "__main__":
    main()
