"""The list of matches."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.pages.games import SHEET, Game
from tests.serving import DIRECTOR_TOKEN, eventually


def test_the_list_pages_filters_and_keeps_its_filters_in_the_address(visit, site):
    flagged = Game(site, SHEET, players=["Sample A", "乙", "丙", "丁"], title="Final")
    for _ in range(26):
        Game(site)
    page = visit("/matches", DIRECTOR_TOKEN)
    rows = page.locator("#matches li")
    expect(rows).to_have_count(25)
    page.get_by_role("button", name="Show older").click()
    expect(rows).to_have_count(27)
    page.get_by_label("Verdict").select_option("flagged")
    page.get_by_label("Player").fill("sample a")
    page.keyboard.press("Enter")
    page.reload()
    expect(rows).to_have_count(1)
    page.get_by_label("From").fill(str(date.today() + timedelta(days=2)))
    expect(page.locator("#status")).to_have_text("No match fits these filters.")
    page.get_by_label("From").fill("")
    rows.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Final")
    assert flagged.path in page.url


def test_the_public_gets_the_prompt_until_a_match_is_published(visit, site):
    visit.tolerate("401")
    game = Game(site, SHEET)
    page = visit("/matches", size="phone")
    expect(page.get_by_role("heading")).to_have_text("Sign in to see this page")
    director = visit(game.path, DIRECTOR_TOKEN)
    director.locator("#sheet table").wait_for()
    director.get_by_label("Anyone may see").check()
    eventually(lambda: game.get("")["published"])
    page.reload()
    page.locator("#matches li").click()
    expect(page.locator("[data-row]")).to_have_count(3)
    expect(page.get_by_role("button", name="Dispute")).to_have_count(0)
