"""Servers that share one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from service.application.installation import Installation
from service.runtime.relay import Relay
from service.settings import Settings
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


def test_news_of_an_append_reaches_another_server_also_after_a_lost_connection(
    postgresql_url, start, tmp_path
):
    """The waiter here does not poll, so only the relay can wake it."""
    server = start("serve", CAISHEN_DATABASE_URL=postgresql_url)
    match_id = server.http.post(MATCHES, json=PLAYERS).json()["id"]
    penalty = {"kind": "penalty", "seat": 1, "points": 5, "reason": "迟到"}
    with (
        ThreadPoolExecutor() as background,
        closing(Installation.open(Settings(tmp_path, postgresql_url))) as other,
        other.news.listening(match_id) as news,
        psycopg.connect(POSTGRESQL, autocommit=True) as admin,
    ):

        def is_heard():
            server.http.post(f"{MATCHES}/{match_id}/rulings", json=penalty)
            return news.wait(0.2)

        for _ in range(2):
            news.clear()
            hearing = background.submit(Relay(other).hear)
            eventually(is_heard, seconds=20)
            disconnect(admin, postgresql_url.rpartition("=")[2])
            assert hearing.exception(timeout=20)


def test_news_of_more_matches_than_one_message_holds_all_arrives(postgresql_url, tmp_path):
    settings = Settings(tmp_path, postgresql_url)
    streams = [f"{number:0100}" for number in range(1000)]  # as long as an imported id may be
    with (
        ThreadPoolExecutor() as background,
        closing(Installation.open(settings)) as teller,
        closing(Installation.open(settings)) as hearer,
    ):
        woken, relay = set(), Relay(teller)
        hearer.news.wake = woken.add
        hearing = background.submit(Relay(hearer).hear)

        def is_all_heard():
            for stream in streams:
                teller.news.announce(stream)
            relay.tell()
            return woken == set(streams)

        try:
            assert eventually(is_all_heard, seconds=20)
        finally:
            hearer.stopping.set()
            hearing.result()
