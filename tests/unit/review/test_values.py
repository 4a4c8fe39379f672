"""Endgames whose values can be worked out by hand, or by trying every draw."""

from copy import deepcopy
from functools import cache

import pytest
from msgspec.structs import replace

from events.play import Discard, Kong, Pass, Pung, Win
from events.tiles import KIND
from replays.play import dealer
from replays.play.seat_view import seat_view
from replays.play.values import measured
from replays.play.values.valuation import value_moves
from replays.rules.shapes import WILD
from tests.support.engine import reference
from tests.support.engine.hands import audited

READY = "123m456m789m123pP"


@pytest.fixture
def rivals_win():
    """Makes every unseen tile as likely and none claimable, and sets a rival's chance a turn."""
    names = "WINS", "BY_WILDCARDS", "KINDS_OF_WIN", "DRAWN", "DISCARDED", "DRAWN_BY_MARKS"
    kept = {name: deepcopy(getattr(measured, name)) for name in names}

    def at(chance):
        measured.WINS[:] = [[[chance] * 14] * 5] * 2
        measured.BY_WILDCARDS[:] = [[1.0] * 5] * 2
        measured.KINDS_OF_WIN[:] = [[("standard", False, 1, 0, 1.0)]] * 2
        measured.DRAWN[:], measured.DISCARDED[:] = [[1.0] * 5], [[0.0] * 5]
        measured.DRAWN_BY_MARKS[:] = [[1.0] * 5] * 5

    yield at
    for name, figures in kept.items():
        getattr(measured, name)[:] = figures


def valued(played, seat=0, rules=None, **seen):
    """The seat's view at the end of this record, with `seen` changed, and each move's value."""
    audit = audited(played, **(rules or {}))
    assert not audit.findings
    view, moves = (
        replace(seat_view(audit.hands[-1], seat), **seen),
        dealer.offers(audit.hands[-1], seat),
    )
    return view, dict(zip(moves, value_moves(view, moves), strict=True))


def test_one_draw_is_worth_its_chance_of_the_payment(rivals_win):
    rivals_win(0.0)
    _, values = valued("deal:123m456m789m34p11sN", left=24)
    # 2p, 5p and the wildcard are 12 of 122 unseen tiles, and each loser pays the dealer 2.
    assert values[Discard(0, "N")].chance == pytest.approx(12 / 122)
    assert values[Discard(0, "N")].points == pytest.approx(6 * 12 / 122)


def test_no_draw_is_left_once_the_wall_is_down_to_its_reserve(rivals_win):
    rivals_win(0.1)
    _, values = valued(f"deal:{READY}N", left=22)
    assert values[Discard(0, "N")].chance == 0
    assert values[Discard(0, "N")].points == pytest.approx(-2 * (1 - 0.9**2), abs=1e-5)


@pytest.mark.parametrize(
    ("seen", "wins", "pays"),
    [
        ({}, 6, [2, 2, 2]),
        ({"streak": 3}, 24, [8, 8, 8]),
        ({"dealer": 2, "streak": 2}, 6, [1, 4, 1]),
        ({"base": 5}, 30, [10, 10, 10]),
        ({"links": ((0, 1),)}, 6, [8, 2, 2]),  # seat 1 fed us: twice its 4 if it wins
        ({"links": ((1, 0),)}, 12, [4, 2, 2]),
        ({"links": ((1, 2),)}, 6, [0, 0, 2]),
    ],
)
def test_holding_out_for_baotou_risks_three_turns(rivals_win, seen, wins, pays):
    rivals_win(0.1)
    _, values = valued("deal:123m456m789m12pNP3p", left=24, **seen)
    lost = sum(0.1 * 0.9**turn * paid for turn, paid in enumerate(pays))
    assert values[Win(0)].points == wins
    assert values[Discard(0, "N")].chance == pytest.approx(0.9**3)
    assert values[Discard(0, "N")].points == pytest.approx(0.9**3 * 2 * wins - lost)


@pytest.mark.parametrize(("chance", "best"), [(0.05, Discard(0, "P", True)), (0.3, Win(0))])
def test_a_float_pays_only_while_the_others_are_slow(rivals_win, chance, best):
    rivals_win(chance)
    _, values = valued(f"deal:{READY}P", left=24)
    through = (1 - chance) ** 3
    assert values[Discard(0, "P", True)].points == pytest.approx(24 * through - 2 * (1 - through))
    assert max(values, key=lambda move: values[move].points) == best


def test_a_kong_draws_before_anybody_else(rivals_win):
    rivals_win(0.3)
    _, values = valued("deal:123m456m789mEEEPE", left=21)
    assert values[Kong(0, "concealed", "E")].points == pytest.approx(6 * 4)
    assert values[Win(0)].points == 6 * 2


def test_a_pass_waits_only_for_the_seats_before_ones_own(rivals_win):
    rivals_win(0.1)
    _, values = valued("deal:?:?:123m456m789m11p23s 0-1p", seat=2, left=22)
    assert values[Pass(2)].chance == pytest.approx(0.9 * 12 / 122)
    assert values[Pung(2, "1p")].chance == 0


def test_the_tenth_honour_wins_at_once():
    turns = "".join(
        f"0-{tile} 1={n}m 2={n}p 3={n}s 0+{n}s " for n, tile in enumerate("EEESSSWWW", 1)
    )
    _, values = valued(f"deal:EEESSSWWWN1479m {turns}", rules={"rules": "mil-2025"})
    assert (values[Discard(0, "N")].points, values[Discard(0, "N")].chance) == (6 * 16, 1)


def by_brute_force(view, held, draws):
    """The dealer's expected points from so many draws, with nobody else winning."""
    rules = view.rules

    @cache
    def multiplier(hand, drawn, floats):
        scored = reference.score(rules, list(hand), drawn, 0, floats, False)
        is_barred = rules.baotou_required and WILD in (*hand, drawn) and not reference.ready(hand)
        return scored[0] if scored and not is_barred else 0

    def best(hand, unseen, floats, draws):
        points = 0
        for drawn in (tile for tile in range(34) if unseen[tile]):
            won = multiplier(hand, drawn, floats)
            options = [reference.payments(rules, won, 0, 0, 1)[0]]
            rest = [copies - (tile == drawn) for tile, copies in enumerate(unseen)]
            for discard in {*hand, drawn} if draws > 1 else ():
                kept = sorted([*hand, drawn])
                kept.remove(discard)
                floated = discard == WILD and reference.ready(kept)
                options.append(best(tuple(kept), rest, floats + 1 if floated else 0, draws - 1))
            points += unseen[drawn] / sum(unseen) * max(options)
        return points

    return best(tuple(held), view.unseen, 0, draws)


@pytest.mark.parametrize(
    ("hand", "rules"),
    [
        ("1122m3344p5566sEN", {}),
        ("1122m3344p55sPENC", {"rules": "mil-2025"}),
        ("1111m3344p55sPPEN", {"rules": "arena"}),
        ("123m456m789m34p1sPN", {"baotou_required": True}),
    ],
)
def test_every_discard_before_the_last_draw_by_brute_force(rivals_win, hand, rules):
    rivals_win(0.0)
    view, _ = valued(f"deal:{hand}", rules=rules, left=24)
    moves = dealer.offers(audited(f"deal:{hand}", **rules).hands[0], 0)
    for move in [move for move in moves if isinstance(move, Discard) and not move.announced]:
        held = [t for t, n in enumerate(view.held) for _ in range(n - (t == KIND[move.tile]))]
        points = value_moves(view, moves, move)[moves.index(move)].points
        assert points == pytest.approx(by_brute_force(view, held, 1), abs=1e-5), move


@pytest.mark.parametrize("rules", ["club", "mil-2025", "arena"])
@pytest.mark.parametrize("hand", ["13m55p", "45m7pP", "19m5pE", "46mPP", "345mP"])
def test_two_draws_by_brute_force(rivals_win, hand, rules):
    """Three melds are down, so that every pair of draws can be tried."""
    rivals_win(0.0)
    view, _ = valued(f"deal:{hand}123456789sN", rules={"rules": rules}, left=28)
    held = [0 if 18 <= tile < 27 else copies for tile, copies in enumerate(view.held)]
    view = replace(view, held=tuple(held), honours=None)
    [value] = value_moves(view, [Discard(0, "N")])
    kept = [tile for tile in range(34) if tile != KIND["N"] for _ in range(held[tile])]
    assert value.points == pytest.approx(by_brute_force(view, kept, 2), rel=0.02)
