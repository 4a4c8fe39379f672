"""A match's entries in the order of play, with the hand that each belongs to."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

from replays.engine.addresses import Address
from replays.engine.directives import Entry
from replays.engine.fold import Fold
from replays.engine.vacancies import Vacancies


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
        earlier = Fold(self._fold.rules, self._fold.base, self._fold.vacancies)
        earlier.hands = self._fold.hands[: max(0, hand - 1)]
        earlier.table = earlier.hands[-1] if earlier.hands else None
        return earlier

    def refold(self, entries: Sequence[tuple[Address, Entry]], vacancies: Vacancies) -> Fold:
        """The fold of other entries, which shares our finished hands if it starts as we do."""
        ours = self._fold
        start = self.hand_starts[-1] if ours.hands and ours.end is None else 0
        is_alike = vacancies == ours.vacancies and entries[: start + 1] == self.entries[: start + 1]
        if not start or not is_alike:
            return Fold(ours.rules, ours.base, vacancies).run(entries)
        resumed = self.fold_before(len(ours.hands))
        resumed.incidents = [each for each in ours.incidents if self.positions[each[0]] < start]
        resumed.reviews = [each for each in ours.reviews if self.positions[each[0]] < start]
        return resumed.run(entries[start:])
