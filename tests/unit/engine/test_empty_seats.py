"""Hands at a table of three, with every figure worked out by hand under `club`."""

import pytest

from events.play import Discard, Draw, End, Hand, Match, Result, Score, Win
from events.review import Edit, Ruling, Substitution
from events.transcript import Transcript
from replays.match.state import audit
from replays.views.report import report


def empty(seat, hand):
    return Ruling("empty_seat", "-", hand=hand, seat=seat)


def reported(*events, hands=None):
    return report(audit(Transcript([Match(tuple("ABCD"), hands=hands), *events])))


def codes(found):
    return [finding.code for finding in found.findings]


def deals(found):
    return [(hand.dealer, hand.streak, hand.payments) for hand in found.hands]


def test_an_empty_seat_pays_nothing_and_liability_covers_what_the_two_owe():
    found = reported(
        *(Hand(0), Result(1), empty(3, hand=2)),
        *(Hand(1), Result(1, baotou=True)),
        *(Hand(1), Result(0, links=((0, 2),))),
        *(Hand(0), Result(1, links=((2, 1),))),
    )
    assert deals(found) == [
        (0, 1, [-2, 4, -1, -1]),
        (1, 1, [-4, 8, -4, 0]),
        (1, 2, [5, 0, -5, 0]),
        (0, 1, [0, 6, -6, 0]),
    ]
    assert (codes(found), [hand.empty_seat for hand in found.hands]) == ([], [None, 3, 3, 3])


@pytest.mark.parametrize("dealer", [None, 0])
def test_a_deal_due_to_the_empty_seat_passes_on_and_the_streak_starts_again(dealer):
    found = reported(Hand(0), Result(3), empty(3, hand=2), Hand(dealer), Result(0))
    assert (deals(found)[1], codes(found)) == ((0, 1, [4, -2, -2, 0]), [])


def test_a_dealer_who_leaves_during_a_hand_keeps_its_moves_and_passes_on_the_deal():
    moves = [Discard(3, "1m"), Draw(0), Discard(0, "2m")]
    found = reported(Hand(3, streak=3), *moves, empty(3, hand=1), Result(1))
    assert (deals(found), codes(found)) == ([(0, 1, [-2, 3, -1, 0])], [])
    assert codes(reported(Hand(3), Win(3), empty(3, hand=1))) == ["false_win"]


@pytest.mark.parametrize(
    ("events", "code", "words"),
    [
        ([Hand(0), Result(3)], "impossible_result", "that seat was empty"),
        ([Hand(0), Result(0, links=((0, 3),))], "impossible_result", "neither feeds"),
        ([Hand(3), Result(0)], "wrong_dealer", "so A deals"),
        ([Hand(0), Score((6, -2, -2, -2))], "score_mismatch", "neither pays nor gains"),
        ([Hand(0), Score((-2, -1, 0, 3))], "score_mismatch", "neither pays nor gains"),
        ([Hand(0), Result(0), Score((6, -2, -2, -2))], "score_mismatch", "A +4, B -2, C -2, D 0"),
        ([End((6, -2, -2, -2))], "score_mismatch", "empty throughout"),
        ([Hand(0), Discard(0, "1m"), Draw(1)], "moves_with_three", "table of three"),
        ([Ruling("adopt_totals", "-", totals=(1, 0, 0, -1))], "invalid_ruling", "neither pays"),
    ],
)
def test_a_record_that_gives_the_empty_seat_a_part_is_flagged(events, code, words):
    [finding] = reported(empty(3, hand=1), *events).findings
    assert (finding.code, words in finding.message) == (code, True)


def test_a_bare_score_is_checked_against_what_three_can_pay():
    assert codes(reported(empty(3, hand=1), Hand(0), Score((-2, 3, -1, 0)))) == []
    assert codes(reported(empty(3, hand=1), Hand(0), Score((-3, 4, -1, 0)))) == ["score_mismatch"]


def test_a_substitute_or_a_revocation_fills_the_seat():
    played = [empty(3, hand=1), Hand(0), Result(1), Hand(1), Result(2)]
    assert reported(*played, Substitution(3, "E", 2)).totals == [-3, 1, 3, -1]
    assert reported(Substitution(3, "E", 2), *played).totals == [-3, 1, 3, -1]
    assert reported(*played, Ruling("revoke", "-", ruling=2)).totals == [-3, 2, 3, -2]


def test_fewer_than_three_void_the_match_unless_its_play_was_over():
    played, both = [Hand(0), Result(1)], [empty(2, hand=2), empty(3, hand=2)]
    found = reported(*played, *both)
    assert (found.voided, found.ended, found.official_totals) == (True, True, [0, 0, 0, 0])
    for kept in (
        reported(*played, *both, Substitution(3, "E", 2)),
        reported(*played, End(), *both),
        reported(*played, *both, hands=1),
    ):
        assert (kept.voided, kept.official_totals) == (False, [-2, 4, -1, -1])


def test_the_empty_seat_follows_its_player_through_a_swap():
    swap = Ruling("swap_seats", "-", hand=1, seats=(2, 3))
    found = reported(empty(3, hand=1), Hand(0), Result(3), swap)
    assert (found.official_totals, codes(found)) == ([-2, -1, 3, 0], [])


def test_a_hand_that_is_put_in_earlier_moves_the_first_empty_hand_along():
    missed = Ruling("amend", "-", edits=(Edit("insert", 1, events=(Hand(0), Result(None))),))
    found = reported(Hand(0), Result(1), empty(3, hand=2), Hand(1), Result(1), missed)
    assert [hand.empty_seat for hand in found.hands] == [None, None, 3]
