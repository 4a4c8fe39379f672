"""Leaving WeChat for the phone's browser, which is given the address and nothing else."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages.games import SHEET, Game

WECHAT = "Mozilla/5.0 (Linux; Android 10; wv) Chrome/86.0.4240.99 Mobile MicroMessenger/8.0.30"


@pytest.fixture
def game(site):
    return Game(site, SHEET, title="Final")


@pytest.fixture
def token(game, token_for):
    return token_for("player", match_id=game.id, seat=1)


def passed_on(visit, wechat):
    expect(wechat.get_by_role("heading", name="Continue in your browser")).to_be_visible()
    return visit(wechat.url, size="phone")


def test_a_download_goes_through_the_browser(visit, site, game, token):
    wechat = visit(game.path, token, "phone", user_agent=WECHAT)
    wechat.locator("a[href*='/receipt']").dispatch_event("click")
    browser = passed_on(visit, wechat)
    with browser.expect_download() as started:
        browser.get_by_role("link", name="Download").click()
    assert started.value.suggested_filename == f"receipt-{game.id}.json"
    assert json.loads(started.value.path().read_bytes()) == game.get("/receipt")
    logged = site.output + (site.data / "caishen.log").read_text(encoding="utf-8")
    assert token not in wechat.url + logged
    assert wechat.url.partition("#")[2] not in logged


def test_a_page_opens_in_the_browser_signed_in(visit, game, token):
    wechat = visit(f"{game.path}?hand=1", token, "phone", user_agent=WECHAT)
    wechat.get_by_label("Signed in").click()
    wechat.get_by_role("button", name="Open in the browser").click()
    browser = passed_on(visit, wechat)
    expect(browser.get_by_role("heading", level=1)).to_have_text("Final")
    assert browser.evaluate("JSON.parse(document.body.dataset.page).seat") == 1


def test_an_address_that_was_cut_short_says_what_to_do(visit):
    visit.tolerate("403")
    expect(visit("/hand-over#abc").get_by_role("alert")).to_contain_text("Go back to the page")
