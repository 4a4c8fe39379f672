"""Every finding: its step, its seat, its words, and what is checked after it."""

import pytest

from events.play import Dice, Hand, Result, Shuffle
from events.review import Ruling
from replays.engine.findings import Finding
from replays.messages.faults import CASES, RULES
from replays.messages.findings import message
from replays.views.report import report
from tests.support.engine.hands import audit_of, audited, codes, events, idle, judged, tiles
from tests.unit.engine.test_scoring import FLOAT, PLAIN, READY, ROUND

SEED = "0" * 63 + "1"
# With this seed and roll, seat 1 holds 9s but no E, and the first draw is 8m.
SEEDED = [Hand(1), Shuffle(SEED), Dice((3, 5))]
JUNK = "1359m1359p1359sC"
DEALT = f"deal:{JUNK}E"
ARENA = {"rules": "arena"}


def won(**facts):
    return Result(1, **facts)


def shown(hand, tile, **facts):
    return Result(1, tiles(hand), tile, **facts)


# For each wording: the finding's seat, a record whose last event is at fault, and its options.
FAULTS = {
    "missed_pung": (3, ["0-E 1=1m 2=E 3pung:E"]),
    "chi_wrong_seat": (2, ["0-1m 2chi:1m:23m"]),
    "chi_limit": (1, ["0-1m 1chi:1m:23m 1-E 2=S 3=W 0=4m 1chi:4m:56m"], {"chi_limit": 1}),
    "circle_claim": (2, ["0-P! 1=E 2exposed:E"]),
    "circle_discard": (1, ["0-P 1+E 1-S"], ARENA),
    "circle_kong": (1, ["0-E 1pung:E 1-1s 2=P 3=3s 0=4s 1+ 1added:E"], ARENA),
    "reserve_breach:draw": (0, [idle(63), "0+"]),
    "reserve_breach:kong": (3, [idle(62), "3+ 3concealed:E"]),
    "early_exhaustion": (None, [idle(62), "exhausted"]),
    "wrong_dealer": (2, [f"0win:{PLAIN} hand:2"]),
    "false_win": (0, [f"0win:{JUNK}:C"]),
    "false_win:seen": (0, [f"0win:{JUNK}"]),
    "baotou_required": (0, ["0win:123m456m789m12pPC:C"], {"baotou_required": True}),
    "win_without_draw": (1, [f"0-C 1win:{PLAIN}"]),
    "win_without_draw:over": (0, [f"0win:{PLAIN} 0win"]),
    "false_float": (0, ["0-E!"]),
    "false_float:not_ready": (0, [f"deal:{JUNK}P 0-P!"]),
    "false_float:shown": (0, [f"{FLOAT} 0win:{PLAIN}"]),
    "unpriced_win:tiles": (1, ["0-E 1+ 1win"]),
    "impossible_result:recorded_melds": (1, ["0-E 1pung:E 1-S", won(shape="seven_pairs")]),
    "score_mismatch": (None, [f"0win:{READY} score:6:-2:-2:-2"]),
    "score_mismatch:multiplier": (None, [f"0win:{PLAIN} score:6:-2:-2:-2:2"]),
    "score_mismatch:no_win": (None, [idle(63), "exhausted score:6:-2:-2:-2"]),
    "score_mismatch:sum": (None, ["score:6:-2:-2:-1"]),
    "score_mismatch:winner_loses": (None, ["0win score:-2:4:-1:-1"]),
    "score_mismatch:bare_multiplier": (None, ["score:6:-2:-2:-2:8"]),
    "score_mismatch:no_result": (None, ["score:3:-1:-1:-1"]),
    "score_mismatch:totals": (None, [f"0win:{PLAIN} end:12:-4:-4:-4"]),
    "out_of_turn:discard_due": (1, ["1+"]),
    "out_of_turn:draw_due": (2, ["0-E 2+"]),
    "out_of_turn:repeat": (0, ["0-E 0-E"]),
    "out_of_turn:over": (0, [f"0win:{PLAIN} 0-C"]),
    "out_of_turn:match_over": (None, [f"0win:{PLAIN} end hand:0"]),
    "out_of_turn:no_hand": (None, [f"0win:{PLAIN} {DEALT}"]),
    "out_of_turn:second_score": (None, ["score:6:-2:-2:-2 score:6:-2:-2:-2"]),
    "out_of_turn:setup": (None, [f"0-E {DEALT}"]),
    "out_of_turn:flip": (None, ["flip:1m flip:2m"], {"wildcard": "flipped"}),
    "wrong_tile_count:dealt": (None, [f"deal:?:{JUNK}E"]),
    "wrong_tile_count:shown": (0, ["0win:123mC:C"]),
    "wrong_tile_count:result": (1, [shown("123m", "C")]),
    "tile_not_held": (0, [f"{DEALT} 0-S"]),
    "tile_not_held:kong": (0, [f"{DEALT} 0concealed"]),
    "tile_not_held:drawn": (0, [f"{DEALT} 0win:{JUNK}:S"]),
    "tile_not_held:shown": (0, [f"{DEALT} 0win:123m456m789m123pE:E"]),
    "fifth_copy": (2, ["0-E 1exposed:E 1+ 1-1m 2+E"]),
    "wall_mismatch:commitment": (None, [Hand(0, commitment="f" * 64), Shuffle(SEED)]),
    "wall_mismatch:deal": (None, [*SEEDED, "deal:P771426m1834p4sE"]),
    "wall_mismatch:flip": (None, [*SEEDED, "flip:E"], {"wildcard": "flipped"}),
    "wall_mismatch:draw": (2, [*SEEDED, "1-9s 2+E"]),
    "bad_meld:run": (1, ["0-9m 1chi:9m:12p"]),
    "bad_meld:not_discarded": (2, ["0-E 2pung:S"]),
    "bad_meld:no_pung": (0, ["0added:E"]),
    "wildcard_in_meld": (1, ["0-1m 1chi:1m:2mP"]),
    "impossible_result:too_many_wildcards": (1, [won(floats=2, wildcards=3)]),
    "impossible_result:no_wildcard": (1, [won(baotou=True, wildcards=0)]),
    "impossible_result:no_ten_honours": (1, [won(shape="ten_honours")]),
    "impossible_result:too_many_kongs": (1, [won(kongs=5)]),
    "impossible_result:seven_pairs_with_kong": (1, [won(shape="seven_pairs", kongs=1)]),
    "impossible_result:ten_honours_with_kong": (
        1,
        [won(shape="ten_honours", kongs=1)],
        {"rules": "mil-2025"},
    ),
    "impossible_result:kong_without_meld": (1, [shown("123m456m789m123pC", "C", kongs=1)]),
    "impossible_result:replacement": (1, [won(replacement=True)]),
    "impossible_result:quads": (1, [won(shape="seven_pairs", quads=4)]),
    "impossible_result:float_without_baotou": (1, [won(floats=1, baotou=False)], ARENA),
    "impossible_result:two_links": (1, [won(links=((1, 0), (1, 2)))]),
    "impossible_result:own_link": (1, [won(links=((2, 2),))]),
    "impossible_result:link_without_melds": (1, [won(shape="seven_pairs", links=((1, 0),))]),
}


@pytest.mark.parametrize("wording", FAULTS)
def test_a_fault_gives_one_finding_on_its_own_step_and_seat(wording):
    seat, parts, options = (*FAULTS[wording], {})[:3]
    audit = audited(*parts, **options)
    code, _, case = wording.partition(":")
    assert [(finding.code, finding.case) for finding in audit.findings] == [(code, case)]
    (english,), (chinese,) = (report(audit, language).findings for language in ("en", "zh"))
    assert (english.step, english.seat) == (audit.version, seat)
    assert english.hand == (None if case == "totals" else len(audit.hands))
    assert english.message.endswith(f"{RULES[code].en} (step {audit.version})")
    assert chinese.message.endswith(f"{RULES[code].zh}（第 {audit.version} 步）")
    assert english.id == chinese.id


@pytest.mark.parametrize("wording", CASES)
def test_every_wording_renders_in_both_languages(wording):
    audit = audited(f"0win:{PLAIN} score:6:-2:-2:-2")
    code, _, case = ("false_win:hidden" if wording == "hidden" else wording).partition(":")
    finding = Finding(code, 0, case, [0, 1], [1, 2, 3, 4], other=1, earlier=2)
    finding.hand, finding.address = 1, 3
    text = message(audit, finding)
    assert text.en.startswith(CASES[wording].en.split("{")[0])
    assert text.zh.startswith(CASES[wording].zh.split("{")[0])
    assert "{" not in text.en + text.zh


def test_every_wording_of_the_fold_has_a_record_above():
    of_review = ("invalid_ruling", "evidence_differs", "hidden", "false_win:dead")
    of_three = {each for each in CASES if "empty" in each} | {"moves_with_three"}  # tested apart
    untried = {each for each in CASES.keys() - FAULTS - of_three if not each.startswith(of_review)}
    assert untried == {  # these need a match with no hands, no dealer, a length or a round
        "score_mismatch:totals_sum",
        "score_mismatch:totals_base",
        "score_mismatch:totals_outdated",
        "score_mismatch:any_dealer",
        "unpriced_win:dealer",
        "extra_hand",
        "late_entry",
    }


@pytest.mark.parametrize(
    "played",
    [
        "0-E 1=1m 2=2m 3=3m 0=4m 1=E 2pung:E",  # seat 2 has drawn since
        "0-E 1=E 0pung:E",  # their own discard was not let go by
        "0-P! 1=E 2=1m 3=2m 0=E 1pung:E",
        "0-P! 1=1m 2=2m 3=E 0=E 2pung:E",  # the circle barred the first
        "0-P! 1=E 0pung:E",  # the owner is free
        "0-P! 1+ 1concealed:E 1+",
        f"0-P! 1+ 1win:{PLAIN}",
        "0-P! 1+ 1-P! 2=E 1pung:E",  # a new owner
        "0-P 1=E 2pung:E",  # not announced, and not seen
        "0-E 1pass 2pass 3pass 1+",
        "0-1m 1chi:1m:23m 1concealed:E 1+",
        f"{idle(63)} exhausted",
        f"{idle(62)} 3+ exhausted",
        f"{idle(62)} 3=E 1pung:E exhausted",
    ],
)
def test_what_the_rules_allow_is_not_flagged(played):
    assert codes(played) == []


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        ("0-3m 1chi:3m:12m 1-3m 2pung:3m", ["missed_pung"]),
        ("0-E 1=S 3pung:S 3-1m 0=E 3pung:E", ["missed_pung"]),  # a claim is no draw
        ("0-P! 1+ 1-P! 2=E 0pung:E", ["circle_claim"]),
        (f"{FLOAT} 0-P! 1=E 2pung:E", ["circle_claim"]),
        ("0-P! 1=1m 3chi:1m:23m", ["chi_wrong_seat", "circle_claim"]),
        ("0-P. 1=P. 2=P. 3+ 3-P!", ["false_float"]),  # no wildcard is left to hold
        ("0-E 1pung:E 1win", ["win_without_draw"]),
        ("0concealed:E 0win", ["win_without_draw"]),
        ("0-P 1pung:P", ["wildcard_in_meld"]),
        ("0concealed:P", ["wildcard_in_meld"]),
        (f"{idle(66)} exhausted", ["reserve_breach"]),
        (f"deal:{JUNK}:{JUNK}E", ["wrong_tile_count"] * 2),
        ("hand:0 exhausted hand:1", ["wrong_dealer"]),
    ],
)
def test_each_broken_rule_gives_exactly_one_finding(played, expected):
    assert codes(played) == expected


def test_four_kongs_leave_no_room_for_three_wildcards():
    assert codes(won(kongs=4, wildcards=3)) == ["impossible_result"]


def test_a_foul_stands_and_the_hand_is_scored_as_played():
    found = judged("0-E 1=E 2pung:E 2-1s 3=2s 0=3s 1=4s 2+ 2win:123m456m789mP:C score:-4:-2:8:-2")
    assert [finding.code for finding in found.findings] == ["missed_pung"]
    assert found.totals == [-4, -2, 8, -2]


def test_a_hand_is_played_with_its_recorded_dealer():
    assert judged(f"0win:{PLAIN} hand:2 2win:{PLAIN}").hands[1].payments == [-2, -2, 6, -2]


def test_a_refused_win_pays_nothing_and_play_goes_on():
    assert judged(f"0win:{JUNK}:E").hands[0].outcome == "unfinished"
    found = judged(f"0win:{JUNK}:E 0-E 1+ 1win:{PLAIN}")
    assert (len(found.findings), found.totals) == (1, [-2, 4, -1, -1])


def test_a_false_float_is_no_link():
    assert judged(f"{FLOAT} 0win:{PLAIN}").hands[0].multiplier == 1


def test_a_dead_hand_cannot_win():
    ruling = Ruling("dead_hand", "short hand", hand=1, seat=1)
    (finding,) = judged(f"0-E 1+ 1win:{PLAIN}", ruling).findings
    assert (finding.code, finding.step, finding.seat) == ("false_win", 5, 1)


def test_a_wrong_score_keeps_both_figures():
    (hand,) = judged(f"0win:{READY} score:6:-2:-2:-2 end:6:-2:-2:-2").hands
    assert (hand.payments, hand.claimed) == ([12, -4, -4, -4], [6, -2, -2, -2])


def test_after_a_slip_a_win_with_unknown_tiles_counts_as_written():
    found = judged(f"{DEALT} 0-S {ROUND} 0win score:12:-4:-4:-4")
    assert [finding.code for finding in found.findings] == ["tile_not_held"]
    assert (found.hands[0].winner, found.totals) == (0, [12, -4, -4, -4])
    assert "win" in found.hands[0].unchecked


def test_after_a_slip_the_other_hands_are_still_checked():
    assert codes(f"deal:{JUNK}E:{JUNK} 0-S 1+W 1-N") == ["tile_not_held"] * 2


def test_a_hand_reports_three_findings_from_its_first_slip_and_says_that_it_stopped():
    found = judged("0-E 1=E 2pung:E 2-1m! 2-1m! 3=2m! 0=3m! 1=4m! hand:0 0-5m!")
    assert [(finding.hand, finding.code) for finding in found.findings] == [
        *[(1, "missed_pung"), (1, "false_float"), (1, "out_of_turn")],
        *[(1, "false_float"), (1, "false_float"), (2, "false_float")],
    ]
    assert "further_findings" in found.hands[0].unchecked


@pytest.mark.parametrize("ending", ["score:6:-2:-2:-2", ""])
def test_play_after_a_hands_end_does_not_make_the_next_dealer_wrong(ending):
    found = judged(f"0win:{PLAIN} {ending} 0-E 1+ 1win:{PLAIN} hand:1 1win:{PLAIN}")
    assert {finding.hand for finding in found.findings} == {1}
    assert found.hands[1].payments == [-2, 6, -2, -2]


def test_one_stray_move_leaves_the_next_dealer_checked():
    assert codes(f"0win:{PLAIN} 0-E hand:1") == ["out_of_turn", "wrong_dealer"]


def test_a_move_before_any_hand_is_flagged_on_its_seat():
    (finding,) = report(audit_of(events("2-E 3=S"))).findings
    assert (finding.code, finding.step, finding.seat) == ("out_of_turn", 2, 2)
