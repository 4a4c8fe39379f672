"""Writers that race, in one server or in two on one database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from service.app import create_app
from service.application.installation import Installation
from service.projections import catalog
from tests.support.matches.tables import SECOND, THIRD, UNDERPAID, Table, accepted, move, refusal
from tests.support.service.uploads import listed
from tests.support.serving import DIRECTOR_TOKEN, bearer

WRITERS = 16


@pytest.fixture
def apps(app, installation):
    """On PostgreSQL, the second is another installation, with caches and locks of its own."""
    if not installation.settings.database_url.startswith("postgresql"):
        yield app, app
        return
    with closing(Installation.open(installation.settings)) as other:
        yield app, create_app(other)


def through(app, table):
    return Table(app.test_client(), table.created, bearer(DIRECTOR_TOKEN))


def race(apps, table, act, writers=WRITERS):
    barrier = Barrier(writers)

    def run(number):
        caller = through(apps[number % 2], table)
        barrier.wait()
        return act(caller, number)

    with ThreadPoolExecutor(writers) as pool:
        return list(pool.map(run, range(writers)))


def test_racing_writers_neither_double_nor_lose_an_append(apps, new_table):
    table = new_table()
    rivals = race(apps, table, lambda t, _: t.post("/events", expected_version=1, events=UNDERPAID))
    assert sorted(response.status_code for response in rivals) == [201] + [409] * (WRITERS - 1)

    retries = race(
        apps, table, lambda t, _: t.post("/events", "k", expected_version=4, events=SECOND)
    )
    assert [accepted(response) for response in retries] == [retries[0].json] * WRITERS

    penalties = race(apps, table, lambda t, _: t.try_ruling("penalty", seat=0, points=1))
    assert sorted(accepted(response)["step"] for response in penalties) == list(range(8, 24))
    assert [through(app, table).official for app in apps] == [[-20, -3, 10, -3]] * 2


def test_answers_that_arrive_together_bring_one_outcome(apps, new_table):
    table = new_table(dealing="service")
    for _ in range(5):
        discard = table.read("/state")["legal_actions"][-1]
        version = table.add(discard)["version"]

        def answer(caller, number, seat=discard["seat"], version=version):
            passing = [move((seat + 1 + number) % 4, "pass")]
            return caller.post("/events", expected_version=version, events=passing)

        versions = [accepted(response)["version"] for response in race(apps, table, answer, 3)]
        assert sorted(versions) == [version, version, version + 1]


def test_the_list_is_right_after_another_server_appends_between_two_reads(
    client, new_table, installation, monkeypatch
):
    table = new_table()
    with installation.database.read() as session:
        stale = catalog.find(session, table.created["id"])
    version = table.add(*UNDERPAID)["version"]
    with monkeypatch.context() as racing:
        racing.setattr(catalog, "find", lambda *_: stale)
        accepted(table.post("/undo", expected_version=version))
    assert [len(listed(client, verdict=each)) for each in ("clean", "flagged")] == [1, 0]


def test_a_server_that_missed_an_append_answers_as_one_that_saw_it(apps, new_table):
    table = new_table(UNDERPAID)
    first = accepted(
        through(apps[1], table).post("/events", "k", expected_version=4, events=SECOND)
    )
    assert refusal(table.post("/events", expected_version=4, events=SECOND))[0] == 409

    version = table.add(*THIRD)["version"]
    reused = table.post("/events", "k", expected_version=version, events=SECOND)
    assert refusal(reused) == (422, "idempotency_key_reused")
    assert accepted(table.post("/events", "k", expected_version=4, events=SECOND)) == first

    through(apps[1], table).rule("penalty", seat=0, points=1)
    assert accepted(table.post("/events", expected_version=version, events=SECOND))["step"] == 12


def test_an_answer_to_a_discard_that_another_server_voided_is_refused(apps, new_table):
    table = new_table(dealing="service")
    discard = table.read("/state")["legal_actions"][-1]
    version = table.add(discard)["version"]
    through(apps[1], table).rule("void_hand", hand=1)
    passing = [move((discard["seat"] + 1) % 4, "pass")]
    assert refusal(table.post("/events", expected_version=version, events=passing))[0] == 409
    assert table.read("/answers")["answers"] == []


def test_a_revocation_holds_in_every_server_once_it_is_answered(apps, client):
    for _ in range(3):
        issued = client.post("/api/v1/tokens", json={"role": "referee"}).json
        asking = {"path": "/api/v1/me", "headers": bearer(issued["token"])}
        assert [app.test_client().get(**asking).status_code for app in apps] == [200, 200]
        client.delete(f"/api/v1/tokens/{issued['id']}")
        assert [app.test_client().get(**asking).status_code for app in apps] == [401, 401]
