"""A sanction, from the table's call to the desk and back, and the penalty log."""

from playwright.sync_api import expect

from tests.support.pages.at_the_table import Match, discard, in_dialog, saved, tap, win
from tests.support.tournaments.desk import Desk


def previewed(page, words):
    expect(page.locator(".effect[aria-busy=false]")).to_contain_text(words)


def test_a_false_win_goes_from_the_tables_call_to_its_ruling_in_three_taps(
    visit, site, token_for, size
):
    match = Match(site)
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": 0})
    desk = visit(None, token_for("referee", match_id=match.id), size)
    phone = visit(f"/matches/{match.id}/record", token_for("recorder", match_id=match.id), "phone")
    phone.get_by_role("button", name="Referee").click()
    phone.get_by_label("What happened").select_option(label="False win")
    phone.get_by_role("combobox", name="Who", exact=True).select_option(label="乙")
    in_dialog(phone, "Call")

    desk.get_by_role("link", name="false win").click()
    desk.get_by_role("button", name="Sanction: False win").click()
    expect(desk.locator(".clause")).to_contain_text("Clause 10.9")
    previewed(desk, "乙 cannot win from hand 2 on.")
    in_dialog(desk, "Confirm the ruling")

    expect(desk.get_by_role("heading", name="Nothing is open")).to_be_visible()
    [given] = match.report["sanctions"]
    assert (given["seat"], given["parts"]) == (1, {"points": 16, "dead": "match"})
    assert match.report["official_totals"] == [6, -18, -2, -2]
    expect(phone.locator(".sanctions")).to_contain_text("16 points, dead for the rest of the match")
    win(phone, "丙")
    saved(phone)
    expect(phone.locator("#stage button", has_text="乙")).to_contain_text("Dead hand")
    win(phone, "乙")
    expect(phone.locator("#notices")).to_contain_text("乙 declared a win with a dead hand")
    assert match.report["hands"][2]["official"] == [0, 0, 0, 0]


def test_the_referee_sees_the_record_changes_the_step_and_prints_the_log(visit, site, token_for):
    director = Desk.start(site.http, ["甲", "乙", "丙", "<b>丁"], rounds=1)
    [card] = director.open(1, [0, 1, 2, 3])
    director.record(card, {"type": "hand", "dealer": 0})
    director.rule(card, "sanction", seat=3, offence="wrong_draw")
    director.post("penalties", player=director.ids[0], reason="吸烟", score=2)
    referee = token_for("referee", tournament_id=director.id)
    page = visit(f"/desk/{card['match']}", referee, "phone", "zh")
    page.get_by_role("button", name="按规则处罚").click()
    page.get_by_role("combobox", name="选手", exact=True).select_option(label="<b>丁")
    page.get_by_label("犯规行为").select_option(label="言行不当或干扰比赛")
    expect(page.locator(".earlier")).to_contain_text("第 1 局 · 摸错牌并看到牌面 · 警告")
    step = page.get_by_role("combobox", name="处罚", exact=True)
    expect(step.locator("option:checked")).to_have_text("严重警告（建议）")
    step.select_option(label="罚 4 分")
    previewed(page, "0 → -4")
    in_dialog(page, "确认裁定")
    expect(page.locator("#history")).to_contain_text("言行不当或干扰比赛：罚 4 分")

    page.get_by_role("link", name="回放", exact=True).click()
    page.goto(f"{page.url.partition('?')[0]}?step=4")
    expect(page.locator(".badge", has_text="警告")).to_be_visible()
    log = visit(f"/tournaments/{director.id}/penalty-log", referee, "laptop", "zh")
    log.emulate_media(media="print")
    expect(log.locator("tbody b")).to_have_text(["<b>丁", "甲", "<b>丁"])
    expect(log.locator("tbody td:last-child")).to_contain_text(["警告", "扣除得分 2", "罚 4 分"])
    expect(log.get_by_role("button", name="打印")).to_be_hidden()


def test_a_player_who_never_came_loses_the_match_before_any_hand(visit, site, token_for):
    match = Match(site)
    match.add({"type": "incident", "kind": "late", "seat": 2})
    page = visit(f"/desk/{match.id}", token_for("referee", match_id=match.id), "phone")
    page.get_by_role("button", name="Sanction: Late").click()
    page.get_by_role("combobox", name="Offence", exact=True).select_option(
        label="Late, over 15 minutes"
    )
    previewed(page, "丙 loses the match")
    in_dialog(page, "Confirm the ruling")
    expect(page.get_by_role("heading", name="Nothing is open")).to_be_visible()
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": 1})
    assert match.report["official_totals"] == [-2, 3, 0, -1]


def test_a_penalty_that_another_referee_has_just_given_needs_a_tick(visit, site, token_for):
    match = Match(site)
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": 0})
    pages = [
        visit(f"/desk/{match.id}?rule=penalty", token_for("referee", match_id=match.id), "phone")
        for _ in range(2)
    ]
    for page, reason in zip(pages, ["吸烟", "抽烟"], strict=True):
        page.get_by_role("combobox", name="Player", exact=True).select_option(label="乙")
        page.get_by_role("spinbutton", name="Points").fill("4")
        page.get_by_label("Reason").fill(reason)
        previewed(page, "-2 → -6")
    first, second = pages
    in_dialog(first, "Confirm the ruling")
    expect(first.locator("#history")).to_contain_text("吸烟")

    in_dialog(second, "Confirm the ruling")
    expect(second.locator(".repeats")).to_contain_text("吸烟 · 4 points")
    in_dialog(second, "Confirm the ruling")
    further = second.get_by_label("This is a further offence")
    expect(further).to_be_focused()
    assert match.report["official_totals"] == [6, -6, -2, -2]
    further.check()
    in_dialog(second, "Confirm the ruling")
    expect(second.locator("#history")).to_contain_text("抽烟")
    assert match.report["official_totals"] == [6, -10, -2, -2]


FALSE_WIN = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "E", "E", "E", "1p", "1p", "N"]


def test_a_false_win_found_by_the_phone_leaves_the_hand_in_play(visit, site, token_for):
    match = Match(site)
    match.add({"type": "hand", "dealer": 0})
    phone = visit(f"/matches/{match.id}/record", token_for("recorder", match_id=match.id), "phone")
    tap(phone, "丙", "Enter the tiles")
    discard(phone, *FALSE_WIN)
    tap(phone, "Work out the score", "Play on")
    win(phone, "乙")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Hand 2")
    saved(phone)
    assert [each["official"] for each in match.report["hands"]] == [[-2, 4, -1, -1]]
    desk = visit(f"/desk/{match.id}", token_for("referee", match_id=match.id), "phone")
    expect(desk.locator(".matter")).to_contain_text("is no set")
    desk.get_by_role("button", name="Sanction: False win").click()
    previewed(desk, "丙 -1 → -17")


def test_the_referee_reopens_a_hand_that_a_false_win_closed(visit, site, token_for):
    match = Match(site)
    shown = {"type": "result", "winner": 2, "hand": FALSE_WIN[:-1], "tile": FALSE_WIN[-1]}
    match.add({"type": "hand", "dealer": 0}, shown)
    phone = visit(f"/matches/{match.id}/record", token_for("recorder", match_id=match.id), "phone")
    expect(phone.locator("#stage")).to_contain_text("Hand 1 has ended on a false win")
    desk = visit(f"/desk/{match.id}", token_for("referee", match_id=match.id), "phone")
    desk.get_by_role("button", name="Sanction: False win").click()
    previewed(desk, "0 → -16")
    in_dialog(desk, "Confirm the ruling")
    desk.get_by_role("button", name="Reopen the hand").click()
    previewed(desk, "Nothing in this match will be left open")
    in_dialog(desk, "Confirm the ruling")
    expect(desk.locator("#stoppages")).to_be_hidden()
    expect(phone.get_by_role("heading", name="Who won?")).to_be_visible()
    win(phone, "乙", "丁")
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Hand 3")
    saved(phone)
    report = match.report
    assert [each["official"] for each in report["hands"]] == [[-2, 4, -1, -1], [-1, -2, -1, 4]]
    assert (report["official_totals"], report["provisional"]) == ([-3, 2, -18, 3], False)


def test_the_desk_says_that_a_suspension_has_stopped_a_dealt_table(visit, site, token_for):
    director = Desk.start(site.http, ["甲", "乙", "丙", "丁"], rounds=2, dealing="service")
    [card] = director.open(1, [0, 1, 2, 3])
    referee = token_for("referee", tournament_id=director.id)
    page = visit(f"/desk/{card['match']}", referee, "phone")
    expect(page.get_by_role("heading", name="Nothing is open")).to_be_visible()
    expect(page.locator("#stoppages")).to_be_hidden()
    director.rule(card, "sanction", seat=1, offence="cheating")
    expect(page.locator("#stoppages")).to_contain_text("Play has stopped")
    page.locator("#stoppages").get_by_role("button").click()
    page.get_by_label("Reason").fill("无人替补")
    previewed(page, "Nothing in this match will be left open")
    in_dialog(page, "Confirm the ruling")
    expect(page.locator("#stoppages")).to_be_hidden()
    page.goto(page.url.replace(f"/desk/{card['match']}", f"/tournaments/{director.id}#standings"))
    expect(page.get_by_role("row").filter(has_text="乙").first).to_contain_text("Disqualified")
