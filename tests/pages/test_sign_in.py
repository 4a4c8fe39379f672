"""Links, cookies, several tokens in one browser, and what other sites cannot do."""

import pytest
from playwright.sync_api import expect

from tests.serving import DIRECTOR_TOKEN


def test_a_link_signs_in_and_leaves_its_token_nowhere(visit, site, token_for, size):
    visit.tolerate("404.*/desk")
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


def test_signing_out_of_one_token_keeps_the_other(visit, token_for):
    visit.tolerate("404.*/desk")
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
