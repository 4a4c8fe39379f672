from functools import partial

import pytest

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of


@pytest.fixture
def tournament(http):
    """Starts one, and gives its director's desk: `tournament(8, rounds=2)`."""
    return partial(Desk.start, http)


@pytest.fixture
def http(app):
    """The director's client."""
    with client_of(app, DIRECTOR_TOKEN) as client:
        yield client
