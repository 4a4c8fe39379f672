"""Why tiles do not win or are not baotou, against trying every exchange and every draw."""

import random
from collections import Counter
from itertools import chain, combinations, combinations_with_replacement

import pytest

from events.play import Result
from events.tiles import KIND, TILES
from replays.rules.options import PRESETS
from replays.views.calculator import calculate
from tests.support.engine.hands import judged, tiles
from tests.support.engine.reference import SHAPES, WILD, complete, is_run, ready


def wins(hand):
    return any(complete(hand, shape) for shape in SHAPES)


def is_group(group):
    """Whether two or three tiles are a pair or a set, for some meaning of their wildcards."""
    real = [tile for tile in group if tile != WILD]
    if len(set(real)) <= 1:
        return True
    fillings = combinations_with_replacement(range(WILD), len(group) - len(real))
    return len(group) == 3 and any(is_run([*real, *more]) for more in fillings)


def exchanges(hand, count):
    """The hand with any `count` of its tiles turned into wildcards."""
    return {(*kept, *[WILD] * count) for kept in combinations(sorted(hand), len(hand) - count)}


def small_hands():
    """Every hand of four tiles and a draw, from the end of a suit, two honours and the wildcard."""
    kinds = [5, 6, 7, 8, 9, 27, 28, WILD]
    for before in combinations_with_replacement(kinds, 4):
        yield from ((before, drawn) for drawn in kinds if before.count(drawn) < 4)


def spoilt_wins():
    """Winning hands of every size, with up to three tiles exchanged at random."""
    chance = random.Random(16)
    for _ in range(400):
        kinds = chance.choice([range(WILD), range(9)])
        if chance.random() < 0.25:
            hand = chance.choices(kinds, k=7) * 2
        else:
            hand = [chance.choice(kinds)] * 2
            for low in chance.choices(kinds, k=chance.choice([0, 2, 3, 4, 4, 4])):
                run = [low, low + 1, low + 2]
                hand += run if is_run(run) and chance.random() < 0.7 else [low] * 3
        chance.shuffle(hand)
        changed = chance.choices(kinds, k=chance.randrange(3)) + [WILD] * chance.randrange(2)
        hand = [*hand[len(changed) :], *changed][: len(hand)]
        chance.shuffle(hand)
        if max(Counter(hand).values()) <= 4:
            yield tuple(hand[1:]), hand[0]


def numbers(names):
    return [KIND[name] for name in names]


def check_split(why, held, is_whole):
    """It uses each tile once, its groups are as it says, and no split has fewer strays."""
    whole = [numbers(group.tiles) for group in why.groups]
    failing = [numbers([*group.tiles, *group.strays]) for group in why.failing]
    assert sorted(chain(*whole, *failing)) == sorted(held)
    assert all(map(is_group, whole))
    assert not any(map(is_group, failing))
    pairs = sum(len(group) == 2 for group in whole + failing)
    assert pairs in (len(held) % 3 // 2, len(held) / 2 if len(held) >= 12 else None)
    for group in why.failing:
        kept = numbers(group.tiles)
        assert len(kept) + len(group.strays) == {"pair": 2, "set": 3}[group.kind]
        assert is_group(kept + [WILD] * len(group.strays))
        fitting = [tile for tile in range(WILD) if held.count(tile) < 4 and is_group([*kept, tile])]
        assert numbers(group.needs) == ((fitting or [WILD]) if len(group.strays) == 1 else [])
    strays = sum(len(group.strays) for group in why.failing)
    assert strays > 0
    assert not any(map(is_whole, exchanges(held, strays - 1)))


@pytest.mark.parametrize("hands", [small_hands, spoilt_wins])
def test_the_split_is_the_nearest_and_the_waits_are_every_draw_that_wins(hands):
    seen = Counter()
    for before, drawn in hands():
        names = [TILES[tile] for tile in before]
        found = calculate(PRESETS["club"], names, [TILES[drawn]], 0, 0, "en")
        why, shape = found.why, found.patterns[0].name if found.patterns else None
        if shape and ready(before, shape):
            assert why is None
            continue
        waits = [tile for tile in range(34) if before.count(tile) < 4 and wins([*before, tile])]
        assert numbers(why.waits) == waits
        assert why.kind == ("not_baotou" if wins([*before, drawn]) else "no_win")
        if why.kind == "no_win":
            check_split(why, [*before, drawn], wins)
            strays = [stray for group in why.failing for stray in group.strays]
            assert strays == [TILES[drawn]] or not waits
        elif WILD in before:
            check_split(why, sorted(before)[:-1], lambda rest, s=shape: ready([*rest, WILD], s))
        else:
            assert (why.groups, why.failing, "no wildcard" in why.text) == ([], [], True)
        seen[why.kind, bool(why.failing)] += 1
    assert len(seen) == 3
    assert min(seen.values()) >= 20


def test_seven_pairs_that_were_ready_only_as_sets_say_so():
    found = calculate(PRESETS["club"], tiles("112233m444p567sP"), ["5s"], 0, 0, "en")
    assert (found.multiplier, found.why) == (2, None)
    found = calculate(PRESETS["club"], tiles("112233m444p555pP"), ["5p"], 0, 0, "en")
    assert (found.multiplier, "ready as sets" in found.why.text) == (4, True)


def why_of(*parts, **rules):
    [finding] = judged(*parts, **rules).findings
    return finding.code, finding.why


@pytest.mark.parametrize(
    "record",
    ["0-1s 1+ 1win:123m456p78sEEE11p:N", Result(1, hand=tiles("123m456p78sEEE11p"), tile="N")],
)
def test_a_false_win_names_the_group_that_fails(record):
    code, why = why_of(record)
    assert (code, why.waits) == ("false_win", ["6s", "9s", "P"])
    assert "7s 8s N is no set: it needs 6s or 9s in place of N." in why.text


def test_a_flipped_wildcard_and_the_white_dragon_go_by_their_printed_faces():
    _, why = why_of("flip:9s 0-1s 1+ 1win:123m456p78sEEE11p:N", wildcard="flipped")
    assert (why.wildcard, why.failing[0].needs, why.waits) == ("9s", ["6s", "P"], ["6s", "P", "9s"])


def test_a_win_that_needed_baotou_says_why_it_is_not():
    code, why = why_of("0-1s 1+ 1win:123m456p78sEEE1pP:1p", baotou_required=True)
    assert (code, why.kind, why.waits) == ("baotou_required", "not_baotou", [])
    assert [(group.tiles, group.strays) for group in why.failing] == [(["7s", "8s"], ["1p"])]


def test_a_plain_win_paid_as_baotou_says_why_it_is_not():
    win = Result(1, hand=tiles("123m456p789sEEE1p"), tile="P")
    code, why = why_of(win, "score:-4:8:-2:-2")
    assert (code, "no wildcard in the hand before the draw" in why.text) == ("score_mismatch", True)
    assert why_of(win, "score:-1:3:-1:-1") == ("score_mismatch", None)
