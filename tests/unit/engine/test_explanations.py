"""A score taken apart, and the slip that explains a wrong one."""

import pytest

from replays.messages.terms import grouped
from replays.views.explanation import explain
from tests.support.engine.hands import audited
from tests.unit.engine.test_scoring import CLAIMER_WINS, FEEDER_WINS, FLOAT, KONGS, PLAIN, READY

SEAT_1_WINS = f"0-E 1+ 1win:{PLAIN}"
TWO_KONGS = f"{KONGS[0]} {KONGS[1]} 0win:123m456mC:C"


def explained(played, language="en", **options):
    audit = audited(played, **options)
    return explain(audit, audit.hands[-1], language)


def test_each_wildcard_says_what_it_stood_for():
    found = explained("0concealed:E 0+ 0win:13m456m99pPPS:S")
    assert grouped(found.groups, "en") == "1m P=2m 3m | 4m 5m 6m | S S P=S | 9p 9p | [E E E E]"
    assert found.winning_tile == "S"


def test_each_factor_names_the_steps_that_earned_it():
    found = explained(f"{KONGS[0]} {FLOAT} 0win:123m456m789mP:C")
    assert [(factor.name, factor.factor, factor.steps) for factor in found.factors] == [
        ("standard", 1, ["13"]),
        ("baotou", 2, ["13"]),
        ("float", 2, ["5"]),
        ("kong", 2, ["3"]),
    ]


def test_payments_show_their_working():
    found = explained(f"hand:0:2 0-E 1+ 1win:{READY}", base=5)
    assert (found.base, found.dealer_factor, found.slip) == (5, 4, None)
    assert [transfer.text for transfer in found.transfers][:2] == [
        "甲 pays 乙 40 = base 5 × multiplier 2 × dealer 4",
        "丙 pays 乙 10 = base 5 × multiplier 2",
    ]
    assert explained(TWO_KONGS, cap=3).capped_from == 4


def test_a_liability_names_its_claims():
    found = explained(FEEDER_WINS, "zh")
    (liability,) = found.liabilities
    assert (liability.claimer, liability.feeder, liability.steps) == (1, 0, ["4", "12", "20"])
    assert liability.text.startswith("反承包")
    assert [(t.payer, t.payee, t.points) for t in found.transfers] == [(1, 0, 12)]


@pytest.mark.parametrize(
    ("code", "played", "options"),
    [
        ("baotou_missed", f"0win:{READY} score:6:-2:-2:-2", {}),
        ("baotou_added", "0win:123m456m789m12pPC:C score:12:-4:-4:-4", {}),
        ("float_missed", f"{FLOAT} 0win:{READY} score:12:-4:-4:-4", {}),
        ("float_miscounted", f"{FLOAT} {FLOAT} 0win:{READY} score:24:-8:-8:-8", {}),
        (
            "float_miscounted",
            f"{FLOAT} 0-9p 1+ 1-N 2+ 2-N 3+ 3-N 0+ 0win:{READY} score:24:-8:-8:-8",
            {},
        ),
        ("kong_missed", f"{TWO_KONGS} score:6:-2:-2:-2", {}),
        ("kong_miscounted", f"{TWO_KONGS} score:12:-4:-4:-4", {}),
        ("no_wildcard_missed", "0win:1144m1144p1144sC:C score:12:-4:-4:-4", {}),
        ("quads_miscounted", "0win:1111m1144p1144sC:P score:12:-4:-4:-4", {}),
        ("cap_forgotten", f"{TWO_KONGS} score:24:-8:-8:-8", {"cap": 3}),
        ("wrong_streak", f"hand:0:2 {SEAT_1_WINS} score:-2:4:-1:-1", {}),
        ("wrong_streak", f"hand:0:2 0win:{READY} score:12:-4:-4:-4:2", {}),
        ("wrong_dealer", f"{SEAT_1_WINS} score:-2:6:-2:-2", {}),
        ("liability_forgotten", f"{CLAIMER_WINS} score:-2:4:-1:-1", {}),
        ("liability_reversed", f"{FEEDER_WINS} score:6:-6:0:0", {}),
        (
            "liability_added",
            "0-E 1pung:E 1-N 2+ 2-N 3+ 3-N 0+ 0-S 1+ 1win:123m456m789mC:C score:-4:4:0:0",
            {},
        ),
        ("seats_swapped", f"{SEAT_1_WINS} score:-2:-1:4:-1", {}),
        ("signs_reversed", f"{SEAT_1_WINS} score:2:-4:1:1", {}),
        ("one_figure", f"{SEAT_1_WINS} score:-2:5:-1:-1", {}),
        ("other_preset", "0-E 1+ 1win:1144m1144p1144sC:C score:-16:20:-2:-2", {}),
        ("base_forgotten", f"{SEAT_1_WINS} score:-2:4:-1:-1", {"base": 5}),
    ],
)
def test_the_likeliest_slip_is_named(code, played, options):
    assert explained(played, **options).slip.code == code


@pytest.mark.parametrize(
    "played",
    [
        f"0win:{PLAIN} score:12:-4:-4:-4",
        f"0win:{PLAIN} score:24:-8:-8:-8",
        f"0win:{READY} score:24:-8:-8:-8",
        f"{FLOAT} 0win:{READY} score:48:-16:-16:-16",
        f"{TWO_KONGS} score:48:-16:-16:-16",
        "0win:1144m1144p1144sC:C score:48:-16:-16:-16",
        f"{SEAT_1_WINS} score:0:4:-4:0",
    ],
)
def test_no_slip_names_a_kong_float_wildcard_or_claim_that_the_hand_never_had(played):
    slip = explained(played).slip
    assert slip is None or slip.code in ("wrong_streak", "other_preset")


def test_a_figure_that_no_single_change_gives_has_no_likely_slip():
    assert explained(f"{SEAT_1_WINS} score:-7:19:-9:-3").slip is None
