"""A match, and the phones that have scanned its card."""

import pytest

from tests.support.pages.at_the_table import Match


@pytest.fixture
def match(site):
    return Match(site)


@pytest.fixture
def phone(visit, match, token_for):
    """Each call is another phone that has scanned the same card."""
    token = token_for("recorder", match_id=match.id)
    return lambda size="phone": visit(token=token, size=size)
