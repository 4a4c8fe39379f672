"""The list of matches."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import BLOCK_STORAGE, OFFLINE
from tests.support.pages.games import SHEET, Game
from tests.support.service.uploads import log
from tests.support.serving import DIRECTOR_TOKEN, eventually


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


def test_part_of_a_name_finds_a_flagged_match_which_opens_at_its_fault(visit, site, size):
    sound = [{"type": "hand", "dealer": 0}, {"type": "result", "winner": None}]
    Game(site, [*sound, *SHEET], players=[f"欧阳{size}", "乙", "丙", "丁"])
    page = visit("/matches", DIRECTOR_TOKEN, size, "zh")
    page.get_by_label("选手").fill(f"阳{size[:3]}")
    page.keyboard.press("Enter")
    expect(page.locator("#matches li")).to_have_count(1)
    page.locator("#matches li").click()
    expect(page.locator("[data-row][aria-current]")).to_have_attribute("data-row", "2")


def test_a_failed_search_leaves_nothing_of_the_one_before(visit, site):
    visit.tolerate(OFFLINE)
    for name in ["Seldom", *["Often"] * 26]:
        Game(site, players=[name, "乙", "丙", "丁"])
    page = visit("/matches?player=often", DIRECTOR_TOKEN)
    rows = page.locator("#matches li")
    expect(rows).to_have_count(25)
    page.route("**/api/v1/matches?*", lambda route: route.abort())
    page.get_by_label("Player").fill("seld")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_contain_text("cannot be reached")
    expect(rows).to_have_count(0)
    expect(page.get_by_role("button", name="Show older")).to_be_hidden()
    page.unroute("**/api/v1/matches?*")
    page.get_by_role("button", name="Try again").click()
    expect(rows).to_contain_text(["Seldom"])


def test_back_returns_to_the_same_row_though_newer_matches_came_in(visit, site):
    players = ["Backer", "乙", "丙", "丁"]
    for number in range(30):
        Game(site, players=players, title=f"Game {number}")
    page = visit("/matches?player=backer", DIRECTOR_TOKEN, "phone")
    page.get_by_role("button", name="Show older").click()
    row = page.get_by_text("Game 3", exact=True)
    row.scroll_into_view_if_needed()
    top = row.bounding_box()["y"]
    row.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Game 3")
    Game(site, players=players)
    page.go_back()
    expect(row).to_be_in_viewport()
    assert row.bounding_box()["y"] == pytest.approx(top, abs=2)


def choose(page, name, content):
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_an_upload_is_followed_over_a_reload_and_an_outage(visit):
    page = visit("/", DIRECTOR_TOKEN, language="zh")
    row = page.get_by_role("listitem").filter(has_text="many.jsonl")
    running = {"json": {"status": "running", "progress": 0.4}, "headers": {"X-Request-Id": "1"}}
    page.route("**/submissions/*", lambda route: route.fulfill(**running))
    content = b"".join(log(title=str(n), payments=(3, -1, -1, -1)) for n in range(501))
    choose(page, "many.jsonl", content)
    expect(row).to_contain_text("正在核对… 40%")
    visit.tolerate(OFFLINE)
    page.route("**/submissions/*", lambda route: route.abort())
    page.reload()
    expect(row).to_contain_text("没有响应")
    page.unroute_all(behavior="ignoreErrors")
    expect(row).to_contain_text("已读取 501 场，其中 501 场有问题。", timeout=60_000)


def test_an_uploads_outcome_is_still_there_after_a_visit_to_another_page(visit):
    page = visit("/", DIRECTOR_TOKEN)
    rows = page.get_by_role("listitem").filter(has_text="one.jsonl")
    choose(page, "one.jsonl", log())
    expect(rows).to_contain_text("Matches read: 1.")
    expect(rows).not_to_contain_text("sent before")
    page.goto("/matches")
    page.goto("/")
    expect(rows).to_contain_text("Matches read: 1.")
    choose(page, "one.jsonl", log())
    expect(rows.first).to_contain_text("It was sent before, and is stored once.")


def test_a_file_is_checked_where_storage_is_blocked(visit):
    page = visit("/", DIRECTOR_TOKEN)
    page.add_init_script(BLOCK_STORAGE)
    page.reload()
    choose(page, "one.jsonl", log())
    expect(page.get_by_text("Matches read: 1. Nothing is flagged.")).to_be_visible()


def test_the_page_asks_before_it_drops_a_file_that_is_still_being_sent(visit):
    page = visit("/", DIRECTOR_TOKEN)
    asks = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    running = {"json": {"status": "running", "progress": 0.4}, "headers": {"X-Request-Id": "1"}}
    page.route("**/submissions/*", lambda route: route.fulfill(**running))
    held = []
    page.route("**/submissions?*", lambda route: held.append(route))
    assert not page.evaluate(asks)
    choose(page, "one.jsonl", log())
    eventually(lambda: page.evaluate(asks) and held)
    held.pop().continue_()
    expect(page.get_by_text("Checking… 40%")).to_be_visible()
    assert not page.evaluate(asks)
    choose(page, "waiting.jsonl", log(title="Second"))
    assert page.evaluate(asks)
    page.unroute_all(behavior="ignoreErrors")


def test_a_flagged_upload_opens_at_its_fault(visit):
    content = log() + log(more=[{"type": "hand", "dealer": 0}, *SHEET[1:3]])
    page = visit("/", DIRECTOR_TOKEN)
    choose(page, "two.jsonl", content)
    page.locator(".notice", has_text="Matches read: 2. Flagged: 1.").get_by_role("link").click()
    expect(page.locator("[data-row][aria-current]")).to_have_attribute("data-row", "2")
