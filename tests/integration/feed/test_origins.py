"""Which other sites may call the API from a browser."""

import pytest

from tests.support.feed import FEED
from tests.support.matches.tables import refusal

ORIGINS = "/api/v1/origins"
SITE = "https://club.example.org"
ALLOWED = "Access-Control-Allow-Origin"


def preflight(client, origin):
    headers = {"Origin": origin, "Access-Control-Request-Method": "GET"}
    return client.options(FEED, headers=headers)


def test_only_an_allowed_origin_is_answered_and_never_with_cookies(client, client_for):
    assert ALLOWED not in preflight(client_for(), SITE).headers
    stored = client.put(ORIGINS, json={"origins": [" HTTPS://Club.Example.org:443/", SITE]})
    assert stored.json == client.get(ORIGINS).json == {"origins": [SITE]}

    asked, read = preflight(client_for(), SITE), client.get(FEED, headers={"Origin": SITE})
    assert (asked.status_code, asked.headers[ALLOWED], read.headers[ALLOWED]) == (204, SITE, SITE)
    assert "Authorization" in asked.headers["Access-Control-Allow-Headers"]
    assert "Caishen-As" not in asked.headers["Access-Control-Allow-Headers"]
    assert not any("Access-Control-Allow-Credentials" in each.headers for each in (asked, read))
    assert ALLOWED not in preflight(client_for(), f"{SITE}.example.net").headers
    assert ALLOWED not in client.get("/", headers={"Origin": SITE}).headers

    client.put(ORIGINS, json={"origins": ["*"]})
    assert preflight(client_for(), "null").headers[ALLOWED] == "null"
    client.put(ORIGINS, json={"origins": []})
    assert ALLOWED not in client.get(FEED, headers={"Origin": SITE}).headers


@pytest.mark.parametrize("typed", ["club.example.org", f"{SITE}/results", "null"])
def test_what_is_no_origin_is_refused_and_changes_nothing(client, typed):
    client.put(ORIGINS, json={"origins": [SITE]})
    assert refusal(client.put(ORIGINS, json={"origins": [typed]})) == (422, "invalid_origin")
    assert client.get(ORIGINS).json == {"origins": [SITE]}
