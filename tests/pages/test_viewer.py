"""Stepping through a replay."""

import re

import pytest
from playwright.sync_api import expect

from tests.pages.games import SHEET, Game, simulated
from tests.serving import DIRECTOR_TOKEN


@pytest.fixture(scope="module")
def game(site):
    return Game(site, simulated())


def faces(page, selector):
    return page.locator(f"{selector} .tile").evaluate_all("all => all.map(t => t.dataset.tile)")


def expect_step(page, step):
    expect(page.locator("#place")).to_have_text(f"Step {step}")


def test_every_step_shows_the_tiles_that_the_api_gives_and_needs_no_request(visit, game, size):
    steps = game.get("/hands/2")["steps"]
    page = visit(f"{game.path}?step={steps[0]['step']}&seat=1", DIRECTOR_TOKEN, size)
    expect_step(page, steps[0]["step"])
    page.context.set_offline(True)
    visit.tolerate("DISCONNECTED.*/(events|hands/[13])")
    shown = page.evaluate(
        """count => Array.from({length: count}, () => {
            document.querySelector("#next").click();
            const faces = (part) => ["left", "near", "right", "far"].map((side) =>
                [...document.querySelectorAll(`.${side} ${part} .tile`)].map(t => t.dataset.tile));
            return [faces(".held").map(hand => hand.sort()), faces(".river")];
        })""",
        len(steps) - 1,
    )
    for state, (hands, rivers) in zip(steps[1:], shown, strict=True):
        assert hands == [sorted(hand or []) for hand in state["hands"]]
        assert rivers == [[one["tile"] for one in river] for river in state["discards"]]
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_keys_the_slider_and_autoplay_move_it_and_the_address_follows(visit, game):
    page = visit(f"{game.path}?step=10", DIRECTOR_TOKEN)
    expect_step(page, 10)
    for key, step in [("ArrowRight", 11), ("ArrowLeft", 10), ("Home", 2)]:
        page.keyboard.press(key)
        expect_step(page, step)
    page.keyboard.press("End")
    page.keyboard.press("ArrowRight")
    second = game.get("/report")["hands"][1]["step"]
    expect_step(page, second)
    page.get_by_label("Step in this hand").fill("7")
    page.get_by_label("Seen from").select_option("2")
    expect(page).to_have_url(re.compile(rf"\?hand=2&step={second + 7}&seat=2$"))
    page.reload()
    expect_step(page, second + 7)
    expect(page.locator(".near")).to_have_accessible_name("丙")
    page.keyboard.press("Space")
    page.wait_for_function("() => document.querySelector('#slider').valueAsNumber > 8")


def test_a_swipe_steps(visit, game):
    page = visit(f"{game.path}?step=10", DIRECTOR_TOKEN, "phone")
    expect_step(page, 10)
    finger = page.context.new_cdp_session(page)
    for kind, xs in [("Start", [300]), ("Move", [220]), ("Move", [120]), ("End", [])]:
        touches = [{"x": x, "y": 300} for x in xs]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect_step(page, 11)


def test_a_jump_finds_the_next_claim_whose_tile_is_turned_to_its_source(visit, game):
    claim = game.get("/state", step=5)["jumps"]["next"]["claim"]["step"]
    state = game.get("/state", step=claim)
    seat = state["event"]["seat"]
    page = visit(f"{game.path}?step=5&seat={seat}", DIRECTOR_TOKEN)
    page.get_by_label("Next claim").click()
    expect_step(page, claim)
    place = {3: 0, 2: 1, 1: -1}[(state["melds"][seat][0]["feeder"] - seat) % 4]
    expect(page.locator(".near .meld > *").nth(place)).to_have_class("turned")


def test_hiding_the_other_hands_hides_their_tiles_draws_and_hints(visit, game):
    steps = game.get("/hands/1")["steps"]
    drawing = next(s for s in steps if s["event"]["type"] == "draw" and s["event"]["seat"] == 1)
    page = visit(f"{game.path}?step={drawing['step']}", DIRECTOR_TOKEN)
    page.get_by_role("checkbox", name="Hints").check()
    expect(page.locator("#advice li:visible")).to_have_count(4)
    hints = game.get("/hands/1/hints")["steps"][steps.index(drawing)]
    best = page.locator(".right .best").evaluate_all("all => all.map(t => t.dataset.tile)")
    assert set(best) == {discard["tile"] for discard in hints["best_discards"]}
    page.get_by_label("Hide others").check()
    expect(page.locator("#did")).to_have_text("乙 draws a tile.")
    expect(page.locator("#advice li:visible")).to_have_count(1)
    assert set(faces(page, ".seat:not(.near) .held")) == {"back"}
    assert sorted(faces(page, ".near .held")) == sorted(drawing["hands"][0])


def test_a_ruling_arrives_and_the_record_can_still_be_seen_without_it(visit, site):
    game = Game(site, SHEET)
    page = visit(f"{game.path}?hand=1", DIRECTOR_TOKEN)
    row = page.locator("[data-row='1']")
    expect(row).to_contain_text(re.compile(r"Provisional.*\+4"))
    expect(page.locator("#sheet .aside").first).to_contain_text(re.compile(r"Computed.*\+8"))
    expect(page.locator("#score")).to_contain_text("Likely slip")
    ruled = game.post("/rulings", kind="adopt_computed", hand=1, reason="漏算爆头")
    expect(row).to_contain_text("+8")
    expect(row).not_to_contain_text("Provisional")
    page.get_by_label("Next ruling").click()
    expect_step(page, ruled["step"])
    page.get_by_label("Form of the record").select_option("recorded")
    expect(row).to_contain_text("+4")
    page.get_by_label("Form of the record").select_option("version")
    page.get_by_label("Version", exact=True).fill("4")
    page.keyboard.press("Enter")
    expect(page.locator("[data-row]")).to_have_count(1)


def test_a_move_that_a_ruling_put_in_has_an_address_of_its_own(visit, site):
    game = Game(site, SHEET)
    edit = {"op": "insert", "step": 6, "events": [{"type": "score", "payments": [0, 0, 0, 0]}]}
    ruling = game.post("/rulings", kind="amend", reason="补记", edits=[edit])["step"]
    page = visit(f"{game.path}?step=6", DIRECTOR_TOKEN)
    page.get_by_label("Next step").click()
    expect(page).to_have_url(re.compile(rf"hand=2&step={ruling}\.1&"))
    page.goto(f"{game.path}?step={ruling}&index=1")
    expect_step(page, f"{ruling}.1")


def test_it_follows_a_live_match_until_the_reader_steps_back(visit, site):
    game, events = Game(site), simulated()
    page = visit(game.path, game.tokens[0])
    expect(page.locator("#board")).to_contain_text("Waiting for the first hand")
    game.add(*events[:10])
    expect_step(page, 11)
    assert set(faces(page, ".seat:not(.near) .held")) == {"back"}
    page.get_by_label("Previous step").click()
    game.add(*events[10:12])
    expect(page.locator("#slider")).to_have_attribute("max", "11")
    expect_step(page, 10)
    page.get_by_role("button", name="Back to live").click()
    expect_step(page, 13)


def test_an_address_that_names_no_step_says_so(visit, game):
    visit.tolerate("404")
    page = visit(f"{game.path}?step=99999&seat=x", DIRECTOR_TOKEN)
    expect(page.get_by_role("alert")).to_contain_text("no step 99999")


def test_a_name_that_looks_like_markup_stays_text(visit, site):
    name = "<script>alert('\"1\"')</script>"
    game = Game(site, SHEET, players=["甲", "乙", name, "丁"], title=f"</title>{name}")
    page = visit(f"{game.path}?hand=1", DIRECTOR_TOKEN)
    for part in ("h1", "#board", "#score", "#sheet", "#review"):
        expect(page.locator(part)).to_contain_text(name)
    page.goto("/matches")
    expect(page.locator("#matches li").first).to_contain_text(name)
    assert page.locator("body script").count() == 0
