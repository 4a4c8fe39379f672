"""Rounds that are seated by the standings."""

from tests.support.pages.directing import (
    expect,
    follow,
    get,
    post,
    press,
    sample_names,
    tables_of,
    tournament_of,
)
from tests.support.serving import DIRECTOR_TOKEN

MUST_WAIT = "上一轮结束后才能排座"


def play_round(site, at, number):
    post(site, f"{at}/rounds/{number}/open")
    for table in tables_of(site, at, number):
        post(site, f"/matches/{table['match']}/paper", totals=[3, 1, -1, -3])
    post(site, f"{at}/rounds/{number}/close")


def test_only_a_swiss_round_that_is_not_due_says_that_it_must_wait(site, visit):
    at = tournament_of(site, sample_names(8), rounds=3, seating="swiss")
    play_round(site, at, 1)
    page = visit(f"{at}#rounds/3", DIRECTOR_TOKEN, language="zh")
    expect(page.get_by_text(MUST_WAIT)).to_be_visible()
    follow(page, "第 2 轮")
    expect(page.get_by_text("尚未排座")).to_be_visible()
    expect(page.get_by_text(MUST_WAIT)).to_have_count(0)
    press(page, "排座")
    expect(page.locator("button.seat")).to_have_count(8)


def test_whoever_misses_the_cut_is_told_so_and_the_log_names_the_final(site, visit):
    at = tournament_of(site, sample_names(8), rounds=1, cuts=[4])
    play_round(site, at, 1)
    last = get(site, f"{at}/standings")["rows"][-1]
    page = visit(at, DIRECTOR_TOKEN, language="zh")
    press(page, "排座")
    out = page.locator("section.card", has=page.get_by_role("heading", name="未晋级"))
    expect(out).to_contain_text(last["name"])
    post(site, f"{at}/rounds/2/open")
    page.goto(f"{at}/players/{last['player']}")
    expect(page.get_by_role("region", name="下一桌")).to_contain_text("未能晋级")
    page.goto(f"{at}#files")
    expect(page.get_by_role("row", name="开始本轮 决赛")).to_contain_text("赛事主管")
