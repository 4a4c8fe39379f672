from functools import partial

import pytest

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, client_of


@pytest.fixture
def tournament(app):
    """Starts one, and gives its director's desk: `tournament(8, rounds=2)`."""
    with client_of(app, DIRECTOR_TOKEN) as http:
        yield partial(Desk.start, http)
