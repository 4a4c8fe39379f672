"""A preview stores nothing, and confirming it with the same answers stores what it showed."""

import json
from io import BytesIO
from urllib.parse import urlencode

import pytest
import xlsxwriter

from tests.support.service.uploads import SUBMISSIONS, listed, upload
from tests.support.service.uploads import log as plain_log
from tests.support.tournaments.desk import log, won

NAMES = list("甲乙丙丁戊己庚辛")
HANDS = "1,{0},{0},平胡,6,-2,-2,-2\n2,{0},{1},平胡,-4,6,-1,-1\n"


def sheet(names, above=""):
    return f"{above}局,庄家,胡家,牌型,{','.join(names)}\n{HANDS.format(*names)}".encode()


def send(desk, path, content, answers=None):
    return desk.post(f"{path}?{urlencode({'answers': json.dumps(answers or {})})}", content=content)


def totals(desk, number=1):
    return [table["totals"] for table in desk.get(f"rounds/{number}")["tables"]]


@pytest.fixture
def desk(tournament):
    opened = tournament(NAMES, date="2026-05-01")
    opened.cards = opened.open(1, [0, 1, 2, 3], [4, 5, 6, 7])
    return opened


def test_a_pasted_list_is_unticked_and_mended_before_anybody_is_entered(tournament):
    desk = tournament(["赵一"])
    pasted = "#接龙\n周六杭麻\n1. 赵一\n2. 钱二 请假\n3. 孙山\n".encode()
    shown = send(desk, "roster/preview", pasted)
    first, second, third = shown["players"]
    assert (first["outcome"], [first["player"]]) == ("already_entered", desk.ids)
    assert (second["name"], second["remark"], bool(second["warning"])) == ("钱二", "请假", True)
    assert "周六杭麻" in [text for each in shown["left_out"] for text in each["cells"].values()]
    answers = {second["id"]: "skip", f"name:{third['id']}": "孙三", f"who:{first['id']}": "new"}
    entered = send(desk, "roster", pasted, answers)["players"]
    assert [(each["name"], each["outcome"]) for each in entered] == [
        ("赵一", "new"),
        ("孙三", "new"),
    ]


def test_a_name_under_another_number_is_a_question(tournament):
    desk = tournament([{"name": "赵一", "tag": "1"}])
    content = "会员号,姓名\n2,赵一\n".encode()
    shown = send(desk, "roster/preview", content)
    [player] = shown["players"]
    assert (shown["ready"], player["outcome"]) == (False, None)
    answers = {f"who:{player['id']}": player["candidates"][0]["id"]}
    assert send(desk, "roster/preview", content, answers)["ready"]
    assert send(desk, "roster", content, answers)["players"][0]["outcome"] == "already_entered"


def test_a_rounds_file_shows_its_table_and_hands_and_takes_a_mended_name(desk):
    version, content = desk.get()["version"], sheet("己庚辛戌", "日期：2026-04-30\n")
    shown = send(desk, "rounds/1/uploads/preview", content)
    [record] = shown["records"]
    assert (shown["ready"], record["outcome"], record["date"]) == (False, "refused", "2026-04-30")
    assert [(hand["winner"], hand["payments"]) for hand in record["hands"]] == [
        (0, [6, -2, -2, -2]),
        (1, [-4, 6, -1, -1]),
    ]
    answers = {"name:戌": "戊", record["hands"][1]["line"]: "skip"}
    [record] = send(desk, "rounds/1/uploads/preview", content, answers)["records"]
    assert (record["table"], record["matched"], len(record["hands"])) == (2, list("己庚辛戊"), 1)
    assert "2026-05-01" in record["warnings"][0]
    assert (desk.get()["version"], totals(desk)) == (version, [[0] * 4] * 2)
    send(desk, "rounds/1/uploads", content, answers)
    assert totals(desk) == [[0] * 4, [-2, 6, -2, -2]]


def test_a_preview_foretells_each_outcome_and_finding(desk):
    first, other = log("甲乙丙丁", *won(0, 0)), log("甲乙丙丁", *won(0, 1))
    content = first + first + other + log("子丑寅卯", *won(0, 0))
    shown, stored = (
        [(each["outcome"], each["findings"], each["reason"]) for each in answer["records"]]
        for answer in (send(desk, f"rounds/1/uploads{end}", content) for end in ("/preview", ""))
    )
    assert shown == stored
    assert [each[0] for each in shown] == ["recorded", "repeat", "evidence", "refused"]
    assert shown[2][1][0]["code"] == "evidence_differs"


def test_a_file_for_another_round_is_pointed_out(desk):
    headed = sheet("甲乙丙丁", "第2轮 第1桌\n")
    [record] = send(desk, "rounds/1/uploads/preview", headed)["records"]
    assert (record["round"], record["refusal"]) == (2, "headed_for_other_round")
    assert send(desk, "rounds/1/uploads", headed)["records"][0]["outcome"] == "refused"
    send(desk, "rounds/1/uploads", headed, {record["id"]: "read"})
    assert totals(desk)[0] == [2, 4, -3, -3]

    desk.post("rounds/1/close", decision="二桌未交")
    desk.open(2, [0, 1, 4, 5], [2, 3, 6, 7])
    [record] = send(desk, "rounds/2/uploads/preview", sheet("戊己庚辛"))["records"]
    assert "round 1, at table 2" in record["reason"]


def test_an_open_question_holds_up_the_file_until_it_is_answered(desk):
    book = BytesIO()
    with xlsxwriter.Workbook(book) as workbook:
        page = workbook.add_worksheet()
        for number, line in enumerate(sheet("甲乙丙丁").decode().splitlines()):
            page.write_row(number, 0, line.split(","))
        page.set_row(2, options={"hidden": True})
    shown = send(desk, "rounds/1/uploads/preview", book.getvalue())
    [question] = shown["questions"]
    assert not shown["ready"]
    assert desk.send("POST", "rounds/1/uploads", content=book.getvalue()).status_code == 422
    send(desk, "rounds/1/uploads", book.getvalue(), {question["id"]: "skip"})
    assert totals(desk)[0] == [6, -2, -2, -2]


def test_a_second_record_shows_where_it_would_differ(desk):
    send(desk, "rounds/1/uploads", sheet("甲乙丙丁"))
    match = f"/matches/{desk.cards[0]['match']}"
    version, content = desk.get(match)["version"], log("甲乙丙丁", *won(0, 3)) * 2
    shown = send(desk, f"{match}/evidence/preview", content)
    assert (shown["ready"], "holds 2" in shown["mistakes"][0]["text"]) == (False, True)
    answers = {shown["records"][0]["id"]: "skip"}
    record = send(desk, f"{match}/evidence/preview", content, answers)["records"][1]
    assert (record["outcome"], desk.get(match)["version"]) == ("evidence", version)
    assert record["findings"] == send(desk, f"{match}/evidence", content, answers)["findings"] != []


@pytest.mark.parametrize("answers", ["{", "[]", '{"a": 1}', '{"name:甲": "\\u0000"}'])
def test_malformed_answers_are_refused(desk, answers):
    path = f"rounds/1/uploads/preview?{urlencode({'answers': answers})}"
    assert desk.send("POST", path, content=sheet("甲乙丙丁")).status_code == 422


def test_a_submission_takes_its_previews_answers(client, run_jobs):
    content = sheet("甲乙丙丁").replace(b"-4,6", b"-4.5,6")
    [mistake] = client.post(f"{SUBMISSIONS}/preview", data=content).json["mistakes"]
    assert (mistake["line"], upload(client, run_jobs, content)["status"]) == ("row:3", "failed")
    upload(client, run_jobs, content, answers=json.dumps({"cell:E3": "-4"}))
    assert [each["totals"] for each in listed(client)] == [[2, 4, -3, -3]]


def test_a_sheet_of_three_keeps_its_empty_seat(client, run_jobs):
    content = "局,庄家,胡家,牌型,甲,乙,丙\n1,甲,甲,平胡,4,-2,-2\n".encode()
    upload(client, run_jobs, content)
    assert [(each["verdict"], each["totals"]) for each in listed(client)] == [
        ("clean", [4, -2, -2, 0])
    ]


def test_a_wrong_rule_in_a_file_is_named_as_the_form_names_it(client, run_jobs):
    failed = upload(client, run_jobs, plain_log(rules={"preset": "club", "cap": 0}))
    detail = client.get(f"{SUBMISSIONS}/{failed['id']}?lang=zh").json["error"]["detail"]
    assert "封顶" in detail and not any(map(str.isalpha, filter(str.isascii, detail)))


def test_matches_are_listed_and_found_by_their_day_of_play(desk, client, run_jobs):
    upload(client, run_jobs, sheet("子丑寅卯", "日期：2026-03-07\n"))
    upload(client, run_jobs, plain_log(at="2026-06-09T23:30:00+08:00"))
    desk.post("/matches", players=NAMES[:4], date="2026-04-01")
    days = ["2026-06-09", "2026-05-01", "2026-05-01", "2026-04-01", "2026-03-07"]
    found, query = [], {"limit": 2}
    while query.get("cursor", True):
        page = client.get("/api/v1/matches", query_string=query).json
        found, query["cursor"] = found + page["matches"], page["next"]
    assert [each["date"] for each in found] == days
    between = {"from": "2026-04-01", "to": "2026-05-01"}
    assert [each["date"] for each in listed(client, **between)] == days[1:4]
    assert [each["date"] for each in listed(client, player="甲", **between)] == days[2:4]
    assert len(listed(client, since=min(each["created"] for each in found))) == len(days)


def test_a_file_for_a_round_that_is_only_seated_names_that_round(desk):
    desk.post("plan")
    seated = [desk.get(f"rounds/{number}")["tables"][0]["players"] for number in (2, 3, 4)]
    players = next(each for each in seated if {*each} not in ({*desk.ids[:4]}, {*desk.ids[4:]}))
    names = [NAMES[desk.ids.index(player)] for player in players]
    [record] = send(desk, "rounds/1/uploads/preview", sheet(names))["records"]
    assert f"are to meet in round {seated.index(players) + 2}, at table 1" in record["reason"]


def test_other_totals_for_a_table_are_refused_by_name(desk):
    listed = "桌号,姓名,得分\n1,丁,{}\n1,丙,{}\n1,乙,-1\n1,甲,-2"
    send(desk, "rounds/1/uploads", listed.format(6, -3).encode())
    [record] = send(desk, "rounds/1/uploads/preview", listed.format(7, -4).encode())["records"]
    assert (
        "甲 -2, 乙 -1, 丙 -3, 丁 +6. These totals are 甲 -2, 乙 -1, 丙 -4, 丁 +7"
        in record["reason"]
    )


def test_a_submissions_preview_has_its_findings(desk):
    content = sheet("甲乙丙丁").replace("平胡".encode(), "爆头".encode(), 1)
    [record] = desk.http.post(f"{SUBMISSIONS}/preview", content=content).json()["records"]
    assert [finding["code"] for finding in record["findings"]] == ["score_mismatch"]


def test_an_unread_cell_is_not_judged_as_a_zero(desk):
    content = sheet("甲乙丙丁").replace(b"-4", b"-4.5")
    for answers, codes in (({}, []), ({"cell:E3": "-5"}, ["score_mismatch"])):
        [record] = send(desk, "rounds/1/uploads/preview", content, answers)["records"]
        assert [finding["code"] for finding in record["findings"]] == codes


def test_a_second_record_of_another_round_table_or_day_is_pointed_out(desk):
    send(desk, "rounds/1/uploads", sheet("甲乙丙丁"))
    path = f"/matches/{desk.get('rounds/1')['tables'][0]['match']}/evidence/preview"
    [record] = send(desk, path, sheet("甲乙丙丁", "第2轮 第3桌 2026-05-02\n"))["records"]
    assert record["warnings"] == [
        "The file is headed round 2, and this match is in round 1.",
        "The file says table 3, but these players sit at table 1.",
        "The file is dated 2026-05-02, and this match 2026-05-01.",
    ]
