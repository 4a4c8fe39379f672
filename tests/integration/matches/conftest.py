import pytest

from tests.support.matches.stacking import Stacker
from tests.support.matches.tables import Table


@pytest.fixture
def new_table(client):
    """Starts a match as the director: `new_table(won(0), rules="arena")`."""
    return lambda *hands, **match: Table.start(client, *hands, **match)


@pytest.fixture
def stacker(monkeypatch):
    return Stacker(monkeypatch)
