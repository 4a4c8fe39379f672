"""A club night, from the secretary's first tap to its results."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import saved, tap, win
from tests.support.pages.browsing import OFFLINE
from tests.support.pages.directing import (
    HOSTILE,
    assert_usable,
    confirm,
    follow,
    get,
    press,
    type_cells,
)
from tests.support.serving import DIRECTOR_TOKEN
from tests.support.tournaments.club import Club
from tests.support.tournaments.night import Night


@pytest.fixture
def site(server):
    return server


def member(page, name):
    return page.locator(".roll").get_by_role("button", name=name)


def row(page, name):
    return page.get_by_role("group", name=name, exact=True)


def test_twenty_taps_get_eighteen_of_sixty_members_playing(site, visit, size):
    Night.begin(site.http, 60, date="2020-01-01").close()
    page = visit("/nights", DIRECTOR_TOKEN, size, "zh")
    press(page, "开始今晚的活动")
    for number in range(0, 54, 3):
        member(page, f"会员{number:02}").click()
    expect(page.get_by_text("到场 18 人")).to_be_visible()
    assert_usable(page)
    page.locator(".roll-bar button").click()

    expect(row(page, "5 号桌")).to_be_visible()
    cells = row(page, "1 号桌").get_by_role("textbox").all()
    assert len({cell.bounding_box()["y"] for cell in cells}) == 1
    assert_usable(page)
    tonight = get(site, f"/nights/{get(site, '/nights')['nights'][0]['id']}")
    playing = sorted(each["name"] for each in tonight["people"] if each["table"])
    assert playing == [f"会员{number:02}" for number in range(0, 54, 3)]


def test_a_night_is_recorded_by_phone_and_by_totals_and_closed(site, visit):
    tonight = Night.begin(site.http, "甲乙丙丁戊己庚", hands=1)
    ids = tonight.ids
    page = visit(f"/tournaments/{tonight.id}", DIRECTOR_TOKEN)
    page.get_by_role("searchbox").fill(HOSTILE)
    press(page, f"Add {HOSTILE} as a new member")
    expect(member(page, HOSTILE)).to_have_attribute("aria-pressed", "true")
    tonight.seat(ids[:4], [*ids[4:], tonight.ids[-1]])

    follow(page, "Tables")
    press(page, "Change · Table 1")
    page.get_by_role("combobox", name="North").select_option(label="戊 · Table 2")
    confirm(page, "Change the table")
    expect(row(page, "Table 2")).to_contain_text("丁")
    press(page, "QR code · Table 1")
    token = page.get_by_label("Sign-in link").input_value().partition("#")[2]
    press(page.get_by_role("dialog"), "Close")

    row(page, "Table 2").get_by_role("textbox").first.focus()
    type_cells(page, 30, -5, -10, -15)
    expect(page.get_by_role("heading", name="4 free")).to_be_visible()
    phone = visit(None, token, "phone")
    tap(phone, "甲")
    win(phone, "戊")  # the dealer pays 2 and the others 1
    saved(phone)
    press(page, "End the game · Table 1")
    confirm(page, "End the game")
    expect(page.get_by_role("heading", name="8 free")).to_be_visible()

    press(page, "Start only table 2")
    press(page, "Take back · Table 2")
    confirm(page, "Take back")
    press(page, "Close the night")
    confirm(page, "Close the night")
    rows = page.get_by_role("table", name="Players' standings").locator("tbody tr")
    expect(rows).to_have_count(8)
    expect(rows.nth(0)).to_contain_text("丁")
    expect(rows.nth(1)).to_contain_text("戊")


def test_ticks_outlast_a_lost_connection(site, visit):
    Night.begin(site.http, ["王国强", "李明"], date="2020-01-01")
    tonight = Night.begin(site.http)
    page = visit(tonight.at, DIRECTOR_TOKEN, "phone")
    expect(member(page, "李明")).to_be_visible()
    visit.tolerate(OFFLINE)
    page.route("**/attendance", lambda route: route.abort())
    page.get_by_role("searchbox").fill("wgq")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Some ticks have not reached Caishen")).to_be_visible()
    page.reload()
    expect(member(page, "王国强")).to_have_attribute("aria-pressed", "true")

    with page.expect_response("**/attendance"):
        page.unroute("**/attendance")
    assert [each["name"] for each in tonight.view["people"]] == ["王国强"]


def test_a_name_written_another_way_finds_its_member(site, visit):
    Night.begin(site.http, ["张国", "李明"], date="2020-01-01")
    page = visit(Night.begin(site.http).at, DIRECTOR_TOKEN)
    expect(member(page, "李明")).to_be_visible()
    for typed, meant in [("张國", "张国"), ("黎鸣", "李明")]:
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".roll").get_by_role("button")).to_have_text([meant])


def test_three_totals_are_saved_and_a_penalty_asks_for_no_round(site, visit):
    tonight = Night.begin(site.http, "甲乙丙")
    tonight.seat()
    page = visit(tonight.at, DIRECTOR_TOKEN)
    row(page, "Table 1").get_by_role("textbox").first.focus()
    type_cells(page, 10, -4, -6)
    expect(row(page, "Table 1")).to_contain_text("Finished")
    expect(row(page, "Table 1")).not_to_contain_text("not saved")

    follow(page, "Penalties")
    press(page, "Give a penalty")
    page.get_by_role("dialog").get_by_role("combobox").select_option(label="乙")
    page.get_by_label("Score to take away").fill("5")
    page.get_by_label("Reason").fill("Late")
    confirm(page, "Give the penalty")
    assert tonight.rows()[tonight.ids[1]]["penalty_score"] == 5


def test_a_member_opens_other_tables_once_they_finish_unless_results_are_hidden(site, visit):
    tonight = Night.begin(site.http, 12)
    ids = tonight.ids
    own, other, _ = tonight.seat(ids[:4], ids[4:8], ids[8:])
    tonight.finish(own)
    tonight.finish(other)
    page = visit(tonight.at, Club(site.http).link(ids[0]), "phone")
    replays = page.locator(".tables").get_by_role("link")
    expect(replays).to_have_count(2)
    replays.first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Game 2")

    visit.tolerate(f"403.*/{other['match']}/")  # the replay that is still open
    tonight.configure(standings="hidden")
    page.goto(tonight.at)
    expect(replays).to_have_attribute("href", f"/matches/{own['match']}")


def test_starting_tonight_again_reopens_the_night_that_closed(site, visit):
    tonight = Night.begin(site.http, "甲乙丙丁")
    tonight.close()
    page = visit("/nights", DIRECTOR_TOKEN)
    press(page, "Start tonight")
    press(page.get_by_role("dialog"), "Reopen")
    expect(member(page, "甲")).to_be_enabled()
    assert [each["id"] for each in get(site, "/nights")["nights"]] == [tonight.id]


def test_a_casual_game_counts_once_its_doubtful_names_are_settled(site, visit):
    club = Night.begin(site.http, ["王国强", "李明", "陈静"])
    page = visit("/", DIRECTOR_TOKEN)
    press(page, "Start a game")
    for wind, name in zip(
        ["East", "South", "West", "North"], ["王國強", "李明", "陈静", "新人"], strict=True
    ):
        page.get_by_label(wind, exact=True).fill(name)
    page.get_by_label("It counts").check()
    visit.tolerate("409")
    press(page.get_by_role("dialog"), "Start")
    page.get_by_label("Who is 王國強?").select_option(index=1)
    page.get_by_label("Who is 新人?").select_option("new")
    confirm(page, "Start")

    [match] = get(site, "/matches")["matches"]
    assert (match["players"][0], match["player_ids"][:3]) == ("王国强", club.ids)


def test_saving_the_setup_keeps_what_somebody_else_saved_meanwhile(site, visit):
    tonight = Night.begin(site.http, "甲乙丙丁")
    page = visit(f"{tonight.at}#setup", DIRECTOR_TOKEN)
    page.get_by_label("Tables in the room").fill("3")
    site.http.patch(f"/api/v1{tonight.at}", json={"base": 5}).raise_for_status()
    press(page, "Save")
    expect(page.locator("[name=base]")).to_have_value("5")
    assert (tonight.view["tables"], tonight.view["setup"]["base"]) == (3, 5)

    page.get_by_label("Tables in the room").fill("")
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        press(page, "Save")
    assert tonight.view["tables"] is None


def test_no_tab_of_a_night_speaks_of_rounds(site, visit):
    tonight = Night.begin(site.http, "甲乙丙丁")
    tonight.finish(tonight.seat()[0])
    tonight.post("penalties", player=tonight.ids[0], score=5, reason="迟到")
    page = visit(tonight.at, DIRECTOR_TOKEN, "laptop", "zh")
    for tab, words in (("成绩", "会发布第一版"), ("处罚", "迟到"), ("设置", "依次比较")):
        follow(page, tab)
        expect(page.locator("main")).to_contain_text(words)
        expect(page.locator("main")).not_to_contain_text("轮")
