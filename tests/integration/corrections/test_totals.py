"""Totals from paper, and the ruling that replaces them."""

from itertools import chain

import pytest

from tests.support.corrections.entering import enter, replacing
from tests.support.matches.tables import END, accepted, hand, move, refusal, result, score
from tests.support.tournaments.desk import log

A, B, C, D = range(4)
PAPER = [30, -10, -10, -10]


def test_mistyped_totals_are_replaced_by_player_and_penalties_still_come_off(new_table):
    table = new_table()
    accepted(table.post("/paper", totals=[-10, 30, 5, -25]))
    assert refusal(table.post("/paper", totals=PAPER)) == (409, "version_conflict")
    table.rule("penalty", seat=B, points=8)
    table.rule("swap_seats", seats=[C, D])
    assert refusal(table.try_ruling("adopt_totals", totals=[1, 0, 0, 0])) == (422, "invalid_ruling")
    ruling = table.rule("adopt_totals", totals=[30, -10, -5, -15])
    assert (table.official, table.report["provisional"]) == ([30, -18, -5, -15], False)
    table.rule("revoke", ruling=ruling)
    assert table.official == [-10, 22, -25, 5]


def test_stated_totals_end_a_match_and_its_hands_can_still_follow(new_table):
    table = new_table()
    enter(table, hand(A))
    table.rule("adopt_totals", totals=PAPER)
    assert (table.report["ended"], table.official) == (True, PAPER)
    accepted(table.post("/paper", rows=[{"winner": "B", "pattern": "平胡"}]))
    assert (len(table.report["hands"]), table.official, table.open_findings) == (1, PAPER, [])


def test_a_ruling_on_a_hand_after_the_totals_were_stated_is_flagged(new_table):
    table = new_table([hand(A), result(B), END])
    table.rule("adopt_totals", totals=PAPER)
    ruling = table.rule("dead_hand", hand=1, seat=B)
    assert (table.official, table.open_findings) == (PAPER, [("score_mismatch", None)])
    table.rule("revoke", ruling=ruling)
    assert table.open_findings == []


@pytest.mark.parametrize("route", ["paper", "events"])
def test_totals_count_after_a_dealer_was_tapped(new_table, route):
    table = new_table()
    enter(table, hand(A))
    if route == "paper":
        accepted(table.post("/paper", totals=PAPER))
    else:
        table.add({"type": "end", "totals": PAPER})
    assert (table.official, table.report["ended"], table.open_findings) == (PAPER, True, [])


@pytest.mark.parametrize("place", range(4))
def test_totals_count_wherever_they_come_and_are_flagged_while_they_differ(new_table, place):
    table = new_table(hands=2)
    entries = [[hand(A), result(B)], [result(B)], [END]]
    enter(table, *chain(*entries[:place]))
    accepted(table.post("/paper", totals=PAPER))
    enter(table, *chain(*entries[place:]))
    assert (table.official, table.open_findings) == (PAPER, [("score_mismatch", None)])
    [matter] = table.read("/case-file")["matters"]
    assert matter["usual"] == ["adopt_totals", "let_stand"]


@pytest.mark.parametrize(
    ("typed", "counted", "is_flagged"),
    [(PAPER, PAPER, True), ([-4, 8, -2, -2], [-2, 4, -1, -1], False)],
)
def test_totals_typed_after_a_ruling_count_unless_they_repeat_the_overruled_score(
    new_table, typed, counted, is_flagged
):
    table = new_table([hand(A), result(B), score(-4, 8, -2, -2)])
    table.rule("adopt_computed", hand=1)
    accepted(table.post("/paper", totals=typed))
    assert (table.official, table.report["provisional"]) == (counted, is_flagged)


def test_totals_stand_while_the_hands_are_typed_and_mended_to_agree(new_table):
    table, totals = new_table(hands=2), [-4, 10, -3, -3]
    enter(table, hand(A), result(C))
    accepted(table.post("/paper", totals=totals))
    table.rule("amend", edits=replacing(table, "result", 1, result(B)))
    assert (table.official, table.report["provisional"]) == (totals, True)
    accepted(table.post("/paper", after=1, rows=[{"winner": "B", "pattern": "平胡"}]))
    assert (table.official, table.report["provisional"]) == (totals, False)


@pytest.mark.parametrize("kind", ["end_match", "void_match"])
def test_a_ruling_ends_a_match_whose_totals_came_before_an_unfinished_log(tournament_table, kind):
    desk, table = tournament_table(hands=2)
    accepted(table.post("/paper", totals=PAPER))
    record = log("ABCD", hand(A), result(B), hand(B), move(B, "discard", "E"))
    desk.post("rounds/1/uploads", content=record)
    assert not table.report["ended"]
    table.rule(kind)
    assert table.report["ended"]
    assert table.official == (PAPER if kind == "end_match" else [0, 0, 0, 0])
    desk.post("rounds/1/close", decision="核实")
    assert desk.send("GET", "archive").status_code == 200
