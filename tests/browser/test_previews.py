"""Dropping or pasting a file shows what was read, and stores it only once that is confirmed."""

from playwright.sync_api import expect

from tests.support.pages.directing import HOSTILE, assert_usable, confirm, file_of, press
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.desk import Desk

SHEET = "局,庄家,胡家,牌型,甲,乙,丙,丁\n1,甲,甲,平胡,6,-2,-2,-2\n2,甲,乙,平胡,-4,6,-1,-1\n"


def retype(within, label, words):
    within.get_by_label(label, exact=True).fill(words)
    within.get_by_label(label, exact=True).press("Enter")


def test_a_pasted_list_is_mended_in_chinese(site, visit, size):
    desk = Desk.start(site.http, [])
    page = visit(f"/tournaments/{desk.id}#players", DIRECTOR_TOKEN, size, "zh")
    page.get_by_label("或粘贴名单").fill("#接龙\n周六杭麻\n1. 赵一\n2. 钱二 请假\n3. 孙山\n4. 李似")
    press(page, "读取名单")
    shown = page.get_by_role("dialog")
    expect(shown.get_by_role("region", name="未读取的内容")).to_contain_text("周六杭麻")
    expect(shown.get_by_role("row").filter(has_text="请假")).to_contain_text("可能不来")
    assert_usable(page)
    shown.get_by_label("加入钱二").uncheck()
    expect(shown).to_contain_text("已勾选 3 人")
    shown.get_by_label("姓名：孙山").fill("孙三")
    shown.get_by_label("姓名：李似").fill(HOSTILE)
    expect(shown.get_by_label("加入孙三")).to_be_checked()
    page.keyboard.press("Enter")
    expect(shown.get_by_label(f"加入{HOSTILE}")).to_be_checked()
    assert desk.ids == []
    confirm(page, "加入")
    assert [each["name"] for each in desk.get()["players"]] == ["赵一", "孙三", HOSTILE]


def test_a_rounds_file_is_mended_before_it_is_stored(site, visit, size):
    desk = Desk.start(site.http, list("甲乙丙丁"))
    desk.open(1, [0, 1, 2, 3])
    page = visit(f"/tournaments/{desk.id}#rounds", DIRECTOR_TOKEN, size)
    content = "第2轮\n" + SHEET.replace("丁", "叮").replace("-4", "-4.5").replace(
        "牌型", "怎么胡的"
    )
    page.get_by_label("Drop logs or score sheets").set_input_files(file_of("一桌.csv", content))
    shown = page.get_by_role("dialog", name="一桌.csv")
    store = shown.get_by_role("button", name="Store")
    expect(shown).to_contain_text("row 4: column E")
    expect(store).to_be_disabled()
    retype(shown, "E4", "-4")
    expect(shown).not_to_contain_text("row 4: column E")
    shown.get_by_text("What each column means").click()
    shown.get_by_label("D 怎么胡的").select_option("pattern")
    expect(shown.get_by_role("region", name="Left out")).to_be_hidden()
    expect(shown).to_contain_text("headed round 2")
    shown.get_by_label("Record 1", exact=True).and_(page.locator("input")).check()
    expect(shown).to_contain_text("has 丁 where the record has 叮")
    retype(shown, "The name written as 叮", "丁")
    expect(shown).to_contain_text("Will be recorded")
    shown.get_by_label("Hand 2").click()
    expect(shown.get_by_role("region", name="Left out")).to_contain_text("unticked")
    assert_usable(page)
    assert desk.get("rounds/1")["tables"][0]["totals"] == [0] * 4
    confirm(page, "Store")
    assert desk.get("rounds/1")["tables"][0]["totals"] == [6, -2, -2, -2]


def test_an_unreadable_submission_is_mended_and_found_by_its_day(visit):
    page = visit("/", DIRECTOR_TOKEN)
    content = "日期：2025-03-08\n" + SHEET.replace("-4", "-4.5")
    page.locator("input[type=file]").set_input_files(file_of("旧.csv", content))
    press(page, "See and mend what was read")
    retype(page, "E4", "-4")
    expect(page.get_by_role("dialog")).to_contain_text("8 Mar 2025")
    confirm(page, "Check it")
    expect(page.get_by_text("Nothing is flagged")).to_be_visible()
    page = visit("/matches?from=2025-03-08&to=2025-03-08", DIRECTOR_TOKEN)
    expect(page.locator("#matches li")).to_contain_text(["8 Mar 2025"])


def test_what_another_director_changed_is_shown_before_a_file_is_stored(site, visit):
    desk = Desk.start(site.http, list("甲乙丙丁"))
    desk.open(1, [0, 1, 2, 3])
    page = visit(f"/tournaments/{desk.id}#rounds", DIRECTOR_TOKEN)
    page.get_by_label("Drop logs or score sheets").set_input_files(file_of("一桌.csv", SHEET))
    shown = page.get_by_role("dialog")
    expect(shown.get_by_role("row", name="Sum").get_by_role("cell")).to_have_text(
        ["Sum", "", "", "+2", "+4", "\u22123", "\u22123"]
    )
    desk.post("rounds/1/close", decision="未交")
    press(page, "Store")
    expect(shown.get_by_text("Something has changed")).to_be_in_viewport()
    expect(shown).to_contain_text("This round has closed")
    assert desk.get("rounds/1")["tables"][0]["totals"] == [0] * 4
    desk.post("rounds/1/uploads", content=SHEET.replace("-4,6,-1,-1", "-8,12,-2,-2").encode())
    press(page, "Store")
    expect(shown).to_contain_text("Will be a second record")
    expect(shown).to_contain_text("Hand 2: ")
    confirm(page, "Store")
    expect(page.get_by_text("kept beside it for the referee")).to_be_visible()
    assert desk.get("rounds/1")["tables"][0]["totals"] == [-2, 10, -4, -4]
