"""Pictures and text for a chat, over plain HTTP."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages.browsing import OFFLINE
from tests.support.pages.games import SHEET, Game
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk
from tests.support.tournaments.night import Night
from tests.support.tournaments.seasons import SeasonDesk, evening

WECHAT = "Mozilla/5.0 (Linux; Android 12) AppleWebKit/537.36 Chrome/107.0 MicroMessenger/8.0.47"
NAMES = ["<b>甲</b>", "乙", "丙", "丁"]
NOTE_DRAWN_WORDS = """() => {
    const { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
    if (window.drawn?.splice(0)) return;
    window.drawn = [];
    prototype.fillText = function (words, ...rest) {
        drawn.push(words);
        fillText.call(this, words, ...rest);
    };
}"""
WILDCARD_GOLD = (0xFF, 0xE9, 0xA6)


class Shared:
    """Taps a share button, and then Copy. `text` is what a paste then gives."""

    def __init__(self, page, button):
        page.evaluate(NOTE_DRAWN_WORDS)
        page.get_by_role("button", name=button, exact=True).click()
        page.get_by_role("button", name="复制文字").click()
        expect(page.locator("dialog .toast")).to_contain_text("已复制")
        sources = [each.get_attribute("src") for each in page.locator("dialog img").all()]
        assert all(source.startswith("data:image/png;base64,") for source in sources)
        self.pictures = [Image.open(BytesIO(b64decode(s.split(",")[1]))) for s in sources]
        self.drawn = page.evaluate("drawn")
        area = page.locator("dialog textarea")
        area.evaluate("area => { area.readOnly = false; area.value = ''; }")
        area.press("Control+V")
        self.text = area.input_value()


def test_standings_say_that_they_are_provisional_until_they_are_not(site, visit, size):
    desk = Desk.start(site.http, NAMES, rounds=1, published=True)
    [card] = desk.open(1, [0, 1, 2, 3])
    desk.totals(card, [9, 1, -3, -7])
    desk.post("rounds/1/close")
    page = visit(f"/tournaments/{desk.id}#standings", size=size, language="zh")
    assert page.evaluate("navigator.clipboard") is None
    final = Shared(page, "分享")
    assert final.text.startswith(
        "【示例赛】\n最终排名\n\n（名次分 / 得分）\n"
        "1. <b>甲</b>：4 / +9\n2. 乙：3 / +1\n3. 丙：2 / −3\n4. 丁：1 / −7\n\n第 1 版"
    )
    assert "|1|<b>甲</b>|4|+9|2|乙|3|+1|" in "|".join(final.drawn)
    assert "暂定" not in final.text + "".join(final.drawn)
    with page.expect_download() as download:
        page.get_by_role("link", name="保存图片").click()
    assert Image.open(download.value.path()).size == final.pictures[0].size

    desk.post(f"/matches/{card['match']}/disputes", reason="总分有误")
    page.get_by_role("button", name="关闭").click()
    expect(page.locator(".standings .badge.warn").first).to_be_visible()
    disputed = Shared(page, "分享")
    for words in (disputed.text, "".join(disputed.drawn)):
        assert "暂定成绩" in words and "乙（暂定）" in words and "最终" not in words


def test_a_long_table_takes_several_pictures_that_each_stand_alone(site, visit):
    desk = Desk.start(site.http, 100, rounds=1)
    desk.open(1)
    shared = Shared(
        visit(f"/tournaments/{desk.id}#standings", DIRECTOR_TOKEN, language="zh"), "分享"
    )
    assert len(shared.pictures) == sum("暂定成绩" in words for words in shared.drawn) == 2
    assert sorted(re.findall(r"选手(\d+)", "|".join(shared.drawn)), key=int) == [
        f"{number:02}" for number in range(1, 101)
    ]


@pytest.mark.parametrize("is_open", [False, True])
def test_seating_in_wechat(site, visit, is_open):
    desk = Desk.start(site.http, [*NAMES, "戊"], rounds=1, published=True)
    ids = desk.ids
    desk.ok("PUT", "rounds/1/seating", tables=[ids[:0:-1]], byes=ids[:1])
    if is_open:
        desk.open(1)
    path = f"/tournaments/{desk.id}#rounds/1"
    page = visit(path, DIRECTOR_TOKEN, "phone", "zh", user_agent=WECHAT)
    shared = Shared(page, "分享座位表")
    assert shared.text.endswith("第 1 桌\n东 戊，南 丁，西 丙，北 乙\n\n轮空：<b>甲</b>")
    assert "|1|戊|丁|丙|乙|" in "|".join(shared.drawn)
    assert ("暂定" in shared.text) == ("暂定" in "".join(shared.drawn)) == (not is_open)
    expect(page.locator("dialog a[download]")).to_have_count(0)


def test_a_hand_has_its_tiles_and_the_scores_that_count(site, visit):
    game = Game(site, SHEET)
    shared = Shared(visit(f"{game.path}?hand=1", DIRECTOR_TOKEN, "phone", "zh"), "分享这手牌")
    for words in ("丙 胡牌", "爆头", "暂定", "一万 二万 三万", "丙 +4", "与系统算分不同"):
        assert words in shared.text
    assert "暂定" in "".join(shared.drawn)
    colours = {colour: n for n, colour in shared.pictures[0].convert("RGB").getcolors(2**24)}
    assert colours[WILDCARD_GOLD] > 2000


def test_a_seasons_table_is_the_one_that_players_see(site, visit):
    evening(site.http, "2025-03-01", "子丑寅卯", [9, 3, -4, -8], [-6, 10, -1, -3])
    evening(site.http, "2025-04-01", "子丑寅辰", [1, -20, -1, 20], standings="hidden")
    season = SeasonDesk.start(site.http, ranked_by=["average"])
    shared = Shared(visit(f"/seasons/{season.id}", DIRECTOR_TOKEN, "phone", "zh"), "分享")
    assert "（场数 / 场均得分 / 名次分 / 得分）\n1. 丑：2 / 6.5 / 7 / +13\n" in shared.text
    assert "|1|丑|2|6.5|7|+13|" in "|".join(shared.drawn)
    for words in (shared.text, "".join(shared.drawn)):
        assert "暂定成绩" in words and "尚未计入" in words and "辰" not in words


def test_a_club_night_shares_its_tables_in_play_and_its_results_so_far(site, visit):
    night = Night.begin(site.http, list("金木水火"), date="2024-05-01")
    night.finish(night.seat()[0])
    page = visit(f"{night.at}#standings", DIRECTOR_TOKEN, "phone", "zh")
    results = Shared(page, "分享").text
    assert "2024年5月1日 · 当晚成绩\n⚠ 暂定" in results and "：1 / 4 / +9" in results
    page.get_by_role("button", name="关闭").click()
    night.seat()
    page.get_by_role("link", name="牌桌").click()
    assert re.findall(r"\d+ 号桌", Shared(page, "分享座位表").text) == ["1 号桌"]


def test_an_offline_copy_shows_its_progress_and_says_why_it_fails(site, visit):
    desk = Desk.start(site.http, 8, rounds=1, published=True)
    desk.play(1, [9, 1, -3, -7])
    page = visit(f"/tournaments/{desk.id}#standings", size="phone", language="zh")
    link = page.get_by_role("link", name="下载离线网页")
    halfway = {"json": {"packed": 1, "matches": 2}, "headers": {"X-Request-Id": "1"}}
    page.route("**/site/progress", lambda route: route.fulfill(**halfway))
    link.click()
    expect(page.get_by_role("dialog")).to_contain_text("已完成 1 场，共 2 场")
    with page.expect_download(timeout=90_000) as download:
        page.unroute("**/site/progress")
    assert download.value.suggested_filename == "示例赛.html"
    expect(page.get_by_role("dialog")).to_have_count(0)

    visit.tolerate(OFFLINE)
    page.route("**/site/progress", lambda route: route.abort())
    link.click()
    expect(page.locator(".toast.bad")).to_contain_text("连不上服务器")


def test_in_wechat_the_finished_copy_goes_to_the_phones_browser(site, visit):
    desk = Desk.start(site.http, 4, rounds=1, published=True)
    desk.play(1, [9, 1, -3, -7])
    page = visit(f"/tournaments/{desk.id}#standings", None, "phone", "zh", user_agent=WECHAT)
    page.get_by_role("link", name="下载离线网页").click()
    expect(page.get_by_text("微信里无法下载")).to_be_visible(timeout=90_000)
    assert desk.get("site/progress?lang=zh") == {"packed": 1, "matches": 1}


def test_punctuation_stays_with_its_words_and_figures_keep_their_order(site, visit):
    desk = Desk.start(site.http, ["ئالىم قادىر", *NAMES[1:]], rounds=1)
    desk.configure(name="“杯”" * 20)
    desk.play(1, [9, 1, -3, -7], tables=[[0, 1, 2, 3]])
    page = visit(f"/tournaments/{desk.id}#standings", DIRECTOR_TOKEN, language="zh")
    shared = Shared(page, "分享")
    title = [line for line in shared.drawn if "杯" in line]
    assert len(title) > 1 and all(re.fullmatch("(“杯”)+", line) for line in title)
    assert "1. ئالىم قادىر\u200e：4 / +9" in shared.text
