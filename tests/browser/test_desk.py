"""The referee's desk."""

import json
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import Match, discard, in_dialog

MISSCORED = [
    {"type": "hand", "dealer": 0},
    {"type": "result", "winner": 2, "baotou": True},
    {"type": "score", "payments": [-2, -1, 4, -1]},
]
PLAIN = [{"type": "hand", "dealer": 2}, {"type": "result", "winner": 1}]


@pytest.fixture
def match(site):
    match = Match(site)
    match.add(*MISSCORED, *PLAIN)
    return match


@pytest.fixture
def desk(visit, token_for):
    return lambda match, path=None, size="laptop": visit(
        path, token_for("referee", match_id=match.id), size
    )


def totals_shown(page):
    return page.locator(".effect tfoot tr:last-child .points")


def confirm(page):
    expect(totals_shown(page)).to_have_count(4)
    expect(page.locator(".effect")).not_to_have_attribute("aria-busy", "true")
    in_dialog(page, "Confirm the ruling")
    expect(page.get_by_role("dialog")).to_have_count(0)


def start_ruling(page, kind):
    page.get_by_role("button", name="New ruling").click()
    page.get_by_role("combobox", name="Ruling", exact=True).select_option(label=kind)
    page.get_by_label("Reason").fill("看过录像")


def test_a_player_disputes_in_the_viewer_and_the_referee_rules_in_three_taps(
    visit, match, desk, size
):
    referee = desk(match, size=size)
    expect(referee.locator(".waiting")).to_have_count(1)
    player = visit(f"/matches/{match.id}?hand=1&step=3", match.seat_tokens[2], size)
    player.get_by_role("button", name="Dispute").first.click()
    player.get_by_role("dialog").get_by_role("textbox").fill("这局是爆头")
    player.get_by_role("dialog").locator("button.primary").click()
    expect(referee.locator(".waiting .badge")).to_have_text(["Flag", "Dispute"])
    referee.get_by_role("link", name="这局是爆头").click()
    expect(referee.locator(".explanation")).to_contain_text("Likely slip")
    expect(referee.locator(".said + p")).to_have_text("Player · 丙")
    referee.get_by_role("button", name="Adopt the computed figure").click()
    expect(totals_shown(referee)).to_have_text(["−5", "+2", "+6", "−3"])
    confirm(referee)
    expect(referee.get_by_role("heading", name="Nothing is open")).to_be_visible()
    report = match.report
    assert (report["official_totals"], report["provisional"]) == ([-5, 2, 6, -3], False)


def test_a_disputes_photo_shows_and_its_link_opens_the_replay_at_the_step(match, desk):
    page = desk(match)
    photo = b64encode(page.screenshot()).decode()
    match.post("disputes", step=6, reason="<script>alert(1)</script>", photo=photo)
    page.get_by_role("link", name="<script>alert(1)</script>").click()
    page.wait_for_function("() => document.querySelector('.photo img')?.naturalWidth > 0")
    page.get_by_role("link", name="Replay at this step").first.click()
    expect(page.locator("main")).to_contain_text("乙 wins")
    assert "step=6" in page.url


@pytest.mark.parametrize(
    ("kind", "fields", "totals"),
    [
        ("Keep the table's figure", {}, [-3, 3, 2, -2]),
        ("State the payments", {"甲": "2", "乙": "5"}, [-4, 4, 2, -2]),
        ("Give a penalty", {"Points lost": "16"}, [-19, 3, 2, -2]),
        ("Declare a dead hand", {}, [-3, 3, 2, -2]),
        ("Swap two players' seats", {}, [3, -3, 2, -2]),
        ("Void the hand", {}, [-2, -1, 4, -1]),
        ("Void the match", {}, [0, 0, 0, 0]),
        ("End the match", {}, [-3, 3, 2, -2]),
    ],
)
def test_each_kind_of_ruling_is_a_form(visit, match, desk, kind, fields, totals):
    visit.tolerate("422")  # stated payments do not balance until the last is typed
    page = desk(match, f"/desk/{match.id}")
    start_ruling(page, kind)
    for name, value in fields.items():
        page.get_by_role("spinbutton", name=name).fill(value)
    confirm(page)
    assert (match.report["official_totals"], len(match.report["rulings"])) == (totals, 1)


def test_a_result_is_amended_by_picking_and_the_ruling_revoked(match, desk, size):
    page = desk(match, f"/desk/{match.id}", size)
    start_ruling(page, "Correct the record")
    page.get_by_label("Pattern").select_option(label="float ×4")
    page.get_by_role("button", name="丁: Fed three").click()
    expect(totals_shown(page)).to_have_text(["−2", "+15", "+4", "−17"])
    confirm(page)
    assert match.report["official_totals"] == [-2, 15, 4, -17]
    page.get_by_role("button", name="Revoke").click()
    page.get_by_label("Reason").fill("判错了")
    confirm(page)
    expect(page.locator("#history")).to_contain_text("Revoked")
    assert match.report["official_totals"] == [-3, 3, 2, -2]


def test_moves_are_replaced_inserted_and_removed_by_picking(visit, site, desk):
    visit.tolerate("422")  # a correction is refused until it mends the flag
    match = Match(site)
    match.add(
        {"type": "hand", "dealer": 0},
        {"type": "discard", "seat": 0, "tile": "5m"},
        {"type": "draw", "seat": 1},
        {"type": "discard", "seat": 1, "tile": "5m"},
        {"type": "pung", "seat": 3, "tile": "5m"},
        {"type": "draw", "seat": 3},
    )
    page = desk(match, f"/desk/{match.id}")
    page.get_by_role("button", name="Correct the record").first.click()
    page.get_by_role("combobox", name="Step").select_option(index=1)
    discard(page, "6m")
    for step, change in [(5, "Remove it"), (4, "Insert after it")]:
        page.get_by_role("button", name="Another change").click()
        page.get_by_role("combobox", name="Step").last.select_option(index=step)
        page.get_by_role("combobox", name="Change").last.select_option(label=change)
    page.locator(".picker [data-tile='E']").last.click()
    page.get_by_label("Reason").fill("看过录像")
    confirm(page)
    discards = [[each["tile"] for each in seat] for seat in match.get("state")["discards"]]
    assert (discards, match.report["findings"]) == ([["6m"], ["5m"], [], ["E"]], [])


def test_a_ruling_whose_effect_changed_under_the_form_asks_again(match, desk):
    page = desk(match, f"/desk/{match.id}")
    page.get_by_role("button", name="Adopt the computed figure").press("Enter")
    expect(totals_shown(page)).to_have_count(4)
    match.post("rulings", kind="penalty", seat=0, points=8, reason="迟到")
    page.get_by_role("button", name="Confirm the ruling").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("has just changed")
    assert len(match.report["rulings"]) == 1
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert match.report["official_totals"] == [-13, 2, 6, -3]


def test_a_second_record_is_attached_and_adopted_for_one_hand(match, desk):
    start = {"type": "match", "players": match.report["players"]}
    events = [start, MISSCORED[0], {"type": "result", "winner": 2}, PLAIN[0]]
    events.append({"type": "result", "winner": 3})
    log = "\n".join(map(json.dumps, events)).encode()
    page = desk(match, f"/desk/{match.id}")
    page.get_by_role("button", name="Attach").click()
    page.get_by_label("File").set_input_files(
        {"name": "video.json", "mimeType": "application/json", "buffer": log}
    )
    page.get_by_role("button", name="Read it").click()
    shown = page.get_by_role("dialog", name="video.json")
    expect(shown).to_contain_text("Will be a second record")
    shown.get_by_role("button", name="Attach").click()
    page.get_by_role("button", name="Adopt hand 2").click()
    confirm(page)
    expect(page.locator("#records")).to_contain_text("Differs in 1")
    assert match.winners == [2, 3]


def test_what_if_shows_other_rules_and_stores_nothing(match, desk):
    version = match.report["version"]
    page = desk(match, f"/desk/{match.id}")
    page.get_by_label("Rules").select_option(label="Arena")
    page.get_by_role("button", name="Compare").click()
    would_be = page.locator("#what-if tfoot tr:last-child .points")
    expect(would_be).to_have_text(["−17", "+8", "+12", "−3"])
    assert match.report["version"] == version


def test_the_audit_report_names_the_version_hash_and_key_and_escapes_names(site, desk, size):
    match = Match(site, ["<script>", "乙", "丙", "丁"])
    receipt = match.add(*MISSCORED)["receipt"]
    page = desk(match, f"/desk/{match.id}/report", size)
    key = site.http.get("/api/v1/key").json()["public_key"]
    proof = [match.id, "4", receipt["hash"], receipt["signature"], key]
    expect(page.locator(".proof dd")).to_have_text(proof)
    expect(page.get_by_role("columnheader").first).to_have_text("<script>")


def test_the_desk_says_how_many_matters_it_has_yet_to_list(match, desk):
    match.add(*[{"type": "incident", "kind": "late"}] * 202)
    page = desk(match, f"/desk/{match.id}")
    expect(page.locator("article.matter")).to_have_count(200)
    expect(page.locator("#matters > .notice")).to_contain_text("3 more will be listed")
