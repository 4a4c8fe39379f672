"""The main pages in WebKit, the engine of every browser on an iPhone."""

import pytest

from tests.support.pages.games import BAOTOU, SHEET, Game, simulated
from tests.support.pages.webkit import open_webkit
from tests.support.serving import DIRECTOR_TOKEN, eventually


@pytest.fixture
def phone(site, display):
    with open_webkit(site, display) as opened:
        yield opened
        assert opened.texts(".fault") == []


def test_a_card_signs_in_and_a_hand_is_recorded(phone, site, token_for):
    game = Game(site, [{"type": "hand", "dealer": 0}])
    phone.sign_in(token_for("recorder", match_id=game.id))
    for words in ("丙", "baotou"):
        phone.tap("#stage button", words)
    phone.expect(".payments .points", ["−4", "−2", "+8", "−2"])
    phone.tap("#stage button", "Confirm")
    phone.expect("tfoot .points", ["−4", "−2", "+8", "−2"])
    eventually(lambda: game.get("/report")["official_totals"] == [-4, -2, 8, -2])


def test_a_referee_rules_at_the_desk(phone, site, token_for):
    game = Game(site, SHEET[:3])
    phone.sign_in(token_for("referee", match_id=game.id))
    phone.tap(".waiting a, a.waiting")
    phone.tap("button", "Adopt the computed figure")
    phone.expect(".effect tfoot tr:last-child .points", ["−4", "−2", "+8", "−2"])
    phone.tap("dialog button", "Confirm the ruling")
    phone.expect("dialog", [])
    report = game.get("/report")
    assert (report["official_totals"], report["provisional"]) == ([-4, -2, 8, -2], False)


def test_a_replay_shows_each_steps_tiles_at_a_tiles_size(phone, site):
    game = Game(site, simulated(hands=1))
    steps = game.get("/hands/1")["steps"][10:16]
    phone.sign_in(DIRECTOR_TOKEN)
    phone.open(f"{game.path}?step={steps[0]['step']}&seat=0")
    for state in steps:
        phone.expect("#place", [f"Step {state['step']}"])
        held = phone.driver.find_elements("css selector", ".near .held .tile")
        assert sorted(tile.get_attribute("data-tile") for tile in held) == sorted(state["hands"][0])
        assert all(12 < tile.rect["width"] < tile.rect["height"] for tile in held)
        phone.tap("#next")


def test_the_calculator_scores_a_hand(phone):
    phone.open("/calculator?lang=zh")
    for name in [*BAOTOU, "5m"]:
        phone.tap(f".picker [data-tile='{name}']")
    phone.expect("#progress", ["爆头 ×2"])


def test_a_downloaded_replay_opens_and_its_hand_becomes_a_picture(phone, site, tmp_path):
    game = Game(site, [*SHEET, {"type": "end"}])
    file = tmp_path / "match.html"
    file.write_bytes(site.http.get(f"/api/v1{game.path}/site").raise_for_status().content)
    phone.driver.get(f"{file.as_uri()}#hand=1")
    phone.expect(".explanation h3", ["丙 wins"])
    phone.tap("#score button", "Share this hand")
    phone.tap("dialog button", "Copy the text")
    phone.expect("dialog .toast", ["Copied."])
    width = "return document.querySelector('dialog img').naturalWidth"
    eventually(lambda: phone.driver.execute_script(width) == 1080)
