"""A matter is ruled on once, a ruling says what it did, and names find their seats."""

import pytest

from tests.support.corrections.entering import enter, figures, replacing
from tests.support.matches.tables import (
    END,
    accepted,
    body_of,
    hand,
    log_of,
    refusal,
    result,
    score,
)

A, B, C, D = range(4)


@pytest.mark.parametrize("subject", ["incident", "dispute", "finding"])
def test_a_second_ruling_on_a_matter_is_refused_and_shown_the_first(new_table, subject):
    table = new_table([hand(A), result(B), score(-4, 8, -2, -2)])
    named = {
        "incident": table.add({"type": "incident", "kind": "late", "seat": C})["step"],
        "dispute": accepted(table.post("/disputes", reason="迟到"))["step"],
        "finding": table.report["findings"][0]["id"],
    }
    penalty, seen = {"seat": C, "points": 8, subject: named[subject]}, table.version
    first = table.rule("penalty", **penalty)
    second = table.try_ruling("penalty", expected_version=seen, **penalty)
    assert refusal(second) == (409, "already_settled")
    assert body_of(second)["ruling"]["step"] == first
    assert "gave a penalty (C, -8)" in body_of(second)["detail"]
    revocation = table.rule("revoke", ruling=first)
    table.rule("penalty", **penalty)
    assert refusal(table.try_ruling("revoke", ruling=revocation)) == (409, "already_settled")
    assert table.official == [-4, 8, -10, -2]


def test_an_amendment_settles_a_flag_only_by_mending_it(new_table):
    table = new_table([hand(A), result(B)], [hand(C), result(D)])
    flag = {"finding": table.report["findings"][0]["id"]}
    for kind, unchanged in [("result", result(D)), ("hand", hand(C))]:
        idle = table.try_ruling("amend", edits=replacing(table, kind, 2, unchanged), **flag)
        assert refusal(idle) == (422, "invalid_ruling")
    table.rule("amend", edits=replacing(table, "result", 2, result(A)), **flag)
    assert table.open_findings == [("wrong_dealer", 2)]
    table.rule("amend", edits=replacing(table, "hand", 2, hand(B)), **flag)
    assert (figures(table)[1], table.open_findings) == ([4, -2, -1, -1], [])
    assert refusal(table.try_ruling("let_stand", **flag)) == (409, "already_settled")


def test_an_amendment_that_reads_the_same_says_that_its_details_changed(new_table):
    table = new_table()
    enter(table, hand(A), result(B), END)
    table.rule("amend", edits=replacing(table, "result", 1, result(B, baotou=True)))
    assert (
        table.report["rulings"][0]["changes"][0] == "The details of step 3 were corrected: B wins."
    )


def test_a_ruling_says_which_hand_and_figure_went_from_what_to_what(new_table):
    table = new_table()
    enter(table, hand(A), result(B), result(B), END)
    table.rule("amend", edits=replacing(table, "result", 1, result(C, baotou=True)), reprice=[2])
    table.rule("void_hand", hand=2)  # which must not rewrite what the first one did
    first = table.report["rulings"][0]
    assert first["summary"] == "The referee corrected the record (hand 1)"
    assert first["changes"] == [
        "Step 3 was: B wins. It is now: C wins.",
        "Hand 1: winner B → C; multiplier ×1 → ×2; A -2 → -4, B +4 → -2, C -1 → +8, D -1 → -2.",
        "Hand 2: dealer B → C; A -2 → -1, B +6 → +4, D -2 → -1.",
        "Totals: A -4 → -5, B +10 → +2, C -3 → +6.",
    ]
    table.headers = {"Accept-Language": "zh"}
    assert table.report["rulings"][0]["changes"][2] == (
        "第 2 局：庄家 B → C；A -2 → -1、B +6 → +4、D -2 → -1。"
    )


def test_a_ruling_names_the_player_who_had_the_seat(new_table):
    table = new_table([hand(A), result(A)])
    table.rule("swap_seats", seats=[A, B])
    table.rule("dead_hand", hand=1, seat=0)
    table.rule("penalty", seat=A, points=1)
    summaries = [ruling["summary"].partition("(")[2] for ruling in table.report["rulings"]]
    assert summaries == ["A, B)", "hand 1, B)", "A, -1)"]


@pytest.mark.parametrize("swapped_first", [True, False])
def test_the_true_record_differs_in_nothing_once_the_seats_are_swapped(new_table, swapped_first):
    play = [hand(0), result(0, baotou=True), hand(0), result(2)]
    table = new_table(play)
    if swapped_first:
        table.rule("swap_seats", seats=[A, B])
    evidence = accepted(table.attach(log_of(play, players=list("BACD"))))["step"]
    if not swapped_first:
        assert len(table.open_findings) == 2
        table.rule("swap_seats", seats=[A, B])
    assert table.report["findings"] == []
    table.rule("adopt_evidence", evidence=evidence)
    assert table.official == [-5, 8, 2, -5]


def test_a_sheet_by_name_fits_a_match_whose_seats_changed_midway(new_table):
    table = new_table([hand(2), result(0)], [hand(1), result(1)])
    table.rule("swap_seats", seats=[A, B], hand=2)
    sheet = log_of([hand(C), result(A), hand(A), result(A)], players=list("ABCD"))
    assert accepted(table.attach(sheet))["findings"] == []


def test_a_second_record_may_name_a_substitute_or_a_corrected_name(tournament_table):
    desk, table = tournament_table()
    play = [hand(A), result(B), hand(B), result(B)]
    table.add(*play[:2])
    [substitute] = desk.enter("E")
    desk.post("rounds/1/tables/1/substitutes", seat=C, player=substitute["id"])
    desk.ok("PATCH", f"players/{desk.ids[A]}", name="Ann")
    table.add(*play[2:])
    assert accepted(table.attach(log_of(play, players=["Ann", "B", "E", "D"])))["findings"] == []
