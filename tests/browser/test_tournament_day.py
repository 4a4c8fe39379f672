"""A director's whole day, through the pages alone."""

from collections import Counter

import pytest

from tests.support.pages.directing import (
    HOSTILE,
    assert_usable,
    confirm,
    expect,
    file_of,
    follow,
    press,
    type_cells,
)
from tests.support.serving import DIRECTOR_TOKEN

SIGN_UPS = "周六赛报名表\n姓名,队伍\n甲,西湖\n乙,西湖\n丙,钱塘\n丁,钱塘\n戊,\n己,\n庚,\n"


@pytest.fixture
def site(server):
    return server


def seated(page, table):
    names = page.get_by_role("region", name=f"Table {table}").locator("a.player")
    expect(names).to_have_count(4)
    return names.all_text_contents()


def open_round(page, tables):
    press(page, "Draw the seating")
    press(page, "Open the round")
    expect(page.get_by_role("img", name="QR code")).to_have_count(5 * tables)
    assert_usable(page)
    press(page, "Back")
    return [seated(page, table) for table in range(1, tables + 1)]


def test_a_director_runs_a_tournament_from_an_empty_database(visit, size):
    page = visit(token=DIRECTOR_TOKEN, size=size)
    page.get_by_text("Only this computer can reach Caishen").click()
    expect(page.get_by_text("caishen serve --host 0.0.0.0")).to_be_visible()
    assert_usable(page)

    follow(page, "Create your first tournament")
    page.get_by_label("Tournament name").fill("周六赛")
    page.get_by_label("Rounds", exact=True).fill("1")
    page.get_by_label("Hands a match").fill("2")
    page.get_by_label("Cuts").fill("4")
    assert_usable(page)
    press(page, "Create the tournament")

    page.get_by_label("Drop the sheet here").set_input_files(file_of("报名.csv", SIGN_UPS))
    confirm(page, "Add")
    expect(page.get_by_text("7 added.")).to_be_visible()
    page.get_by_label("Name", exact=True).fill(HOSTILE)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name=HOSTILE)).to_be_visible()
    assert_usable(page)

    follow(page, "Seat and open it")
    first, second = open_round(page, 2)
    follow(page, "Type in totals")
    expect(page.get_by_label(f"Table 1 {first[0]}")).to_be_focused()
    type_cells(page, 30, 10, -15, -25, 20, 5, -5, -20)
    expect(page.get_by_text("Finished", exact=True)).to_have_count(2)
    assert_usable(page)
    follow(page, "Done")
    press(page, "Close the round")
    confirm(page, "Close the round")

    [final] = open_round(page, 1)
    assert sorted(final) == sorted(first[:2] + second[:2])
    follow(page, "Type in · Table 1")
    expect(page.get_by_label("Hand 1 Dealer")).to_be_focused()
    type_cells(page, "E", "", "baotou", "", -4, 8, -2, -2)
    type_cells(page, "", "", "平胡", "", -1, -2, 4, -1)
    type_cells(page, -5, 6, 2, -3)
    expect(page.get_by_text("Matches the total")).to_be_visible()
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("This record is complete")).to_be_visible()
    follow(page, "Final")
    press(page, "Close the round")
    confirm(page, "Close the round")

    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    table = page.get_by_role("table", name="Players' standings")
    order = [final[1], final[2], final[3], final[0], second[2], first[2], second[3], first[3]]
    expect(table.locator("a.player")).to_have_text(order)
    scores = Counter(dict(zip(first + second, [30, 10, -15, -25, 20, 5, -5, -20], strict=True)))
    scores.update(dict(zip(final, [-5, 6, 2, -3], strict=True)))
    shown = table.locator("td:nth-child(4)").all_text_contents()
    assert [int(each.replace("−", "-")) for each in shown] == [scores[name] for name in order]
    expect(table.get_by_role("row").nth(5)).to_contain_text("total score")
    expect(page.get_by_text("Balanced.")).to_be_visible()
    expect(page.get_by_text("Provisional")).to_have_count(0)
    assert_usable(page)

    follow(page, "Files")
    with page.expect_download() as download:
        follow(page.locator("#section"), "Standings")
    assert HOSTILE in download.value.path().read_text(encoding="utf-8-sig")
    press(page, "Check every match")
    expect(page.get_by_text("Matches checked: 3. Every record is intact")).to_be_visible()
    assert_usable(page)
