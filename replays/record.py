"""A match's entries in the order of play, with the hand that each belongs to."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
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
        return _before(self._fold, hand)

    def refold(self, entries: Sequence[tuple[Address, Entry]]) -> Fold:
        """The fold of other entries, which shares our finished hands if it starts as we do."""
        ours = self._fold
        start = self.hand_starts[-1] if _can_resume(ours) else 0
        if not start or entries[: start + 1] != self.entries[: start + 1]:
            return Fold(ours.rules, ours.base).run(entries)
        return _resumed(ours, lambda address: self.positions[address] < start).run(entries[start:])


def carried_on(earlier: Fold, events: Sequence[Entry]) -> Fold:
    """The fold of an uncorrected record, given that of its start."""
    if not _can_resume(earlier):
        return Fold(earlier.rules, earlier.base).run(enumerate(events, 1))
    step = earlier.hands[-1].start
    resumed = _resumed(earlier, lambda address: address < step)
    return resumed.run(enumerate(events[step - 1 :], step))


def _before(fold: Fold, hand: int) -> Fold:
    earlier = Fold(fold.rules, fold.base)
    earlier.hands = fold.hands[: max(0, hand - 1)]
    earlier.table = earlier.hands[-1] if earlier.hands else None
    return earlier


def _can_resume(fold: Fold) -> bool:
    return bool(fold.hands) and fold.end is None


def _resumed(fold: Fold, is_earlier: Callable[[Address], bool]) -> Fold:
    """As it stood before its last hand. That one is folded again, since readers share a fold."""
    resumed = _before(fold, len(fold.hands))
    resumed.incidents = [each for each in fold.incidents if is_earlier(each[0])]
    resumed.reviews = [each for each in fold.reviews if is_earlier(each[0])]
    return resumed
