"""Tables of three, from the director's console to the table's phone."""

from playwright.sync_api import expect

from tests.support.pages.at_the_table import in_dialog, saved, tap, win
from tests.support.pages.directing import (
    assert_usable,
    confirm,
    follow,
    get,
    post,
    press,
    tables_of,
    tournament_of,
    type_cells,
)
from tests.support.serving import DIRECTOR_TOKEN


def seat_in_order(site, at, count):
    ids = [player["id"] for player in get(site, at)["players"]]
    seating = {"tables": [ids[:4]], "byes": ids[4:count]}
    site.http.put(f"/api/v1{at}/rounds/1/seating", json=seating).raise_for_status()


def figures(site, at):
    standings = get(site, f"{at}/standings")
    assert standings["reconciliation"]["balanced"]
    return [(row["name"], row["points"], row["score"]) for row in standings["rows"]]


def test_a_table_plays_on_with_three_after_a_forfeit_and_the_reconciliation_balances(site, visit):
    at = tournament_of(site, "甲乙丙丁", rounds=1, hands=3)
    seat_in_order(site, at, 4)
    [card] = post(site, f"{at}/rounds/1/open")["cards"]
    phone = visit(f"/matches/{card['match']}/record", card["recorder"]["token"], "phone")
    tap(phone, "甲")
    win(phone, "丁")  # the dealer pays 2 and the others 1: -2 -1 -1 +4
    saved(phone)
    expect(phone.locator("#heading")).to_contain_text("丁 deals")
    phone.get_by_role("button", name="Every move").click()

    console = visit(at, DIRECTOR_TOKEN)
    press(console, "More · Table 1")
    press(console.get_by_role("dialog"), "Forfeit")
    console.get_by_role("combobox", name="Player").select_option(label="丁")
    console.get_by_label("Reason").fill("有事离场")
    confirm(console, "Record the forfeit")
    expect(console.get_by_role("region", name="Table 1")).to_contain_text("table of three")

    expect(phone.locator("#notices")).to_contain_text("丁's seat is empty")
    expect(phone.locator("#heading")).to_contain_text("甲 deals")
    expect(phone.locator("#stage .seat .name")).to_have_text(["甲", "乙", "丙"])
    expect(phone.get_by_role("button", name="Every move")).to_be_hidden()
    tap(phone, "乙", "baotou")  # ×2: the dealer pays 4, and 丙 2
    expect(phone.locator(".payments .points")).to_have_text(["−4", "+6", "−2"])
    tap(phone, "Confirm", "乙", "plain win")  # 乙 deals, so each owes 2, and 丙 pays for both
    expect(phone.locator(".liability > span")).to_have_text(["甲", "丙"])
    tap(phone, "丙: Fed three")
    expect(phone.locator(".payments .points")).to_have_text(["0", "+4", "−4"])
    tap(phone, "Confirm", "End the match")
    in_dialog(phone, "End the match")
    for name in "甲乙丙":
        saved(phone)
        tap(phone, f"{name}: I agree")
    expect(phone.get_by_role("heading", name="The sheet is confirmed")).to_be_visible()
    expect(phone.locator("tfoot .points")).to_have_text(["−6", "+9", "−7", "+4"])

    post(site, f"{at}/rounds/1/close")
    assert figures(site, at) == [("乙", 4, 9), ("甲", 3, -6), ("丙", 2, -7), ("丁", 0, 4)]
    follow(console, "Standings")
    expect(console.get_by_text("Balanced. The scores sum to 0")).to_be_visible()
    console.goto(f"/matches/{card['match']}?hand=2")
    expect(console.get_by_role("region", name="丁")).to_contain_text("Empty seat")


def test_a_director_makes_tables_of_three_by_hand_and_types_in_their_paper(site, visit):
    at = tournament_of(site, "甲乙丙丁戊己", rounds=1, hands=2)
    seat_in_order(site, at, 6)
    page = visit(at, DIRECTOR_TOKEN)
    press(page, "丁")
    press(page, "Give a bye, and leave three")
    press(page, "Seat them at a table")
    expect(page.get_by_role("region", name="Table 2")).to_contain_text("Empty seat")
    assert_usable(page)
    press(page, "Open the round")
    expect(page.locator(".table-card .seat-codes figure")).to_have_count(6)
    assert [len(table["players"]) for table in tables_of(site, at)] == [3, 3]

    page.goto(f"{at}/projector")
    expect(page.get_by_text("Empty seat")).to_have_count(2)
    page.goto(f"{at}#totals/1")
    expect(page.get_by_role("textbox", name="Table 1 甲")).to_be_focused()
    type_cells(page, 5, -1, -4)
    expect(page.get_by_role("group", name="Table 1")).to_contain_text("Finished")
    page.goto(f"{at}#sheet/1/2")
    expect(page.get_by_role("textbox", name="Hand 1 Dealer")).to_be_focused()
    type_cells(page, "戊", "己", "平胡", "", -2, 3, -1, "", "丁", "爆头")
    expect(page.get_by_role("textbox", name="Hand 2 己")).to_have_attribute("placeholder", "−4")
    press(page, "Save and finish the table")
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert set(figures(site, at)) == {  # a lot orders those who are level
        *[("甲", 4, 5), ("丁", 4, 5)],
        *[("乙", 3, -1), ("己", 3, -1)],
        *[("丙", 2, -4), ("戊", 2, -4)],
    }
