"""Presets and house rules."""

import pytest

from events.play import Match
from replays.rules.options import PRESETS, BadRulesError, Rules, pinned, resolve
from tests.support.engine.hands import PLAYERS, idle, judged
from tests.unit.engine.test_scoring import CLAIMER_WINS, FLOAT, KONGS, PLAIN, READY, honours

FORCED = "0-P! 1+E 1-S"
ADDED = "0-E 1pung:E 1-1s 2=2s 3=3s 0+ 0-P! 1+ 1added:E"

# For each option: another value, a record, what club makes of it, and what that value does.
EFFECTS = {
    "wildcard": ("flipped", "flip:5m", ["out_of_turn"], 0),
    "dealer_factors": ([5], f"0win:{PLAIN}", 6, 15),
    "seven_pairs": ([3, 5, 7, 9], "0win:1111m1144p1144sC:C", 48, 60),
    "no_wildcard_bonus": ("any", f"0win:{PLAIN}", 6, 12),
    "kong_bonus": ("last", f"{KONGS[0]} {KONGS[1]} 0win:123m456mC:C", 24, 12),
    "float_implies_baotou": (False, f"{FLOAT} 0concealed:1m 0+ 0win:23m456p789pPC:C", 48, 24),
    "four_wildcards_bonus": (True, f"{FLOAT} 0win:123m456m789m1pPPP:C", 24, 48),
    "ten_honours": (
        True,
        honours("EEESSSWWWN") + " 0win:1359m1359p1359sP",
        ["win_without_draw"],
        48,
    ),
    "cap": (3, f"{FLOAT} 0win:{READY}", 24, 18),
    "baotou_required": (True, "0win:123m456m789m123pC:P", 6, ["baotou_required"]),
    "liability_claims": (["chi"], CLAIMER_WINS, -4, -2),
    "chi_limit": (0, "0-1m 1chi:1m:23m", 0, ["chi_limit"]),
    "missed_pung": (False, "0-E 1=E 2pung:E", ["missed_pung"], 0),
    "circle": ("wildcard", "0-P. 1=E 2pung:E", 0, ["circle_claim"]),
    "circle_forces_discard": (True, FORCED, 0, ["circle_discard"]),
    "circle_allows_added_kong": (False, ADDED, 0, ["circle_kong"]),
    "kong_takes_stack": (True, f"{idle(61)} 2+ 2concealed:E", 0, ["reserve_breach"]),
}


def verdict(played, **options):
    """The findings, or else what seat 0 gains."""
    found = judged(played, **options)
    return [finding.code for finding in found.findings] or found.totals[0]


@pytest.mark.parametrize("option", Rules.__struct_fields__[1:])
def test_each_option_changes_a_verdict_or_a_score(option):
    value, played, by_default, changed = EFFECTS[option]
    assert by_default != changed
    assert (verdict(played), verdict(played, **{option: value})) == (by_default, changed)


@pytest.mark.parametrize(
    ("played", "multipliers"),
    [
        (f"0win:{PLAIN}", [1, 2, 1]),
        ("0win:1144m1144p1144sC:C", [4, 8, 2]),
        ("0win:1111m1144p1144sC:C", [8, 16, 4]),
        (f"{KONGS[0]} {FLOAT} 0win:123m456m789mP:C", [8, 4, 8]),
        (f"{FLOAT} {FLOAT} {FLOAT} 0win:{READY}", [16, 16, 32]),
    ],
)
def test_the_presets_score_the_same_hand_differently(played, multipliers):
    assert [judged(played, rules=name).hands[0].multiplier for name in PRESETS] == multipliers


def test_house_rules_are_a_preset_with_overrides():
    rules = resolve({"preset": "MIL-2025", "Cap": "none", "chi_limit": 1})
    assert (rules.cap, rules.chi_limit, rules.ten_honours) == (None, 1, True)
    assert judged("0-E", rules="arena", cap=32).house_rules == {"cap": 32}


def test_a_pinned_match_holds_every_option():
    match = pinned(Match(PLAYERS, rules="arena"))
    assert set(match.rules) == set(Rules.__struct_fields__)
    assert resolve(match.rules) == PRESETS["arena"]


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ("klub", "club, mil-2025, arena"),
        ({"chi_limt": 2}, "chi_limit"),
        ({"cap": 0}, "cap"),
        ({"dealer_factors": []}, "dealer_factors"),
        ({"missed_pung": "yes"}, "missed_pung"),
        ({"liability_claims": ["peng"]}, "liability_claims"),
    ],
)
def test_a_wrong_rule_is_refused_by_name(spec, named):
    with pytest.raises(BadRulesError, match=named):
        resolve(spec)
