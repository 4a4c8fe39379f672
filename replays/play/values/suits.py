"""Tables for one suit's tiles, made when first needed. A mask has a bit for each rank."""

from itertools import count as count_from
from typing import Final

from replays.rules.shanten import Counts, Reach, suit_reach

RANKS: Final = 9
SLOTS: Final = 10  # of a `Reach`
MAX_SUITS: Final = 30_000  # kept at once; each takes about 1.5 kB

BITS: Final = [[rank for rank in range(RANKS) if mask >> rank & 1] for mask in range(1 << RANKS)]

_SUITS: Final[dict[Counts, "Suit"]] = {}
_NUMBERS: Final[dict[Reach, int]] = {}
_SERIALS: Final = count_from()


class Suit:
    """Nine counts, or six for the honours. Suits with the same `reach` share its `number`."""

    def __init__(self, counts: Counts) -> None:
        self.counts = list(counts)
        self.reach = _reach(self.counts)
        self.number = _number(self.reach)
        self.held = self.paired = self.odd = self.pairs = self.singles = 0
        for rank, count in enumerate(self.counts):
            self.held |= (1 if count > 0 else 0) << rank
            self.paired |= (1 if count > 1 else 0) << rank
            self.odd |= (count & 1) << rank
            self.pairs += count >> 1
            self.singles += count & 1
        held = self.held if len(counts) == RANKS else 0
        below, above = held << 1 & 511, held >> 1
        # The ranks that make a run with two held tiles, and those within two of a held tile.
        self.runs = below & below << 1 | below & above | above & above >> 1
        self.near = (below | below << 1 | above | above >> 1) & 511
        self._changed: list[Suit | None] = [None] * (2 * RANKS)
        self._useful: list[int] = []
        self._spare: list[int] = []

    def changed(self, rank: int, by: int) -> "Suit":
        """With one tile more, or one fewer."""
        place = rank if by > 0 else RANKS + rank
        suit = self._changed[place]
        if suit is None:
            counts = self.counts.copy()
            counts[rank] += by
            self._changed[place] = suit = suit_of(tuple(counts))
        return suit

    def useful(self, slots: int) -> int:
        """The ranks whose draw raises the reach in any of these slots."""
        if not self._useful:
            self._useful = self._compare(1)
        return _union(self._useful, slots)

    def spare(self, slots: int) -> int:
        """The ranks whose discard keeps the reach in one of these slots."""
        if not self._spare:
            self._spare = self._compare(-1)
        return _union(self._spare, slots)

    def _compare(self, by: int) -> list[int]:
        masks, gain = [0] * SLOTS, max(by, 0)
        for rank in range(len(self.counts)):
            if 0 <= self.counts[rank] + by <= 4:
                counts = self.counts.copy()
                counts[rank] += by
                reach = _reach(counts)
                for slot in range(SLOTS):
                    if reach[slot] - self.reach[slot] == gain:
                        masks[slot] = masks[slot] | 1 << rank
        return masks


def suit_of(counts: Counts) -> Suit:
    suit = _SUITS.get(counts)
    if suit is None:
        if len(_SUITS) >= MAX_SUITS:
            _SUITS.clear()
        _SUITS[counts] = suit = Suit(counts)
    return suit


def _reach(counts: list[int]) -> Reach:
    has_runs = len(counts) == RANKS
    return suit_reach(tuple(counts if has_runs else sorted(counts)), has_runs)


def _number(reach: Reach) -> int:
    """There are a few hundred reaches, so a number takes under 12 bits."""
    return _NUMBERS[reach] if reach in _NUMBERS else _NUMBERS.setdefault(reach, next(_SERIALS))


def _union(masks: list[int], slots: int) -> int:
    union = slot = 0
    while slots:
        if slots & 1:
            union |= masks[slot]
        slots >>= 1
        slot += 1
    return union
