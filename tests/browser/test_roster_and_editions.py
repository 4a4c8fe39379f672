"""The console's roster, seating, stand-ins, penalties, editions and log."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.directing import assert_usable, confirm, file_of, press
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk, won

WIN = [9, 1, -3, -7]


def console(visit, desk, part, *more):
    return visit(f"/tournaments/{desk.id}#{part}", DIRECTOR_TOKEN, *more)


def labels(desk):
    return [player["label"] for player in desk.get()["players"]]


def test_a_renumbered_sheet_is_asked_about_and_a_double_is_removed(site, visit, size):
    desk = Desk.start(site.http, 0)
    desk.enter(*({"name": name, "tag": name, "new": True} for name in ("赵一", "钱二")))
    page = console(visit, desk, "players", size)
    sheet = file_of("报名.csv", "编号,姓名\n2,赵一\n3,钱二\n")
    page.locator("input[type=file]").set_input_files(sheet)
    asked = page.get_by_role("dialog", name="报名.csv")
    asked.get_by_label("Who 赵一 is").select_option(label="The same · no. 赵一 · already entered")
    asked.get_by_label("Who 钱二 is").select_option(label="Somebody else of the same name")
    assert_usable(page)
    confirm(page, "Add")
    assert labels(desk) == ["赵一", "钱二 (#钱二)", "钱二 (#3)"]

    press(page, "Remove 钱二 (#3)")
    confirm(page, "Remove")
    assert labels(desk) == ["赵一", "钱二"]


def test_one_press_says_that_a_renumbered_sheet_has_the_same_people(site, visit):
    desk = Desk.start(site.http, [{"name": "孙三", "tag": "1"}, {"name": "李四", "tag": "2"}])
    page = console(visit, desk, "players")
    sheet = file_of("报名.csv", "编号,姓名\n1,周五\n2,孙三\n3,李四\n")
    page.locator("input[type=file]").set_input_files(sheet)
    press(page, "All the same")
    confirm(page, "Add")
    expect(page.get_by_text("1 added. Already entered: 2.")).to_be_visible()
    assert labels(desk) == ["孙三", "李四", "周五"]


def test_a_withdrawn_player_blocks_keeping_the_seating_until_added_again(site, visit):
    desk = Desk.start(site.http, ["吴六", "郑七", "王八", "冯九", "陈十"])
    ids = desk.ids
    desk.ok("PUT", "rounds/1/seating", tables=[ids[:4]], byes=ids[4:])
    for player in (ids[0], ids[4]):
        desk.ok("PUT", f"players/{player}/withdrawal")
    page = console(visit, desk, "rounds/1")
    expect(page.get_by_text("Out of the tournament but still at a table: 吴六.")).to_be_visible()
    expect(page.get_by_role("button", name="Keep this seating")).to_have_count(0)

    page.evaluate("location.hash = 'players'")
    page.get_by_label("Name", exact=True).fill("吴六")
    press(page, "Add")
    page.get_by_label("吴六 · withdrawn").check()
    confirm(page, "Add")
    expect(page.get_by_text("吴六 had withdrawn, and is back.")).to_be_visible()
    page.evaluate("location.hash = 'rounds/1'")
    press(page, "Keep this seating")
    expect(page.get_by_role("button", name="Open the round")).to_be_visible()


def test_somebody_new_stands_in_from_the_substitutes_dialog(site, visit):
    desk = Desk.start(site.http, 4)
    desk.open(1)
    page = console(visit, desk, "rounds/1")
    page.get_by_role("button", name="More").click()
    press(page, "Substitute")
    page.get_by_role("combobox", name="Who takes it").select_option(label="Somebody new…")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("路人")
    confirm(page, "Seat the substitute")
    newcomer = desk.get()["players"][-1]
    assert (newcomer["name"], newcomer["stand_in"]) == ("路人", True)
    assert desk.get("rounds/1")["tables"][0]["players"][0] == newcomer["id"]


def test_a_second_official_is_shown_the_first_penalty(site, visit):
    desk = Desk.start(site.http, 4)
    visit.tolerate("409")
    page = console(visit, desk, "penalties")
    press(page, "Give a penalty")
    page.get_by_role("combobox", name="Player").select_option(label="选手01")
    page.get_by_label("Score to take away").fill("8")
    page.get_by_label("Reason").fill("来晚了")
    desk.post("penalties", player=desk.ids[0], score=8, reason="迟到")
    press(page, "Give the penalty")
    expect(page.get_by_role("alert").filter(has_text="already lost 8 score")).to_contain_text(
        "迟到"
    )
    assert desk.rows()[desk.ids[0]]["score"] == -8
    page.get_by_label("This is a further offence").check()
    confirm(page, "Give the penalty")
    page.evaluate("location.hash = 'files'")
    expect(page.get_by_text("选手01 · loses 8 score · 来晚了")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "publish", "edition", "said"),
    [
        ("en", "Publish now", "Edition 3", ["Hand 1: voided", "would have made the cut"]),
        ("zh", "立即发布", "第 3 版", ["第 1 局：作废", "而不是"]),
    ],
)
def test_an_edition_shows_what_it_changed(site, visit, size, language, publish, edition, said):
    desk = Desk.start(site.http, list("甲乙丙丁戊己庚辛壬癸子丑"), rounds=1, cuts=[4])
    first, second, _ = desk.open(1, [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11])
    desk.record(first, *won(0, 0), {"type": "end"})
    desk.post("rounds/1/close", decision="记分表随后补录")
    desk.totals(second, [9, 4, 1, -14])
    page = console(visit, desk, "standings", size, language)
    press(page, publish)
    expect(page.get_by_role("button", name=publish)).to_have_count(0)
    desk.open(2)
    desk.rule(first, "void_hand", hand=1)
    desk.rule(first, "penalty", seat=0, points=1)
    page.reload()
    press(page, edition)
    expect(page.get_by_role("dialog")).to_contain_text(said[0])
    expect(page.get_by_role("dialog").get_by_role("row").filter(has_text="+6 → 0")).to_be_visible()
    assert_usable(page)
    page.keyboard.press("Escape")
    press(page, edition.replace("3", "4"))
    expect(page.get_by_role("dialog")).to_contain_text(said[1])
