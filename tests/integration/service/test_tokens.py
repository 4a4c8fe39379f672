import logging

import pytest
from sqlalchemy import select

from service.api.guard import FAILED_SIGN_INS_A_MINUTE
from service.auth.throttle import Throttle
from service.db.tables import StoredToken
from service.errors import TooManyRequestsError
from service.runtime.logs import JsonFormatter

TOKENS = "/api/v1/tokens"


def test_a_token_works_until_the_moment_it_is_revoked(client, client_for):
    issued = client.post(TOKENS, json={"role": "referee", "label": "裁判甲"}).json
    referee = client_for(issued["token"])
    me = referee.get("/api/v1/me").json
    assert (me["role"], me["label"], me["author"]) == ("referee", "裁判甲", issued["author"])
    assert client.delete(f"{TOKENS}/{issued['id']}").status_code == 204
    assert referee.get("/api/v1/me").json["code"] == "invalid_token"
    assert client.get(TOKENS).json["tokens"][0]["revoked"] is not None
    assert client.delete(f"{TOKENS}/unknown").status_code == 404


def test_a_token_is_never_stored_listed_or_logged(client, client_for, installation, caplog):
    caplog.set_level(logging.INFO, "service")
    token = client.post(TOKENS, json={"role": "referee"}).json["token"]
    for path in (f"/api/v1/key?token={token}", f"/{token}", f"/api/v1/submissions/{token}"):
        response = client_for(token).get(path)
    logged = "\n".join(map(JsonFormatter().format, caplog.records))
    with installation.database.read() as session:
        stored = repr(session.connection().execute(select(StoredToken)).one())
    assert response.headers["X-Request-Id"] in logged
    assert token not in logged + stored + client.get(TOKENS).text


@pytest.mark.parametrize(
    "body",
    [
        {"role": "player"},
        {"role": "player", "tournament_id": "t", "seat": 1},
        {"role": "recorder"},
        {"role": "director", "tournament_id": "t"},
    ],
)
def test_a_role_must_have_a_scope_that_suits_it(client, body):
    assert client.post(TOKENS, json=body).json["code"] == "invalid_scope"


def test_a_token_cannot_name_a_match_that_does_not_exist(client):
    refused = client.post(TOKENS, json={"role": "recorder", "match_id": "typo"})
    assert refused.json["code"] == "match_not_found"


def test_failed_sign_ins_are_limited_without_locking_out_the_venue(client_for, client_as):
    guesser = client_for("a-mistyped-token")
    answers = [guesser.get("/api/v1/key") for _ in range(FAILED_SIGN_INS_A_MINUTE + 1)]
    assert [answer.status_code for answer in answers[-2:]] == [401, 429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 60
    assert client_as("referee").get("/api/v1/key").status_code == 200


def test_a_throttle_counts_each_key_apart_and_forgets_after_a_minute():
    times = iter([0, 1, 2, 60])
    throttle = Throttle(1, "slow_down", clock=lambda: next(times))
    throttle.count("a")
    throttle.count("b")
    with pytest.raises(TooManyRequestsError, match="58 seconds"):
        throttle.count("a")
    throttle.count("a")


def test_a_short_directors_token_is_refused_at_the_start(start):
    refused = start("serve", CAISHEN_DIRECTOR_TOKEN="fifteen-letters")
    assert refused.process.wait() == 2
    assert "at least 16" in refused.output and "fifteen-letters" not in refused.output
    assert start("serve", CAISHEN_DIRECTOR_TOKEN="sixteen-letters!").http is not None
