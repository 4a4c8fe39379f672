"""The score calculator, as a page and as a route."""

import pytest
from playwright.sync_api import expect

from tests.pages.games import BAOTOU


def test_anyone_taps_in_a_hand_and_sees_its_score(visit, size):
    page = visit("/calculator", size=size, language="zh")
    for name in [*BAOTOU, "5m"]:
        page.locator(f".picker [data-tile='{name}']").click()
    expect(page.locator("#progress")).to_have_text("爆头 ×2")
    page.get_by_label("财飘次数").select_option("1")
    expect(page.locator("#progress")).to_have_text("财飘 ×4")
    expect(page.locator("#result tbody tr").last).to_contain_text("32 + 4 + 4")
    page.locator("#hand").get_by_label("白板，财神").click()
    expect(page.locator("#progress")).to_have_text("还差 1 张")
    page.locator(".picker").get_by_label("北风").click()
    expect(page.locator("#progress")).to_have_text("不成胡")


def test_the_picker_works_by_keyboard_and_gives_no_fifth_copy(visit):
    page = visit("/calculator")
    page.locator(".picker .tile").first.focus()
    for key in ["ArrowDown", "ArrowRight", *["Enter"] * 5]:
        page.keyboard.press(key)
    expect(page.locator("#hand").get_by_label("2 dots")).to_have_count(4)


def test_the_route_scores_typed_tiles_at_each_streak(client):
    scored = client.get("/api/v1/score?hand=123m456p789sEEEP&draw=五万&base=2").json
    assert scored["multiplier"] == 2
    assert scored["owed"][1] == {"streak": 2, "to_dealer": [16, 16, 16], "to_other": [16, 4, 4]}


@pytest.mark.parametrize("query", ["hand=12m&draw=3m", "hand=1m", "hand=1m&draw=1m&rules=none"])
@pytest.mark.parametrize("path", ["/api/v1/score", "/calculator/score"])
def test_what_cannot_be_scored_is_refused(client, path, query):
    assert client.get(f"{path}?{query}").status_code == 422
