"""The rules, written plainly and slowly, sharing no code with the engine.

Tiles are numbers from 0 to 33, and the wildcard is always WILD whatever its printed face.
"""

import hashlib
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, permutations
from math import prod

from events.play import Chi, Discard, Draw, Kong, Pung, Win
from events.tiles import KIND, TILES

WILD = 33
RESERVE = 20
SHAPES = ("seven_pairs", "standard")  # the first takes a tie


def built_wall(seed):
    keys = hashlib.shake_256(bytes.fromhex(seed)).digest(1088)
    return [TILES[i // 4] for i in sorted(range(136), key=lambda i: (keys[8 * i : 8 * i + 8], i))]


def broken_wall(seed, dealer, dice):
    side = (dealer + sum(dice) - 1) % 4
    start = (34 * ((4 - side) % 4) + 2 * min(dice)) % 136
    wall = built_wall(seed)
    return wall[start:] + wall[:start]


def is_run(tiles):
    low, middle, high = sorted(tiles)
    return high < 27 and low // 9 == high // 9 and (middle, high) == (low + 1, low + 2)


def _splits(tiles, pair):
    """Whether sorted tiles are sets, and one pair if asked for."""
    if not tiles:
        return not pair
    low = tiles[0]
    if pair and tiles[1:2] == [low] and _splits(tiles[2:], False):
        return True
    if tiles[1:3] == [low, low] and _splits(tiles[3:], pair):
        return True
    if low < 27 and low % 9 < 7 and low + 1 in tiles and low + 2 in tiles:
        rest = tiles[1:]
        rest.remove(low + 1)
        rest.remove(low + 2)
        return _splits(rest, pair)
    return False


@cache
def _forms(tiles, shape):
    real = [tile for tile in tiles if tile != WILD]
    for stand_ins in combinations_with_replacement(range(34), len(tiles) - len(real)):
        filled = sorted([*real, *stand_ins])
        if filled[::2] == filled[1::2] if shape == "pairs" else _splits(filled, shape == "whole"):
            return True
    return False


def complete(tiles, shape):
    if shape == "seven_pairs":
        return len(tiles) == 14 and _forms(tuple(sorted(tiles)), "pairs")
    return _forms(tuple(sorted(tiles)), "whole")


def ready(tiles, shape=None):
    if shape is None:
        return ready(tiles, "standard") or ready(tiles, "seven_pairs")
    if WILD not in tiles:
        return False
    rest = tuple(sorted(tiles)[:-1])
    return (
        _forms(rest, "sets") if shape == "standard" else len(rest) == 12 and _forms(rest, "pairs")
    )


def quads(tiles):
    counts = Counter(tile for tile in tiles if tile != WILD).values()
    spare = tiles.count(WILD) == 4 and all(count % 2 == 0 for count in counts)
    return sum(count == 4 for count in counts) + spare


def _no_wildcard(rules, tiles, shape):
    return 2 if WILD not in tiles and rules.no_wildcard_bonus in ("any", shape) else 1


def _capped(rules, factors):
    return min(prod(factors.values()), rules.cap or 10**99)


def score(rules, held, drawn, kongs=0, floats=0, replacement=None):
    """The multiplier, 0 for no win, and its patterns with the shape first."""
    tiles = [*held, drawn]
    wildcards = tiles.count(WILD)
    replacement = kongs > 0 if replacement is None else replacement
    if rules.baotou_required and wildcards and not ready(held):
        return 0, {}
    readings = [
        {
            shape: rules.seven_pairs[quads(tiles)] if shape == "seven_pairs" else 1,
            "baotou": 2 if ready(held, shape) or (floats and rules.float_implies_baotou) else 1,
            "float": 2**floats,
            "kong": 2 ** (kongs if rules.kong_bonus == "each" else replacement),
            "no_wildcard": _no_wildcard(rules, tiles, shape),
            "four_wildcards": 2 if rules.four_wildcards_bonus and wildcards + floats == 4 else 1,
        }
        for shape in SHAPES
        if complete(tiles, shape)
    ]
    if not readings:
        return 0, {}
    best = max(readings, key=lambda factors: prod(factors.values()))
    return _capped(rules, best), {name: n for name, n in best.items() if n > 1 or name in SHAPES}


def payments(rules, multiplier, winner, dealer, streak, links=(), base=1):
    factor = rules.dealer_factors[min(streak, len(rules.dealer_factors)) - 1]
    losers = [seat for seat in range(4) if seat != winner]
    owed = {s: base * multiplier * (factor if dealer in (s, winner) else 1) for s in losers}
    shares = {s: 2 if (s, winner) in links else 1 if (winner, s) in links else 0 for s in losers}
    if any(shares.values()):
        owed = {seat: share * sum(owed.values()) for seat, share in shares.items()}
    return [-owed[seat] if seat != winner else sum(owed.values()) for seat in range(4)]


class Referee:
    """One fully known hand, played from a wall of printed faces in drawing order."""

    def __init__(self, rules, wall, dealer, streak=1):
        self.rules, self.dealer, self.streak = rules, dealer, streak
        self.flipped = wall[53] if rules.wildcard == "flipped" else None
        self.live = wall[54 if self.flipped else 53 :]
        odd = list(range(135, 0, -2))
        tail = odd if rules.kong_takes_stack else [at for top in odd for at in (top - 1, top)]
        self.replacements = [wall[at] for at in tail]
        self.left = len(self.live)
        self.dealt = [[], [], [], []]
        for at in range(53):
            self.dealt[(dealer + (at // 4 if at < 48 else at)) % 4].append(wall[at])
        self.held = [[self.number(face) for face in hand] for hand in self.dealt]
        self.pungs, self.discards, self.chain, self.missed = ([[], [], [], []] for _ in range(4))
        self.melds, self.chis, self.fed = Counter(), Counter(), Counter()
        self.seat, self.last, self.tile = dealer, "draw", self.held[dealer][-1]
        self.replaced, self.circle = False, None

    def _swapped(self, face):
        return {self.flipped: "P", "P": self.flipped}.get(face, face) if self.flipped else face

    def number(self, face):
        return KIND[self._swapped(face)]

    def face(self, number):
        return self._swapped(TILES[number])

    def barred(self, seat):
        return self.circle not in (None, seat)

    def next_draw(self):
        if self.last == "kong":
            return Draw(self.seat, self.replacements[0])
        if self.last == "discard" and self.left > RESERVE:
            return Draw((self.seat + 1) % 4, self.live[0])
        return None

    def _without(self, seat, tile):
        rest = list(self.held[seat])
        rest.remove(tile)
        return rest

    def worth(self):
        """What the seat that just moved would win now; 0 if it may not."""
        seat, rules = self.seat, self.rules
        held, discards, chain = self.held[seat], self.discards[seat], self.chain[seat]
        if self.last == "draw":
            links = chain.count("kong"), chain.count("float")
            return score(rules, self._without(seat, self.tile), self.tile, *links, self.replaced)[0]
        tenth = self.last == "discard" and len(discards) == 10 and min(discards) >= 27
        if tenth and rules.ten_honours and not self.melds[seat]:
            factors = {"ten": 16 if WILD in discards else 8, "": _no_wildcard(rules, held, "ten")}
            return _capped(rules, factors)
        return 0

    def payments(self, base=1):
        links = [pair for pair in permutations(range(4), 2) if self.fed[pair] >= 3]
        return payments(self.rules, self.worth(), self.seat, self.dealer, self.streak, links, base)

    def legal(self):
        """Every move but a draw or a pass that some seat may make now."""
        moves = [Win(self.seat)] if self.worth() else []
        room = self.left - (2 if self.rules.kong_takes_stack else 1) >= RESERVE
        if self.last in ("draw", "claim"):
            moves += self._own_turn(self.seat, room)
        if self.last == "discard" and self.tile != WILD:
            for seat in range(4):
                if seat != self.seat and not self.barred(seat):
                    moves += self._claims(seat, room)
        return moves

    def allows(self, move):
        return move == self.next_draw() or move in self.legal()

    def _own_turn(self, seat, room):
        rules, held = self.rules, self.held[seat]
        forced = self.barred(seat) and rules.circle_forces_discard and self.last == "draw"
        may_add = rules.circle_allows_added_kong or not self.barred(seat)
        for tile in sorted(set(held)):
            if not forced or tile == self.tile:
                floats = tile == WILD and ready(self._without(seat, tile))
                yield Discard(seat, self.face(tile), floats or None)
            if room and tile != WILD and held.count(tile) == 4:
                yield Kong(seat, "concealed", self.face(tile))
            if room and may_add and tile in self.pungs[seat]:
                yield Kong(seat, "added", self.face(tile))

    def _claims(self, seat, room):
        rules, held, tile, face = self.rules, self.held[seat], self.tile, self.face(self.tile)
        if held.count(tile) >= 2 and not (rules.missed_pung and tile in self.missed[seat]):
            yield Pung(seat, face)
        if held.count(tile) == 3 and room:
            yield Kong(seat, "exposed", face)
        if seat == (self.seat + 1) % 4 and self.chis[seat] != rules.chi_limit:
            for own in combinations_with_replacement(sorted(set(held)), 2):
                if is_run([tile, *own]):
                    yield Chi(seat, face, (self.face(own[0]), self.face(own[1])))

    def play(self, move):
        seat, tile, held = move.seat, self.number(move.tile), self.held[move.seat]
        if self.last == "discard":
            for other in range(4):
                if other != self.seat and not self.barred(other):
                    self.missed[other].append(self.tile)
        if isinstance(move, Draw):
            self.replaced = self.last == "kong"
            (self.replacements if self.replaced else self.live).pop(0)
            self.left -= 2 if self.replaced and self.rules.kong_takes_stack else 1
            held.append(tile)
            self.missed[seat], self.last = [], "draw"
        elif isinstance(move, Discard):
            held.remove(tile)
            self.discards[seat].append(tile)
            floats = tile == WILD and move.announced is not False and ready(held)
            self.chain[seat] = [*self.chain[seat], "float"] if floats else []
            if floats or (tile == WILD and self.rules.circle == "wildcard"):
                self.circle = seat
            elif self.circle == seat:
                self.circle = None
            self.last = "discard"
        else:
            self._meld(move, seat, tile)
        self.seat, self.tile = seat, tile

    def _meld(self, move, seat, tile):
        kind = move.kind if isinstance(move, Kong) else type(move).__name__.lower()
        copies = {"pung": 2, "exposed": 3, "concealed": 4, "added": 1}
        for own in map(self.number, move.own) if kind == "chi" else [tile] * copies[kind]:
            self.held[seat].remove(own)
        self.melds[seat] += kind != "added"
        self.chis[seat] += kind == "chi"
        self.fed[seat, self.seat] += {"exposed": "kong"}.get(kind, kind) in (
            self.rules.liability_claims
        )
        if kind == "pung":
            self.pungs[seat].append(tile)
        if isinstance(move, Kong):
            self.chain[seat].append("kong")
        self.last = "kong" if isinstance(move, Kong) else "claim"
