"""The table recorder, hand by hand and move by move."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import (
    Match,
    dealt,
    discard,
    every_move,
    in_dialog,
    saved,
    tap,
)
from tests.support.pages.browsing import OFFLINE
from tests.support.serving import eventually

COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true)"


def test_a_rare_hand_with_liability_takes_five_taps_and_the_dealer_follows(match, phone, size):
    page = phone(size)
    tap(page, "甲")
    saved(page)
    page.evaluate(COUNT_TAPS)
    tap(page, "丙", "Rarer patterns", "kong, then float", "乙: Fed three")
    expect(page.locator(".payments .points")).to_have_text(["0", "−32", "+32", "0"])
    tap(page, "Confirm")
    assert page.evaluate("taps") == 5
    expect(page.locator("#heading")).to_contain_text("丙 deals")
    tap(page, "Nobody", "Confirm")
    expect(page.locator("#heading")).to_contain_text("丙 deals · streak 2")
    expect(page.locator("tfoot .points")).to_have_text(["0", "−32", "+32", "0"])
    assert match.report["verdict"] == "clean"


def test_tiles_are_scored_and_a_different_payment_is_kept_beside_them(match, phone):
    page = dealt(match, phone)
    tap(page, "乙", "Enter the tiles")
    discard(page, "1m", "2m", "3m", "P", "9s")
    tap(page, "Work out")
    expect(page.locator(".outcome")).to_have_text("baotou ×2")
    tap(page, "The table paid")
    for name, figure in zip("甲乙丙丁", "2411", strict=True):
        page.get_by_role("spinbutton", name=name).fill(figure)
    tap(page, "Record it anyway")
    saved(page)
    (hand,) = match.report["hands"]
    assert (hand["payments"], hand["claimed"]) == ([-4, 8, -2, -2], [-2, 4, -1, -1])


def test_entries_made_offline_survive_a_reload_and_arrive_once(wifi, match, phone, size):
    page = dealt(match, phone, size)
    address = page.url
    wifi.cut()
    tap(page, "乙", "baotou")
    expect(page.locator("#stage")).to_contain_text("no preview")
    tap(page, "Confirm", "丁", "plain win", "Confirm")
    page.goto("about:blank")
    page.goto(address)  # from the browser's cache
    expect(page.locator("#link")).to_have_text("Offline · 2 waiting")
    tap(page, "丙", "plain win", "Confirm")
    assert match.winners == [None]
    wifi.mend()
    page.reload()
    saved(page)
    assert match.winners == [1, 3, 2]


def test_an_entry_whose_answer_was_lost_is_not_stored_twice(visit, match, phone):
    visit.tolerate(OFFLINE)
    page = dealt(match, phone)
    page.evaluate(
        """() => {
        const { send } = XMLHttpRequest.prototype;
        XMLHttpRequest.prototype.send = function (body) {
            if (body?.includes('"at"')) this.onloadend = null;
            send.call(this, body);
        };
    }"""
    )
    tap(page, "乙", "baotou", "Confirm")
    eventually(lambda: match.winners == [1])
    expect(page.locator("#link")).to_have_text("1 to send")
    page.reload()
    saved(page)
    assert match.winners == [1]


@pytest.mark.parametrize(("answer", "winners"), [("The same", [1]), ("Different", [1, 2])])
def test_a_hand_that_another_phone_entered_first_is_shown_beside_it(
    visit, match, phone, answer, winners
):
    visit.tolerate(f"409|{OFFLINE}")
    first, second = dealt(match, phone), phone()
    saved(second)
    second.context.set_offline(True)
    tap(second, "丙", "plain win", "Confirm")
    tap(first, "乙", "baotou", "Confirm")
    saved(first)
    second.context.set_offline(False)
    expect(second.get_by_role("region", name="This phone")).to_contain_text("丙 wins")
    expect(second.get_by_role("region", name="Already on")).to_contain_text("乙 wins · baotou")
    assert match.winners == [1]
    tap(second, answer)
    saved(second)
    assert match.winners == winners
    expect(first.locator("#sheet tbody tr")).to_have_count(len(winners))


def test_two_phones_online_cannot_enter_one_hand_twice_unawares(visit, match, phone, size):
    visit.tolerate("409")
    first, second = dealt(match, phone), phone(size)
    tap(second, "乙", "baotou")
    tap(first, "乙", "baotou", "Confirm")
    expect(second.locator("#sheet tbody tr")).to_have_count(1)
    tap(second, "Confirm", "The same", "乙", "baotou")
    expect(second.locator("#stage")).to_contain_text("Another phone has just entered")
    assert match.winners == [1]


def test_every_move_is_one_tap_and_a_missed_pung_is_recorded_with_a_warning(match, phone, size):
    page = dealt(match, phone, size)
    every_move(page)
    discard(page, "5m", "5m")
    tap(page, "Pung", "丁")
    expect(page.locator("#notices")).to_contain_text("Recorded, and flagged")
    assert [finding["code"] for finding in match.report["findings"]] == ["missed_pung"]
    kinds = [event["type"] for event in match.get("events")["events"][2:]]
    assert kinds == ["discard", "draw", "discard", "pung"]
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#notices")).to_be_hidden()
    expect(page.locator(".prompt")).to_contain_text("丙 discards")


def test_a_hand_with_a_chi_a_kong_and_a_float_is_scored_from_the_shown_tiles(match, phone):
    page = dealt(match, phone)
    every_move(page)
    discard(page, "3m")
    tap(page, "Chi", "1 characters 2 characters")
    discard(page, "E", "S", "W", "N")
    tap(page, "Kong", "Concealed kong", "Not seen")
    discard(page, "P")
    tap(page, "Float")
    discard(page, "C", "F", "9s")
    tap(page, "Win")
    discard(page, "1p", "2p", "3p", "7p", "8p", "9p", "P", "5s")
    tap(page, "Work out")
    expect(page.locator(".outcome")).to_have_text("kong, then float ×8")
    tap(page, "Confirm")
    expect(page.locator("#heading")).to_contain_text("乙 deals")
    assert (match.report["totals"], match.report["findings"]) == ([-16, 32, -8, -8], [])


def test_moves_are_recorded_offline_under_a_flipped_wildcard(visit, site, token_for):
    visit.tolerate(OFFLINE)
    match = Match(site, rules={"wildcard": "flipped"})
    page = visit(token=token_for("recorder", match_id=match.id), size="phone")
    every_move(page)
    page.context.set_offline(True)
    tap(page, "丙")
    discard(page, "3s", "P", "E")
    page.get_by_role("button", name="Undo").click()
    discard(page, "3s")
    tap(page, "No float")
    page.context.set_offline(False)
    saved(page)
    state = match.get("state")
    discards = [[each["tile"] for each in seat] for seat in state["discards"]]
    assert (state["wildcard"], discards) == ("3s", [[], [], ["P"], ["3s"]])
    assert match.report["findings"] == []


def test_the_table_undoes_calls_the_referee_ends_and_confirms(match, phone):
    page = dealt(match, phone)
    tap(page, "乙", "baotou", "Confirm")
    page.get_by_role("button", name="Undo").click()
    in_dialog(page, "Undo")
    tap(page, "丁", "plain win", "Confirm")
    page.get_by_role("button", name="Referee").click()
    page.get_by_label("What happened").select_option(label="False win")
    page.get_by_label("Who").select_option(label="丙")
    in_dialog(page, "Call")
    expect(page.locator("#notices")).to_contain_text("The referee has been called")
    tap(page, "Nobody", "Confirm")
    page.get_by_role("button", name="End the match").click()
    in_dialog(page, "End the match")
    tap(page, *(f"{name}: I agree" for name in "甲乙丙丁"))
    expect(page.get_by_role("heading", name="The sheet is confirmed")).to_be_visible()
    report = match.report
    assert (match.winners, report["confirmed"]) == ([3, None], [0, 1, 2, 3])
    assert [(i["hand"], i["kind"], i["seat"]) for i in report["incidents"]] == [(2, "false_win", 2)]


def test_a_hand_is_entered_by_keyboard_and_a_name_stays_text(visit, site, token_for):
    name = "<script>alert(1)</script>"
    match = Match(site, [name, "乙", "丙", "丁"])
    page = visit(token=token_for("recorder", match_id=match.id))
    page.get_by_role("button", name=name).press("Enter")
    saved(page)
    for key in ["Tab", "Enter", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".payments")).to_contain_text(name)
    page.keyboard.press("Shift+Tab")
    page.get_by_role("button", name="Confirm").press("Enter")
    expect(page.locator("#latest")).to_contain_text(f"{name} wins")
    saved(page)
    assert match.report["totals"] == [6, -2, -2, -2]


def test_a_tournament_table_sees_its_clock_and_the_bell(visit, site, token_for):
    def post(path, **body):
        return site.http.post(f"/api/v1/tournaments{path}", json=body).raise_for_status().json()

    at = "/" + post("", name="周六赛", minutes=30)["id"]
    post(f"{at}/players", players=[{"name": name} for name in "甲乙丙丁"])
    post(f"{at}/plan")
    post(f"{at}/rounds/1/open")
    post(f"{at}/rounds/1/clock", action="start")
    (table,) = site.http.get(f"/api/v1/tournaments{at}/rounds/1").json()["tables"]
    page = visit(token=token_for("recorder", match_id=table["match"]), size="phone")
    expect(page.get_by_role("timer")).to_contain_text("29:")
    expect(page.locator("#bell")).to_be_hidden()
    visit.tolerate(OFFLINE)
    page.context.set_offline(True)
    page.evaluate("const now = Date.now; Date.now = () => now() + 31 * 60_000")
    expect(page.locator("#bell")).to_be_visible()
