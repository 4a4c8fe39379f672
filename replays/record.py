"""A match's entries in the order of play, with the hand that each belongs to."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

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
        addresses = map(itemgetter(0), reversed(self.entries))
        return dict(zip(addresses, range(len(self.entries) - 1, -1, -1), strict=True))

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
        return _with_hands(self._fold, max(0, hand - 1))


def rewound(fold: Fold) -> Fold:
    """A fold of uncorrected events as it stood before its last hand, sharing the earlier hands."""
    start = fold.hands[-1].start
    earlier = _with_hands(fold, len(fold.hands) - 1)
    earlier.incidents = [incident for incident in fold.incidents if incident[0] < start]
    earlier.reviews = [review for review in fold.reviews if review[0] < start]
    earlier.totals_first = fold.totals_first
    if fold.end_at < start:
        earlier.end, earlier.end_at = fold.end, fold.end_at
    return earlier


def _with_hands(fold: Fold, count: int) -> Fold:
    shorter = Fold(fold.rules, fold.base)
    shorter.hands = fold.hands[:count]
    shorter.table = shorter.hands[-1] if count else None
    return shorter
