"""Where one page hands over to another: links, shared words, and the round's clock."""

from datetime import UTC, datetime

from tests.support.pages.at_the_table import Match, saved, tap
from tests.support.pages.browsing import OFFLINE
from tests.support.pages.directing import (
    expect,
    follow,
    post,
    sample_names,
    tables_of,
    tournament_of,
)
from tests.support.serving import DIRECTOR_TOKEN

IS_CUT_OFF = "cells => cells.some((cell) => cell.scrollWidth > cell.clientWidth)"


def test_an_official_gets_from_a_match_to_its_recorder_and_back_to_its_tournament(site, visit):
    at = tournament_of(site, sample_names(4), opened=True)
    match = tables_of(site, at)[0]["match"]
    page = visit(f"/matches/{match}", DIRECTOR_TOKEN)
    follow(page, "Record")
    saved(page)
    for path in (f"/matches/{match}", f"/desk/{match}"):
        page.goto(path)
        follow(page, "Tournament")
        expect(page.get_by_role("region", name="Table 1")).to_be_visible()


def test_a_seats_card_leads_to_the_standings_but_not_to_the_recorder(site, visit):
    at = tournament_of(site, sample_names(4))
    [card] = post(site, f"{at}/rounds/1/open")["cards"]
    page = visit(token=card["seats"][0]["token"], size="phone")
    expect(page.get_by_role("link", name="Record", exact=True)).to_have_count(0)
    follow(page, "Tournament")
    expect(page.get_by_role("link", name="Standings")).to_be_visible()


def test_every_page_names_a_preset_and_its_house_rules_in_words(site, visit):
    match = Match(site, rules={"preset": "arena", "cap": 16, "kong_takes_stack": True})
    page = visit(token=DIRECTOR_TOKEN, language="zh")
    desk = f"/desk/{match.id}"
    for path in ("/calculator", "/matches", f"/matches/{match.id}", desk, f"{desk}/report"):
        page.goto(path)
        expect(page.get_by_role("main")).to_contain_text("竞技平台规则")
        expect(page.get_by_role("main")).not_to_contain_text("arena")
    expect(page.get_by_role("main")).to_contain_text("：16 · 每杠去一墩：是")


def test_the_log_says_who_decided_by_the_name_on_their_link(site, visit, token_for):
    at = tournament_of(site, sample_names(4), opened=True, minutes=30)
    referee = {"Authorization": f"Bearer {token_for('referee', label='样例裁判')}"}
    site.http.post(f"/api/v1{at}/rounds/1/clock", json={"action": "start"}, headers=referee)
    page = visit(f"{at}#files", DIRECTOR_TOKEN)
    expect(page.get_by_role("row", name="Clock started")).to_contain_text("Referee · 样例裁判")


def test_a_phones_score_sheet_tells_namesakes_apart(site, visit):
    match = Match(site, ["样例甲 (101)", "样例甲 (102)", "丙", "丁"])
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": 1})
    page = visit(token=DIRECTOR_TOKEN, size="phone", language="zh")
    for path in ("/matches/{}", "/matches/{}/record", "/desk/{}"):
        page.goto(path.format(match.id))
        names = page.locator("#sheet thead .number")
        expect(names).to_have_count(4)
        assert not names.evaluate_all(IS_CUT_OFF), path


def test_what_a_reader_left_unread_is_told_in_the_viewer_and_the_audit_report(site, visit):
    at = tournament_of(site, list("甲乙丙丁"), opened=True)
    sheet = "局,庄家,胡家,牌型,天气,甲,乙,丙,丁\n1,甲,乙,爆头,晴,-4,8,-2,-2\n"
    uploaded = site.http.post(f"/api/v1{at}/rounds/1/uploads", content=sheet.encode())
    [record] = uploaded.raise_for_status().json()["records"]
    page = visit(token=DIRECTOR_TOKEN)
    for path in ("/matches/{}", "/desk/{}/report"):
        page.goto(path.format(record["match"]))
        expect(page.get_by_role("main")).to_contain_text("天气")


def test_what_pages_poll_does_not_grow_with_the_field(site):
    def size(players):
        at = tournament_of(site, sample_names(players), opened=True, rounds=1)
        return len(site.http.get(f"/api/v1{at}?brief=true").raise_for_status().content)

    assert size(203) < size(4) + 20


def test_the_recorders_clock_follows_extra_time_for_its_own_table(site, visit):
    at = tournament_of(site, sample_names(8), minutes=30)
    card = post(site, f"{at}/rounds/1/open")["cards"][1]
    page = visit(token=card["recorder"]["token"], size="phone")
    expect(page.get_by_role("timer")).to_contain_text("30:00")
    post(site, f"{at}/rounds/1/clock", action="extend", minutes=5, table=1)
    post(site, f"{at}/rounds/1/clock", action="extend", minutes=7, table=2)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("timer")).to_contain_text("37:00")


def test_a_queued_hand_carries_the_time_it_was_made_by_the_servers_clock(site, visit, token_for):
    visit.tolerate(OFFLINE)
    match = Match(site)
    page = visit(size="phone")
    page.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    opened = datetime.now(UTC)
    visit.sign_in(page, token_for("recorder", match_id=match.id))
    tap(page, "甲")
    saved(page)
    page.context.set_offline(True)
    tap(page, "乙", "plain win", "Confirm")
    expect(page.locator("#link")).to_contain_text("1 waiting")
    reconnected = datetime.now(UTC)
    page.context.set_offline(False)
    saved(page)
    [result] = [event for event in match.get("events")["events"] if event["type"] == "result"]
    assert opened < datetime.fromisoformat(result["at"]) < reconnected
