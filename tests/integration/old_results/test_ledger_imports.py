"""A ledger's results join the members' records once, however often and however it is sent."""

import io
from datetime import date
from pathlib import Path
from random import Random

import pytest
from sqlmodel import delete
from xlsxwriter import Workbook

from events.members import Amended, Details, Merged, Parted
from events.play import End, Match
from service.application import rebuilding
from service.application.demo import DIRECTOR
from service.application.matches.creating import create_in
from service.db.result_tables import StoredResult
from tests.support.service.old_results import line
from tests.support.service.uploads import upload

FILES = Path(__file__).parents[2] / "support/formats/files"
FIRST, SECOND, THIRD = (
    "2024-03-02,20,-4,-6,-10",
    "2024-03-09,-4,10,-2,-4",
    "2024-03-16,37,-11,-21,-5",
)


def ledger(*rows, names="甲乙丙丁"):
    return "\n".join([f"日期,{','.join(names)}", *rows])


def lines(*rows, names="甲乙丙丁"):
    cells = (row.split(",") for row in rows)
    return sorted(
        line(day, [(name, int(s)) for name, s in zip(names, scores, strict=True) if s])
        for day, *scores in cells
    )


def as_workbook(text):
    file = io.BytesIO()
    with Workbook(file, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet("战绩")
        for at, row in enumerate(text.split("\n")):
            sheet.write_row(at, 0, row.split(","))
    return file.getvalue()


def test_an_unbalanced_ledger_counts_and_makes_its_members(club):
    content = (FILES / "ledger-unbalanced.csv").read_bytes()
    (known,) = club.enrol("乙")
    shown = club.preview(content)
    assert [record["imbalance"] for record in shown["records"]] == [0, 15, 18]
    assert [one["member"] for one in shown["players"]] == [None, known, *[None] * 4]
    assert shown["ready"] and not club.rows
    imported = club.add(content, name="2026.csv")
    assert (imported["unbalanced"], imported["new_members"], imported["counted"]) == (2, 5, 3)
    assert club.totals == {"甲": 150, "乙": -243, "丙": 31, "丁": 93, "戊": -13, "己": 15}
    assert len(club.rows) == 4 + 6 + 2 and all(row.totals_only for row in club.rows)


def test_a_ledger_sent_as_a_submission_is_pointed_to_its_own_route(client, run_jobs):
    refused = upload(client, run_jobs, (FILES / "ledger-five-players.csv").read_bytes())
    assert "POST /api/v1/ledgers" in refused["error"]["detail"]


def test_a_file_with_a_mistake_or_a_question_stores_nothing(club):
    assert club.submit(ledger(FIRST, "2024-03-09,7.5,-7.5,0,0"))["error"]["line"] == 3
    undated = ledger("3月2日,20,-4,-6,-10")
    assert "dates:year" in club.submit(undated)["error"]["detail"]
    assert (club.rows, club.members) == ([], {})
    club.add(undated, {"dates:year": "2024"})
    assert club.results == lines(FIRST)


def test_the_same_results_in_any_form_are_added_once(club):
    first = club.add(ledger(FIRST, SECOND))
    assert club.add(ledger(FIRST, SECOND)) == first
    assert club.add(as_workbook(ledger(FIRST, SECOND)))["outcomes"] == {"repeat": 2}
    club.add("姓名,2024/3/9,2024/3/2\n丁,-4,-10\n丙,-2,-6\n乙,10,-4\n甲,-4,20")
    assert club.add(ledger(THIRD, SECOND, FIRST))["outcomes"] == {"repeat": 2, "new": 1}
    assert club.results == lines(FIRST, SECOND, THIRD)


def test_identical_matches_of_one_day_all_count(club):
    club.add(ledger(FIRST, FIRST))
    club.add(as_workbook(ledger(FIRST, FIRST)))
    assert club.results == lines(FIRST, FIRST)
    club.add(ledger(FIRST, FIRST, FIRST))
    club.add(ledger(FIRST), {"as:row:2": "new"})
    assert club.results == lines(*[FIRST] * 4)


@pytest.mark.parametrize(
    "mended",
    [
        "2024-03-09,-4,12,-4,-4",
        "2024-03-09,1,2,3,-6",
        "2024-03-10,-4,10,-2,-4",
        "2024-03-09,-4,10,-6,",
    ],
)
def test_a_corrected_row_replaces_the_old_one_until_its_import_is_taken_back(club, mended):
    club.add(ledger(FIRST, SECOND, THIRD))
    shown = club.preview(ledger(FIRST, mended, THIRD))["records"][1]
    assert (shown["outcome"], shown["earlier"]["scores"]) == ("correction", [-4, 10, -2, -4])
    later = club.add(ledger(FIRST, mended, THIRD))
    stale = club.add(as_workbook(ledger(FIRST, SECOND, THIRD)))
    assert stale["outcomes"] == {"repeat": 2, "outdated": 1}
    assert club.results == lines(FIRST, mended, THIRD)
    club.take_back(later)
    assert club.results == lines(FIRST, SECOND, THIRD)


def test_another_files_match_of_the_same_day_is_new_or_asked_about(club):
    other, alike = "2024-03-02,1,2,3,-6", "2024-03-02,20,-4,-8,-8"
    club.add(ledger(FIRST))
    club.add(ledger(other))
    assert [one["id"] for one in club.preview(ledger(alike))["questions"]] == ["as:row:2"]
    assert club.submit(ledger(alike))["status"] == "failed"
    club.add(ledger(alike), {"as:row:2": "correction"})
    assert club.results == lines(other, alike)


def test_a_row_that_the_file_has_lost_stays_unless_it_is_struck_out(club):
    club.add(ledger(FIRST, SECOND, THIRD))
    (missing,) = club.preview(ledger(FIRST, THIRD))["missing"]
    club.add(ledger(FIRST, THIRD))
    assert club.results == lines(FIRST, SECOND, THIRD)
    struck = club.add(ledger(FIRST, THIRD), {missing["id"]: "remove"})
    assert club.results == lines(FIRST, THIRD)
    club.take_back(struck)
    assert club.results == lines(FIRST, SECOND, THIRD)


def test_a_rename_a_merge_or_a_mended_name_doubles_nothing(club):
    (real,) = club.enrol("老乙")
    club.add(ledger(FIRST, SECOND), {"name:丙": "阿丙"})
    ids = club.members
    club.change_members(Amended(ids["甲"], Details("大甲")), Merged(ids["乙"], real))
    club.add(ledger(FIRST, SECOND, THIRD))
    now = ["大甲", "老乙", "阿丙", "丁"]
    assert club.add(ledger(FIRST, SECOND, THIRD, names=now))["outcomes"] == {"repeat": 3}
    assert (club.results, len(club.members)) == (lines(FIRST, SECOND, THIRD, names=now), 4)
    club.change_members(Parted(ids["乙"]))
    assert club.totals["乙"] == -4 + 10 - 11


def test_a_name_that_is_respelled_in_the_file_corrects_its_rows(club):
    club.add(ledger(FIRST, SECOND))
    assert club.add(ledger(FIRST, SECOND, names="甲乙丙叮"))["outcomes"] == {"correction": 2}
    assert club.results == lines(FIRST, SECOND, names="甲乙丙叮")


def test_namesakes_are_asked_about_once(club):
    _, second = club.enrol("甲", "甲")
    assert not club.preview(ledger(FIRST))["ready"]
    club.add(ledger(FIRST), {"who:甲": second})
    club.add(ledger(FIRST, SECOND))
    assert sorted(row.score for row in club.rows if row.player_id == second) == [-4, 20]
    twice = club.preview(ledger(THIRD), {"who:乙": second})
    assert "one member" in twice["mistakes"][0]["text"]


def test_an_import_is_taken_back_and_made_again(club):
    club.enrol("甲")
    first = club.add(ledger(FIRST, SECOND))
    taken = club.take_back(first)
    assert taken["withdrawn"] and club.take_back(first) == taken
    assert (club.results, list(club.members)) == ([], ["甲"])
    assert club.add(ledger(FIRST, SECOND))["id"] != first["id"]
    assert club.results == lines(FIRST, SECOND)


def test_a_match_that_was_recorded_here_is_not_added_from_a_ledger(club, installation):
    match = Match(
        tuple("甲乙丙丁"), player_ids=tuple(club.enrol(*"甲乙丙丁")), date=date(2024, 3, 2)
    )
    with installation.unit_of_work() as work:
        create_in(work, installation.key, DIRECTOR, match, End(totals=(20, -4, -6, -10)))
    assert club.add(ledger(FIRST, SECOND))["outcomes"] == {"recorded": 1, "new": 1}
    assert club.results == lines(FIRST, SECOND)


def test_a_ledger_that_grows_and_is_mended_always_equals_its_latest_standing_file(
    club, installation
):
    random, rows, history = Random(17), [], []
    for week in range(1, 13):
        for _ in range(random.randint(1, 3)):
            scores = [str(random.randint(-50, 50)) for _ in range(4)] + [""]
            rows.append([f"2024-05-{week:02}", *random.sample(scores, 5)])
        rows += [list(rows[-1])] * (random.random() < 0.3)
        if week > 2:
            mended = random.choice(rows)
            at = random.choice([at for at in range(1, 6) if mended[at]])
            mended[at] = str(100 + week)
        texts = [",".join(row) for row in rows]
        history.append(
            (club.add(ledger(*texts, names="甲乙丙丁戊")), lines(*texts, names="甲乙丙丁戊"))
        )
        assert club.results == history[-1][1]
    for imported, _ in history[:4]:
        club.take_back(imported)
    with installation.database.write() as session:
        session.exec(delete(StoredResult))
    rebuilding.rebuild(installation)
    for imported, expected in reversed(history[4:]):
        assert club.results == expected
        club.take_back(imported)
    assert (club.results, club.members) == ([], {})
