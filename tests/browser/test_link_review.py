"""The director's review of the links after a restore."""

import re

import pytest
from playwright.sync_api import expect

from service.application.backups.files import back_up, restore
from service.settings import Settings
from tests.support.pages.games import Game


@pytest.fixture
def restored(start, tmp_path):
    """A server on a backup of one table and two referees, with no director's token of its own."""
    first = start("serve")
    game = Game(first, title="Final")
    referees = [
        first.http.post("/api/v1/tokens", json={"role": "referee", "label": label}).json()["token"]
        for label in ("Kept", "Dismissed")
    ]
    back_up(Settings(first.data), tmp_path / "backup")
    restore(Settings(tmp_path / "new"), tmp_path / "backup")
    second = start("serve", CAISHEN_DATA=str(tmp_path / "new"), CAISHEN_DIRECTOR_TOKEN=None)
    return second, game, referees


@pytest.fixture
def site(restored):
    return restored[0]


def test_cards_work_again_after_the_review_and_a_revoked_link_does_not(visit, restored, size):
    visit.tolerate("401")
    server, game, (kept, dismissed) = restored
    phone = visit(f"/sign-in#{game.tokens[0]}", size="phone")
    expect(phone.get_by_role("alert")).to_contain_text("once the director has reviewed")

    page = visit(token=re.search(r"cs_\S+", server.output)[0], size=size)
    expect(page.locator(".restored")).to_contain_text("Waiting: 7")
    page.get_by_role("link", name="Review the links").click()
    page.get_by_label("Tick all").check()
    page.get_by_label("Kept").check()
    expect(page.locator("#ticked")).to_have_text("Ticked: 6")
    page.get_by_role("button", name="Let them work again").click()
    expect(page.get_by_role("checkbox")).to_have_count(1)
    page.wait_for_load_state()
    page.get_by_label("Dismissed").check()
    page.get_by_role("button", name="Revoke").click()
    page.locator("dialog").get_by_role("button", name="Revoke").click()
    page.get_by_role("link", name="Go to the console").click()
    expect(page.locator(".restored")).to_have_count(0)

    phone.get_by_role("button", name="Sign in").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Final")
    assert visit(token=kept).url.endswith("/desk")
    expect(visit(f"/sign-in#{dismissed}").get_by_role("alert")).to_contain_text("revoked")


def test_an_open_case_page_says_that_its_link_awaits_review(visit, restored):
    visit.tolerate("401")
    server, game, (kept, _) = restored
    suspended = server.http.get("/api/v1/me", headers={"Authorization": f"Bearer {kept}"})
    page = visit(token=re.search(r"cs_\S+", server.output)[0])
    # This browser's own link is the new one, so it is given the answer that an old one gets.
    answer = {"status": 401, "headers": dict(suspended.headers), "body": suspended.content}
    page.route("**/events?*", lambda route: route.fulfill(**answer))
    page.goto(f"/desk/{game.id}")
    expect(page.locator("#offline")).to_contain_text("once the director has reviewed")
