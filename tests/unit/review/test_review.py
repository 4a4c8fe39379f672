from collections import Counter
from functools import cache
from random import Random

import msgspec
import pytest

from events.play import Chi, Deal, Discard, Draw, Pass, Pung, Shuffle, Win
from events.review import Edit, Ruling
from events.tiles import TILES
from events.transcript import Transcript
from replays.match.state import audit
from replays.play.review import review_hand, review_match
from replays.play.review_types import Review
from replays.play.simulation import simulate_match
from replays.play.strategies import seated
from replays.rules.options import PRESETS
from tests.support.engine import games
from tests.support.engine.hands import audited

DECLINABLE = "deal:123m456m789m12pNP3p"
TAKEN = f"{DECLINABLE} 0win score:6:-2:-2:-2"
EXHAUSTED = "exhausted"


@cache
def simulated(preset):
    bots = seated(["expert", "efficient", "simple", "efficient"])
    events = simulate_match(PRESETS[preset], "test", 1, policy=bots)
    return events, review_match(audit(Transcript(events)))


def ruling(kind, **fields):
    return Ruling(kind, "a reason", **fields)


def decisions(*played, **rules):
    return review_match(audited(*played, **rules)).decisions


def seen_by(seat, events):
    review = review_hand(audit(Transcript(events)), 1)
    return [each for each in review.decisions if each.seat == seat], review.splits[seat]


def with_hidden(events, seat, change):
    """Without the seed, and with `change(seat, tile)` for each tile that another seat received."""
    changed = []
    for event in events:
        if isinstance(event, Deal):
            hands = [
                hand if at == seat else tuple(change(at, tile) for tile in hand)
                for at, hand in enumerate(event.hands)
            ]
            event = Deal(tuple(None if None in hand else hand for hand in hands))
        elif isinstance(event, Draw) and event.seat != seat:
            event = Draw(event.seat, change(event.seat, event.tile))
        changed.append(Shuffle(None) if isinstance(event, Shuffle) else event)
    return changed


@pytest.mark.parametrize(("preset", "seat"), [("club", 1), ("arena", 2), ("mil-2025", 3)])
def test_changing_unseen_tiles_changes_nothing(preset, seat):
    events, review = simulated(preset)
    expected = (
        [each for each in review.decisions if each.seat == seat],
        review.hands[0].splits[seat],
    )
    table = audit(Transcript(events)).hands[0]
    kept = [Counter(TILES[kind] for kind in player.known()) for player in table.players]
    wall = [tile for kind, tile in enumerate(TILES) for _ in range(4 - table.copies_seen[kind])]
    Random(0).shuffle(wall)
    shown = {(event.seat, event.tile) for event in events if isinstance(event, Discard)}
    shown |= {(p.seat, TILES[k]) for p in table.players for meld in p.melds for k in meld.kinds}

    def swapped(at, tile):
        is_hidden = at != table.winner and kept[at][tile] and (at, tile) not in shown
        return wall.pop() if is_hidden else tile

    other = with_hidden(events, seat, swapped)
    assert audit(Transcript(other)).verdict == "clean"
    assert sum(one != two for one, two in zip(events, other, strict=True)) > 2
    assert len(expected[0]) > 3
    assert seen_by(seat, other) == expected
    assert seen_by(seat, with_hidden(events, seat, lambda *_: None)) == expected


@pytest.mark.parametrize("preset", PRESETS)
def test_the_expert_follows_the_review_and_results_add_up(preset):
    events, review = simulated(preset)
    assert {each.cost for each in review.decisions if each.seat == 0} == {0}
    assert review.players[2].mistakes > 0
    for seat, player in enumerate(review.players):
        own, split = [each for each in review.decisions if each.seat == seat], player.split
        assert split.result == events[-1].totals[seat]
        assert split.deal + split.draws + split.play == pytest.approx(split.result)
        assert split.play == pytest.approx(-sum(each.cost for each in own))
        costs = sorted((each.cost for each in own if each.mistake), reverse=True)
        assert [each.cost for each in player.costliest] == costs[:5]
    for each in review.decisions:
        assert (each.reason is not None) == each.mistake == (each.cost > 0 and not each.too_close)
        assert each.played == events[each.step - 1] or each.played == Pass(each.seat)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review) == review


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_declared_win_is_worth_what_the_reference_pays_under_any_rules(seed):
    game = games.game(seed)
    won = [(number, hand) for number, hand in enumerate(game.hands, 1) if hand.winner is not None]
    number, hand = min(won, key=lambda pair: len(pair[1].events))
    found = review_hand(game.audit(), number).decisions
    wins = [c.points for c in found[-1].choices if c.move == found[-1].played == Win(hand.winner)]
    assert wins == [hand.referee.payments(game.base)[hand.winner]]
    assert all(0 <= choice.chance <= 1 for each in found for choice in each.choices)


def test_many_ways_to_a_dearer_hand_are_not_counted_twice():
    """Each of several draws leads to seven pairs with quads, which wins seldom but pays most."""
    found = review_hand(games.game(9).audit(), 2).decisions
    [decision] = [each for each in found if each.step == 186]
    assert all(0.1 < choice.chance <= 1 for choice in decision.choices)


def test_an_early_plain_win_should_have_held_out_for_baotou():
    [decision] = decisions(TAKEN)
    assert (decision.step, decision.played, decision.best) == (4, Win(0), Discard(0, "N"))
    assert decision.cost > 5
    assert decision.reason.en.startswith("Play on with baotou")
    assert decision.reason.zh.endswith(f"{decision.choices[0].points:.2f} 分，现在胡是 6 分。")


def test_a_declined_win_is_explained_by_its_worth_where_playing_on_nearly_always_wins():
    played = "deal:123m456m789m123pPP 0-P 1=E 2=E 3=E 0+N 0-N"
    reason = decisions(played, EXHAUSTED)[-1].reason
    assert reason.zh.startswith("有 24 分就该胡") and "平均只值 12." in reason.zh


def test_a_win_declined_with_no_draw_to_come_was_the_last_chance():
    idle = iter([tile for tile in (*TILES[15:30], "C") for _ in range(4)])
    others = [" ".join(f"{seat}={next(idle)}" for seat in (1, 2, 3)) for _ in range(15)]
    rounds = [f"{each} 0+{(tile := next(idle))} 0-{tile}" for each in others[1:]]
    found = decisions("deal:123m456m789m12pNN6p 0-6p", *rounds, others[0], "0+3p 0-3p", EXHAUSTED)
    assert found[-1].reason.zh == "有 6 分就该胡，不胡就再没有机会了。"


def test_a_third_claim_is_dearer_where_it_makes_a_link():
    played = (
        "deal:?:13m13p46s789s55mEN 0-2m 1chi:2m:13m 1-E 2=9m 3=9m 0=2p 1chi:2p:13p 1-N 2=9p 3=9p "
        "0=5s 1chi:5s:46s 1-9s exhausted"
    )
    [liable, free] = [
        next(
            each for each in decisions(played, **rules) if each.played == Chi(1, "5s", ("4s", "6s"))
        )
        for rules in ({}, {"liability_claims": []})
    ]
    claimed = [next(c for c in d.choices if c.move == d.played) for d in (liable, free)]
    assert claimed[0].points < claimed[1].points - 0.3
    assert (liable.best, liable.mistake) == (Pass(1), True)
    assert "liable" in liable.reason.en and "承包" in liable.reason.zh


@pytest.mark.parametrize(
    ("played", "best", "said"),
    [
        ("deal:123m456m789m13p11s4p 0-4p", "discard 1p", "12 tiles to win on, not 8"),
        ("deal:123m456m789m34p11sN 0-3p", "discard N", "waiting, with 12 tiles"),
        ("deal:123m456m789m123pPP 0win", "float P", "Float the wildcard"),
        ("deal:123m456m789mEEEPE 0win", "kong E", "Kong first"),
        ("deal:123m456m789m34p11s5p 0-5p", "win", "Take the 6 points"),
        ("deal:?:123m456m11p78s55sN 0-1p 1+", "pung 1p", "then discard N"),
    ],
)
def test_reasons(played, best, said):
    decision = decisions(played, EXHAUSTED)[0]
    assert decision.best_name.en == best
    assert said in decision.reason.en


TWO_CHIS = "0-2m 1chi:2m:13m 1-E 2=9m 3=9m 0=2p 1chi:2p:13p 1-N 2=9p 3=9p 0=5s"


@pytest.mark.parametrize("claims", [["chi"], []])
def test_advice_to_make_a_third_claim_mentions_the_liability(claims):
    played = f"deal:?:13m13p46s789sP1sEN {TWO_CHIS} 1+"
    decision = decisions(played, EXHAUSTED, liability_claims=claims)[-1]
    assert decision.best == Chi(1, "5s", ("4s", "6s"))
    assert ("liability" in decision.reason.en) == ("承包" in decision.reason.zh) == bool(claims)


@pytest.mark.parametrize(
    ("claims", "said"), [(["chi"], "吃同一家"), (["chi", "pung"], "吃碰同一家")]
)
def test_a_warning_of_liability_names_only_the_claims_that_count(claims, said):
    played = f"deal:?:13m13p46s789s55mEN {TWO_CHIS} 1chi:5s:46s 1-9s"
    found = decisions(played, EXHAUSTED, liability_claims=claims)
    assert found[-2].reason.zh.startswith(said)


@pytest.mark.parametrize(
    ("discard", "said"), [("1m", "Go for ten honours"), ("E", "Ten honours pay more with the wild")]
)
def test_only_a_player_who_left_ten_honours_is_told_to_go_for_them(discard, said):
    [decision] = decisions(f"deal:19m19pEESSWNCFFP 0-{discard}", EXHAUSTED, ten_honours=True)
    assert decision.best == Discard(0, "P")
    assert decision.reason.en.startswith(said)


def test_alike_tiles_are_too_close_to_call():
    for tile in "EN":
        [decision] = decisions(f"deal:123m456m79m34p11sEN 0-{tile}", EXHAUSTED)
        assert (decision.cost, decision.mistake, decision.best) == (0, False, decision.played)
    [decision] = decisions("deal:123m456m79m34p11s9pN 0-9p", EXHAUSTED)
    assert (decision.mistake, decision.reason) == (False, None)


@pytest.mark.parametrize(
    ("then", "found"),
    [
        ("1+", [(4, Pass(1)), (4, Pass(2))]),
        ("2pass 1+", [(4, Pass(1)), (5, Pass(2))]),
        ("1chi:5s:46s", [(4, Pass(2)), (5, Chi(1, "5s", ("4s", "6s")))]),
        ("2pung:5s", [(5, Pung(2, "5s"))]),  # seat 1 may have called a chi
    ],
)
def test_a_pass_is_reviewed_only_where_it_is_certain(then, found):
    played = f"deal:?:123m456m11p46sESN:123p456p99m55sESN 0-5s {then}"
    assert [(each.step, each.played) for each in decisions(played, EXHAUSTED)] == found


def test_a_hand_in_play_or_voided_is_not_reviewed():
    assert decisions(f"{DECLINABLE} 0-N") == []
    assert decisions(TAKEN, ruling("void_hand", hand=1)) == []


def test_a_seat_is_reviewed_only_while_its_tiles_are_known():
    review = review_match(audited(f"{DECLINABLE} 0-1p 1=E 2=E 3=E 0=S", EXHAUSTED))
    assert [each.played for each in review.decisions] == [Discard(0, "1p")]
    assert review.hands[0].splits == [None] * 4


def test_a_corrected_move_is_reviewed_in_place_of_the_recorded_one():
    amended = ruling("amend", edits=(Edit("replace", 4, events=(Discard(0, "N"),)),))
    [decision] = decisions(f"{DECLINABLE} 0-1m", EXHAUSTED, amended)
    assert (decision.played, decision.cost) == (Discard(0, "N"), 0)


def test_a_decision_follows_its_player_to_another_seat():
    review = review_match(audited(TAKEN, ruling("swap_seats", hand=1, seats=(0, 2))))
    assert [(each.seat, each.player) for each in review.players[2].costliest] == [(0, 2)]
    assert [split and split.result for split in review.hands[0].splits] == [None, None, 6, None]


def test_an_empty_seat_neither_pays_nor_wins():
    [of_four] = decisions(TAKEN)
    [of_three] = decisions(f"{DECLINABLE} 0win", ruling("empty_seat", hand=1, seat=3))
    wins = [next(c for c in d.choices if c.move == Win(0)).points for d in (of_four, of_three)]
    assert wins == [6, 4]
