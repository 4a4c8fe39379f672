import pytest

from tests.support.matches.tables import Table
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of


@pytest.fixture
def new_table(client):
    return lambda *hands, **match: Table.start(client, *hands, players=list("ABCD"), **match)


@pytest.fixture
def tournament_table(app, client):
    """Starts a tournament, and gives its desk and its one table, of A, B, C and D in that order."""

    def start(**setup):
        desk = Desk.start(http, list("ABCD"), rounds=1, **setup)
        [card] = desk.open(1, [0, 1, 2, 3])
        recorder = desk.post("/tokens", role="recorder", match_id=card["match"])["token"]
        return desk, Table(client, {"id": card["match"], "recorder_token": recorder})

    with client_of(app, DIRECTOR_TOKEN) as http:
        yield start
