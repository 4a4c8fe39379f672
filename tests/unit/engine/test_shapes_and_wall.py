"""The fast shape tests and the fast shuffle, against plain ones."""

import json
from random import Random

import pytest

from events.play import Dice, Shuffle
from events.tiles import TILES
from replays.rules import shapes, wall
from replays.rules.scoring import lacks_required_baotou, read_tiles
from tests.support.engine import reference
from tests.support.engine.games import SEEDS, some_rules
from tests.support.engine.hands import clean_hand
from tests.support.engine.reference import WILD
from tests.support.real_games import DATA, needs_real_games


def nearly_winning(random):
    """Sets or pairs from one suit or all, with some tiles then made wild or wrong."""
    kinds = random.choice([range(33), range(9), range(6, 12), range(24, 33)])
    size, pairs = random.choice([14, 14, 14, 11, 8, 5, 2]), random.random() < 0.3
    hand = [random.choice(kinds)] * 2
    while len(hand) < size:
        low = random.choice(kinds)
        hand += [low] * 2 if pairs else random.choice([[low] * 3, [low, low + 1, low + 2]])
    hand = [min(tile, 32) for tile in random.sample(hand, size)]
    changes = [WILD] * random.choice([0, 1, 1, 2, 2, 2, 3, 3, 4])
    changes += random.choices(kinds, k=random.randrange(3))
    hand = random.sample([*changes, *hand][:size], size)
    return hand if max(map(hand.count, hand)) <= 4 else nearly_winning(random)


@pytest.mark.parametrize("seed", SEEDS)
def test_shapes_and_multipliers_agree_with_trying_every_tile_for_every_wildcard(seed):
    random = Random(seed)
    for _ in range(10):
        *held, drawn = nearly_winning(random)
        before, rules = shapes.counted(held), some_rules(random)
        assert shapes.ready_as_sets(before) == reference.ready(held, "standard")
        assert shapes.ready_as_pairs(before) == reference.ready(held, "seven_pairs")
        chain = random.randrange(3), random.randrange(3)
        reading = read_tiles(rules, before, drawn, *chain, chain[0] > 0)
        wins = reading is not None and not lacks_required_baotou(rules, before, drawn)
        found = (reading.multiplier, dict(reading.patterns)) if wins else (0, {})
        assert found == reference.score(rules, held, drawn, *chain), (held, drawn)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_shuffle_is_a_plain_sort_by_key(seed):
    random = Random(seed)
    for _ in range(10):
        key, dealer = random.randbytes(32).hex(), random.randrange(4)
        dice = random.randint(1, 6), random.randint(1, 6)
        tiles = [TILES[kind] for kind in wall.broken_wall(key, dealer, dice)]
        assert tiles == reference.broken_wall(key, dealer, dice)


def test_replacements_come_from_the_tail():
    assert [wall.replacement_position(n, False) for n in range(4)] == [134, 135, 132, 133]
    assert [wall.replacement_position(n, True) for n in range(4)] == [135, 133, 131, 129]


@needs_real_games
def test_the_worked_shuffle_gives_its_wall_deal_and_draws():
    vector = json.loads((DATA / "shuffle-vector.json").read_text())
    seed, dealer, dice = vector["seed"], vector["dealer"], tuple(vector["dice"])
    assert wall.commitment(seed) == vector["commitment"]
    assert " ".join(TILES[kind] for kind in wall.built_wall(seed)) == vector["built_wall"]
    broken = wall.broken_wall(seed, dealer, dice)
    dealt = [" ".join(TILES[k] for k in wall.starting_hand(broken, dealer, s)) for s in range(4)]
    assert dealt == vector["hands"]
    tail = [TILES[broken[wall.replacement_position(n, False)]] for n in range(3)]
    assert tail == vector["first_replacements"].split()
    draws = enumerate(vector["first_draws"].split(), dealer + 1)
    moves = [f"{seat % 4}+{tile} {seat % 4}-{tile}" for seat, tile in draws]
    hand = clean_hand(f"hand:{dealer}", Shuffle(seed), Dice(dice), "1-9s", *moves)
    assert (hand.evidence, hand.unchecked) == ("seeded", [])
