"""What each level of evidence checks, and what it says that it cannot."""

import pytest

from events.play import Result
from replays.views.report import report
from tests.support.engine.hands import audit_of, clean_hand, codes, events, judged, tiles
from tests.unit.engine.test_findings import JUNK, SEEDED
from tests.unit.engine.test_scoring import KONGS, PLAIN, READY, ROUND

OPEN = f"deal:123m456m789m123pPC:{JUNK}:2468m2468p2468sE:2468m2468p2468sS"


def test_one_match_mixes_all_five_levels():
    found = judged(
        *SEEDED,
        f"1-9s 2=8m hand:0 {OPEN} 0win hand:0 0-E 1+ 1win:{READY} hand:1",
        Result(2, baotou=True),
        "hand:2 score:-2:-2:6:-2 end:0:2:8:-10",
    )
    assert found.findings == []
    assert [(hand.evidence, hand.streak, hand.unchecked) for hand in found.hands] == [
        ("seeded", 1, []),
        ("open", 1, ["wall"]),
        ("table", 2, ["wall", "concealed_tiles"]),
        ("result", 1, ["wall", "play", "liability"]),
        ("score", 1, ["wall", "play", "liability", "patterns"]),
    ]


def test_one_unseen_draw_makes_an_open_record_a_table_side_one():
    assert clean_hand(f"{OPEN} 0-C 1+").evidence == "table"


def test_a_seed_checks_tiles_that_the_record_leaves_out():
    assert codes(*SEEDED, "1-E") == ["tile_not_held"]


def test_known_tiles_decide_a_float_unless_it_is_denied():
    dealt = "deal:123m456m789m123pPP"
    assert codes(f"{dealt} 0-P 1=E 2pung:E") == ["circle_claim"]
    assert codes(f"{dealt} 0-P. 1=E 2pung:E") == []


def test_an_unannounced_float_that_the_winning_hand_cannot_prove_is_no_link():
    hand = clean_hand(f"0-P {ROUND} {KONGS[0]} 0win:123m456m789mP:C")
    assert (hand.name_zh, hand.unchecked[-1]) == ("杠爆", "float")


def test_a_forced_discard_is_unchecked_where_the_draw_was_not_seen():
    assert "circle_discard" in clean_hand("0-P 1=E", rules="arena").unchecked


@pytest.mark.parametrize("win", ["0win", "0win:123m456m789m123pC", "0win:1144m1144p1144sC"])
def test_a_win_whose_tiles_were_not_all_shown_counts_as_written(win):
    hand = clean_hand(win, "score:30:-10:-10:-10")
    assert (hand.winner, hand.payments, hand.unchecked[-1]) == (0, [30, -10, -10, -10], "win")


@pytest.mark.parametrize(
    ("score", "multiplier", "assumed"),
    [("", 2, 1), ("score:12:-4:-4:-4", 2, 1), ("score:24:-8:-8:-8", 4, 0)],
)
def test_bare_seven_pairs_take_either_value_and_say_which(score, multiplier, assumed):
    hand = clean_hand(Result(0, shape="seven_pairs"), score)
    assert (hand.multiplier, hand.assumed) == (multiplier, {"wildcards": assumed})


def test_a_results_tiles_are_checked_and_its_liability_is_trusted():
    assert codes(Result(1, tiles(JUNK), "C")) == ["false_win"]
    assert clean_hand(Result(1, tiles("123mP"), "C", links=((1, 2),))).payments == [0, 8, -8, 0]
    assert clean_hand(Result(1, links=((1, 2),)), rules="arena").payments == [-8, 10, -1, -1]


def test_stated_seven_pairs_cannot_prove_that_required_baotou_was_lacking():
    required = {"baotou_required": True}
    assert clean_hand("0win:123234m556677pP:1m", **required).name_zh == "财神七对"
    stated = clean_hand(Result(0, shape="seven_pairs", wildcards=1), **required)
    assert "baotou_required" in stated.unchecked
    assert clean_hand(Result(0, shape="seven_pairs"), **required).multiplier == 4
    assert codes(Result(0, wildcards=1), **required) == ["baotou_required"]


@pytest.mark.parametrize(
    ("score", "rules", "possible"),
    [
        ("0:0:0:0", "club", True),
        ("-8:16:-4:-4", "club", True),
        ("0:4:-4:0", "club", True),
        ("0:10:-10:0", "arena", False),
        ("-6:12:-3:-3", "club", False),
        ("-1:3:-1:-1", "club", False),
        ("2:2:-2:-2", "club", False),
        ("-64:128:-32:-32", "mil-2025", False),
    ],
)
def test_a_bare_score_must_be_one_that_some_win_gives_and_counts_as_written(score, rules, possible):
    found = judged(f"score:{score}", rules=rules)
    assert [finding.code for finding in found.findings] == ([] if possible else ["score_mismatch"])
    assert found.totals == [int(points) for points in score.split(":")]


@pytest.mark.parametrize(
    ("totals", "flagged"), [("20:-10:-10:0", False), ("20:-10:-5:0", True), ("21:-11:-10:0", True)]
)
def test_bare_totals_must_sum_to_zero_in_steps_of_the_base(totals, flagged):
    found = report(audit_of(events(f"end:{totals}"), base=5))
    assert [(f.code, f.hand) for f in found.findings] == [("score_mismatch", None)] * flagged
    assert (found.totals[0], found.unchecked) == (int(totals[:2]), ["hands"])


def test_totals_are_checked_against_claims_and_else_computed_payments():
    played = f"0win:{PLAIN} score:12:-4:-4:-4 hand:0 0win:{PLAIN} end:24:-8:-8:-8"
    assert [finding.hand for finding in judged(played).findings] == [1]
