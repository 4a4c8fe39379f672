"""Ordinary mistakes, bad Wi-Fi and the end of a match, on one phone."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import (
    Match,
    call_referee,
    dealt,
    discard,
    every_move,
    saved,
    tap,
    undo,
    win,
)
from tests.support.pages.browsing import OFFLINE
from tests.support.pages.small_phone import SMALL_PHONE, expect_uncovered
from tests.support.tournaments.desk import Desk


def figures(page):
    return [field.input_value() for field in page.get_by_role("spinbutton").all()]


def type_figures(page, typed):
    for name, figure in zip("甲乙丙丁", typed, strict=True):
        page.get_by_role("spinbutton", name=name).fill(figure)


@pytest.mark.parametrize("is_a_players", [False, True], ids=["a spare phone", "a player's phone"])
def test_a_closed_tab_opens_again_offline_and_sends_when_it_can(
    visit, wifi, match, token_for, is_a_players
):
    scanned = visit(token=match.seat_tokens[0] if is_a_players else None, size="phone")
    visit.sign_in(scanned, token_for("recorder", match_id=match.id))
    tap(scanned, "甲")
    saved(scanned)
    context, address = scanned.context, scanned.url
    wifi.cut()
    win(scanned, "乙")
    scanned.close()
    page = context.new_page()
    page.goto(address)
    expect(page.locator("#link")).to_have_text("Offline · 1 waiting")
    expect(page.locator(".thumb")).to_have_css("position", "fixed")
    expect(page.locator("body")).to_have_css("margin-top", "0px")
    win(page, "丁")
    wifi.mend()
    saved(page)
    assert match.winners == [1, 3]


def test_the_queue_goes_out_under_a_new_card(visit, site, match, phone, token_for):
    visit.tolerate(f"401|{OFFLINE}")
    page = dealt(match, phone)
    page.context.set_offline(True)
    win(page, "乙")
    for token in site.http.get("/api/v1/tokens").json()["tokens"]:
        if token["role"] == "recorder":
            site.http.delete(f"/api/v1/tokens/{token['id']}").raise_for_status()
    page.context.set_offline(False)
    page.wait_for_url("**/sign-in*")
    visit.sign_in(page, token_for("recorder", match_id=match.id))
    saved(page)
    assert match.winners == [1]


def test_a_page_that_is_refused_several_times_leaves_once(match, phone):
    page = dealt(match, phone)
    departures = page.evaluate("""async () => {
        let count = 0;
        navigation.addEventListener("navigate", (event) => { count++; event.preventDefault(); });
        for (const _ of [1, 2, 3]) dispatchEvent(new Event("signed-out"));
        return count;
    }""")
    assert departures == 1


@pytest.mark.parametrize(
    ("language", "pattern"), [("en", "plain win"), ("zh", "平胡")], ids=["en", "zh"]
)
def test_a_small_phone_shows_the_payments_and_confirm_without_scrolling(
    visit, match, token_for, language, pattern
):
    token = token_for("recorder", match_id=match.id)
    page = visit(token=token, size="phone", language=language, viewport=SMALL_PHONE)
    tap(page, "甲", "乙", pattern)
    expect(page.locator(".payments .points")).to_have_count(4)
    page.evaluate("scrollTo(0, 0)")
    expect_uncovered(page.locator(".payments .points, #stage form button"))


def test_the_seats_show_no_totals_that_a_queued_entry_will_change(visit, match, phone):
    visit.tolerate(OFFLINE)
    page = dealt(match, phone)
    totals = page.locator(".seat .points")
    win(page, "乙")
    expect(totals).to_have_text(["−2", "+4", "−1", "−1"])
    page.context.set_offline(True)
    win(page, "丙")
    expect(page.locator(".seat .muted")).to_have_text(["…"] * 4)
    undo(page)
    expect(totals).to_have_text(["−2", "+4", "−1", "−1"])
    undo(page)
    expect(totals).to_have_count(0)
    page.context.set_offline(False)
    expect(totals).to_have_text(["0"] * 4)


def test_players_are_told_when_the_totals_that_they_confirm_are_provisional(match, phone):
    page = dealt(match, phone)
    win(page, "乙")
    call_referee(page)
    expect(page.locator("#latest")).to_have_text("The referee is called.")
    call = match.report["version"]
    match.add({"type": "end"})
    expect(page.locator("#stage")).to_contain_text("These totals are provisional")
    match.post("rulings", kind="let_stand", incident=call, reason="无事")
    expect(page.locator("#stage")).not_to_contain_text("provisional")


def test_undoing_offline_goes_back_a_hand_and_the_last_hand_offers_the_end(visit, site, token_for):
    visit.tolerate(OFFLINE)
    match = Match(site, hands=3)
    page = visit(token=token_for("recorder", match_id=match.id), size="phone")
    tap(page, "甲")
    win(page, "乙", "丙")
    saved(page)
    page.context.set_offline(True)
    undo(page)
    expect(page.locator("#heading")).to_contain_text("Hand 2 / 3乙 deals")
    win(page, "丁")
    expect(page.locator("#heading")).to_contain_text("Hand 3 / 3")
    win(page, "甲")
    expect(page.get_by_role("heading", name="All 3 hands are in")).to_be_visible()
    expect(page.locator("#heading")).to_have_text("Play is done")
    expect(page.locator(".seat")).to_have_count(0)
    page.context.set_offline(False)
    saved(page)
    assert (match.winners, match.report["verdict"]) == ([1, 3, 0], "clean")
    tap(page, "Enter a further hand")
    expect(page.locator("#stage")).to_contain_text("A further hand will be flagged")
    tap(page, "乙", "plain win", "Record it anyway")
    saved(page)
    assert [finding["code"] for finding in match.report["findings"]] == ["extra_hand"]


def test_undoing_a_move_offline_gives_the_turn_back(visit, match, phone):
    visit.tolerate(OFFLINE)
    page = dealt(match, phone)
    every_move(page)
    discard(page, "5m", "E")
    saved(page)
    page.context.set_offline(True)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".prompt")).to_contain_text("乙 discards")
    expect(page.locator(".prompt [data-tile='5m']")).to_be_visible()


def test_a_call_accuses_nobody_and_once_ruled_on_is_passed_over_by_undo(match, phone):
    page = dealt(match, phone)
    win(page, "乙")
    call_referee(page)
    expect(page.locator("#notices")).to_contain_text("The referee has been called")
    (call,) = match.report["incidents"]
    assert (call["kind"], match.winners) == ("other", [1])
    match.post("rulings", kind="let_stand", incident=call["step"], reason="无事")
    expect(page.locator("#latest")).to_contain_text("乙 wins")
    undo(page)
    win(page, "丙")
    saved(page)
    assert match.report["official_totals"] == [-2, -1, 4, -1]


def test_other_payments_follow_the_liability_warn_of_their_sum_and_close(match, phone):
    page = dealt(match, phone)
    tap(page, "丙", "plain win")
    expect(page.locator(".payments .points")).to_have_text(["−2", "−1", "+4", "−1"])
    tap(page, "The table paid")
    assert figures(page) == ["2", "1", "4", "1"]
    tap(page, "乙: Fed three")
    expect(page.get_by_role("spinbutton", name="乙")).to_have_value("4")
    assert figures(page) == ["0", "4", "4", "0"]
    page.get_by_role("spinbutton", name="丙").fill("7")
    expect(page.locator("#stage .warn", has_text="They add up to +3, not 0")).to_be_visible()
    tap(page, "乙: Fed three")
    expect(page.get_by_text("The liability has changed since")).to_be_visible()
    tap(page, "Use the computed payments", "Confirm")
    saved(page)
    assert (match.report["official_totals"], match.report["verdict"]) == ([-2, -1, 4, -1], "clean")


@pytest.mark.parametrize("way", ["pattern", "payments"])
def test_a_win_without_tiles_needs_its_pattern_or_payments_even_offline(visit, match, phone, way):
    visit.tolerate(OFFLINE)
    page = dealt(match, phone)
    every_move(page)
    page.context.set_offline(True)
    discard(page, "5m")
    tap(page, "Win")
    expect(page.get_by_role("button", name="Work out")).to_be_disabled()
    if way == "pattern":
        tap(page, "Choose the pattern", "baotou")
    else:
        tap(page, "Enter the payments")
        expect(page.get_by_role("button", name="Confirm")).to_be_disabled()
        type_figures(page, "4822")
    tap(page, "Confirm")
    page.context.set_offline(False)
    saved(page)
    assert (match.report["official_totals"], match.report["verdict"]) == ([-4, 8, -2, -2], "clean")


def test_liability_that_the_moves_prove_is_shown_and_stays(match, phone):
    moves = [{"type": "hand", "dealer": 1}]
    for claimed, thrown in [("1m", "E"), ("2p", "S"), ("3s", "W")]:
        moves += [
            {"type": "discard", "seat": 1, "tile": claimed},
            {"type": "pung", "seat": 0, "tile": claimed},
            {"type": "discard", "seat": 0, "tile": thrown},
            {"type": "draw", "seat": 1},
        ]
    match.add(*moves)
    page = phone()
    tap(page, "甲", "plain win")
    expect(page.get_by_role("button", name="乙: Fed three", pressed=True)).to_be_disabled()
    tap(page, "Confirm")
    expect(page.locator("[data-row='1'] td")).to_have_text(["+4", "−4DealerFed three", "0", "0"])


def test_back_steps_back_within_an_entry_and_leaves_only_from_the_start(match, phone):
    page = dealt(match, phone)
    tap(page, "乙", "baotou")
    page.go_back()
    expect(page.get_by_role("button", name="Rarer patterns")).to_be_visible()
    page.go_back()
    win(page, "丙")
    saved(page)
    page.go_back()
    assert (page.url, match.winners) == ("about:blank", [2])


def test_after_its_round_has_closed_the_phone_says_that_entries_wait(visit, site, token_for):
    desk = Desk.start(site.http, list("甲乙丙丁"), rounds=1)
    (card,) = desk.open(1, [0, 1, 2, 3])
    page = visit(token=token_for("recorder", match_id=card["match"]), size="phone")
    tap(page, "甲")
    win(page, "乙")
    saved(page)
    desk.post("rounds/1/close", decision="场地到时")
    expect(page.locator("#closed")).to_be_visible(timeout=30_000)
    win(page, "丙")
    expect(page.locator("#notices")).to_contain_text("Recorded, and flagged")
    expect(page.locator("tfoot tr").first.locator(".points")).to_have_text(["−2", "+4", "−1", "−1"])
    undo(page)
    saved(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".toast", has_text="only a referee can change")).to_be_visible()


def test_a_fault_of_the_page_is_not_blamed_on_the_network(visit, match, phone):
    visit.tolerate("a fault")
    page = dealt(match, phone)
    page.evaluate("() => { Math.min = () => { throw new Error('a fault'); }; }")
    with page.context.expect_event("weberror"):
        match.add({"type": "result", "winner": 1})
    saved(page)
