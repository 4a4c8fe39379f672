"""Links, cookies, several tokens in one browser, and what other sites cannot do."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.games import Game
from tests.support.serving import DIRECTOR_TOKEN


def test_a_link_signs_in_and_leaves_its_token_in_no_log_and_behind_no_back_button(
    visit, site, token_for, size
):
    token = token_for("referee")
    page = visit(token=token, size=size)
    assert page.url == f"{visit.url}/desk"
    assert page.evaluate("document.cookie") == ""
    assert page.evaluate("fetch('/api/v1/me').then(r => r.json())")["role"] == "referee"
    page.go_back()
    assert token not in page.url
    assert token not in site.output + (site.data / "caishen.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(("pasted", "words"), [("cs_wrong", "unknown"), ("令牌", "not a sign-in")])
def test_a_wrong_token_is_explained(visit, pasted, words):
    visit.tolerate("401")
    page = visit("/sign-in")
    page.get_by_label("paste your link").fill(pasted)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(words)


def test_a_refused_link_leaves_the_address_too(visit):
    visit.tolerate("401")
    page = visit("/sign-in#cs_revoked")
    expect(page.get_by_role("alert")).to_contain_text("revoked")
    assert page.url == f"{visit.url}/sign-in"


def test_signing_out_of_one_token_keeps_the_other(visit, token_for):
    page = visit("/sign-in", DIRECTOR_TOKEN)
    visit.sign_in(page, token_for("referee"))
    page.goto("/sign-in")
    page.get_by_label("Signed in").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Sign out").first.click()
    expect(page.get_by_label("Signed in")).to_have_text("Referee")


def test_the_language_switch_is_remembered_and_the_api_follows_it(visit):
    visit.tolerate("401")
    page = visit("/sign-in", language="en")
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("heading")).to_have_text("登录")
    assert page.evaluate("fetch('/api/v1/me').then(r => r.json())")["title"] == "尚未登录"


def test_the_prompt_takes_a_pasted_link_and_then_shows_the_page_that_was_asked_for(visit, site):
    visit.tolerate("401")
    game = Game(site, title="Final")
    page = visit(game.path)
    page.get_by_label("paste your link").fill(f" {visit.url}/sign-in#{DIRECTOR_TOKEN} ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Final")


def test_each_page_acts_as_the_token_that_suits_it(visit, site, token_for):
    game, other = Game(site), Game(site)
    page = visit(token=game.tokens[1])
    assert page.url.startswith(visit.url + game.path)
    visit.sign_in(page, token_for("recorder", match_id=game.id))
    assert page.url == f"{visit.url}{game.path}/record"
    visit.sign_in(page, DIRECTOR_TOKEN)

    def role_at(path):
        page.goto(path)
        return page.evaluate("JSON.parse(document.body.dataset.page).caller.role")

    paths = [game.path, f"{game.path}/record", other.path, "/matches"]
    assert [role_at(path) for path in paths] == ["player", "recorder", "director", "director"]
