"""The form of a ruling: every button on every kind of matter, and the choices that it offers."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.matches.tables import END, hand, move, result, score
from tests.support.pages.at_the_table import Match, in_dialog

PLAYED = [hand(0), result(1), hand(1), result(1)]
EXTRA_EXHAUSTED = [hand(1), result(None)]


def call(**details):
    return lambda match: match.add({"type": "incident", **details})


def second_record(match):
    events = [{"type": "match", "players": match.report["players"]}, hand(0), result(2)]
    log = "\n".join(map(json.dumps, events))
    match.http.post(f"/api/v1/matches/{match.id}/evidence", content=log).raise_for_status()


# For each kind of matter: the record, and what then raises the matter.
MATTERS = {
    "a dispute of a hand": (PLAYED, lambda m: m.post("disputes", hand=1, reason="算错了")),
    "a dispute of the match": (PLAYED, lambda m: m.post("disputes", reason="总分不对")),
    "a call before any hand": ([], call(kind="late", seat=2)),
    "a call about nobody": (PLAYED, call(kind="other")),
    "a false win": ([hand(0)], call(kind="false_win", seat=1)),
    "a dead hand": ([hand(0)], call(kind="dead_hand", seat=1)),
    "a second record": (PLAYED, second_record),
    "a wrong score": ([hand(0), result(1), score(-4, 8, -2, -2)], None),
    "wrong totals": ([*PLAYED, {"type": "end", "totals": [30, -10, -10, -10]}], None),
    "a wrong dealer": ([hand(0), result(1), hand(2), result(1)], None),
    "no dealer": ([hand(None), result(1)], None),
    "a win with no tiles": ([hand(0), move(0, "win")], None),
    "a hand too many": ([*PLAYED, *EXTRA_EXHAUSTED], None),
    "a foul": (
        [hand(0), move(0, "discard", "1m"), move(2, "chi", "1m", **{"with": ["2m", "3m"]})],
        None,
    ),
}


@pytest.fixture
def desk(visit, token_for):
    return lambda match, size="laptop": visit(
        f"/desk/{match.id}", token_for("referee", match_id=match.id), size
    )


def totals_shown(page):
    return page.locator(".effect tfoot tr:last-child .points")


def confirm(page):
    page.get_by_label("Reason").fill("看过录像")
    expect(page.locator(".effect")).to_have_attribute("aria-busy", "false")
    expect(totals_shown(page)).to_have_count(4)
    in_dialog(page, "Confirm the ruling")
    expect(page.get_by_role("dialog")).to_have_count(0)


def correct_something(page, matter):
    expect(page.get_by_role("combobox", name="Step")).to_be_visible()
    if matter in ("a wrong dealer", "no dealer"):
        page.get_by_role("combobox", name="Dealer").select_option(label="乙")
    elif matter == "a foul":
        page.get_by_role("combobox", name="Who").select_option(label="乙")
    else:
        page.get_by_role("combobox", name="With").select_option(label="Result of the hand")
        page.get_by_role("combobox", name="Pattern").select_option(label="baotou ×2")


@pytest.mark.parametrize("matter", MATTERS)
def test_every_button_on_a_matter_settles_it(visit, site, desk, matter):
    visit.tolerate("422")  # a correction is refused until it changes something
    events, raise_it = MATTERS[matter]
    match = Match(site, hands=2)
    if events:
        match.add(*events)
    if raise_it:
        raise_it(match)
    [listed] = match.get("case-file")["matters"]
    page = desk(match)
    for at, kind in enumerate([*listed["usual"], "void_match"]):
        buttons = page.locator("article.matter .actions button")
        expect(buttons).to_have_count(len(listed["usual"]) + 1)
        buttons.nth(at).click()
        if kind == "void_match":
            page.get_by_role("combobox", name="Ruling", exact=True).select_option("Void the match")
        elif kind == "penalty":
            page.get_by_label("Points lost").fill("8")
        elif kind == "sanction" and listed["offence"] is None:
            page.get_by_role("combobox", name="Player", exact=True).select_option(label="乙")
            page.get_by_role("combobox", name="Offence", exact=True).select_option(
                label="A move not called aloud"
            )
        elif kind == "amend":
            correct_something(page, matter)
        confirm(page)
        ruling = match.report["rulings"][-1]
        assert ruling["kind"] == kind
        assert listed["id"] not in [each["id"] for each in match.get("case-file")["matters"]]
        expect(page.locator("#history")).to_contain_text(ruling["summary"])
        match.post("rulings", kind="revoke", ruling=ruling["step"], reason="再试")
        expect(page.locator("#history").get_by_text("再试")).to_have_count(at + 1)


@pytest.mark.parametrize(
    ("way", "totals"), [("Keep", ["−4", "+5", "+2", "−3"]), ("Re-price", ["−3", "+3", "+2", "−2"])]
)
def test_the_form_lists_a_later_hand_to_keep_or_reprice(site, desk, size, way, totals):
    match = Match(site)
    for event in (hand(0), result(1), result(1), END):
        match.post("entries", expected_version=match.report["version"], event=event)
    match.post("disputes", hand=1, reason="是丙胡的")
    page = desk(match, size)
    page.get_by_role("button", name="Correct the record").click()
    page.get_by_label("Winner").select_option(label="丙")
    expect(page.locator(".later")).to_contain_text("丙 deals, streak 1 · 甲 −1 乙 +4 丙 −2 丁 −1")
    page.locator(".later").get_by_label("Hand 2").select_option(label=way)
    expect(totals_shown(page)).to_have_text(totals)
    confirm(page)
    expect(page.get_by_role("heading", name="Nothing is open")).to_be_visible()


def test_a_second_referee_is_shown_the_first_ones_ruling(visit, site, desk):
    visit.tolerate("409")
    match = Match(site)
    match.add({"type": "incident", "kind": "late", "seat": 2, "points": 8})
    first, second = desk(match), desk(match)
    for page in (first, second):
        page.get_by_role("button", name="Give a penalty").click()
    second.get_by_label("Reason").fill("迟到")
    confirm(first)
    in_dialog(second, "Confirm the ruling")
    expect(second.get_by_role("dialog").get_by_role("alert")).to_contain_text("看过录像")
    assert match.report["official_totals"] == [0, 0, -8, 0]


def test_totals_can_be_stated_from_the_sum_of_the_hands(site, desk):
    match = Match(site)
    match.add(*PLAYED)
    match.post("paper", totals=[30, -10, -10, -10])
    page = desk(match)
    page.locator("article.matter").get_by_role("button", name="State the totals").click()
    page.get_by_label("Start from").select_option(label="The sum of the hands")
    confirm(page)
    assert (match.report["official_totals"], match.report["provisional"]) == (
        [-4, 10, -3, -3],
        False,
    )


def test_the_second_referee_is_told_who_ruled_until_they_change_the_form(
    site, visit, desk, token_for
):
    visit.tolerate("409")
    match = Match(site)
    match.add(*PLAYED)
    match.post("disputes", hand=1, reason="算错了")
    first = visit(f"/desk/{match.id}", token_for("referee", match_id=match.id, label="陈裁判"))
    second = desk(match, "phone")
    for page in (second, first):
        page.get_by_role("button", name="Let it stand").click()
        expect(totals_shown(page)).to_have_count(4)
    confirm(first)
    in_dialog(second, "Confirm the ruling")
    refusal = second.get_by_role("dialog").get_by_role("alert")
    expect(refusal).to_contain_text("陈裁判")
    expect(totals_shown(second)).to_have_count(0)
    second.get_by_role("combobox", name="Closes the dispute").select_option(label="None")
    expect(refusal).to_be_hidden()
