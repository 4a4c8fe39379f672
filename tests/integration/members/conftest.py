import pytest

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import client_of


@pytest.fixture
def club(app):
    with client_of(app, DIRECTOR_TOKEN) as http:
        yield Club(http)
