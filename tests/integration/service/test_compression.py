"""What is compressed, and what a browser may keep."""

import gzip

from service.web.assets import asset_url
from tests.support.serving import DIRECTOR_TOKEN, bearer

GZIP = {"Accept-Encoding": "gzip, deflate"}


def test_answers_pages_and_static_files_are_compressed_for_those_who_ask(client):
    for path in ("/openapi.json", "/calculator", asset_url("tiles.svg")):
        plain, packed = client.get(path), client.get(path, headers=GZIP)
        assert "Content-Encoding" not in plain.headers
        assert packed.headers["Content-Encoding"] == "gzip"
        assert "Accept-Encoding" in packed.vary
        assert gzip.decompress(packed.data) == plain.data
        assert len(packed.data) < len(plain.data) / 2


def test_a_short_answer_and_one_that_holds_tokens_are_not_compressed(client):
    assert "Content-Encoding" not in client.get("/api/v1/me", headers=GZIP).headers
    links = [f"http://venue.test/sign-in#{DIRECTOR_TOKEN}"] * 2
    created = client.post("/api/v1/qr-codes", json={"links": links}, headers=GZIP)
    assert len(created.json["codes"]) == 2
    assert len(created.data) > 1000
    assert "Content-Encoding" not in created.headers


def test_a_static_file_is_kept_whatever_the_cookies(client_for):
    browser = client_for()
    browser.post("/sign-in", headers=bearer(DIRECTOR_TOKEN))
    for name in ("joined/js/shell.js", "css/base.css", "logo.svg"):
        response = browser.get(asset_url(name), headers=GZIP)
        assert "Cookie" not in response.vary
        assert response.cache_control.immutable
    assert browser.get("/static/older/js/shell.js").cache_control.no_cache
    assert browser.get(asset_url("../assets.py")).status_code == 404
