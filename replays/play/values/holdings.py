"""A seat's concealed tiles: how far they are from each goal, and which tiles bring it nearer.

Tiles are numbered by role, and a mask has a bit for each. The distances are those of
`replays.rules.shanten`, found from tables because a search asks for a great many.
"""

from hashlib import sha256
from typing import Final

from mypy_extensions import mypyc_attr

from events.tiles import FIRST_HONOUR, KINDS
from replays.play.values.suits import BITS, RANKS, Suit, suit_of
from replays.rules.shanten import Reach, lacking_for_pairs, together
from replays.rules.shapes import WILD

FAR: Final = 20
REAL_TILES: Final = (1 << WILD) - 1
MAX_FITS: Final = 100_000

# Summed over a hand's tiles, these give it a key that fits a machine word.
KEYS: Final = [int.from_bytes(sha256(bytes([tile])).digest()[:6]) for tile in range(KINDS)]
_TILES: Final = [[[RANKS * suit + rank for rank in ranks] for ranks in BITS] for suit in range(4)]


@mypyc_attr(acyclic=True)
class Fit:
    """How four suits best share a goal: the real tiles it lacks, and each suit's slots in it."""

    def __init__(self, reaches: list[Reach], others: list[Reach], goal: int) -> None:
        whole = together(reaches[0], others[0])
        most = whole[goal]
        self.weakest = most - whole[goal - 2] if goal > 1 else 3  # the tiles of its poorest set
        self.lacking = 3 * (goal >> 1) + 2 * (goal & 1) - most
        self.slots = 0  # ten bits for each suit
        for suit in range(4):
            own, other = reaches[suit], others[suit]
            for slot in range(goal + 1):
                if slot & 1 <= goal & 1 and own[slot] + other[goal - slot] == most:
                    self.slots |= 1 << 10 * suit + slot


_FITS: Final[dict[int, tuple[Fit, Fit]]] = {}


@mypyc_attr(acyclic=True)
class Holding:
    """`sets` is how many are still to be made from these tiles.

    `to_sets` and `to_pairs` count the draws to a win in each shape. `to_ready` counts those to
    baotou as sets, and is -1 where a wildcard is left over to float.
    """

    def __init__(self, m: Suit, p: Suit, s: Suit, z: Suit, wild: int, sets: int, key: int) -> None:
        self.m, self.p, self.s, self.z = m, p, s, z
        self.wild = wild
        self.sets = sets
        self.key = key
        self.win, self.ready = _fits(m, p, s, z, sets)
        self.to_sets = self.win.lacking - wild
        self.to_ready = self.ready.lacking + 1 - wild
        self.to_pairs = self.to_ready_pairs = FAR
        if sets == 4:
            pairs = m.pairs + p.pairs + s.pairs + z.pairs
            singles = m.singles + p.singles + s.singles + z.singles
            self.to_pairs = lacking_for_pairs(7, pairs, singles) - wild
            self.to_ready_pairs = lacking_for_pairs(6, pairs, singles) + 1 - wild

    def to_win(self) -> int:
        return min(self.to_sets, self.to_pairs)

    def to_baotou(self) -> int:
        return min(self.to_ready, self.to_ready_pairs)

    def suit(self, tile: int) -> Suit:
        if tile < 2 * RANKS:
            return self.m if tile < RANKS else self.p
        return self.s if tile < FIRST_HONOUR else self.z

    def count(self, tile: int) -> int:
        return self.wild if tile == WILD else self.suit(tile).counts[tile % RANKS]

    def counts(self) -> list[int]:
        return [*self.m.counts, *self.p.counts, *self.s.counts, *self.z.counts, self.wild]

    def changed(self, tile: int, by: int) -> "Holding":
        """With one tile more, or one fewer."""
        key = self.key + by * KEYS[tile]
        if tile == WILD:
            return Holding(self.m, self.p, self.s, self.z, self.wild + by, self.sets, key)
        return self._with(tile, self.suit(tile).changed(tile % RANKS, by), self.sets, key)

    def melded(self, tiles: list[int]) -> "Holding":
        """Without these tiles of one suit, which went into a new meld."""
        suit, key = self.suit(tiles[0]), self.key
        for tile in tiles:
            suit = suit.changed(tile % RANKS, -1)
            key -= KEYS[tile]
        return self._with(tiles[0], suit, self.sets - 1, key)

    def useful(self, fit: Fit) -> int:
        """The real tiles whose draw brings that goal nearer."""
        slots = fit.slots
        return _joined(
            self.m.useful(slots & 1023),
            self.p.useful(slots >> 10 & 1023),
            self.s.useful(slots >> 20 & 1023),
            self.z.useful(slots >> 30),
        )

    def spare(self, fit: Fit) -> int:
        """The real tiles whose discard leaves that goal as near."""
        slots = fit.slots
        return _joined(
            self.m.spare(slots & 1023),
            self.p.spare(slots >> 10 & 1023),
            self.s.spare(slots >> 20 & 1023),
            self.z.spare(slots >> 30),
        )

    def held(self) -> int:
        return _joined(self.m.held, self.p.held, self.s.held, self.z.held)

    def paired(self) -> int:
        return _joined(self.m.paired, self.p.paired, self.s.paired, self.z.paired)

    def odd(self) -> int:
        return _joined(self.m.odd, self.p.odd, self.s.odd, self.z.odd)

    def runs(self) -> int:
        """The tiles that could be taken for a chi."""
        return _joined(self.m.runs & 511, self.p.runs & 511, self.s.runs & 511, 0)

    def near(self) -> int:
        """The tiles within two ranks of another that is held."""
        return _joined(self.m.near, self.p.near, self.s.near, 0)

    def _with(self, tile: int, suit: Suit, sets: int, key: int) -> "Holding":
        if tile < RANKS:
            return Holding(suit, self.p, self.s, self.z, self.wild, sets, key)
        if tile < 2 * RANKS:
            return Holding(self.m, suit, self.s, self.z, self.wild, sets, key)
        if tile < FIRST_HONOUR:
            return Holding(self.m, self.p, suit, self.z, self.wild, sets, key)
        return Holding(self.m, self.p, self.s, suit, self.wild, sets, key)


def holding_of(counts: list[int]) -> Holding:
    m, p, s, z = [suit_of(tuple(counts[at : min(at + RANKS, WILD)])) for at in (0, 9, 18, 27)]
    key = sum([count * KEYS[tile] for tile, count in enumerate(counts)])
    return Holding(m, p, s, z, counts[WILD], sum(counts) // 3, key)


def tiles_of(mask: int) -> list[int]:
    tiles = _TILES[0][mask & 511] + _TILES[1][mask >> 9 & 511]
    tiles.extend(_TILES[2][mask >> 18 & 511])
    tiles.extend(_TILES[3][mask >> 27])
    return tiles


def distance(holding: Holding, baotou_required: bool) -> int:
    """How many useful draws the tiles held between turns are from a win that the rules allow."""
    return holding.to_baotou() + 1 if baotou_required and holding.wild else holding.to_win()


def useful_tiles(holding: Holding, baotou_required: bool) -> int:
    """The draws that lower `distance`, the wildcard among them."""
    if holding.to_baotou() == 0:
        return REAL_TILES | 1 << WILD
    if baotou_required and holding.wild:
        fit, by_sets, by_pairs = holding.ready, holding.to_ready, holding.to_ready_pairs
    else:
        fit, by_sets, by_pairs = holding.win, holding.to_sets, holding.to_pairs
    useful = holding.useful(fit) if by_sets <= by_pairs else 0
    if by_pairs <= by_sets:
        useful |= holding.odd()
    return useful if baotou_required and not holding.wild else useful | 1 << WILD


def centrality(tile: int) -> int:
    """0 for an honour, 1 for a one or nine, 2 for a two or eight, and 3 for the rest."""
    rank = tile % RANKS
    return 0 if tile >= FIRST_HONOUR else min(3, min(rank, 8 - rank) + 1)


def _joined(m: int, p: int, s: int, z: int) -> int:
    return m | p << 9 | s << 18 | z << 27


def _fits(m: Suit, p: Suit, s: Suit, z: Suit, sets: int) -> tuple[Fit, Fit]:
    """To a win as sets, and to the sets alone."""
    key = (((m.number << 12 | p.number) << 12 | s.number) << 12 | z.number) << 3 | sets
    fits = _FITS.get(key)
    if fits is not None:
        return fits
    if len(_FITS) >= MAX_FITS:
        _FITS.clear()
    reaches = [m.reach, p.reach, s.reach, z.reach]
    low, high = together(m.reach, p.reach), together(s.reach, z.reach)
    others = [
        together(p.reach, high),
        together(m.reach, high),
        together(z.reach, low),
        together(s.reach, low),
    ]
    made = Fit(reaches, others, 2 * sets + 1), Fit(reaches, others, 2 * sets)
    _FITS[key] = made
    return made
