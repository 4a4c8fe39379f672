from io import BytesIO

import msgspec
import pytest
import xlsxwriter

from replays.play.simulation import simulate_match
from replays.rules.options import Rules
from service.db import files
from tests.support.tournaments.desk import log, won

NAMES = list("甲乙丙丁戊己庚辛")
TWO_TABLES = ([0, 1, 2, 3], [4, 5, 6, 7])


@pytest.fixture
def desk(tournament):
    opened = tournament(NAMES)
    opened.cards = opened.open(1, *TWO_TABLES)
    return opened


def upload(desk, content, query=""):
    return desk.post(f"rounds/1/uploads{query}", content=content)["records"]


def totals(desk):
    return [table["totals"] for table in desk.get("rounds/1")["tables"]]


def test_a_workbook_goes_to_its_tables_in_any_order_of_names_and_counts_once(desk):
    book = BytesIO()
    with xlsxwriter.Workbook(book) as workbook:
        for title, names, paid in (("二桌", "辛戊庚己", 6), ("一桌", "甲乙丙丁", 12)):
            sheet = workbook.add_worksheet(title)
            sheet.write_row(0, 0, ["局", "庄家", "胡家", "牌型", *names])
            sheet.write_row(1, 0, [1, names[0], names[0], "平胡", paid, *[-paid // 3] * 3])
    answer = desk.post("rounds/1/uploads?name=第一轮.xlsx", content=book.getvalue())
    assert [(each["table"], each["outcome"]) for each in answer["records"]] == [
        (2, "recorded"),
        (1, "recorded"),
    ]
    assert totals(desk) == [[12, -4, -4, -4], [-2, -2, -2, 6]]
    [finding] = desk.get(f"/matches/{desk.cards[0]['match']}/report")["findings"]
    assert ('"一桌"' in finding["message"], finding["place"]) == (True, 2)
    assert desk.send("GET", f"files/{answer['sha256']}").content == book.getvalue()

    desk.rule(desk.cards[0], "adopt_computed", hand=1)
    assert [each["outcome"] for each in upload(desk, book.getvalue())] == ["repeat"] * 2
    assert [table["status"] for table in desk.get("rounds/1")["tables"]] == ["finished"] * 2


def test_a_table_that_has_a_record_gets_another_as_evidence(desk):
    desk.record(desk.cards[0], *won(0, 0), {"type": "end"})
    other = log("乙丙丁甲", *won(3, 3, baotou=True))
    [filed] = upload(desk, other)
    assert (filed["outcome"], filed["findings"][0]["code"]) == ("evidence", "evidence_differs")
    assert totals(desk)[0] == [6, -2, -2, -2]
    assert upload(desk, other)[0]["outcome"] == "repeat"


def test_totals_alone_are_a_repeat_if_they_agree_and_otherwise_count_once(desk):
    desk.record(desk.cards[0], *won(0, 0), {"type": "end"})
    sheets = [log("丁甲乙丙", {"type": "end", "totals": [-n, 3 * n, -n, -n]}) for n in (2, 4, 8)]
    filed = upload(desk, b"".join(sheets))
    assert [each["outcome"] for each in filed] == ["repeat", "recorded", "refused"]
    assert [finding["code"] for finding in filed[1]["findings"]] == ["score_mismatch"]
    assert totals(desk)[0] == [12, -4, -4, -4]


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ("甲乙丙戌", "line 1: the nearest is table 1, but it has 丁 where the record has 戌"),
        ("子丑寅卯", "no table of round 1 has 子, 丑, 寅, 卯"),
        ("甲甲乙丙", "a name is written twice"),
    ],
)
def test_a_record_that_fits_no_table_says_why_and_the_others_are_taken(desk, names, reason):
    misfit, fitting = upload(desk, log(names, *won(0, 0)) + log("戊己庚辛", *won(0, 0)))
    assert (misfit["outcome"], fitting["outcome"]) == ("refused", "recorded")
    assert reason in misfit["reason"]


def test_a_record_with_no_names_is_taken_for_the_table_that_is_named(desk):
    nameless = log("东南西北", *won(0, 0))
    assert upload(desk, nameless)[0]["outcome"] == "refused"
    assert upload(desk, nameless, "?table=2")[0]["outcome"] == "recorded"


@pytest.mark.parametrize("names", ["乙丙丁甲", "丁甲丙乙"])
def test_a_full_log_of_players_who_sat_otherwise_is_judged_in_its_own_seats(desk, names):
    events = msgspec.to_builtins(simulate_match(Rules(), 3, hands=6)[1:])
    [filed] = upload(desk, log(names, *events))
    assert (filed["outcome"], filed["findings"]) == ("recorded", [])
    by_name = dict(zip(names, events[-1]["totals"], strict=True))
    assert len(set(by_name.values())) > 2
    assert totals(desk)[0] == [by_name[name] for name in "甲乙丙丁"]
    assert upload(desk, log(names, *events))[0]["outcome"] == "repeat"


def test_namesakes_are_found_by_their_bare_name_or_with_their_number(tournament):
    desk = tournament(list("甲乙丙丁甲己庚辛"))
    desk.open(1, *TWO_TABLES)
    both = log("甲己庚辛", *won(0, 0)) + log(["甲（1）", *"乙丙丁"], *won(0, 0))
    assert [each["table"] for each in upload(desk, both)] == [2, 1]


def test_a_refused_file_stores_nothing(desk):
    version = desk.get("")["version"]
    broken = log("甲乙丙丁", *won(0, 0)) + log("戊己庚辛", {"type": "hand", "dealer": 9})
    assert "line 5" in desk.send("POST", "rounds/1/uploads", content=broken).json()["detail"]
    strangers = desk.post("rounds/1/uploads", content=log("子丑寅卯", *won(0, 0)))
    assert [each["outcome"] for each in strangers["records"]] == ["refused"]
    assert desk.send("GET", f"files/{strangers['sha256']}").status_code == 404
    assert (totals(desk), desk.get("")["version"]) == ([[0] * 4] * 2, version)


def test_a_fault_after_the_first_table_leaves_every_table_as_it_was(desk, monkeypatch):
    monkeypatch.setattr(files, "store", lambda *_: 1 / 0)
    both = log("甲乙丙丁", *won(0, 0)) + log("戊己庚辛", *won(0, 0))
    assert desk.send("POST", "rounds/1/uploads", content=both).status_code == 500
    assert totals(desk) == [[0] * 4] * 2


def test_an_export_with_an_undone_hand_is_refused_rather_than_read_without_the_undo(desk):
    match = desk.post("/matches", players=NAMES[:4])
    version = desk.record({"match": match["id"]}, *won(0, 0))["version"]
    desk.post(f"/matches/{match['id']}/undo", expected_version=version)
    [filed] = upload(desk, desk.send("GET", f"/matches/{match['id']}/export").content)
    assert (filed["outcome"], totals(desk)[0]) == ("refused", [0] * 4)
