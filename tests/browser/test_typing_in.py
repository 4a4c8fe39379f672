"""Typing in paper results: nothing typed is lost, and what counts is shown under the right name."""

import re

import pytest

from tests.support.pages.browsing import OFFLINE
from tests.support.pages.directing import (
    assert_usable,
    expect,
    follow,
    get,
    post,
    press,
    tables_of,
    tournament_of,
    type_cells,
)
from tests.support.serving import DIRECTOR_TOKEN

# At base 1 a plain win takes 2 from each side of the dealer's, and 1 between the others.
B_BEATS_DEALER_A = {"dealer": "1", "winner": "2", "pattern": "standard", "scores": [-2, 4, -1, -1]}


class Table:
    """The one table of an opened round, with Ann, Bo, Cy and Di from East to North."""

    def __init__(self, site, visit, **setup):
        self.site, self.visit = site, visit
        self.at = tournament_of(site, ["Ann", "Bo", "Cy", "Di"], **{"hands": 2, **setup})
        self.ids = [player["id"] for player in get(site, self.at)["players"]]
        seating = {"tables": [self.ids]}
        site.http.put(f"/api/v1{self.at}/rounds/1/seating", json=seating).raise_for_status()
        post(site, f"{self.at}/rounds/1/open")
        self.id = tables_of(site, self.at)[0]["match"]

    def page(self, section, **how):
        return self.visit(f"{self.at}#{section}", DIRECTOR_TOKEN, **how)

    def post(self, path, **body):
        return post(self.site, f"/matches/{self.id}/{path}", **body)

    def rule(self, kind, **details):
        return self.post("rulings", kind=kind, reason="checked with the table", **details)

    def patch(self, path, **body):
        self.site.http.patch(f"/api/v1{self.at}{path}", json=body).raise_for_status()

    @property
    def report(self):
        return get(self.site, f"/matches/{self.id}/report")


@pytest.fixture
def table(site, visit):
    return Table(site, visit)


def expect_totals(page, *values):
    for name, value in zip(("Ann", "Bo", "Cy", "Di"), values, strict=True):
        expect(page.get_by_label(f"Table 1 {name}")).to_have_value(value)


def start_totals(table, *figures):
    page = table.page("totals/1")
    page.get_by_label("Table 1 Ann").focus()
    type_cells(page, *figures[:-1])
    page.keyboard.insert_text(str(figures[-1]))
    return page


def start_sheet(table, *cells):
    page = table.page("sheet/1/1")
    expect(page.get_by_label("Hand 1 Dealer")).to_be_focused()
    type_cells(page, *cells)
    return page


def test_undo_gives_back_every_typed_row_and_the_totals(table):
    page = start_sheet(table, "Ann", "Bo", "baotou", "", -4, 8, -2, -2, "", "", "exhausted")
    for name, total in (("Ann", "-4"), ("Bo", "8"), ("Cy", "-2"), ("Di", "-2")):
        page.get_by_label(f"Sheet's total {name}").fill(total)
    press(page, "Save and finish the table")
    expect(page.locator("tr.recorded")).to_have_count(2)
    press(page, "Undo")
    expect(page.get_by_label("Hand 1 Pattern")).to_have_value("baotou")
    assert table.report["hands"] == []
    expect(page.get_by_label("Hand 2 Pattern")).to_have_value("exhausted")
    expect(page.get_by_label("Sheet's total Bo")).to_have_value("8")
    press(page, "Save and finish the table")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert (table.report["official_totals"], table.report["verdict"]) == ([-4, 8, -2, -2], "clean")
    follow(page, "Round 1")
    expect(page.get_by_role("region", name="Table 1")).not_to_contain_text("not saved")


def test_totals_typed_without_the_last_enter_outlast_the_tab_and_are_pointed_out(table):
    page = start_totals(table, 30, -10, -10, -10)
    follow(page, "Round 1")
    expect(page.get_by_role("region", name="Table 1")).to_contain_text("Typed, not saved")
    press(page, "Close the round")
    expect(page.get_by_role("dialog")).to_contain_text("not saved: Table 1")
    later = page.context.new_page()
    page.close()
    later.goto(f"{table.at}#totals/1")
    expect_totals(later, "30", "-10", "-10", "-10")
    press(later, "Save")
    expect(later.get_by_role("group", name="Table 1")).to_contain_text("Finished")
    assert table.report["official_totals"] == [30, -10, -10, -10]


def test_totals_that_somebody_else_overtakes_are_still_shown(table):
    page = start_totals(table, 30, -10, -10)
    table.post("paper", totals=[-10, 30, 5, -25])
    expect_totals(page, "−10", "+30", "+5", "−25")
    expect(page.get_by_text(re.compile(r"You typed the totals 30\s+-10\s+-10\s+…"))).to_be_visible()
    press(page, "Discard")
    expect(page.get_by_text("You typed")).to_have_count(0)


def test_rows_outlast_a_hand_from_elsewhere_and_a_lost_connection(table, visit):
    visit.tolerate(f"409|{OFFLINE}")
    page = start_sheet(table, "Ann", "Cy", "baotou", "", "", "", "", "", "", "Di", "standard")
    table.post("paper", rows=[B_BEATS_DEALER_A])
    expect(page.get_by_role("listitem").filter(has_text="Hand 1")).to_contain_text("Cy baotou")
    expect(page.get_by_label("Hand 2 Liability")).to_be_focused()
    page.context.set_offline(True)
    press(page, "Save and finish the table")
    expect(page.locator("#toasts")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Save and finish the table")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert [hand["official"] for hand in table.report["hands"]] == [
        [-2, 4, -1, -1],
        [-1, -2, -1, 4],
    ]
    expect(page.get_by_role("listitem").filter(has_text="Hand 1")).to_contain_text("Cy baotou")


def test_unsaved_setup_outlasts_leaving_and_undoes_nobody_elses_change(table):
    page = table.page("setup")
    page.get_by_label("Base").fill("5")
    press(page, "Add lot")
    follow(page, "Rounds")
    table.patch("", minutes=45)
    page.reload()
    follow(page, "Setup")
    expect(page.get_by_text("Your changes are not saved yet.")).to_be_visible()
    press(page, "Save the setup")
    expect(page.get_by_text("Your changes are not saved yet.")).to_be_hidden()
    setup = get(table.site, table.at)["setup"]
    assert (setup["base"], setup["minutes"], setup["ranked_by"][-1]) == (5, 45, "lot")


def test_the_sheet_shows_an_overruled_score_as_it_counts(table, size):
    table.post("paper", rows=[{**B_BEATS_DEALER_A, "scores": [-4, 8, -2, -2]}])
    page = table.page("sheet/1/1", size=size)
    row = page.locator("tr.recorded")
    expect(row).to_contain_text("Flagged")
    table.rule("adopt_computed", hand=1)
    expect(row.locator(".points")).to_have_text(["−2", "+4", "−1", "−1"])
    expect(row.locator(".number .under")).to_have_text(["(−4)", "(+8)", "(−2)", "(−2)"])
    expect(row.locator(".badge")).to_have_text(["Ruled on"])
    expect(page.locator(".ruling")).to_contain_text("checked with the table · Director")
    expect(page.locator("tfoot tr").first.locator(".points")).to_have_text(["−2", "+4", "−1", "−1"])
    assert_usable(page)


def test_a_score_that_a_referee_rewrote_is_marked_too(table):
    table.post("paper", rows=[{**B_BEATS_DEALER_A, "scores": [-4, 8, -2, -2]}])
    score = {"type": "score", "payments": B_BEATS_DEALER_A["scores"]}
    table.rule("amend", edits=[{"op": "replace", "step": 4, "events": [score]}])
    row = table.page("sheet/1/1").locator("tr.recorded")
    expect(row.locator(".points")).to_have_text(["−2", "+4", "−1", "−1"])
    expect(row.locator(".badge")).to_have_text(["Ruled on"])


def test_locked_totals_offer_their_correction_and_then_show_it(table):
    table.post("paper", totals=[-10, 30, 5, -25])
    href = f"/desk/{table.id}?rule=adopt_totals"
    page = table.page("sheet/1/1")
    expect(page.get_by_role("link", name="Correct the totals")).to_have_attribute("href", href)
    table.rule("adopt_totals", totals=[30, -10, -10, -10])
    counting = page.get_by_role("row").filter(has_text="What counts")
    expect(counting.locator(".points")).to_have_text(["+30", "−10", "−10", "−10"])
    page.goto(f"{table.at}#totals/1")
    expect_totals(page, "+30", "−10", "−10", "−10")
    expect(page.get_by_text("A referee has set these totals.")).to_be_visible()
    expect(page.get_by_role("link", name="Correct the totals")).to_have_attribute("href", href)


@pytest.mark.parametrize(("hands", "ended"), [(0, False), (1, False), (2, True)])
def test_totals_count_after_a_dealer_some_hands_or_all(table, hands, ended):
    if hands:
        table.post("paper", rows=[B_BEATS_DEALER_A, {"pattern": "exhausted"}][:hands], ends=ended)
    else:
        table.post("events", expected_version=1, events=[{"type": "hand", "dealer": 0}])
    page = start_totals(table, 30, -10, -10, -10)
    row = page.get_by_role("group", name="Table 1")
    expect(row.get_by_text("These totals differ.")).to_have_count(min(hands, 1))
    page.keyboard.press("Enter")
    if ended:
        press(page, "Save as written")
    expect_totals(page, "+30", "−10", "−10", "−10")
    expect(row).to_contain_text("Flagged" if hands else "Finished")
    expect(row.get_by_text(re.compile(r"above count.*−2\s+\+4\s+−1\s+−1"))).to_have_count(
        min(hands, 1)
    )
    assert table.report["official_totals"] == [30, -10, -10, -10]


def test_figures_go_to_the_name_over_them_after_a_swap_a_substitute_and_a_new_name(table, site):
    table.post("paper", rows=[B_BEATS_DEALER_A])
    table.rule("swap_seats", seats=[0, 1])  # so Bo dealt hand 1, and Ann won it from South
    table.patch(f"/players/{table.ids[0]}", name="Anne")
    [eve] = post(site, f"{table.at}/players", players=[{"name": "Eve", "new": True}])["players"]
    post(site, f"{table.at}/rounds/1/tables/1/substitutes", seat=2, player=eve["id"], hand=2)
    cy = "CyPlayed by Cy, Eve from hand 2"

    page = table.page("rounds/1")
    press(page, "Score sheets")
    printed = page.get_by_role("article", name="Table 1").locator("thead th:has(b)")
    expect(printed).to_have_text(["SouthAnne", "EastBo", f"West{cy}", "NorthDi"])
    page.goto(f"{table.at}#sheet/1/1")
    expect(page.locator("thead .number")).to_have_text(["SAnne", "EBo", f"W{cy}", "NDi"])
    recorded = page.locator("tr.recorded td")
    expect(recorded).to_contain_text(["Bo", "Anne", "+4", "−2", "−1", "−1"])
    page.get_by_label("Hand 2 Dealer").focus()
    type_cells(page, "Anne", "Eve", "standard", "", -2, -1, 4, -1)
    for name, total in (("Anne", "2"), ("Bo", "-3"), ("Cy", "3"), ("Di", "-2")):
        page.get_by_label(f"Sheet's total {name}").fill(total)
    expect(page.get_by_text("Matches the total")).to_be_visible()
    press(page, "Save and finish the table")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert (table.report["official_totals"], table.report["verdict"]) == ([2, -3, 3, -2], "clean")


@pytest.mark.parametrize("rescore", [False, True])
def test_an_opened_round_keeps_its_setup_on_paper_and_in_its_buttons(table, rescore):
    table.patch("", hands=6, base=5, rules="arena", dealing="service", rescore=rescore)
    page = table.page("rounds/1")
    expect(page.get_by_role("link", name="Type in totals")).to_be_visible()
    press(page, "Score sheets")
    sheet = page.get_by_role("article", name="Table 1")
    expect(sheet).to_contain_text("Club · base 1 · 2 hands a match")
    expect(sheet.locator("tbody th")).to_have_text(["1", "2", "Total", "Signed"])
    press(page, "Back")
    follow(page, "Type in · Table 1")
    expect(page.locator("tbody th")).to_have_text(["1", "2"])


def test_saving_the_setup_keeps_what_somebody_else_saved_meanwhile(table):
    page = table.page("setup")
    page.get_by_label("Base").fill("5")
    table.patch("", minutes=45)
    press(page, "Save the setup")
    expect(page.get_by_text("Your changes are not saved yet.")).to_be_hidden()
    setup = get(table.site, table.at)["setup"]
    assert (setup["base"], setup["minutes"]) == (5, 45)
