"""What the cookie and the pages' headers allow, seen without a browser."""

import pytest

from service.web.assets import asset_url
from service.web.keyring import ACTING_HEADER, MAX_TOKENS
from tests.support.serving import DIRECTOR_TOKEN, bearer

NEW_MATCH = {"players": ["甲", "乙", "丙", "丁"]}


@pytest.fixture
def browser_client(client_for):
    signed_in = client_for()
    signed_in.post("/sign-in", headers=bearer(DIRECTOR_TOKEN))
    return signed_in


def issue(client, role, **scope):
    return client.post("/api/v1/tokens", json={"role": role, **scope}).json


@pytest.mark.parametrize("path", ["/api/v1/matches", "/sign-out"])
def test_a_write_with_the_cookie_alone_is_refused(browser_client, path):
    headers = {"Accept": "application/json"}
    refused = browser_client.post(path, json=NEW_MATCH, headers=headers)
    assert (refused.status_code, refused.json["code"]) == (403, "cross_site_request")
    headers[ACTING_HEADER] = "director"
    assert browser_client.post(path, json=NEW_MATCH, headers=headers).status_code < 300


def test_naming_a_token_that_the_browser_does_not_hold_gives_nothing(client, client_for):
    referee = client_for()
    referee.post("/sign-in", headers=bearer(issue(client, "referee")["token"]))
    assert referee.get("/api/v1/me", headers={ACTING_HEADER: "director"}).status_code == 401


def test_a_revoked_token_stops_at_once_and_the_others_go_on(client, browser_client):
    referee = issue(client, "referee")
    browser_client.post("/sign-in", headers=bearer(referee["token"]))
    as_referee = {ACTING_HEADER: referee["author"]}
    assert browser_client.get("/api/v1/me", headers=as_referee).json["role"] == "referee"
    client.delete(f"/api/v1/tokens/{referee['id']}")
    assert browser_client.get("/api/v1/me", headers=as_referee).json["code"] == "signed_out"
    assert browser_client.get("/api/v1/me").json["role"] == "director"


def test_scanning_many_table_cards_never_pushes_the_director_out(client, browser_client):
    match_id = client.post("/api/v1/matches", json=NEW_MATCH).json["id"]
    for _ in range(MAX_TOKENS + 2):
        card = issue(client, "recorder", match_id=match_id)
        browser_client.post("/sign-in", headers=bearer(card["token"]))
    assert browser_client.get("/api/v1/me").json["role"] == "director"
    assert (
        browser_client.get("/api/v1/me", headers={ACTING_HEADER: card["author"]}).status_code == 200
    )


def test_a_page_takes_the_header_and_has_a_strict_policy(client):
    answer = client.get("/matches")
    policy = answer.headers["Content-Security-Policy"]
    assert answer.status_code == 200
    assert "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert answer.headers["Referrer-Policy"] == "no-referrer"


def test_errors_are_pages_for_people_and_problems_for_scripts(client):
    assert "There is no such match." in client.get("/matches/none").text
    assert client.get("/matches/none").mimetype == "text/html"
    assert client.get("/nowhere", headers={"Accept": "text/html"}).mimetype == "text/html"
    assert client.get("/api/v1/matches/none").json["code"] == "match_not_found"


def test_assets_are_cached_for_good_only_under_their_own_edition(client):
    with client.get(asset_url("js/shell.js")) as current:
        assert current.mimetype == "text/javascript"
        assert current.cache_control.immutable
    with client.get("/static/older/js/shell.js") as older:
        assert older.cache_control.no_cache
