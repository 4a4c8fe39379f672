"""What the score sheet says of each hand, so that a player can check it."""

from playwright.sync_api import expect

from tests.support.pages.at_the_table import dealt, saved, win


def expect_rows(page, *rows):
    for at, cells in enumerate(rows):
        expect(page.locator("#sheet tr").nth(at + 1).locator("td")).to_have_text(cells)
    expect(page.locator("#sheet tr")).to_have_count(len(rows) + 1)


def test_the_tables_figure_keeps_its_own_dealer_and_streak_after_a_correction(match, phone):
    page = dealt(match, phone)
    win(page, "甲", "甲")
    saved(page)
    first = ["+6Dealer", "−2", "−2", "−2"]
    second = ["+12Dealerstreak 2", "−4", "−4", "−4"]
    expect_rows(page, first, second, ["+18", "−6", "−6", "−6"])
    match.post("rulings", kind="void_hand", hand=1, reason="少牌")
    match.post("rulings", kind="adopt_computed", hand=2, reason="不连庄")
    expect_rows(
        page,
        ["0Dealer", "0", "0", "0"],
        ["+6", "−2", "−2", "−2"],
        first,
        second,
        ["+6", "−2", "−2", "−2"],
    )


def test_after_a_seat_swap_every_row_stands_under_the_right_name(match, phone):
    page = dealt(match, phone)
    win(page, "丙")
    saved(page)
    match.post("rulings", kind="swap_seats", hand=1, seats=[0, 1], reason="坐错")
    match.add({"type": "end", "totals": [-1, -2, 4, -1]})
    match.post("rulings", kind="adopt_totals", totals=[0, -3, 4, -1], reason="核对")
    hand = ["−1", "−2", "+4", "−1"]
    expect(page.locator("tfoot th")).to_contain_text(["Set by the referee", "Table", "Computed"])
    expect(page.locator("[data-row] td")).to_have_text(["−1", "−2Dealer", "+4", "−1"])
    expect(page.locator("tfoot tr").first.locator("td")).to_have_text(["0", "−3", "+4", "−1"])
    expect(page.locator("tfoot tr").last.locator("td")).to_have_text(hand)
