"""A match's entries in the order of play, with the hand that each belongs to."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property

from replays.addresses import Address
from replays.directives import Entry
from replays.engine.fold import Fold


class Record:
    """A position is an index into `entries`; unlike an address, a correction can move it."""

    def __init__(self, entries: Sequence[tuple[Address, Entry]], fold: Fold) -> None:
        self.entries = entries
        self._fold = fold

    @cached_property
    def positions(self) -> dict[Address, int]:
        """A directive shares the address of the event before it, which is the one found."""
        return {self.entries[at][0]: at for at in range(len(self.entries) - 1, -1, -1)}

    @cached_property
    def hand_starts(self) -> list[int]:
        return [self.positions[table.start] for table in self._fold.hands]

    def hand_at(self, position: int) -> int:
        """The number of the hand that this position falls in; 0 before the first."""
        return bisect_right(self.hand_starts, position)

    def span(self, hand: int) -> range:
        """The positions of a hand, or for 0 of what comes before the first."""
        bounds = [0, *self.hand_starts, len(self.entries)]
        return range(bounds[hand], bounds[hand + 1])

    def fold_before(self, hand: int) -> Fold:
        """A fold that stands just before a hand, without replaying the hands before it."""
        fold = Fold(self._fold.rules, self._fold.base)
        fold.hands = self._fold.hands[: max(0, hand - 1)]
        fold.table = fold.hands[-1] if fold.hands else None
        return fold
