import re
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from marshmallow import ValidationError

from events.play import Discard, PlayEvent
from service.api.blueprint import allow
from service.api.bodies import MAX_BODY_BYTES
from service.api.fields import Typed
from service.app import create_app
from service.cli.main import main
from tests.support.serving import DIRECTOR_TOKEN, bearer

TOKENS = "/api/v1/tokens"
BAD_BODIES = [
    (b"{", 400, "malformed_json"),
    (b'{"label": "\xff"}', 400, "malformed_json"),
    (b'{"role": "referee", "label": "\\ud800"}', 400, "malformed_json"),
    (b'{"seat": 1e999}', 400, "malformed_json"),
    (b'{"seat": ' + b"9" * 9000 + b"}", 400, "malformed_json"),
    (b'{"seat": ' + b"9" * 30 + b"}", 422, "number_too_large"),
    (b'{"role": "referee", "label": "a\\u0000"}', 422, "nul_in_text"),
    (b"[" * 40 + b"]" * 40, 422, "nested_too_deep"),
    (b"[" * 100_000 + b"]" * 100_000, 422, "nested_too_deep"),
    (b"", 422, "invalid_request"),
    (b"[]", 422, "invalid_request"),
    (b"null", 422, "invalid_request"),
    (b'{"role": "player", "seat": 1.5}', 422, "invalid_request"),
    (b" " * (MAX_BODY_BYTES + 1), 413, "too_large"),
]
BAD_ADDRESSES = [
    ("/api/v1/nothing", 404, "not_found"),
    ("/api/v1/tokens/1", 405, "method_not_allowed"),
    ("/api/v1/submissions/%00", 422, "nul_in_text"),
    ("/api/v1/submissions/%ed%a0%80", 404, "submission_not_found"),
    ("/api/v1/matches?rules=%00", 422, "nul_in_text"),
    ("/api/v1/matches?limit=" + "9" * 5000, 422, "invalid_request"),
    ("/api/v1/matches?since=0001-01-01T00:00:00%2B09:00", 422, "invalid_request"),
    ("/api/v1/matches?cursor=甲", 422, "invalid_cursor"),
    ("/api/v1/matches?cursor=W10", 422, "invalid_cursor"),
]


def problem(response):
    assert response.content_type == "application/problem+json"
    assert response.json["status"] == response.status_code
    assert response.json["request_id"] == response.headers["X-Request-Id"]
    return response.status_code, response.json["code"]


def test_a_bad_body_is_a_problem_with_a_stable_code(client):
    for body, status, code in BAD_BODIES:
        assert problem(client.post(TOKENS, data=body)) == (status, code), body[:50]


def test_a_bad_address_is_a_problem_with_a_stable_code(client):
    for address, status, code in BAD_ADDRESSES:
        assert problem(client.get(address)) == (status, code), address[:50]
    assert client.get("/api/v1/tokens/1").headers["Allow"] == "DELETE"


def test_a_crash_is_a_problem_that_gives_nothing_away(app, client):
    app.add_url_rule("/crash", "crash", allow("director")(lambda: {}["a concealed tile"]))
    response = client.get("/crash")
    assert problem(response) == (500, "internal_error")
    assert "concealed" not in response.text


def test_problems_speak_the_language_asked_for_and_leave_chinese_unescaped(client):
    def title(query="", accept=""):
        return client.get(f"/nothing{query}", headers={"Accept-Language": accept}).text

    assert "找不到" in title("?lang=zh", "en")
    assert "找不到" in title(accept="fr, zh-CN;q=0.9, en;q=0.8")
    assert "Not Found" in title("?lang=en", "zh")
    assert "Not Found" in title(accept="*")


def test_what_is_wrong_with_each_field_is_said_in_chinese(client):
    errors = client.post("/api/v1/matches?lang=zh", json={"base": 0, "colour": 1}).json["errors"]
    assert errors == {
        "players": "必须填写",
        "base": "应为 1 到 1,000,000 的整数，而不是 0",
        "colour": "不是这个请求的字段",
    }
    listing = client.get("/api/v1/matches?lang=zh&limit=0").json
    assert listing["detail"] == "每页条数应在 1 到 500 之间。"
    body = {"expected_version": 1, "events": [{"type": "end"}, {"type": "hand", "dealer": 4}]}
    detail = client.post("/api/v1/matches/1/events?lang=zh", json=body).json["detail"]
    assert detail == "庄家（第 2 项）应为 0 到 3 的整数，而不是 4。"


def test_the_limits_on_rate_and_upload_size_follow_the_settings(installation, client):
    token = client.post(TOKENS, json={"role": "referee"}).json["token"]
    settings = replace(installation.settings, requests_a_minute=2, upload_megabytes=1)
    tight = create_app(replace(installation, settings=settings)).test_client()
    answers = [tight.get("/api/v1/key", headers=bearer(token)) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    big = tight.post("/api/v1/submissions", data=b" " * 2**21, headers=bearer(DIRECTOR_TOKEN))
    assert problem(big) == (413, "too_large")
    assert "1 MB" in big.json["detail"]


def test_one_field_reads_any_event_and_says_what_is_wrong():
    field = Typed(list[PlayEvent])
    assert field.deserialize([{"type": "discard", "seat": 1, "tile": "E"}]) == [Discard(1, "E")]
    with pytest.raises(ValidationError, match="from 0 to 3, not 4"):
        field.deserialize([{"type": "discard", "seat": 4, "tile": "E"}])


def test_openapi_yaml_is_what_the_code_generates():
    committed = Path(__file__).parents[3].joinpath("openapi.yaml").read_text(encoding="utf-8")
    is_current = CliRunner().invoke(main, ["openapi"]).stdout == committed
    assert is_current, "run: caishen openapi > openapi.yaml"


def test_the_reference_is_served_from_local_files(client_for):
    public = client_for()
    assert "://" not in public.get("/docs/").text.replace("http://localhost/", "")
    with public.get("/docs/swagger-ui-bundle.js") as script:
        assert script.status_code == 200
    assert "/api/v1/submissions" in public.get("/openapi.json").json["paths"]


def test_every_route_refuses_a_parameter_that_it_does_not_have(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    for path, operations in paths.items():
        for method in operations.keys() - {"parameters"} if path.startswith("/api/") else ():
            address = re.sub(r"{\w+}", "1", path)
            answer = server.http.request(method, address, params={"verdit": "flagged"})
            if answer.status_code != 403:  # a few are not the director's
                assert list(answer.json()["errors"]) == ["verdit"], (method, path)


def test_a_misspelt_filter_is_named_beside_the_right_ones(server):
    refusal = server.http.get("/api/v1/submissions?staus=failed&lang=zh").json()
    assert refusal["status"] == 422
    assert "staus" in refusal["detail"]
    assert "cursor、lang、limit、status" in refusal["detail"]


def test_a_filter_with_two_values_is_refused(server):
    refusal = server.http.get("/api/v1/submissions?status=failed&status=done").json()
    assert (refusal["status"], refusal["errors"]) == (422, {"status": "can be given only once"})
