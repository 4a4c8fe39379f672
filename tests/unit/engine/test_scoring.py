"""Every named win, played out move by move, and who pays for it."""

import pytest

from replays.rules.options import PRESETS
from replays.views.calculator import calculate
from tests.support.engine.hands import clean_hand, codes, tiles

ROUND = "1=1s 2=2s 3=3s 0+"
FLOAT = f"0-P! {ROUND}"
KONGS = [f"0concealed:{wind} 0+" for wind in "ESWN"]
PLAIN = "123m456m789m123pC:C"
READY = "123m456m789m123pP:C"


def after_kongs(count, last="C"):
    runs = "".join(["123m", "456m", "789m"][: 4 - count])
    return f"{' '.join(KONGS[:count])} 0win:{runs}{last}:C"


@pytest.mark.parametrize(
    ("name", "multiplier", "played"),
    [
        ("平胡", 1, f"0win:{PLAIN}"),
        ("爆头", 2, f"0win:{READY}"),
        ("财飘", 4, f"{FLOAT} 0win:{READY}"),
        ("双财飘", 8, f"{FLOAT} {FLOAT} 0win:{READY}"),
        ("三财飘", 16, f"{FLOAT} {FLOAT} {FLOAT} 0win:{READY}"),
        ("杠开", 2, after_kongs(1)),
        ("二连杠", 4, after_kongs(2)),
        ("三连杠", 8, after_kongs(3)),
        ("四连杠", 16, after_kongs(4)),
        ("杠爆", 4, after_kongs(1, "P")),
        ("杠飘", 8, f"{KONGS[0]} {FLOAT} 0win:123m456m789mP:C"),
        ("飘杠", 8, f"{FLOAT} {after_kongs(1, 'P')}"),
        ("清七对", 4, "0win:1144m1144p1144sC:C"),
        ("豪华清七对", 8, "0win:1111m1144p1144sC:C"),
        ("双豪华清七对", 16, "0win:1111m1111p1144sC:C"),
        ("三豪华清七对", 32, "0win:1111m1111p1111sC:C"),
        ("财神七对", 2, "0win:1144m1144p1144sC:P"),
        ("财神豪华七对", 4, "0win:1111m1144p1144sC:P"),
        ("财神双豪华七对", 8, "0win:1111m1111p1144sC:P"),
        ("财神三豪华七对", 16, "0win:1111m1111p1111sC:P"),
        ("财神七对+爆头", 4, "0win:1144m1144p1144sP:C"),
        ("财神七对+财飘", 8, f"{FLOAT} 0win:1144m1144p5599sP:C"),
    ],
)
def test_each_figure_of_the_club_rules_has_its_name(name, multiplier, played):
    hand = clean_hand(played)
    assert (hand.name_zh, hand.multiplier) == (name, multiplier)
    assert hand.payments == [6 * multiplier, *[-2 * multiplier] * 3]


@pytest.mark.parametrize(
    ("held", "drawn", "patterns"),
    [
        ("111mP1144p1144sC", "C", {"seven_pairs": 2}),  # a wildcard makes no quad
        ("1144m1144p1sPPPP", "1s", {"seven_pairs": 4, "baotou": 2}),
        ("1144m1144p1sPPPP", "C", {"seven_pairs": 2, "baotou": 2}),
        ("123234m556677pP", "E", {"standard": 1, "baotou": 2}),
        ("123234m556677pP", "1m", {"seven_pairs": 2}),  # a tie with baotou as sets
        ("1111m23m456p789sP", "E", {"standard": 1, "baotou": 2}),
        ("1111m456p789sEEE", "P", {"standard": 1}),  # a fifth 1m
        ("89m1p456p789sEEEC", "C", {}),
        ("ESW456p789s111mC", "C", {}),
    ],
)
def test_tiles_are_read_for_the_most_that_they_give(held, drawn, patterns):
    result = calculate(PRESETS["club"], tiles(held), tiles(drawn), 0, 0, "en")
    assert {pattern.name: pattern.factor for pattern in result.patterns} == patterns


@pytest.mark.parametrize(
    ("played", "multiplier"),
    [
        (f"{KONGS[0]} 0-9p {ROUND} 0win:123m456m789mC:C", 1),
        (f"{FLOAT} 0-9p {ROUND} 0win:{READY}", 2),
        (f"0-P. {ROUND} 0win:{READY}", 2),
        (f"0-P {ROUND} 0win:{READY}", 4),  # the hand shown proves it
        (f"0-P! 1=C 0pung:C {FLOAT} 0win:123m456m789mP:E", 8),
    ],
)
def test_only_an_ordinary_discard_empties_the_chain(played, multiplier):
    assert clean_hand(played).multiplier == multiplier


def honours(discards):
    first, *rest = discards
    turns = (f"1={n}m 2={n}p 3={n}s 0={tile}" for n, tile in enumerate(rest, 1))
    return " ".join([f"0-{first}", *turns])


@pytest.mark.parametrize(
    ("discards", "held", "options", "multiplier"),
    [
        ("EEESSSWWWN", "1359m1359p1359sP", {}, 8),
        ("EEESSSWWWN", "1359m1359p1359sC", {}, 16),
        ("EEESSSWWWP", "1359m1359p1359sP", {}, 16),
        ("EEESSSWWWP", "1359m1359p1359sC", {}, 16),
        ("EEESSSWWWP", "1359m1359p1359sC", {"cap": "none"}, 32),
    ],
)
def test_ten_honours_win_straight_after_the_tenth(discards, held, options, multiplier):
    hand = clean_hand(honours(discards), f"0win:{held}", rules="mil-2025", **options)
    assert (hand.patterns[0].name, hand.multiplier) == ("ten_honours", multiplier)


@pytest.mark.parametrize(
    "played",
    [honours("EEESSSWWW"), honours([*"EEESSSWWW", "9s"]), honours("EEESSSWWWN") + " 1+"],
)
def test_ten_honours_need_all_ten_and_no_delay(played):
    assert codes(played, "0win", rules="mil-2025") == ["win_without_draw"]


def test_the_flipped_kind_is_wild_and_white_takes_its_place():
    played = "flip:5m 0-4m 1chi:4m:P6m 1-E 2=S 3=W 0=N 1+ 1win:123p456p789p5m:C"
    hand = clean_hand(played, wildcard="flipped")
    assert (hand.name_zh, hand.payments) == ("爆头", [-4, 8, -2, -2])
    assert codes("flip:5m 0-5m 1pung:5m", wildcard="flipped") == ["wildcard_in_meld"]
    assert codes("flip:5m 0-P 1pung:P", wildcard="flipped") == []


def test_only_three_of_the_flipped_kind_are_in_play():
    assert codes("flip:P 0-P 1=P 2=P 3=P", wildcard="flipped") == ["fifth_copy"]
    assert clean_hand(f"flip:P 0win:{READY}", wildcard="flipped").multiplier == 2


def test_the_dealer_factor_follows_the_streak_and_stops_at_its_last_entry():
    won, lost = f"hand:0 0win:{PLAIN}", f"hand:0 0-E 1+ 1win:{PLAIN}"
    records = [[], [won], [won, "hand:0 exhausted"], [won] * 5]
    hands = [clean_hand(*before, lost, base=3) for before in records]
    assert [(hand.streak, hand.payments[0]) for hand in hands] == [
        (1, -6),
        (2, -12),
        (3, -24),
        (6, -24),
    ]
    assert {tuple(hand.payments[2:]) for hand in hands} == {(-3, -3)}
    assert clean_hand(won, lost, f"hand:1 1win:{PLAIN}").streak == 1


def test_a_written_streak_is_read_on_the_first_hand_only():
    assert clean_hand(f"hand:0:2 0win:{PLAIN}").streak == 2
    assert clean_hand(f"hand:0 0win:{PLAIN} hand:0:9 0win:{PLAIN}").streak == 2


def test_anyone_may_deal_after_an_unfinished_hand():
    assert clean_hand(f"hand:0 0-E hand:2 2win:{PLAIN}").payments == [-2, -2, 6, -2]


# Seat 1 claims three times from seat 0, and play goes on to seat 2's draw.
FED = "0-1m 1chi:1m:23m 1-1s 2=2s 3=3s 0=E 1pung:E 1-4s 2=5s 3=6s 0=S 1pung:S 1-7s 2+"
FEEDER_WINS = f"{FED} 2-8s 3=9s 0+ 0win:{PLAIN}"
CLAIMER_WINS = f"{FED} 2-8s 3=9s 0=9p 1+ 1win:456pC:C"


@pytest.mark.parametrize(
    ("played", "payments"),
    [
        (CLAIMER_WINS, [-4, 4, 0, 0]),
        (FEEDER_WINS, [12, -12, 0, 0]),
        (f"{FED} 2win:{PLAIN}", [-2, -1, 4, -1]),
        (
            f"{FED} 2-9m 3=9s 0=9p 1=W 2pung:W 2-8s 3=8m 0=8m 1=N 2pung:N 2-8p 3=7m 0=7m "
            "1=F 2pung:F 2-7p 3=6m 0=6m 1+ 1win:456pC:C",
            [-4, 12, -8, 0],
        ),
        (
            f"{FED} 2-9m 3=9s 0=9p 1=W 0pung:W 0-8s 1=N 0pung:N 0-8p 1=F 0pung:F 0-7p "
            "1+ 1win:456pC:C",
            [-8, 8, 0, 0],
        ),
    ],
    ids=["liability", "reverse", "others' link", "one of each", "both ways"],
)
def test_only_the_losers_linked_to_the_winner_pay(played, payments):
    assert clean_hand(played).payments == payments


def test_an_exposed_kong_counts_towards_liability_only_where_listed():
    played = CLAIMER_WINS.replace("1pung:S", "1exposed:S 1+")
    assert clean_hand(played).links == []
    assert clean_hand(played, liability_claims=["chi", "pung", "kong"]).links == [(1, 0)]


def test_a_pung_made_into_a_kong_still_counts_once_as_a_pung():
    assert clean_hand(CLAIMER_WINS.replace("1pung:S", "1pung:S 1added:S 1+")).links == [(1, 0)]
    two = "0-E 1pung:E 1added:E 1+ 1-1s 2=2s 3=3s 0=S 1pung:S 1-4s 2=5s 3=6s 0=9p 1+"
    every = ["chi", "pung", "kong"]
    assert clean_hand(two, "1win:123m456pC:C", liability_claims=every).links == []
