"""What a player does in the viewer: disputing, confirming, keeping proof and playing a seat."""

import re
import runpy
import subprocess
import sys

from playwright.sync_api import expect

from tests.support.pages.games import PLAYERS, SHEET, Game
from tests.support.pages.small_phone import SMALL_PHONE, expect_uncovered
from tests.support.photos import assert_placeless, located, opened
from tests.support.serving import ROOT, eventually

choose = runpy.run_path(ROOT / "docs/examples/play_seat.py")["choose"]


def test_a_player_disputes_a_hand_with_a_photo(visit, site, size):
    game = Game(site, SHEET)
    page = visit(f"{game.path}?hand=1", game.tokens[2], size, "zh")
    page.get_by_role("button", name="对本局提出申诉").click()
    page.get_by_label("哪里不对").fill("少算了爆头")
    photo = located()
    for content in (b"no picture", photo):
        file = {"name": "table.png", "mimeType": "image/png", "buffer": content}
        page.get_by_label("照片").set_input_files(file)
        page.get_by_role("button", name="提交给裁判").click()
        if content is not photo:
            expect(page.get_by_role("alert")).to_contain_text("无法打开这张图片")
    expect(page.locator("#review")).to_contain_text("少算了爆头")
    [dispute] = game.get("/report")["disputes"]
    assert dispute["hand"] == 1
    kept = site.http.get(f"/api/v1{game.path}/disputes/{dispute['step']}/photo").content
    assert_placeless(kept)
    assert opened(kept).size == (48, 64)


def test_a_player_confirms_and_downloads_what_verify_accepts(visit, site, tmp_path):
    game = Game(site, [*SHEET[3:5], {"type": "end"}])
    page = visit(token=game.tokens[3], size="phone")
    page.get_by_role("button", name="Confirm the sheet").click()
    page.get_by_role("button", name="Confirm as 丁").click()
    expect(page.locator("#sheet")).to_contain_text("Confirmed by 丁")
    for name in ("Signed record", "Receipt"):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        download.value.save_as(tmp_path / name)
    key = site.http.get("/api/v1/key").json()["public_key"]
    arguments = [tmp_path / "Signed record", "--key", key, "--receipt", tmp_path / "Receipt"]
    verify = [sys.executable, "-m", "service", "verify", *arguments]
    assert subprocess.run(verify, cwd=ROOT, capture_output=True).returncode == 0
    assert game.get("/receipt")["version"] == game.get("")["version"]


def test_a_receipt_in_mid_hand_stops_where_that_players_export_does(site):
    game = Game(site, dealing="service")
    headers = {"Authorization": f"Bearer {game.tokens[0]}"}
    assert site.http.get(f"/api/v1{game.path}/receipt", headers=headers).json()["version"] == 1


def test_seats_discard_by_tapping_and_answer_by_button(visit, site):
    game = Game(site, dealing="service", time_limit=600)
    dealer = game.get("/state")["dealer"]
    following = (dealer + 1) % 4
    first, second = (visit(game.path, game.tokens[s], "phone") for s in (dealer, following))
    expect(second.locator("#moves")).to_contain_text(f"Waiting for {PLAYERS[dealer]} to play")
    expect(first.get_by_role("timer")).to_have_text(re.compile(r"(5\d\d|600) s"))
    tile = first.locator("button.tile").last
    name = tile.get_attribute("data-tile")
    tile.tap()
    expect(first.get_by_role("button", name=re.compile("^(Discard|Float)"))).to_be_visible()
    tile.tap()
    expect(second.locator(".left .river .tile")).to_have_attribute("data-tile", name)
    second.get_by_role("button", name="Pass").tap()
    eventually(lambda: game.get("/answers")["answers"])
    expect(second.locator("#moves button")).to_have_count(0)
    for page in (first, second):  # it names none of those who have yet to answer
        expect(page.locator("#moves [role=status]")).to_have_text(
            f"Waiting for answers to {PLAYERS[dealer]}'s discard"
        )
    state = game.get("/state")
    for move in state["legal_actions"]:
        if move["type"] == "pass":
            game.post("/events", expected_version=state["version"], events=[move])
    expect(second.locator("#moves")).to_contain_text("Tap a tile")
    expect(second.locator(".near .held .tile")).to_have_count(14)


def play_until_offered(game, kinds):
    """Every seat plays to win. Gives the first legal move of one of `kinds`."""
    while True:
        state = game.get("/state")
        actions = state["legal_actions"]
        if offered := [move for move in actions if move["type"] in kinds]:
            return offered[0], state
        own = [move for move in actions if move["seat"] == actions[0]["seat"]]
        move = choose({**state, "legal_actions": own})
        game.post("/events", expected_version=state["version"], events=[move])


def test_the_chi_pung_kong_and_win_buttons_each_make_their_move(visit, site):
    game = Game(site, dealing="service", hands=200)
    untried = {"chi", "pung", "kong", "win"}
    while untried:
        move, state = play_until_offered(game, untried)
        kind, seat = move["type"], move["seat"]
        page = visit(game.path, game.tokens[seat], "phone")
        with page.expect_response("**/events") as sent:
            page.locator("#moves").get_by_role(
                "button", name=re.compile(f"^{kind.title()}")
            ).first.tap()
        assert sent.value.ok
        page.close()
        while (now := game.get("/state"))["version"] == state["version"]:
            passes = [other for other in now["legal_actions"] if other["type"] == "pass"]
            game.post("/events", expected_version=state["version"], events=passes[:1])
        made = game.get("/events", after=state["version"])["events"]
        assert any(move.items() <= event.items() for event in made), (move, made)
        untried.remove(kind)


def test_on_a_small_phone_the_claims_and_the_hand_are_in_view_and_clear_of_a_toast(visit, site):
    game = Game(site, dealing="service", hands=200, time_limit=600)
    move, _ = play_until_offered(game, {"chi"})
    page = visit(game.path, game.tokens[move["seat"]], "phone", "zh")
    page.set_viewport_size(SMALL_PHONE)
    expect(page.locator("#moves").get_by_role("button", name="过")).to_be_visible()
    page.locator("#dispute").click()
    page.get_by_label("哪里不对").fill("太慢")
    page.get_by_role("button", name="提交给裁判").click()
    expect(page.locator("#toasts .toast")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    expect_uncovered(page.locator("#moves button, .near .held .tile"))


def test_on_a_small_phone_a_finished_hand_of_a_live_table_has_its_controls_in_view(visit, site):
    game = Game(site, dealing="service", hands=200)
    move, state = play_until_offered(game, {"win"})
    game.post("/events", expected_version=state["version"], events=[move])
    token = game.tokens[(move["seat"] + 2) % 4]
    page = visit(f"{game.path}?hand={state['hand']}", token, "phone", "zh", viewport=SMALL_PHONE)
    expect(page.locator("#board .outcome")).to_contain_text("胡牌")
    expect_uncovered(page.locator("#previous, #next, .near .held .tile"))


def test_an_open_page_moves_with_its_player_to_another_seat(visit, site):
    game = Game(site, dealing="service")
    page = visit(game.path, game.tokens[0], "phone")
    expect(page.locator(".right")).to_have_accessible_name("乙")
    game.post("/rulings", kind="swap_seats", seats=[0, 1], hand=1, reason="坐反了")
    expect(page.locator(".left")).to_have_accessible_name("乙")
    expect(page.locator(".near")).to_have_accessible_name("甲")
    held = page.locator(".near .held .tile").evaluate_all("all => all.map(t => t.dataset.tile)")
    assert sorted(held) == sorted(game.get("/state")["hands"][1])
