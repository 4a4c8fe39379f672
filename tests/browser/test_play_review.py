"""Reading a review in the viewer and on a member's page, and practising against the bots."""

import re
from types import SimpleNamespace

from playwright.sync_api import expect

from replays.play.reasons import _percent, stated_chance
from tests.support.pages.games import PLAYERS, SHEET, Game, simulated
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import Desk

WORKER_MS = 120_000


def test_a_mistake_leads_to_its_step_and_the_members_page_has_the_trend(visit, site):
    desk, club = Desk.start(site.http, PLAYERS, rounds=2, hands=1), Club(site.http)
    for number in (1, 2):
        [card] = desk.open(number, range(4))
        desk.record(card, *simulated(number, hands=1))
        desk.post(f"rounds/{number}/close")
        match = f"/matches/{card['match']}"
        page = visit(match, DIRECTOR_TOKEN, "phone", "zh")
        page.get_by_role("button", name="开始复盘").click()
        expect(page.locator("#play-review .split")).to_have_count(4, timeout=WORKER_MS)
    players = club.get(f"{match}/review?lang=zh")["players"]
    place = max((1, 2, 3), key=lambda at: players[at]["mistakes"])
    worst, own = players[place]["costliest"][0], page.locator(".costliest").nth(place)
    own.locator("summary").click()
    expect(own.locator("li")).to_have_count(min(5, players[place]["mistakes"]))
    own.get_by_role("link").first.click()
    expect(page).to_have_url(re.compile(f"step={worst['step']}&seat={worst['seat']}&review=1"))
    choices = page.locator("#choices")
    expect(choices).to_contain_text(f"失误 −{worst['cost']:.2f}")
    expect(choices).to_contain_text(worst["reason"])
    expect(choices.locator("tr", has_text="实战").first).to_contain_text(worst["played_name"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    losses = sum(each["split"][part] < 0 for each in players for part in ("deal", "draws", "play"))
    expect(page.locator("#play-review .lost")).to_have_count(losses)
    page.go_back()
    expect(own.get_by_role("link").first).to_be_in_viewport()
    expect(page).to_have_url(re.compile(f"{match}.*seat=0"))

    member = club.id_of(players[place]["name"])
    page = visit(token=club.link(member), size="phone", language="zh")
    expect(page.locator("#trend")).to_contain_text("已复盘 2 场、2 局")
    expect(page.locator("#trend rect")).to_have_count(2)


def test_a_choice_and_a_reason_give_a_chance_as_the_same_percentage(visit, site):
    chances = [0, 0.0001, 0.125, 0.1446, 0.285, 0.996, 0.9999, 1]
    said = ["0%", "1%", "13%", "15%", "29%", "99%", "99%", "100%"]
    values = [SimpleNamespace(chance=chance) for chance in chances]
    assert [_percent(value) for value in values] == said
    page = visit(Game(site, SHEET).path, DIRECTOR_TOKEN)
    in_the_table = """async (chances) => {
        const scripts = document.querySelector("script[type=module]").src.split("/joined/")[0];
        return chances.map((await import(`${scripts}/js/play_review/choices.js`)).percent);
    }"""
    assert page.evaluate(in_the_table, [stated_chance(value) for value in values]) == said


def test_a_score_sheet_has_no_tiles_to_review(visit, site):
    page = visit(f"{Game(site, SHEET).path}?review=1", DIRECTOR_TOKEN)
    expect(page.locator("#play-review")).to_contain_text("no tiles to review")


def start_practice(page):
    page.get_by_role("button", name="和机器人练习").click()
    page.get_by_label("局数").select_option("1")
    page.locator("dialog").get_by_role("button", name="开局").click()
    expect(page.locator("main header")).to_contain_text("有机器人，不计成绩")
    expect(page.locator("#board")).to_contain_text("高手1（机器人）")


def test_a_member_plays_three_experts_to_the_end_and_opens_the_review(visit, site):
    club = Club(site.http)
    page = visit(token=club.link(club.add("王芳")), size="phone", language="zh")
    start_practice(page)
    tile, ended = page.locator("#board button.tile").last, page.locator("#review-now")
    claim = page.locator("#moves button", has_text="过")
    while True:
        # A pass that is the only move is shown for a moment, and then sent by the page itself.
        real_claim = page.locator("#moves button:not(:only-of-type)", has_text="过")
        expect(tile.or_(real_claim).or_(ended).first).to_be_visible(timeout=WORKER_MS)
        if ended.is_visible():
            break
        with page.expect_response(re.compile("/events$")):
            if tile.is_visible():
                tile.tap()
                tile.tap()
            else:
                claim.tap()
    ended.tap()
    expect(page.locator(".costliest[open]")).to_contain_text("王芳", timeout=WORKER_MS)


def test_the_director_practises_in_a_seat_that_sees_only_its_own_tiles(visit, site):
    page = visit("/", DIRECTOR_TOKEN, language="zh")
    start_practice(page)
    assert page.evaluate("JSON.parse(document.body.dataset.page).seesAll") is False
    expect(page.locator("#board button.tile, #moves button").first).to_be_visible(timeout=WORKER_MS)
