"""A client that follows a match, and asks again each time from the version that it was given."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.matches.tables import API, UNDERPAID, Table, accepted, move
from tests.support.serving import await_waiters, bearer


@pytest.fixture
def table(server):
    return Table.start(server.http, UNDERPAID[:1])


@pytest.fixture
def issued(server, table):
    body = {"role": "recorder", "match_id": table.id}
    return accepted(server.http.post(f"{API}/tokens", json=body))


@pytest.fixture
def poll(server, table, issued):
    def ask(after, wait=60):
        address = f"{API}/matches/{table.id}/events?after={after}&wait={wait}"
        return server.http.get(address, headers=bearer(issued["token"]), timeout=30)

    return ask


def add_move(table):
    accepted(table.post("/events", expected_version=table.version, events=[move(0, "pass")]))


def test_it_gets_each_event_whether_that_comes_before_its_request_or_after(server, table, poll):
    assert poll(0).json()["version"] == 2
    with ThreadPoolExecutor() as background:
        for version in (2, 4, 6):
            waiting = background.submit(poll, version)
            await_waiters(server, 1)
            add_move(table)
            assert waiting.result().json()["version"] == version + 1
            add_move(table)
            assert len(poll(version + 1).json()["events"]) == 1
    assert len(poll(5).json()["events"]) == 3


def test_it_is_told_that_nothing_came_when_its_time_is_up(poll):
    answers = [poll(2, wait=0.1).json() for _ in range(3)]
    assert [(each["version"], each["events"]) for each in answers] == [(2, [])] * 3


def test_a_revocation_ends_its_wait(server, issued, poll):
    assert poll(0).json()["version"] == 2
    with ThreadPoolExecutor() as background:
        waiting = background.submit(poll, 2)
        await_waiters(server, 1)
        server.http.delete(f"{API}/tokens/{issued['id']}").raise_for_status()
        assert waiting.result().status_code == 401
    assert poll(2).status_code == 401
