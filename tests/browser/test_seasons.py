"""A season's pages, for its director and for a player."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.seasons import SeasonDesk, evening


@pytest.fixture
def site(server):
    return server


def rows(page):
    return page.locator("#table tbody tr")


def test_a_director_starts_a_season_weights_an_event_and_seeds_its_final(site, visit, size):
    evening(site.http, "2025-03-01", "甲乙丙丁", [9, 3, -4, -8])
    evening(site.http, "2025-04-01", ["甲", "乙", "丙", "<b>戊"], [1, -20, -1, 20])
    page = visit("/seasons", DIRECTOR_TOKEN, size, "zh")
    page.get_by_role("button", name="新建赛季").click()
    page.get_by_label("开始日期").fill("2025-01-01")
    page.get_by_label("结束日期").fill("2025-12-31")
    page.get_by_role("button", name="创建").click()
    expect(rows(page)).to_have_count(5)
    expect(rows(page).first).to_contain_text("甲")
    expect(page.locator("#table h2")).to_have_text("最终排名")

    page.locator("#events tbody tr").first.get_by_role("button").click()
    page.locator("dialog").get_by_label("权重").fill("4")
    page.get_by_role("button", name="保存").click()
    expect(rows(page).first).to_contain_text("<b>戊")

    page.get_by_role("button", name="赛季设置").click()
    page.get_by_label("至少打几场才有名次").fill("2")
    page.get_by_role("button", name="保存").click()
    expect(page.get_by_role("table", name="场数不足").locator("tbody tr")).to_have_count(2)
    expect(page.locator("#events tbody tr").first).to_contain_text("×4")
    page.get_by_role("button", name="赛季设置").click()
    page.get_by_label("至少打几场才有名次").fill("0")
    page.get_by_role("button", name="保存").click()

    page.get_by_role("button", name="发布一版").click()
    page.get_by_role("button", name="第 1 版").click()
    expect(page.locator("dialog tbody tr")).to_have_count(5)
    page.get_by_role("button", name="关闭").click()

    page.get_by_role("button", name="组织总决赛").click()
    page.locator("dialog").get_by_label("甲").uncheck()
    page.get_by_role("button", name="创建").click()
    page.wait_for_url(re.compile("/tournaments/"))
    final = site.http.get(f"/api/v1{urlsplit(page.url).path}").json()
    assert [player["name"] for player in final["players"]] == ["<b>戊", "丙", "乙", "丁"]


def test_a_player_and_the_projector_see_what_counts_and_nothing_hidden(site, visit):
    desk, _ = evening(site.http, "2025-03-01", "甲乙丙丁", [9, 3, -4, -8], [-6, 10, -1, -3])
    evening(site.http, "2025-04-01", "甲乙丙戊", [1, -20, -1, 20], standings="hidden")
    season = SeasonDesk.start(site.http, best=1, ranked_by=["average"])
    token = desk.post("links", players=desk.ids[:1])["links"][0]["token"]
    page = visit(f"/seasons/{season.id}", token, "phone", "en")
    expect(page.locator("#table h2")).to_have_text("Provisional standings")
    expect(rows(page)).to_have_count(4)
    page.locator("tr.own").get_by_role("button", name="甲").click()
    expect(page.locator("dialog .dropped").last).to_have_text("−6")

    screen = visit(f"/seasons/{season.id}/projector", DIRECTOR_TOKEN, "laptop", "en")
    expect(screen.locator("#board .line:not(.head) .name")).to_have_text(list("乙甲丙丁"))
    expect(screen.locator("#note")).to_contain_text("left out")


def test_saving_the_terms_keeps_what_somebody_else_saved_meanwhile(site, visit):
    season = SeasonDesk.start(site.http, weights={"night": 2, "casual": 3})
    at = f"/api/v1/seasons/{season.id}"
    page = visit(f"/seasons/{season.id}", DIRECTOR_TOKEN, "laptop", "zh")
    page.get_by_role("button", name="赛季设置").click()
    theirs = {"attendance_points": 1, "teams": {}, "weights": {"night": 5, "casual": 3}}
    site.http.patch(at, json=theirs).raise_for_status()
    page.get_by_label("赛季名称").fill("秋冬联赛")
    page.get_by_text("各类活动的权重").click()
    page.locator("dialog [name=casual]").fill("")
    page.get_by_role("button", name="保存").click()
    expect(page.locator("dialog")).to_have_count(0)

    terms = site.http.get(at).json()["terms"]
    assert (terms["name"], terms["attendance_points"]) == ("秋冬联赛", 1)
    assert (terms["teams"], terms["weights"]) == ({}, {"night": 5})


def test_a_member_s_page_says_that_only_the_best_matches_count(site, visit):
    desk, _ = evening(site.http, "2025-03-01", "甲乙丙丁", [9, 3, -4, -8], [-6, 10, -1, -3])
    SeasonDesk.start(site.http, best=1)
    page = visit(f"/members/{desk.ids[0]}", DIRECTOR_TOKEN, "phone", "zh")
    expect(page.locator("main")).to_contain_text("只计成绩最好的 1 场")
