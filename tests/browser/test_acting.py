"""Several people and several cards on one phone."""

import pytest
from playwright.sync_api import expect

from service.web.keyring import MAX_TOKENS
from tests.support.pages.games import SHEET, Game
from tests.support.serving import DIRECTOR_TOKEN, bearer
from tests.support.tournaments.desk import Desk

NAMES = ["甲", "乙", "丙", "丁", "戊", "己", "庚", "辛"]
FACES = "#board .held .tile:not([data-tile=back])"


def choose(page, name):
    page.get_by_label("Signed in").click()
    with page.expect_navigation():
        page.locator(".account a", has_text=name).first.click()


def expect_seat(page, name, seat):
    expect(page.get_by_label("Signed in")).to_have_text(name)
    assert page.evaluate("JSON.parse(document.body.dataset.page).seat") == seat


def start(site, **setup):
    desk = Desk.start(site.http, NAMES, rounds=2, **setup)
    return desk, [link["token"] for link in desk.post("links")["links"]]


def test_a_match_opens_as_whoever_was_chosen_over_links_and_reloads(visit, site):
    visit.tolerate("403")
    desk, links = start(site, dealing="service")
    first, second = desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7])
    page = visit(token=links[0], size="phone")
    for token in (links[4], links[1]):
        visit.sign_in(page, token)
    choose(page, "甲")
    page.get_by_role("link", name="Open the match").click()
    expect_seat(page, "甲", 0)
    page.reload()
    expect_seat(page, "甲", 0)
    page.get_by_role("link", name="Matches").click()
    page.locator("#matches li").click()
    expect_seat(page, "甲", 0)
    assert first["match"] in page.url
    assert page.goto(f"/matches/{second['match']}").status == 403


def test_each_tab_keeps_its_own_player_and_acts_in_their_name(visit, site):
    game = Game(site, [*SHEET, {"type": "end"}])
    page = visit(token=game.tokens[0])
    expect_seat(page, "甲", 0)
    other = page.context.new_page()
    visit.sign_in(other, game.tokens[1])
    expect_seat(other, "乙", 1)
    page.reload()
    expect_seat(page, "甲", 0)
    page.get_by_role("button", name="Confirm the sheet").click()
    with page.expect_response("**/confirmations"):
        page.get_by_role("button", name="Confirm as 甲").click()
    assert game.get("/report")["confirmed"] == [0]
    other.reload()
    expect_seat(other, "乙", 1)


def test_namesakes_at_one_table_are_still_two_people(visit, site):
    game = Game(site, players=["甲", "甲", "丙", "丁"], dealing="service")
    page = visit(token=game.tokens[0])
    visit.sign_in(page, game.tokens[1])
    page.get_by_label("Signed in").click()
    with page.expect_navigation():
        page.locator(".account .row a:not([aria-current])").click()
    expect_seat(page, "甲", 0)


def test_table_cards_hide_neither_a_players_other_matches_nor_their_page(visit, site):
    desk, links = start(site)
    earlier = desk.play(1, [0, 0, 0, 0], tables=[[0, 1, 2, 3], [4, 5, 6, 7]])[0]
    card = desk.open(2, [0, 4, 1, 5], [2, 6, 3, 7])[0]
    page = visit(token=links[0], size="phone")
    for _ in range(MAX_TOKENS):
        page.evaluate(
            "headers => fetch('/sign-in', {method: 'POST', headers})",
            bearer(desk.post("rounds/2/cards", table=1)["cards"][0]["seats"][0]["token"]),
        )
    visit.sign_in(page, card["recorder"]["token"])
    page.get_by_role("link", name="Matches").click()
    expect(page.locator("#matches li")).to_have_count(2)
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("甲")

    page = visit(token=earlier["seats"][0]["token"], size="phone", language="zh")
    visit.sign_in(page, card["seats"][0]["token"])
    page.goto("/matches")
    expect(page.locator(".matches li b")).to_have_text(
        ["示例赛 · 第 2 轮 第 1 桌", "示例赛 · 第 1 轮 第 1 桌"]
    )


@pytest.mark.parametrize("ending", ["revocation", "sign-out"])
def test_an_open_page_loses_its_tiles_and_does_not_become_another_players(visit, site, ending):
    visit.tolerate("401")
    game = Game(site, dealing="service")
    page = visit(token=game.tokens[1])
    visit.sign_in(page, game.tokens[0])
    page.locator(FACES).first.wait_for()
    if ending == "revocation":
        author = page.evaluate("JSON.parse(document.body.dataset.page).caller.author")
        site.http.delete(f"/api/v1/tokens/{author.partition(':')[2]}").raise_for_status()
    else:
        other = page.context.new_page()
        other.goto("/calculator")
        other.get_by_label("Signed in").click()
        other.get_by_role("button", name="Sign out").first.click()
    page.wait_for_url("**/sign-in*")
    expect(page.locator("#board")).to_have_count(0)
    if ending == "revocation":
        assert page.goto(game.path).status == 401
    choose(page, "乙")
    expect_seat(page, "乙", 1)


def test_a_director_who_tries_a_players_link_gets_back_to_the_console(visit, site):
    desk, links = start(site)
    page = visit(token=DIRECTOR_TOKEN)
    visit.sign_in(page, links[0])
    expect(page.get_by_label("Signed in")).to_have_text("甲")
    page.get_by_role("link", name="Console").click()
    page.locator(f"a[href='/tournaments/{desk.id}']").click()
    expect(page.get_by_label("Signed in")).to_have_text("Director")


def test_a_substitutes_open_page_takes_the_seat_and_the_starters_gives_it_up(visit, site):
    desk, links = start(site, dealing="service")
    [card] = desk.open(1, [0, 1, 2, 3], byes=[4, 5, 6, 7])
    desk.post("rounds/1/tables/1/substitutes", seat=1, player=desk.ids[4], hand=2)
    starter, reserve = (visit(f"/matches/{card['match']}", links[at]) for at in (1, 4))
    expect(starter.locator(FACES).nth(12)).to_be_visible()
    reserve.locator("main:not(.loading)").wait_for()
    expect(reserve.locator(FACES)).to_have_count(0)
    desk.rule(card, "void_hand", hand=1)
    expect(reserve.locator(FACES).nth(12)).to_be_visible()
    expect(starter.locator(FACES)).to_have_count(0)
