"""The score calculator, as a page and as a route."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.games import BAOTOU


def tap_in(page, tiles):
    for name in tiles:
        page.locator(f".picker [data-tile='{name}']").click()


def test_anyone_taps_in_a_hand_and_sees_its_score(visit, size):
    page = visit("/calculator", size=size, language="zh")
    tap_in(page, [*BAOTOU, "5m"])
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


def test_clear_forgets_the_chain_but_not_the_rules_and_the_cap_is_named(visit):
    page = visit("/calculator")
    page.get_by_label("Rules").select_option("mil-2025")
    for label, count in [("Melds", "3"), ("Chain: kongs", "1"), ("Chain: floats", "3")]:
        page.get_by_label(label).select_option(count)
    tap_in(page, ["1m", "2m", "3m", "P", "E"])
    expect(page.locator("#progress")).to_contain_text("×16 (capped)")
    expect(page.locator("#result")).to_contain_text("come to ×32")
    page.get_by_role("button", name="Clear").click()
    tap_in(page, [*BAOTOU, "5m"])
    expect(page.locator("#progress")).to_have_text("baotou ×2")
    expect(page.get_by_label("Rules")).to_have_value("mil-2025")


def test_an_impossible_hand_gets_a_reason_and_no_price(visit):
    page = visit("/calculator", size="phone", language="zh")
    tap_in(page, [name for name in ("1m", "2m", "4p", "5p", "7s", "9s", "E") for _ in range(2)])
    expect(page.locator("#progress")).to_have_text("清七对 ×4")
    page.get_by_label("连杠次数").select_option("2")
    expect(page.locator("#progress")).to_have_text("不可能出现的牌")
    expect(page.locator("#result")).to_contain_text("容不下这么多杠")
    expect(page.locator("#result")).not_to_contain_text("×")


def test_seven_wildcards_can_be_entered_and_are_called_impossible(visit):
    page = visit("/calculator", size="phone", language="zh")
    tap_in(page, [*["P"] * 7, "1m", "2m", "3m", "4p", "5p", "6p", "1s"])
    expect(page.locator("#progress")).to_have_text("不可能出现的牌")
    expect(page.locator("#result")).to_contain_text("共 7 张")


def test_the_route_owes_nothing_for_an_impossible_hand(client):
    scored = client.get("/api/v1/score?hand=1122m3344p5566sE&draw=E&kongs=2").json
    assert (scored["multiplier"], scored["possible"], scored["owed"]) == (16, False, [])


def test_tiles_that_do_not_win_or_are_not_baotou_show_the_group_that_fails(visit):
    page = visit("/calculator", size="phone")
    page.get_by_label("Melds").select_option("2")
    tap_in(page, ["1m", "2m", "3m", "7s", "8s", "1p", "P", "N"])
    failing = page.get_by_role("group", name="The group that fails")
    expect(failing.get_by_label("north wind, does not fit")).to_be_visible()
    expect(page.locator("#result")).to_contain_text("It wins only on 1p, 6s, 9s or P.")
    tap_in(page, ["9s"])
    expect(page.locator("#result")).to_contain_text("Not baotou")
    expect(failing.get_by_label("1 dots, does not fit")).to_be_visible()
