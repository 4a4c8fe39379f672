"""A match, and the phones that have scanned its card."""

from contextlib import closing

import pytest

from tests.support.pages.at_the_table import Match
from tests.support.pages.browsing import OFFLINE
from tests.support.pages.wifi import Wifi


@pytest.fixture
def match(site):
    return Match(site)


@pytest.fixture
def wifi(visit, site):
    """The test's pages reach the server through it."""
    with closing(Wifi(site)) as relay:
        visit.url = visit.url.replace(f":{site.port}", f":{relay.port}")
        visit.tolerate(OFFLINE)
        yield relay


@pytest.fixture
def phone(visit, match, token_for):
    """Each call is another phone that has scanned the same card."""
    token = token_for("recorder", match_id=match.id)
    return lambda size="phone": visit(token=token, size=size)
