"""Two phones at one table store nothing twice."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import (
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
from tests.support.serving import eventually


@pytest.fixture
def phones(visit, match, phone):
    visit.tolerate(f"409|{OFFLINE}")
    first, second = dealt(match, phone), phone()
    saved(second)
    return first, second


def discards(match):
    events = match.get("events")["events"]
    return [(each["seat"], each["tile"]) for each in events if each["type"] == "discard"]


def asks_about_hand(page, hand):
    expect(page.locator("#stage")).to_contain_text(f"The sheet already has hand {hand}.")


def test_a_discard_that_the_other_phone_has_shown_is_asked_about(match, phones):
    first, second = phones
    every_move(first)
    every_move(second)
    discard(first, "5m", "E")
    expect(second.locator(".prompt")).to_contain_text("丙 discards")
    for tile in ("5m", "E"):
        discard(second, tile)
        tap(second, "The same")
    discard(second, "9s")
    expect(first.locator(".prompt")).to_contain_text("丁 discards")
    discard(first, "9s")
    tap(first, "Different")
    saved(first)
    assert discards(match) == [(0, "5m"), (1, "E"), (2, "9s"), (3, "9s")]


def test_moves_that_both_phones_have_are_stored_once_without_a_question(match, phones):
    first, second = phones
    every_move(first)
    every_move(second)
    second.context.set_offline(True)
    discard(second, "5m", "E", "9s")
    discard(first, "5m", "E")
    saved(first)
    second.context.set_offline(False)
    saved(second)
    assert discards(match) == [(0, "5m"), (1, "E"), (2, "9s")]


def test_a_different_discard_for_the_same_turn_can_go_to_the_next_player(match, phones):
    first, second = phones
    every_move(first)
    every_move(second)
    second.context.set_offline(True)
    discard(second, "1m", "2m")
    discard(first, "5m")
    saved(first)
    second.context.set_offline(False)
    tap(second, "Different, and it came next: 乙 discards")
    saved(second)
    assert discards(match) == [(0, "5m"), (1, "1m"), (2, "2m")]
    assert match.report["findings"] == []


def test_undoing_a_move_that_another_link_has_played_on_from_is_asked_about(
    visit, match, phones, token_for
):
    first, other = phones[0], visit(token=token_for("recorder", match_id=match.id), size="phone")
    every_move(first)
    every_move(other)
    discard(first, "5m")
    expect(other.locator(".prompt")).to_contain_text("乙 discards")
    discard(other, "E")
    expect(first.locator(".prompt")).to_contain_text("丙 discards")
    first.get_by_role("button", name="Undo").click()
    expect(first.locator("dialog")).to_contain_text("Others have entered play since.")


def test_dropping_all_of_a_phones_entries_is_asked_twice(match, phones):
    first, second = phones
    every_move(first)
    every_move(second)
    second.context.set_offline(True)
    discard(second, "1m", "2m", "3m")
    discard(first, "5m", "E")
    saved(first)
    second.context.set_offline(False)
    for answer in ("Cancel", "Drop them"):
        tap(second, "Drop all 3 of mine")
        second.locator("dialog").get_by_role("button", name=answer).click()
    saved(second)
    assert discards(match) == [(0, "5m"), (1, "E")]


def test_entries_that_differ_only_in_who_is_liable_say_so(match, phones):
    first, second = phones
    second.context.set_offline(True)
    tap(second, "乙", "baotou", "甲: Took three", "Confirm")
    tap(first, "乙", "baotou", "丙: Fed three", "Confirm")
    saved(first)
    second.context.set_offline(False)
    mine = "乙 wins · baotou ×2 · 甲 took three"
    expect(second.get_by_role("region", name="This phone")).to_contain_text(mine)
    expect(second.get_by_role("region", name="Already on")).to_contain_text(
        "乙 wins · baotou ×2 · 丙 fed three."
    )
    tap(second, "Mine is right")
    saved(second)
    assert match.report["disputes"][0]["reason"].endswith(mine)


def test_a_concealed_kong_that_one_phone_did_not_see_is_asked_about(match, phones):
    first, second = phones
    every_move(first)
    every_move(second)
    tap(first, "Kong", "Concealed kong", "Not seen")
    expect(second.locator("#latest")).to_contain_text("concealed kong")
    tap(second, "Kong", "Concealed kong")
    discard(second, "5m")
    tap(second, "The same")
    saved(second)
    assert [event["type"] for event in match.get("events")["events"]].count("kong") == 1


def test_a_double_tap_is_one_discard(match, phone):
    page = dealt(match, phone)
    every_move(page)
    page.locator(".picker [data-tile='5m']").evaluate("tile => { tile.click(); tile.click(); }")
    discard(page, "E")
    saved(page)
    assert discards(match) == [(0, "5m"), (1, "E")]


@pytest.mark.parametrize(
    ("answer", "winners", "disputed"),
    [
        ("The same", [1, 3, 0], []),
        ("Mine is right", [1, 3, 0], [1]),
        ("Different", [1, 3, 0, 2], []),
    ],
)
def test_each_hand_that_both_phones_entered_is_asked_about(
    match, phones, answer, winners, disputed
):
    first, second = phones
    second.context.set_offline(True)
    win(second, "丙", "丁", "甲")
    win(first, "乙", "丁", "甲")
    saved(first)
    second.context.set_offline(False)
    asks_about_hand(second, 1)
    tap(second, answer)
    for hand, winner in [(2, "丁"), (3, "甲")]:
        asks_about_hand(second, hand)
        expect(second.locator(".asked")).to_contain_text([f"{winner} wins"] * 2)
        tap(second, "The same")
    saved(second)
    assert match.winners == winners
    assert [dispute["hand"] for dispute in match.report["disputes"]] == disputed


@pytest.mark.parametrize("caller", [0, 1])
def test_a_call_does_not_hide_that_the_other_phone_has_entered_the_hand(match, phones, caller):
    first, second = phones
    win(first, "乙")
    expect(second.locator("#heading")).to_contain_text("Hand 2")
    call_referee(phones[caller], "False win")
    expect(second.locator("#notices")).to_contain_text("The referee has been called")
    saved(second)
    tap(second, "乙", "plain win")
    expect(second.locator("#stage")).to_contain_text("Another phone has just entered “乙 wins")


def test_undoing_a_hand_that_never_arrived_leaves_the_other_phones_alone(match, phones):
    first, second = phones
    second.context.set_offline(True)
    win(second, "丙")
    undo(second)
    win(first, "乙")
    eventually(lambda: match.winners == [1])
    second.context.set_offline(False)
    saved(second)
    assert match.winners == [1]


def test_a_hand_waits_for_an_earlier_one_that_the_other_phone_took_back(match, phones):
    first, second = phones
    win(first, "乙")
    expect(second.locator("#heading")).to_contain_text("Hand 2")
    second.context.set_offline(True)
    win(second, "丙")
    undo(first)
    saved(first)
    second.context.set_offline(False)
    expect(second.locator("#stage")).to_contain_text("holds hand 2, but the sheet lacks hand 1")
    win(second, "丁")
    tap(second, "Send them again")
    saved(second)
    assert match.winners == [3, 2]


EMPTY_SEAT = {"kind": "empty_seat", "seat": 3, "hand": 1, "reason": "unwell"}


@pytest.mark.parametrize(
    ("ruling", "totals"),
    [
        (EMPTY_SEAT, [-2, 3, -1, 0]),
        ({"kind": "dead_hand", "seat": 2, "hand": 1, "reason": "a tile short"}, [-2, 4, -1, -1]),
    ],
)
def test_a_hand_is_not_taken_for_the_ruling_that_came_before_it(
    visit, match, phone, ruling, totals
):
    visit.tolerate(f"409|{OFFLINE}")
    page = dealt(match, phone)
    page.context.set_offline(True)
    win(page, "乙")
    match.post("rulings", **ruling)
    page.context.set_offline(False)
    expect(page.locator("#stage button")).to_have_text(["Record mine", "Drop mine"])
    expect(page.locator(".asked")).to_contain_text("乙 wins")
    tap(page, "Record mine")
    saved(page)
    assert match.report["official_totals"] == totals


def test_a_hand_is_not_taken_for_the_end_of_the_match(match, phones):
    _, second = phones
    win(second, "乙")
    saved(second)
    second.context.set_offline(True)
    win(second, "丙")
    match.add({"type": "end"})
    second.context.set_offline(False)
    expect(second.locator("#stage button")).to_have_text(["Record mine", "Drop mine"])
    tap(second, "Drop mine")
    saved(second)
    assert match.winners == [1]


def test_a_question_comes_into_view(match, phones):
    first, second = phones
    second.set_viewport_size({"width": 360, "height": 400})
    second.context.set_offline(True)
    win(second, "丙")
    win(first, "乙")
    saved(first)
    second.evaluate("scrollTo(0, document.body.scrollHeight)")
    second.context.set_offline(False)
    expect(second.get_by_role("heading", name="The sheet changed first")).to_be_in_viewport()


def test_payments_from_before_a_ruling_leave_the_screen(visit, match, phone):
    visit.tolerate("409")
    page = dealt(match, phone)
    tap(page, "乙", "plain win")
    expect(page.locator(".payments")).to_contain_text("+4")
    match.post("rulings", **EMPTY_SEAT)
    expect(page.locator(".preview")).to_contain_text("has just changed the sheet")
    expect(page.locator(".payments")).to_have_count(0)
    tap(page, "Confirm", "Record mine")
    saved(page)
    assert match.report["official_totals"] == [-2, 3, -1, 0]


def test_each_phone_reads_the_pad_once_for_an_entry(phones):
    first, second = phones
    every_move(first)
    every_move(second)
    reads = []
    for page in phones:
        page.on("request", lambda sent, page=page: "/pad" in sent.url and reads.append(page))
    for (own, other), tile, due in ((phones, "5m", "乙"), (phones[::-1], "E", "丙")):
        discard(own, tile)
        expect(other.locator(".prompt")).to_contain_text(f"{due} discards")
        saved(own)
    assert (reads.count(first), reads.count(second)) == (2, 2)
