from functools import partial

import pytest

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import client_of
from tests.support.tournaments.night import Night


@pytest.fixture
def http(app):
    with client_of(app, DIRECTOR_TOKEN) as client:
        yield client


@pytest.fixture
def night(http):
    """Starts one, and gives its secretary's desk: `night(8, tables=2)`."""
    return partial(Night.begin, http)
