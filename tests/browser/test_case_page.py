"""What the case page and the printed audit report keep of a match's history."""

import json
import re
import shutil
import subprocess
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from events.play import Match
from events.proof.export import write_export
from tests.support.pages.browsing import OFFLINE
from tests.support.pages.directing import get, post, sample_names, tables_of, tournament_of
from tests.support.pages.games import BAOTOU, PLAYERS, SHEET, Game
from tests.support.service.uploads import ELSEWHERE, chain
from tests.support.serving import DIRECTOR_TOKEN, eventually

CHANGE = "丙 +4 → +8"


@pytest.fixture
def game(site):
    return Game(site, SHEET[:3], title="Final table")


def test_a_ruled_dispute_keeps_its_text_and_photo_and_the_ruling_says_what_changed(visit, game):
    page = visit(f"/desk/{game.id}", DIRECTOR_TOKEN, "phone")
    photo = b64encode(page.screenshot()).decode()
    dispute = game.post("/disputes", hand=1, reason="少算了爆头", photo=photo)["step"]
    expect(page.locator("#matters")).to_contain_text("少算了爆头")
    expect(page.locator("#closed")).to_be_hidden()
    game.post("/rulings", kind="adopt_computed", hand=1, dispute=dispute, reason="看过照片")
    expect(page.locator("#closed")).to_contain_text(re.compile("少算了爆头.*看过照片"))
    page.wait_for_function("() => document.querySelector('#closed img').naturalWidth > 0")
    expect(page.locator("#history")).to_contain_text(CHANGE)
    for path in (f"/desk/{game.id}/report", game.path):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(CHANGE)
        expect(page.locator("main")).not_to_contain_text("director:")


def test_the_case_page_says_when_it_is_offline_and_catches_up(visit, game):
    visit.tolerate(OFFLINE)
    page = visit(f"/desk/{game.id}", DIRECTOR_TOKEN, "phone")
    expect(page.locator("#sheet")).to_contain_text("Total")
    expect(page.locator("#offline")).to_be_hidden()
    page.context.set_offline(True)
    game.post("/rulings", kind="penalty", seat=0, points=8, reason="迟到")
    expect(page.get_by_role("alert")).to_contain_text("may be out of date")
    page.context.set_offline(False)
    expect(page.locator("#history")).to_contain_text("迟到")
    expect(page.locator("#offline")).to_be_hidden()


def test_written_totals_are_corrected_from_the_sheet_or_from_an_address(visit, site):
    game = Game(site, [{"type": "end", "totals": [-10, 30, 5, -25]}])
    page = visit(f"/desk/{game.id}?rule=adopt_totals", DIRECTOR_TOKEN)
    kind = page.get_by_role("combobox", name="Ruling", exact=True).locator("option:checked")
    expect(kind).to_contain_text("totals")
    page.reload()
    page.get_by_role("button", name="Correct the totals").click()
    expect(kind).to_contain_text("totals")


def test_the_audit_report_gives_a_receipt_and_both_totals(visit, site):
    game = Game(site, [{"type": "end", "totals": [-10, 30, 5, -25]}])
    game.post("/rulings", kind="adopt_totals", totals=[30, -10, -10, -10], reason="抄错了")
    page = visit(f"/desk/{game.id}/report", DIRECTOR_TOKEN)
    for label, first in [("the table wrote", "-10"), ("set by the referee", "+30")]:
        expect(page.get_by_role("row", name=label).get_by_role("cell").first).to_have_text(first)
    with page.expect_download() as download:
        page.get_by_role("link", name="Receipt").click()
    assert json.loads(download.value.path().read_text("utf-8")) == game.get("/receipt")


@pytest.mark.skipif(shutil.which("pdftotext") is None, reason="pdftotext is not on PATH")
def test_the_printed_signature_shares_its_page_with_the_title_and_the_totals(visit, site):
    game = Game(site, title="Final table")
    page, lengths = visit(f"/desk/{game.id}/report", DIRECTOR_TOKEN), set()
    for count in range(1, 11):
        game.post("/rulings", kind="penalty", seat=1, points=1, reason="Late again.")
        page.reload()
        text = subprocess.check_output(["pdftotext", "-", "-"], input=page.pdf(format="A4"))
        sheets = [" ".join(sheet.split()) for sheet in text.decode().split("\f")[:-1]]
        lengths.add(len(sheets))
        for words in ("Audit report · Final table", f"乙 {-count},", "Signature", "Referee"):
            assert words in sheets[-1]
    assert lengths == {1, 2}


def test_a_ruling_says_who_moved_in_the_standings(visit, site):
    at = tournament_of(site, sample_names(4), opened=True)
    match = tables_of(site, at)[0]["match"]
    version = get(site, f"/matches/{match}")["version"]
    end = {"type": "end", "totals": [3, 1, -1, -3]}
    post(site, f"/matches/{match}/events", expected_version=version, events=[end])
    post(site, f"/matches/{match}/rulings", kind="penalty", seat=0, points=16, reason="诈胡")
    page = visit(f"/desk/{match}", DIRECTOR_TOKEN)
    leader = get(site, f"/matches/{match}/report")["players"][0]
    for path in (f"/desk/{match}", f"/desk/{match}/report"):
        page.goto(path)
        expect(page.locator(".changes")).to_contain_text(re.compile(f"standings.*{leader}"))
        expect(page.locator("main")).to_contain_text("R1 T1")


def test_an_imported_match_names_its_key_within_a_phones_width(visit, site):
    exported = write_export(chain(Match(tuple(PLAYERS))), ELSEWHERE)
    site.http.post("/api/v1/submissions", content=exported)
    eventually(lambda: site.http.get("/api/v1/matches/abc123").is_success)
    page = visit("/matches/abc123", DIRECTOR_TOKEN, "phone")
    for path in ("/matches/abc123", "/desk/abc123", "/desk/abc123/report"):
        page.goto(path)
        expect(page.get_by_text(ELSEWHERE.public_key)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def test_a_win_that_was_ruled_dead_is_called_not_valid_on_every_sheet(visit, site):
    at = tournament_of(site, sample_names(4), opened=True)
    match = tables_of(site, at)[0]["match"]
    won = [{"type": "hand", "dealer": 1}, {"type": "result", "winner": 3}]
    post(site, f"/matches/{match}/events", expected_version=1, events=won)
    post(site, f"/matches/{match}/rulings", kind="dead_hand", hand=1, seat=3, reason="相公")
    page = visit(token=DIRECTOR_TOKEN, language="zh")
    for path in (f"/desk/{match}", f"/desk/{match}/report", f"/matches/{match}", f"{at}#sheet/1/1"):
        page.goto(path)
        expect(page.get_by_role("row", name="胡牌无效")).to_be_visible()


def test_a_false_win_shows_the_referee_the_group_that_fails(visit, site):
    claim = {"type": "result", "winner": 1, "hand": [*BAOTOU[:-1], "1p"], "tile": "N"}
    game = Game(site, [{"type": "hand", "dealer": 0}, claim])
    page = visit(f"/desk/{game.id}", DIRECTOR_TOKEN, "phone", language="zh")
    expect(page.get_by_role("group", name="不成立的一组").locator(".tile")).to_have_count(2)
    expect(page.locator(".diagnosis")).to_contain_text("一筒 北风 不成对子：北风须换成一筒。")
