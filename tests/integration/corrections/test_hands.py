"""A hand's figure through corrections. Every figure is worked out by hand, under `club`."""

import pytest

from tests.support.corrections.entering import enter, figures, replacing, step_of, try_entry
from tests.support.matches.tables import END, accepted, hand, move, refusal, result, score

A, B, C, D = range(4)
NOTHING = [0, 0, 0, 0]


def by_phone(new_table, dealer, *results):
    table = new_table()
    enter(table, hand(dealer), *results, END)
    return table


def with_no_later_dealers(new_table, dealer, first, *results):
    """As a script may enter them, and as a phone's were once stored."""
    return new_table([hand(dealer), first], *([hand(None), each] for each in results), [END])


def preview(table, kind, **body):
    return accepted(table.post("/rulings/preview", kind=kind, reason="-", **body), 200)


@pytest.mark.parametrize("entered", [by_phone, with_no_later_dealers])
@pytest.mark.parametrize("how", ["dead", "removed"])
def test_a_hand_keeps_its_dealer_when_the_win_before_it_falls(new_table, entered, how):
    table = entered(new_table, B, result(D), result(C, baotou=True))
    if how == "dead":
        table.rule("dead_hand", hand=1, seat=D)
    else:
        table.rule("amend", edits=replacing(table, "result", 1))
    assert figures(table) == [NOTHING, [-2, -2, 8, -4]]
    assert (table.report["hands"][1]["dealer"], table.open_findings) == (D, [])


def test_a_dealer_that_nobody_named_is_asked_for_and_never_guessed(new_table):
    table = new_table([hand(B), result(D)])
    table.rule("dead_hand", hand=1, seat=D)
    table.add(hand(None), result(C, baotou=True))
    assert (figures(table)[1], table.open_findings) == (NOTHING, [("unpriced_win", 2)])
    for kind in ("adopt_computed", "adopt_table"):
        assert refusal(table.try_ruling(kind, hand=2)) == (422, "invalid_ruling")
    [matter] = table.read("/case-file")["matters"]
    assert matter["step"] == step_of(table, "hand", 2)["step"]
    table.rule("amend", edits=replacing(table, "hand", 2, hand(A)), finding=matter["id"])
    assert (figures(table)[1], table.open_findings) == ([-4, -2, 8, -2], [])


def test_a_score_that_fits_no_possible_dealer_has_no_computed_figure(new_table):
    table = new_table([hand(None), result(C), score(-3, -3, 9, -3)])
    [finding] = table.report["findings"]
    assert "under no dealer" in finding["message"]
    assert (table.report["totals"], table.official) == (NOTHING, [-3, -3, 9, -3])


def test_what_the_phone_showed_counts_until_the_referee_decides(new_table):
    table = by_phone(new_table, A, result(B), result(B), result(B))
    table.rule("amend", edits=replacing(table, "result", 1, result(C)))
    second = table.report["hands"][1]
    shown = (second["claimed"], second["claimed_dealer"], second["claimed_streak"])
    assert shown == ([-2, 6, -2, -2], B, 1)
    assert figures(table) == [[-2, -1, 4, -1], [-2, 6, -2, -2], [-4, 12, -4, -4]]
    assert table.open_findings == [("wrong_dealer", 2)]


@pytest.mark.parametrize("entered", [by_phone, with_no_later_dealers])
def test_the_tables_figure_can_always_be_brought_back(new_table, entered):
    table = entered(new_table, A, result(B), result(B))
    table.rule("amend", edits=replacing(table, "result", 1, result(C)))
    table.rule("adopt_table", hand=2)
    assert (figures(table)[1], table.open_findings) == ([-2, 6, -2, -2], [])


@pytest.mark.parametrize("entered", [by_phone, with_no_later_dealers])
@pytest.mark.parametrize(
    ("way", "later"),
    [
        ("keep", [[-2, 6, -2, -2], [-4, 12, -4, -4]]),
        ("reprice", [[-1, 4, -2, -1], [-2, 6, -2, -2]]),
    ],
)
def test_later_hands_are_listed_and_kept_or_repriced(new_table, entered, way, later):
    table = entered(new_table, A, result(B), result(B), result(B), result(D), result(A))
    before, edits = table.official, replacing(table, "result", 1, result(C))
    listed = preview(table, "amend", edits=edits)["later_hands"]
    assert [each["hand"] for each in listed] == [2, 3, 4]
    assert listed[0]["kept"] == {"dealer": B, "streak": 1, "payments": [-2, 6, -2, -2]}
    assert listed[0]["repriced"] == {"dealer": C, "streak": 1, "payments": [-1, 4, -2, -1]}
    assert refusal(table.try_ruling("amend", edits=edits, keep=[5])) == (422, "invalid_ruling")
    ruling = table.rule("amend", edits=edits, **{way: [2, 3, 4]})
    assert (figures(table)[1:3], table.open_findings) == (later, [])
    table.rule("revoke", ruling=ruling)
    assert (table.official, table.report["findings"]) == (before, [])


def test_a_voided_hand_that_the_wrong_seat_dealt_leaves_the_deal_where_it_was_due(new_table):
    table = new_table([hand(A), result(B)], [hand(C), result(D)], [hand(B), result(B)])
    table.rule("void_hand", hand=2)
    assert (figures(table)[2], table.open_findings) == ([-2, 6, -2, -2], [])


def test_a_dead_hand_takes_away_a_figure_that_was_stated_for_it(new_table):
    table = new_table([hand(A), result(B)])
    table.rule("adopt_stated", hand=1, payments=[-3, 5, -1, -1])
    table.rule("dead_hand", hand=1, seat=B)
    assert table.official == NOTHING


def test_a_win_with_nothing_to_price_it_by_is_refused_from_a_phone_and_flagged_if_stored(new_table):
    table = new_table()
    enter(table, hand(A), move(A, "discard", "E"))
    assert refusal(try_entry(table, move(B, "win"))) == (422, "unpriced_win")
    table.add(move(B, "draw"), move(B, "win"))
    assert (table.report["verdict"], table.open_findings) == ("flagged", [("unpriced_win", 1)])
    table.rule("adopt_stated", hand=1, payments=[-2, 4, -1, -1])
    assert (table.official, table.open_findings) == ([-2, 4, -1, -1], [])


def test_correcting_the_winner_of_a_win_without_tiles_does_not_settle_its_old_score(new_table):
    table = new_table()
    enter(table, hand(A), result(B))
    unseen = [move(A, "discard", "E"), move(B, "draw"), move(B, "win")]
    table.rule("amend", edits=replacing(table, "result", 1, *unseen))
    assert table.open_findings == [("unpriced_win", 1)]


def test_liability_that_the_moves_prove_holds_for_a_result(new_table):
    table = new_table()
    enter(table, hand(B))
    for taken, thrown in [("1m", "E"), ("2m", "S"), ("3m", "W")]:
        enter(table, move(B, "discard", taken), move(A, "pung", taken), move(A, "discard", thrown))
    enter(table, result(A))
    assert (table.official, table.report["verdict"]) == ([4, -4, 0, 0], "clean")


def test_a_hand_past_a_tournaments_limit_is_flagged_until_one_is_voided(tournament_table):
    _, table = tournament_table(hands=2)
    enter(table, hand(A), result(None), result(B), result(B))
    assert table.open_findings == [("extra_hand", 3)]
    table.rule("void_hand", hand=3)
    assert (table.official, table.open_findings) == ([-4, 6, -1, -1], [])


def test_a_casual_game_of_no_stated_length_may_play_on(new_table):
    assert by_phone(new_table, A, *[result(None)] * 9).report["verdict"] == "clean"


def test_computed_totals_leave_out_voided_hands_and_follow_a_swap(new_table):
    table = by_phone(new_table, A, result(B), result(C))
    table.rule("void_hand", hand=2)
    table.rule("swap_seats", seats=[A, B])
    assert table.report["totals"] == table.official == [4, -2, -1, -1]


def test_entries_after_the_round_closed_are_kept_and_wait_for_a_referee(tournament_table):
    desk, table = tournament_table(hands=3)
    enter(table, hand(A), result(B))
    desk.post("rounds/1/close", decision="时间到")
    enter(table, result(B), result(C), END)
    assert table.official == [-2, 4, -1, -1]
    assert table.open_findings == [("late_entry", 2), ("late_entry", 3)]
    totals = table.recorder.send({"type": "end", "totals": [3, -1, -1, -1]})
    assert refusal(totals) == (409, "round_closed")
    table.rule("adopt_table", hand=2)
    table.rule("void_hand", hand=3)
    assert (table.official, table.open_findings) == ([-4, 10, -3, -3], [])
    assert [desk.rows()[player]["score"] for player in desk.ids] == [-4, 10, -3, -3]


def test_late_entries_do_not_move_totals_that_the_director_typed(tournament_table):
    desk, table = tournament_table(hands=2)
    accepted(table.post("/paper", totals=[-4, 10, -3, -3]))
    desk.post("rounds/1/close")
    for entry in (hand(A), result(B), result(B)):
        enter(table, entry)
        assert table.official == [-4, 10, -3, -3]
