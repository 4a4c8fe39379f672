"""The director's list of members, and a member's own page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import Desk, won


@pytest.fixture
def site(server):
    return server


@pytest.fixture
def club(site):
    return Club(site.http)


def press(page, name):
    page.locator("dialog").last.get_by_role("button", name=name, exact=True).click()


def test_the_director_adds_a_list_merges_a_double_and_parts_it(visit, club):
    visit.tolerate("409")
    club.played(["王国", "乙", "丙", "<b>丁</b>"])
    page = visit(token=DIRECTOR_TOKEN, size="phone", language="zh")
    page.locator("main").get_by_role("link", name="会员").click()
    rows = page.locator("#members > li")
    expect(rows.filter(has_text="<b>丁</b>")).to_be_visible()

    page.get_by_role("button", name="导入名单").click()
    page.get_by_label("粘贴名单").fill("1. 王國\n2. 李明\n3. 王国")
    press(page, "读取名单")
    expect(page.locator("dialog").last).to_contain_text("已是会员")
    press(page, "添加")
    expect(page.locator("#outcome")).to_have_text("新增会员 2 人。另有 1 人已是会员。")

    page.locator("#doubles").get_by_role("button", name="合并").click()
    press(page, "合并")
    expect(rows.filter(has_text="王国")).to_contain_text("已并入：王國")
    expect(page.locator("#doubles")).to_be_hidden()
    page.get_by_role("button", name="拆分 王國").click()
    press(page, "拆分")
    expect(rows).to_have_count(6)

    page.get_by_role("button", name="添加会员").click()
    page.get_by_label("姓名").fill("李明")
    press(page, "添加")
    page.get_by_label("这是同名的另一个人").check()
    press(page, "添加")
    page.locator("#doubles").get_by_role("button", name="不是同一人").click()
    expect(page.locator("#doubles")).to_be_hidden()

    page.get_by_label("搜索").fill("wangguo")
    expect(rows).to_have_count(2)
    page.get_by_role("button", name="修改 王国").click()
    page.get_by_label("姓名").fill("王国强")
    page.get_by_label("会员号").fill("61")
    press(page, "保存")
    expect(rows.filter(has_text="王国强")).to_contain_text(re.compile(r"\(王国\).*#61"))

    page.get_by_role("button", name="合并 王國").click()
    page.locator("dialog").get_by_role("searchbox").fill("61")
    expect(page.get_by_role("radio")).to_have_count(1)
    page.get_by_role("radio").check()
    press(page, "下一步")
    press(page, "合并")
    expect(page.locator("#outcome")).to_have_text("已合并为王国强。")


def test_a_member_follows_their_link_to_their_table_and_their_replays(visit, club):
    club.post("/seasons", name="All time", **{"from": "2020-01-01", "to": "2039-12-31"})
    for day in range(1, 12):
        club.played(["Ann", "Bo", "Cy", "Di"], date=f"2026-01-{day:02}")
    director = visit("/members", DIRECTOR_TOKEN)
    director.get_by_role("button", name="Link Ann").click()
    press(director, "Make a link")
    expect(director.get_by_role("img", name="QR code: Ann")).to_be_visible()
    token = director.get_by_label("Sign-in link").input_value().partition("#")[2]
    press(director, "Close")

    page = visit(token=token, size="phone")
    expect(page.locator("#standing")).to_contain_text("+330")
    expect(page.locator("#season")).to_contain_text("1 / 4")
    expect(page.get_by_role("img", name=re.compile("^Rating, from"))).to_be_visible()
    expect(page.get_by_role("row", name="1st")).to_contain_text("11 / 11 100.0%25.0%")
    expect(page.get_by_role("row", name="Bo")).to_have_text("Bo1111–0+220")
    replays = page.get_by_role("link", name="Place 1 of 4")
    expect(replays).to_have_count(10)
    page.get_by_role("button", name="Show older results").click()
    expect(replays).to_have_count(11)

    desk = Desk.start(club.http, ["Bo", "Ann", "Cy", "Di"])
    [card] = desk.open(1, range(4))
    desk.record(card, *won(0, 1, shape="standard"))
    expect(page.get_by_role("heading", name="Table 1 · South")).to_be_visible()
    replays.last.click()
    expect(page).to_have_url(re.compile("/matches/"))
    expect(page.locator("main")).to_contain_text("+30")
    page.close()

    director.get_by_role("button", name="Link Ann").click()
    press(director, "Only revoke them")
    expect(director.locator("#outcome")).to_contain_text("revoked")
    assert club.as_(token).refused("GET", "/me") == "invalid_token"
