"""A ledger's row for a whole day and that day's matches are never both counted unasked."""

from datetime import date

import pytest

from events.play import End, Match
from service.application.demo import DIRECTOR
from service.application.matches.creating import create_in

HEAD = "日期,甲,乙,丙,丁,戊\n"
MATCHES = HEAD + "2024-03-02,20,-4,-6,-10,\n2024-03-02,-8,13,,-2,-3\n"
SUMS = HEAD + "2024-03-02,12,9,-6,-12,-3\n"
MISTYPED = HEAD + "2024-03-02,12,9,-6,-21,-3\n"
TOTALS = {"甲": 12, "乙": 9, "丙": -6, "丁": -12, "戊": -3}
TOURNAMENT = """日期,姓名1,得分1,姓名2,得分2,姓名3,得分3,姓名4,得分4
2024-03-02,甲,20,乙,-4,丙,-6,丁,-10
2024-03-02,甲,-8,乙,13,丁,-2,戊,-3
"""
KINDS = [
    pytest.param(MATCHES, "ledgers", id="ledger"),
    pytest.param(TOURNAMENT, "old-tournaments", id="tournament"),
]


def open_questions(shown):
    return [one["id"] for one in shown["questions"] if one["answer"] is None]


@pytest.mark.parametrize(("matches", "to"), KINDS)
def test_a_sum_of_matches_that_are_here_is_not_counted(club, matches, to):
    club.add(matches, to=to)
    assert club.add(SUMS)["outcomes"] == {"recorded": 1}
    assert (club.totals, len(club.results)) == (TOTALS, 2)
    club.add(SUMS, {"as:row:2": "new"})
    assert club.totals["甲"] == 24


@pytest.mark.parametrize(("matches", "to"), KINDS)
def test_matches_replace_their_sum_for_as_long_as_any_import_has_them(club, matches, to):
    club.add(SUMS)
    first = club.add(matches, to=to)
    assert (club.totals, len(club.results)) == (TOTALS, 2)
    more = "2024-03-09,甲,0,乙,0,丙,0,丁,0" if to != "ledgers" else "2024-03-09,0,0,0,0,"
    grown = club.add(matches + more, to=to)
    club.take_back(first)
    assert (club.totals, len(club.results)) == (TOTALS, 3)
    club.take_back(grown)
    assert (club.totals, len(club.results)) == (TOTALS, 1)


def test_a_mistyped_sum_is_asked_about(club):
    club.add(MATCHES)
    assert open_questions(club.preview(MISTYPED)) == ["as:row:2"]
    assert club.submit(MISTYPED)["status"] == "failed"
    club.add(MISTYPED, {"as:row:2": "recorded"})
    assert club.totals == TOTALS


@pytest.mark.parametrize(("answer", "total"), [("remove", -12), ("keep", -33)])
def test_matches_that_nearly_add_up_to_a_result_are_asked_about(club, answer, total):
    club.add(MISTYPED)
    assert open_questions(club.preview(MATCHES)) == ["gone:0"]
    club.add(MATCHES, {"gone:0": answer})
    assert club.totals["丁"] == total


def test_matches_that_were_recorded_here_are_not_counted_again(club, installation):
    ids = tuple(club.enrol(*"子丑寅卯"))
    match = Match(tuple("子丑寅卯"), player_ids=ids, date=date(2024, 3, 2))
    for totals in ((20, -4, -6, -10), (-8, 13, -2, -3)):
        with installation.unit_of_work() as work:
            create_in(work, installation.key, DIRECTOR, match, End(totals=totals))
    assert len(club.results) == 2

    def shown(scores):
        return club.preview(f"日期,子,丑,寅,卯\n2024-03-02,{scores}")

    for scores, outcome in [
        ("12,9,-8,-13", "recorded"),
        ("12,9,-8,", "recorded"),
        ("20,-4,-6,-1", "unclear"),
        ("1,1,1,-5", "new"),
    ]:
        assert shown(scores)["records"][0]["outcome"] == outcome
    assert "2024-03-02" in shown("1,1,1,-5")["notes"][0]


@pytest.mark.parametrize("label", [",当日", "2024-03-02,全天", "当天,"])
def test_a_days_sum_below_its_matches_is_left_out(club, label):
    rows = ["2024-03-02,1,20,-4,-6,-10,", ",2,-8,13,,-2,-3", f"{label},12,9,-6,-12,-3"]
    club.add("\n".join(["日期,场次,甲,乙,丙,丁,戊", *rows]))
    assert (club.totals, len(club.results)) == (TOTALS, 2)


def test_an_unlabelled_row_that_adds_up_its_day_is_asked_about(club):
    ledger = MATCHES + SUMS.removeprefix(HEAD)
    assert open_questions(club.preview(ledger)) == ["row:4"]
    club.add(ledger, {"row:4": "skip"})
    assert club.totals == TOTALS


def test_running_totals_beside_each_days_scores_are_not_read(club):
    rows = ["2024-03-02,5,5,-2,-2,-3,-3", "2024-03-09,1,6,1,-1,-2,-5"]
    club.add("\n".join(["日期,甲,,乙,,丙,", ",当日,累计" * 3, *rows]))
    assert club.totals == {"甲": 6, "乙": -1, "丙": -5}
