"""Servers that share one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from events.store import feed
from service.application import integrity
from service.db.database import open_database
from tests.support.databases import POSTGRESQL, disconnect
from tests.support.serving import eventually

MATCHES = "/api/v1/matches"
PLAYERS = {"players": ["甲", "乙", "丙", "丁"]}


@pytest.fixture
def pair(postgresql_url, start):
    return [start("serve", CAISHEN_DATABASE_URL=postgresql_url) for _ in range(2)]


def test_of_sixteen_writers_on_two_servers_exactly_one_wins(pair):
    path = f"{MATCHES}/{pair[0].http.post(MATCHES, json=PLAYERS).json()['id']}/events"

    def write(number):
        body = {"expected_version": 1, "events": [{"type": "hand", "dealer": number % 4}]}
        return pair[number % 2].http.post(path, json=body).status_code

    with ThreadPoolExecutor(16) as writers:
        assert sorted(writers.map(write, range(16))) == [201] + [409] * 15
    assert [each.http.get(path).json()["version"] for each in pair] == [2, 2]


def test_a_time_limit_that_both_servers_watch_makes_each_move_once(pair):
    dealt = {**PLAYERS, "dealing": "service", "time_limit": 0.1}
    path = f"{MATCHES}/{pair[0].http.post(MATCHES, json=dealt).json()['id']}"
    eventually(lambda: pair[1].http.get(f"{path}/events").json()["version"] > 20)
    assert pair[0].http.get(f"{path}/report").json()["verdict"] == "clean"
    assert all("failed" not in each.output for each in pair)


def test_an_append_wakes_a_waiter_at_another_server_also_after_a_lost_connection(
    pair, postgresql_url
):
    path = f"{MATCHES}/{pair[0].http.post(MATCHES, json=PLAYERS).json()['id']}"
    penalty = {"kind": "penalty", "seat": 1, "points": 5, "reason": "迟到"}
    with ThreadPoolExecutor() as background, psycopg.connect(POSTGRESQL, autocommit=True) as admin:
        for version in (1, 2):
            waiting = background.submit(pair[1].http.get, f"{path}/events?after={version}&wait=50")
            eventually(lambda: "caishen_waiting_requests 1" in pair[1].http.get("/metrics").text)
            pair[0].http.post(f"{path}/rulings", json=penalty)
            assert waiting.result(20).json()["version"] == version + 1
            disconnect(admin, postgresql_url.rpartition("=")[2])


def test_a_reader_of_the_feed_misses_nothing_and_sees_nothing_twice(pair, postgresql_url):
    def write(number):
        http = pair[number % 2].http
        path = f"{MATCHES}/{http.post(MATCHES, json=PLAYERS).json()['id']}/rulings"
        for points in range(1, 16):
            penalty = {"kind": "penalty", "seat": 1, "points": points, "reason": "迟到"}
            http.post(path, json=penalty).raise_for_status()

    seen = []
    with closing(open_database(postgresql_url)) as database, ThreadPoolExecutor(8) as writers:
        writing = [writers.submit(write, number) for number in range(8)]
        while True:
            is_over = all(each.done() for each in writing)
            with database.read() as session:
                cursor = seen[-1].position if seen else 0
                seen += (page := feed.entries(session.connection(), cursor, 5))
            if is_over and not page:
                break
        with database.read() as session:
            matches = integrity.every_stream(session)
    assert [each.result() for each in writing] == [None] * len(matches)
    for match in matches:
        assert [entry.last_step for entry in seen if entry.stream == match] == list(range(1, 17))
