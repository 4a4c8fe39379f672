"""The search's tables against the plain count of `shanten`, and the bot that is built on them."""

from random import Random

import pytest

from events.play import Chi, Discard, Pass, Pung, Win
from replays.play import dealer, efficient
from replays.play.seat_view import seat_view
from replays.play.values.holdings import distance, holding_of, tiles_of, useful_tiles
from replays.rules import shanten
from replays.rules.shapes import WILD, counted
from tests.support.engine.hands import audited


def some_hand(random, size):
    """From a part of the wall, so that near wins are common."""
    first = random.randrange(24)
    pool = [*range(first, min(first + random.choice([9, 14, 30]), WILD)), WILD] * 4
    return counted(random.sample(pool, size))


def changed(counts, tile, by):
    return tuple(count + by * (role == tile) for role, count in enumerate(counts))


@pytest.mark.parametrize("size", [1, 4, 7, 10, 13])
def test_distances_and_useful_tiles_are_those_of_the_plain_count(size):
    random = Random(size)
    for _ in range(100):
        counts = some_hand(random, size)
        holding, missing = holding_of(counts), shanten.missing(tuple(counts))
        assert distance(holding, False) == missing
        assert max(0, holding.to_baotou()) == shanten.to_baotou(tuple(counts))
        drawable = [tile for tile in range(34) if counts[tile] < 4]
        nearer = [t for t in drawable if shanten.missing(changed(counts, t, 1)) < missing]
        assert [t for t in tiles_of(useful_tiles(holding, False)) if t in drawable] == nearer


def test_a_spare_tile_is_one_whose_discard_sets_nothing_back():
    random = Random(0)
    for _ in range(200):
        counts = some_hand(random, 11)
        holding, missing = holding_of(counts), shanten.missing(tuple(counts))
        held = [tile for tile in range(WILD) if counts[tile]]
        spare = [t for t in held if shanten.missing(changed(counts, t, -1)) == missing]
        assert tiles_of(holding.spare(holding.win)) == spare


@pytest.mark.parametrize(
    ("played", "seat", "move"),
    [
        ("deal:123m456m789m13p11s4p", 0, Discard(0, "1p")),  # 2p or 5p, not only 2p
        ("deal:123m456m789m123pPC", 0, Win(0)),  # and no holding out
        ("deal:?:123m456m11p79s5sEN 0-1p", 1, Pung(1, "1p")),
        ("deal:?:123m456m11p79s5sEN 0-8s", 1, Chi(1, "8s", ("7s", "9s"))),
        ("deal:?:123m456m11p79s5sEN 0-4m", 1, Pass(1)),
    ],
)
def test_the_efficient_bot(played, seat, move):
    table = audited(played).hands[0]
    assert efficient.choose(seat_view(table, seat), dealer.offers(table, seat)) == move
