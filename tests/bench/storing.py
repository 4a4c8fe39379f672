"""The store against `eventsourcing`, on SQLite and PostgreSQL.

Both sides wait for the disk on every commit and take turns within one run; each figure is the
median of the rounds. The peer's events are built before its clock starts when it stores matches,
and its fold only counts them, while ours checks every rule.
"""

import sys
import time
from collections import defaultdict
from contextlib import closing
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
from events.store import feed, streams
from events.transcript import Transcript
from replays.match.state import audit
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from service.db.database import open_database
from tests.support.databases import throwaway_postgresql

ROUNDS = 15
MATCHES = 10
HANDS = 8
PAGE = 500  # of the feed, and of the peer's notification log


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
    return {"store": storing, "load and fold": loading}


def peer_feed(application):
    """The events of its notification log, decoded."""
    count = 0
    while page := application.recorder.select_notifications(count + 1, PAGE):
        count += len([application.mapper.to_domain_event(each) for each in page])
    return count


def our_round(database, matches):
    def store(events):
        rows = seal(new_stream_id(), None, to_batches(Transcript(events)), "director")
        with database.write() as session:
            streams.append(session.connection(), "match", rows)
        return rows[-1]

    def load(head):
        with database.read() as session:
            return to_transcript(streams.load(session.connection(), head.stream))

    storing, heads = timed(store, matches)
    loading, loaded = timed(load, heads)
    folding, _ = timed(audit, loaded)
    assert [transcript.events for transcript in loaded] == matches
    return {"store": storing, "load and fold": loading + folding}


def our_feed(database):
    count = position = 0
    while True:
        with database.read() as session:
            rows = feed.rows(session.connection(), position, PAGE)
        if not rows:
            return count
        position += PAGE
        count += sum(len(to_transcript([row]).events) for row in rows)


def compare(name, url, peer_settings, matches):
    ours, theirs = defaultdict(list), defaultdict(list)
    with closing(open_database(url)) as database, closing(Application(peer_settings)) as peer:
        for _ in range(ROUNDS):
            for work, seconds in our_round(database, matches).items():
                ours[work].append(seconds)
            for work, seconds in peer_round(peer, matches).items():
                theirs[work].append(seconds)
        events = sum(map(len, matches))
        for side, read, source in [(ours, our_feed, database), (theirs, peer_feed, peer)] * 3:
            seconds, [count] = timed(read, [source])
            assert count >= ROUNDS * events
            side["read the feed"].append(seconds * events / count)
    for work in ours:
        our_rate, their_rate = (events / median(side[work]) for side in (ours, theirs))
        print(
            f"{name:<11}{work:<14}{our_rate:>10,.0f} events/s against {their_rate:>7,.0f}: "
            f"{our_rate / their_rate:.1f}x"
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
