import pytest

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of


@pytest.fixture
def desk(app):
    return Desk.start(client_of(app, DIRECTOR_TOKEN), 8, rounds=2)
