"""PostgreSQL as hosting companies set it up."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.servers import own_servers, require
from tests.support.service.uploads import log, once, send
from tests.support.tournaments.desk import Desk


@pytest.fixture(scope="module")
def postgresql():
    require("initdb", "redis-server")
    with own_servers() as (own, _):
        yield own


def assert_a_day_can_be_run(server):
    desk = Desk.start(server.http, [f"𠮷田{number}" for number in range(32)], rounds=1)
    with ThreadPoolExecutor(8) as tables:
        list(tables.map(lambda card: desk.totals(card, [9, 1, -3, -7]), desk.open(1)))
    desk.post("rounds/1/close")
    assert sorted(row["score"] for row in desk.rows().values()) == sorted([9, 1, -3, -7] * 8)
    assert len(desk.get("/matches?name=𠮷田31")["matches"]) == 1
    assert once(server, send(server, log()))["status"] == "done"


def test_it_works_behind_pgbouncer_in_transaction_mode(postgresql, start):
    require("pgbouncer")
    with postgresql.behind_pgbouncer() as url:
        assert_a_day_can_be_run(start("serve", CAISHEN_DATABASE_URL=url))


def test_it_works_on_a_sql_ascii_database(postgresql, start):
    url = postgresql.create_database("ascii", "SQL_ASCII")
    assert_a_day_can_be_run(start("serve", CAISHEN_DATABASE_URL=url))


def test_a_latin1_database_is_refused_at_the_start(postgresql, start):
    refused = start("serve", CAISHEN_DATABASE_URL=postgresql.create_database("latin", "LATIN1"))
    assert refused.process.wait() == 2
    assert "LATIN1" in refused.output and "Traceback" not in refused.output


def test_an_outage_costs_the_log_one_short_line_a_request(postgresql, start):
    server = start("serve", CAISHEN_DATABASE_URL=postgresql.create_database("outage"))
    postgresql.crash()
    try:
        refused = server.http.get("/api/v1/matches")
    finally:
        postgresql.start()
    assert (refused.status_code, refused.json()["code"]) == (503, "database_unavailable")
    [line] = [each for each in server.output.splitlines() if refused.json()["request_id"] in each]
    assert "The database cannot be used" in line and "Traceback" not in line
    assert server.http.get("/api/v1/matches").json()["matches"] == []
