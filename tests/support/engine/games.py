"""Whole games, played by the reference referee on walls rigged so that rare paths are common."""

import os
from collections import Counter
from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict, replace

from events import play
from events.tiles import TILES
from events.transcript import Transcript
from replays.match.state import audit
from replays.rules.options import PRESETS, Rules
from tests.support.engine import reference
from tests.support.engine.hands import PLAYERS
from tests.support.engine.reference import WILD, Referee

# CAISHEN_TEST_SCALE=100 makes a hunt of every property.
SCALE = int(os.environ.get("CAISHEN_TEST_SCALE", "1"))
SEEDS = range(20 * SCALE)
HANDS = 3

OPTIONS = {
    "wildcard": ["white", "white", "flipped"],
    "dealer_factors": [(1,), (8,), (2, 4, 8), (2, 3)],
    "seven_pairs": [(2, 4, 8, 16), (4, 16, 16, 16), (1, 3, 5, 7)],
    "no_wildcard_bonus": ["none", "seven_pairs", "any"],
    "kong_bonus": ["each", "last"],
    "float_implies_baotou": [False, True],
    "four_wildcards_bonus": [False, True],
    "ten_honours": [False, True],
    "cap": [None, None, 6, 16],
    "baotou_required": [False, False, True],
    "liability_claims": [(), ("chi",), ("pung", "kong"), ("chi", "pung", "kong")],
    "chi_limit": [None, None, 0, 2],
    "missed_pung": [False, True],
    "circle": ["float", "wildcard"],
    "circle_forces_discard": [False, True],
    "circle_allows_added_kong": [False, True],
    "kong_takes_stack": [False, True],
}


class Played(NamedTuple):
    events: list
    wall: list
    referee: Referee
    winner: int | None


class Game(NamedTuple):
    rules: Rules
    base: int
    hands: list[Played]

    def audit(self, hands=None):
        """Of the game as played, or of these lists of events in place of its hands."""
        hands = [hand.events for hand in self.hands] if hands is None else hands
        match = play.Match(PLAYERS, rules=asdict(self.rules), base=self.base)
        return audit(Transcript([match, *(event for hand in hands for event in hand)]))


def some_rules(random):
    if random.random() < 0.5:
        return random.choice(list(PRESETS.values()))
    return Rules(**{option: random.choice(values) for option, values in OPTIONS.items()})


def _rigged_wall(random, rules):
    """Alike tiles lie together, and one seat is dealt sets, pairs or honours, and wildcards."""
    theme = random.choice(
        ["sets", "sets", "pairs", "crowded", *["honours"] * (1 + 2 * rules.ten_honours)]
    )
    rank = {tile: random.random() for tile in TILES}
    pool = sorted(TILES * 4, key=lambda tile: rank[tile] + random.gauss(0, 0.25))
    if theme == "crowded":
        pool.sort(key=lambda tile: TILES.index(tile) + random.gauss(0, 5))
    flipped = pool[53] if rules.wildcard == "flipped" else None
    turn = random.randrange(4)
    dealt = [16 * block + 4 * turn + n for block in range(3) for n in range(4)] + [48 + turn]
    draws = range(53 + bool(flipped) + (turn - 1) % 4, 110, 4)
    wanted = {53: flipped} if flipped else {}
    if theme == "honours":
        wanted |= {at: random.choice(TILES[27:]) for at in [*dealt, *draws]}
    elif theme != "crowded":
        size = 2 if theme == "pairs" else 3
        groups = random.choices(TILES[:33], k=6)
        wanted |= {at: groups[n // size] for n, at in enumerate(dealt[:12])}
        wanted |= {at: random.choice(groups[:4]) for at in [*draws[:2], 133, 134, 135]}
        wanted |= dict.fromkeys(dealt[random.choice([10, 11, 11, 12, 13]) :], flipped or "P")
        wanted[random.choice(draws[:3])] = flipped or "P"
    wall = {}
    for at, tile in wanted.items():
        if tile in pool:
            pool.remove(tile)
            wall[at] = tile
    return [wall.get(at) or pool.pop(0) for at in range(136)]


def _choose(referee, random, haste):
    """Greedy for floats, kongs, claims and honours, and slow to take a win."""
    collects = min(referee.discards[referee.seat], default=27) >= 27 and referee.rules.ten_honours

    def appetite(move):
        held = referee.held[move.seat]
        if type(move) is play.Win:
            return 100 if referee.chain[move.seat] or referee.last == "discard" else haste
        if type(move) is play.Discard:
            tile = referee.number(move.tile)
            if move.announced or tile == WILD:
                return 150 if move.announced else 0.3
            return 200 if collects and tile >= 27 else 1 + 4 * (held.count(tile) == 1)
        if sum(tile >= 27 for tile in held) > 8:
            return 0.001
        return {play.Draw: 1, play.Kong: 150}.get(type(move), 3)

    moves = [move for move in [*referee.legal(), referee.next_draw()] if move]
    return random.choices(moves, [appetite(move) for move in moves])[0] if moves else None


def _hand(random, rules, base, dealer, streak):
    events = [play.Hand(dealer)]
    if random.random() < 0.25:
        seed, dice = random.randbytes(32).hex(), (random.randint(1, 6), random.randint(1, 6))
        events += [play.Shuffle(seed), play.Dice(dice)]
        wall = reference.broken_wall(seed, dealer, dice)
    else:
        wall = _rigged_wall(random, rules)
    referee, haste = Referee(rules, wall, dealer, streak), random.choice([1, 20, 500])
    events.append(play.Deal(tuple(map(tuple, referee.dealt))))
    events += [play.Flip(referee.flipped)] if referee.flipped else []
    while move := _choose(referee, random, haste):
        if type(move) is play.Win:
            held = [referee.face(tile) for tile in referee.held[move.seat]]
            drawn = held.pop() if referee.last == "draw" else None
            events.append(replace(move, hand=tuple(held), tile=drawn))
            events.append(play.Score(tuple(referee.payments(base)), referee.worth()))
            return Played(events, wall, referee, move.seat)
        events.append(move)
        referee.play(move)
    return Played([*events, play.Exhausted(), play.Score((0, 0, 0, 0))], wall, referee, None)


@cache
def game(seed):
    random = Random(seed)
    rules, base = some_rules(random), random.choice([1, 1, 5])
    dealer, streak, hands = random.randrange(4), 1, []
    for _ in range(HANDS):
        hands.append(_hand(random, rules, base, dealer, streak))
        stays = hands[-1].winner in (None, dealer)
        dealer, streak = (dealer, streak + 1) if stays else (hands[-1].winner, 1)
    return Game(rules, base, hands)


def as_result(hand, with_tiles):
    """The hand as one `result`, between its `hand` and its `score`."""
    referee, seat = hand.referee, hand.winner
    result = play.Result(seat)
    if seat is not None:
        held, chain = referee.held[seat], Counter(referee.chain[seat])
        links = tuple(pair for pair, claims in referee.fed.items() if claims >= 3)
        result = replace(result, links=links, wildcards=held.count(WILD))
        if referee.last == "discard":
            result = replace(result, shape="ten_honours", white=WILD in referee.discards[seat])
        else:
            shown = {"hand": tuple(TILES[tile] for tile in held[:-1]), "tile": TILES[held[-1]]}
            facts = shown if with_tiles else _facts(referee, held, chain)
            result = replace(result, kongs=chain["kong"], floats=chain["float"], **facts)
            result = replace(result, replacement=referee.replaced)
    return [hand.events[0], result, hand.events[-1]]


def _facts(referee, held, chain):
    links = chain["kong"], chain["float"], referee.replaced
    shape = next(iter(reference.score(referee.rules, held[:-1], held[-1], *links)[1]))
    quads = reference.quads(held) if shape == "seven_pairs" else 0
    return {"shape": shape, "quads": quads, "baotou": reference.ready(held[:-1], shape)}


def hidden(events, random):
    """A table-side record: any concealed tiles left out, but for the hand that wins."""
    share = random.choice([0.2, 0.6, 1])
    kept = []
    for event in events:
        unseen = random.random() < share
        if type(event) is play.Deal:
            hands = tuple(None if random.random() < share else hand for hand in event.hands)
            kept += [play.Deal(hands)] if any(hands) or not unseen else []
        elif type(event) is play.Draw or getattr(event, "kind", None) == "concealed":
            kept.append(replace(event, tile=None) if unseen else event)
        elif type(event) is not play.Shuffle:
            kept.append(event)
    return kept
