"""Followers that wait at a real server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from tests.support.feed import FEED, events_in, everything, page, types
from tests.support.matches.tables import END, SECOND, UNDERPAID, Table, refusal
from tests.support.serving import Process, await_waiters, bearer
from tests.support.tournaments.desk import Desk


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with closing(Process(tmp_path_factory.mktemp("site"), "serve")) as server:
        yield server


def spectator(server):
    return Desk(server.http).post("/tokens", role="spectator")


@contextmanager
def streamed(server, token, query="after=now", **headers):
    headers |= {"Accept": "text/event-stream", **bearer(token)}
    with server.http.stream("GET", f"{FEED}?{query}", headers=headers) as response:
        assert response.headers["Content-Type"].startswith("text/event-stream")
        yield events_in(response.iter_lines())


def test_a_stream_resumes_from_its_last_event_id_through_pages_of_backlog(site):
    start, token = page(site.http, after="now")["cursor"], spectator(site)["token"]
    table = Table.start(site.http, UNDERPAID, SECOND)
    first, *rest = everything(site.http, after=start)
    with streamed(site, token, "after=now&limit=1", **{"Last-Event-ID": first["cursor"]}) as items:
        assert [next(items) for _ in rest] == rest
        table.add(END)
        assert next(items)["type"] == "match_ended"


def test_a_revocation_ends_that_tokens_stream_and_no_other(site):
    revoked, kept = spectator(site), spectator(site)
    with streamed(site, revoked["token"]) as ended, streamed(site, kept["token"]) as going_on:
        site.http.delete(f"/api/v1/tokens/{revoked['id']}")
        table = Table.start(site.http)
        assert list(ended) == []
        assert next(going_on)["match_id"] == table.id
    await_waiters(site, 0)


def test_a_long_poll_that_is_renewed_gets_each_item_until_its_token_is_revoked(site):
    issued, cursor = spectator(site), page(site.http, after="now")["cursor"]

    def poll(wait=50):
        return site.http.get(f"{FEED}?after={cursor}&wait={wait}", headers=bearer(issued["token"]))

    admissions = set()
    with ThreadPoolExecutor() as background:
        for _ in range(3):
            waiting = background.submit(poll)
            await_waiters(site, 1)
            table = Table.start(site.http)
            answer = waiting.result(30)
            assert [item["match_id"] for item in answer.json()["items"]] == [table.id]
            cursor = answer.json()["cursor"]
            admissions.add(answer.headers["X-Request-Id"])
    assert len(admissions) < 3
    assert poll(1).json() == poll(1).json() == {"items": [], "cursor": cursor}
    site.http.delete(f"/api/v1/tokens/{issued['id']}")
    Table.start(site.http)
    assert refusal(poll()) == (401, "invalid_token")


def test_renewed_long_polls_count_against_the_limit_on_requests(start):
    server = start("serve", CAISHEN_REQUESTS_A_MINUTE="3")
    headers = bearer(spectator(server)["token"])
    page(server.http, after="now")
    Table.start(server.http)
    answers = [server.http.get(f"{FEED}?after=0&wait=5", headers=headers) for _ in range(8)]
    assert types(answers[2].json()["items"]) == ["match_started"]
    assert 429 in [answer.status_code for answer in answers]


def test_a_stop_answers_those_who_wait(start):
    server = start("serve")
    with streamed(server, spectator(server)["token"]) as items, ThreadPoolExecutor() as background:
        waiting = background.submit(page, server.http, wait=50)
        await_waiters(server, 2)
        server.process.terminate()
        assert waiting.result(30) == {"items": [], "cursor": "0"}
        assert list(items) == []
