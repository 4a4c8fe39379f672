"""The director imports old results through their preview, and takes an import back."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.directing import (
    HOSTILE,
    assert_usable,
    confirm,
    file_of,
    get,
    post,
    press,
)
from tests.support.serving import DIRECTOR_TOKEN

LEDGER = f"日期,王國,孙山,{HOSTILE},丁\n3月2日,20,-4,-6,-10\n3月9日,-4,10,,-4\n"


@pytest.fixture
def site(server):
    return server


def test_a_ledger_is_mended_imported_corrected_and_taken_back(site, visit, size):
    for name in ("王国", "孙三"):
        post(site, "/members", name=name)
    page = visit("/old-results", DIRECTOR_TOKEN, size, "zh")
    page.get_by_label("拖入旧账").set_input_files(file_of("旧账.csv", LEDGER))
    shown = page.get_by_role("dialog")
    expect(shown.get_by_role("button", name="导入", exact=True)).to_be_disabled()
    shown.get_by_label("是哪一年的").select_option("2024")
    expect(shown).to_contain_text("合计 +2，未平")
    press(shown, "是王国？")
    expect(shown).to_contain_text("已有会员 1 人")
    shown.get_by_label("文件中写作“孙山”的姓名").fill("孙三")
    page.keyboard.press("Enter")
    expect(shown).to_contain_text("已有会员 2 人，新会员 2 人")
    assert_usable(page)
    confirm(page, "导入")
    expect(page.locator("#imports")).to_contain_text("新增 2 条 · 新会员 2 人 · 1 条合计不为 0")

    mended = "2024年\n" + LEDGER.replace("10,,-4", "8,,-4") + "3月16日,1,-1,,\n"
    page.get_by_label("拖入旧账").set_input_files(file_of("新.csv", mended))
    expect(shown).to_contain_text("新增 1 条 · 更正 1 条 · 已有 1 条")
    confirm(page, "导入")
    press(page.locator("#imports li").filter(has_text="新.csv"), "撤销导入")
    expect(shown).to_contain_text("将有 1 条成绩不再计入")
    confirm(page, "撤销导入")
    expect(page.locator("#imports")).to_contain_text("已撤销")
    assert_usable(page)
    assert [each["counted"] for each in get(site, "/imports")["imports"]] == [0, 2]
    assert len(get(site, "/members")["members"]) == 4


def test_a_tournament_gets_its_name_and_day_in_the_preview(site, visit):
    page = visit("/old-results", DIRECTOR_TOKEN)
    sheet = "桌号,姓名,得分\n1,甲,20\n1,乙,-4\n1,丙,-6\n1,丁,-10\n"
    page.get_by_label("Drop its score sheets").set_input_files(file_of("spring.csv", sheet))
    shown = page.get_by_role("dialog")
    shown.get_by_label("Day of play").fill("2023-05-06")
    expect(shown).to_contain_text("Round 1 Table 1")
    shown.get_by_label("Name", exact=True).fill("Spring Cup")
    with page.expect_response("**/preview*"):
        page.keyboard.press("Enter")
    confirm(page, "Import")
    page.locator("#imports").get_by_role("link", name="spring.csv").click()
    expect(page.get_by_role("heading", name="Spring Cup")).to_be_visible()
    assert [match["date"] for match in get(site, "/matches")["matches"]] == ["2023-05-06"]


def test_a_day_that_may_count_twice_is_named_and_settled(site, visit, size):
    season = post(site, "/seasons", name="2024", **{"from": "2024-01-01", "to": "2024-12-31"})
    page = visit("/old-results", DIRECTOR_TOKEN, size, "zh")
    ledger = "日期,甲,乙,丙,丁\n2024-03-02,20,-4,-6,-10\n"
    page.get_by_label("拖入旧账").set_input_files(file_of("旧账.csv", ledger))
    confirm(page, "导入")
    expect(page.locator("#imports")).to_contain_text("新增 1 条")
    expect(page.locator("#overlaps")).to_be_hidden()
    game = post(site, "/matches", players=list("甲乙丙丁"), counted=True, date="2024-03-02")
    post(site, f"/matches/{game['id']}/paper", totals=[20, -4, -6, -10])

    page.goto(page.url.replace("/old-results", f"/seasons/{season['id']}"))
    expect(page.locator("#table")).to_contain_text("可能重复计入")
    page.get_by_role("link", name="去确认").click()
    expect(page.locator("#overlaps")).to_contain_text("得分一致")
    assert_usable(page)
    press(page, "是同一批，只计对局")
    expect(page.locator("#overlaps")).to_contain_text("不再计入的旧账 1 条")
    table = get(site, f"/seasons/{season['id']}/standings")
    assert (table["final"], {row["matches"] for row in table["rows"]}) == (True, {1})


def test_taking_matches_back_names_the_ledger_whose_sum_was_left_out(site, visit):
    page = visit("/old-results", DIRECTOR_TOKEN)
    files = {"games.csv": "2024-03-02,5,-2,-3\n2024-03-02,1,6,-7", "sums.csv": "2024-03-02,6,4,-10"}
    for name, rows in files.items():
        page.get_by_label("Drop a ledger").set_input_files(file_of(name, f"日期,甲,乙,丙\n{rows}"))
        confirm(page, "Import")
        expect(page.locator("#imports")).to_contain_text(name)
    press(page.locator("#imports li").filter(has_text="games.csv"), "Take back")
    expect(page.get_by_role("dialog")).to_contain_text("Some rows of sums.csv were left out")


def test_two_spellings_of_one_member_count_as_one_person(site, visit):
    post(site, "/members", name="吴芳", spellings=["吴方"])
    page = visit("/old-results", DIRECTOR_TOKEN, "laptop", "zh")
    ledger = "日期,姓名,得分\n2024-03-02,吴芳,5\n,乙,-5\n2024-03-09,吴方,7\n,乙,-7\n"
    page.get_by_label("拖入旧账").set_input_files(file_of("旧账.csv", ledger))
    expect(page.get_by_role("dialog")).to_contain_text("已有会员 1 人，新会员 1 人")
