"""Stepping through a replay."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.pages.browsing import OFFLINE
from tests.support.pages.games import SHEET, Game, simulated
from tests.support.pages.small_phone import SMALL_PHONE, expect_uncovered
from tests.support.serving import DIRECTOR_TOKEN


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
    visit.tolerate(f"{OFFLINE}.*/(steps|hands/[13])")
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
    assert page.locator("body script:not([data-answer])").count() == 0


def test_every_step_of_a_corrected_match_opens_by_its_address(visit, site):
    game = Game(site)
    game.post("/rulings", kind="penalty", seat=0, points=8, reason="迟到")
    game.add(*SHEET[:5])
    game.post("/undo", expected_version=game.get("")["version"], steps=[6, 7])
    game.add({"type": "end"})
    page = visit(game.path, DIRECTOR_TOKEN)
    for step in range(1, game.get("")["version"] + 1):
        page.goto(f"{game.path}?step={step}")
        expect_step(page, step)
    page.goto(f"{game.path}?step=3.0")
    for step in (2, 1):
        page.get_by_label("Previous step").click()
        expect_step(page, step)
    expect(page.get_by_label("Previous step")).to_be_disabled()


def test_a_step_of_a_match_without_hands_opens_with_its_finding(visit, site):
    game = Game(site, [{"type": "end", "totals": [9, -3, -3, -2]}])
    page = visit(f"{game.path}?step=1", DIRECTOR_TOKEN)
    expect_step(page, 1)
    page.get_by_label("Next step").click()
    expect(page.locator("#flags")).to_contain_text("do not sum to zero")


def test_an_address_opens_the_first_fault_that_is_still_open(visit, site):
    game = Game(site, [*SHEET[:3], {"type": "hand", "dealer": 2}, *SHEET[1:3]])
    page = visit(f"{game.path}?at=fault", DIRECTOR_TOKEN, "phone")
    expect_step(page, 4)
    expect(page.locator("#flags")).to_be_in_viewport()
    game.post("/rulings", kind="adopt_computed", hand=1, reason="漏算爆头")
    page.goto(f"{game.path}?at=fault")
    expect_step(page, 7)


def test_the_hints_say_that_a_winning_draw_has_won(visit, game):
    win = next(s for s in game.get("/hands/1")["steps"] if s["event"]["type"] == "win")
    page = visit(f"{game.path}?step={win['step'] - 1}&hints=1", DIRECTOR_TOKEN)
    expect(page.locator("#advice")).to_contain_text("Has a winning hand")
    expect(page.locator("#advice")).not_to_contain_text("Best discard")


@pytest.mark.parametrize("query", ["", "?hide=1&seat=1", "?view=recorded"])
def test_a_live_hand_grows_by_its_new_steps_alone(visit, site, query):
    events = simulated()
    claim = next(at for at, event in enumerate(events) if event["type"] in ("chi", "pung"))
    game = Game(site, events[: claim - 1])
    page = visit(game.path + query, DIRECTOR_TOKEN)
    expect_step(page, claim)
    asked = set()
    page.on("request", lambda request: asked.add(urlsplit(request.url).path.split(game.id)[-1]))
    for event in events[claim - 1 : claim + 3]:
        expect_step(page, game.add(event)["version"])
    hands = game.get("/state", **({"seat": 1} if "hide" in query else {}))["hands"]
    shown = [name for name in faces(page, ".held") if name != "back"]
    assert sorted(shown) == sorted(name for hand in hands for name in hand or [])
    page.get_by_label("Step in this hand").fill(str(claim - 2))
    page.get_by_label("Next claim").click()
    expect_step(page, claim + 2)
    assert {path for path in asked if not path.startswith("/static")} == {"/steps"}


def test_on_a_small_phone_ones_own_hand_clears_the_controls(visit, game):
    late = game.get("/hands/1")["steps"][-4]["step"]
    page = visit(f"{game.path}?step={late}", DIRECTOR_TOKEN, "phone", "zh")
    page.set_viewport_size(SMALL_PHONE)
    expect_uncovered(page.locator(".near .held .tile, #next"))
