"""The store against `eventsourcing`, on SQLite and PostgreSQL.

Both sides wait for the disk on every commit and take turns within one run; each figure is the
median of the rounds. The peer's events are built before its clock starts when it stores matches,
and its fold only counts them, while ours checks every rule.
"""

import os
import sys
import time
from collections import defaultdict
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec
import psycopg
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from sqlalchemy import make_url

from events.batches import to_batches, to_transcript
from events.proof.chain import new_stream_id, seal
from events.proof.signing import SigningKey
from events.store import idempotency, streams
from events.transcript import Transcript
from replays.match.state import audit
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from service.db.database import open_database
from tests.support.databases import throwaway_postgresql

ROUNDS = 15
MATCHES = 10
HANDS = 8
APPENDS = 100
# What the service keeps under a key. A key that is taken fails the commit.
OUTCOME = {"findings": [], "official_totals": [0, 0, 0, 0], "provisional": False}


class PeerMatch(Aggregate):
    def __init__(self):
        self.steps = 0

    @event("Played")
    def play(self, move):
        self.steps += 1


def timed(work, items):
    """The seconds that `work` took for all of `items`, and its results."""
    start = time.perf_counter()
    results = [work(item) for item in items]
    return time.perf_counter() - start, results


def peer_round(application, matches):
    plain = msgspec.to_builtins(matches)
    aggregates = [PeerMatch() for _ in matches]
    for aggregate, moves in zip(aggregates, plain, strict=True):
        for move in moves:
            aggregate.play(move)
    storing, _ = timed(application.save, aggregates)
    loading, loaded = timed(application.repository.get, [match.id for match in aggregates])
    assert [match.steps for match in loaded] == [len(match) for match in matches]

    live = PeerMatch()
    application.save(live)

    def append(move):
        live.play(move)
        application.save(live)

    appending, _ = timed(append, plain[0][1 : APPENDS + 1])
    return {"store": storing, "load": loading, "load and fold": loading, "append": appending}


def our_round(database, key, matches):
    def store(events):
        rows = seal(new_stream_id(), None, to_batches(Transcript(events)), "director")
        with database.write() as connection:
            streams.append(connection, "match", rows)
        return rows[-1]

    def load(head):
        with database.read() as connection:
            return to_transcript(streams.load(connection, head.stream))

    storing, heads = timed(store, matches)
    loading, loaded = timed(load, heads)
    folding, _ = timed(audit, loaded)
    assert [transcript.events for transcript in loaded] == matches

    head = store(matches[0][:1])

    def append(posted):
        nonlocal head
        move, its_key = posted
        batches = to_batches(Transcript([move]))
        request = (head.stream, "recorder", its_key, sha256(batches[0].body).digest())
        (head,) = rows = seal(head.stream, head, batches, "recorder")
        answer = msgspec.json.encode({**OUTCOME, "version": head.version, "step": head.position})
        database.commit(
            [*streams.appending("match", rows), idempotency.remembering(*request, answer)]
        )
        return key.receipt(head)

    posts = [(move, os.urandom(8).hex()) for move in matches[0][1 : APPENDS + 1]]
    appending, _ = timed(append, posts)
    return {
        "store": storing,
        "load": loading,
        "load and fold": loading + folding,
        "append": appending,
    }


def compare(name, url, peer_settings, matches):
    ours, theirs = defaultdict(list), defaultdict(list)
    key = SigningKey(os.urandom(32))
    with closing(open_database(url)) as database, closing(Application(peer_settings)) as peer:
        for _ in range(ROUNDS):
            for work, seconds in our_round(database, key, matches).items():
                ours[work].append(seconds)
            for work, seconds in peer_round(peer, matches).items():
                theirs[work].append(seconds)
    thousands = sum(map(len, matches)) / 1000
    for work, target, units, unit in [
        ("store", "10x", thousands, "1,000 events"),
        ("load", "none", thousands, "1,000 events"),
        ("load and fold", "10x", thousands, "1,000 events"),
        ("append", "1x", APPENDS, "append"),
    ]:
        our_time, their_time = (median(side[work]) * 1000 / units for side in (ours, theirs))
        print(
            f"{name:<11}{work:<14}{our_time:7.3f} ms against {their_time:6.3f} ms per {unit:<13}"
            f"{their_time / our_time:6.2f}x (target: {target})"
        )


def peer_on_postgresql(url):
    parts = make_url(url)
    with psycopg.connect(url) as connection:
        user, schema = connection.execute("SELECT current_user, current_schema").fetchone()
    return {
        "PERSISTENCE_MODULE": "eventsourcing.postgres",
        "POSTGRES_DBNAME": parts.database,
        "POSTGRES_HOST": parts.host,
        "POSTGRES_PORT": str(parts.port),
        "POSTGRES_USER": user,
        "POSTGRES_PASSWORD": parts.password or "unused",
        "POSTGRES_SCHEMA": schema,
    }


def main():
    rules = resolve("club")
    matches = [simulate_match(rules, seed, HANDS) for seed in range(MATCHES)]
    with TemporaryDirectory() as folder:
        # The peer uses the write-ahead log too, and leaves `synchronous` at its default, FULL.
        peer = {
            "PERSISTENCE_MODULE": "eventsourcing.sqlite",
            "SQLITE_DBNAME": str(Path(folder, "peer.sqlite3")),
        }
        compare("SQLite", f"sqlite:///{Path(folder, 'ours.sqlite3')}", peer, matches)
    try:
        with throwaway_postgresql() as url:
            compare("PostgreSQL", url, peer_on_postgresql(url), matches)
    except psycopg.OperationalError as error:
        print(f"PostgreSQL was not measured: {error}", file=sys.stderr)
