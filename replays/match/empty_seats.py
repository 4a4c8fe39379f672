"""Which of a match's listed players have an empty seat, and for which hands."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from events.review import Ruling, Substitution
from events.transcript import Event
from replays.engine.addresses import Address
from replays.engine.vacancies import Vacancies, Vacancy
from replays.match.swaps import Swaps

NEVER: Final = 10**9


class Absence(NamedTuple):
    """By the ruling at `step`, nobody plays for `player` from `first_hand` up to hand `until`."""

    step: int
    player: int
    first_hand: int
    until: int = NEVER


def emptied(ruling: Ruling) -> bool:
    """Whether it empties the seat of the listed player `seat` from `empty_from` or `hand` on."""
    return ruling.kind == "empty_seat" or ruling.empty_from is not None


class EmptySeats:
    """A substitution takes a seat again from its own hand on, though it was arranged earlier.

    `first_hands` gives the hand of each standing ruling that empties a seat, by its step.
    """

    def __init__(self, events: Sequence[Event], first_hands: Mapping[int, int]) -> None:
        self.absences: list[Absence] = []
        self._taken_from: list[list[int]] = [[], [], [], []]  # substitutes' first hands, by player
        for step, event in enumerate(events if first_hands else (), 1):
            if isinstance(event, Substitution):
                self._end(event.seat, event.hand)
                earlier = [hand for hand in self._taken_from[event.seat] if hand < event.hand]
                self._taken_from[event.seat] = [*earlier, event.hand]
            elif isinstance(event, Ruling) and step in first_hands:
                self._begin(Absence(step, event.seat or 0, first_hands[step]))

    def absent(self, hand: int) -> list[int]:
        return sorted(each.player for each in self.absences if each.first_hand <= hand < each.until)

    @property
    def left(self) -> list[int]:
        """Those whose seat stays empty to the end."""
        return self.absent(NEVER - 1)

    def left_from(self, player: int) -> int | None:
        """The hand from which this player's seat stays empty to the end."""
        lasting = (a.first_hand for a in self.absences if (a.player, a.until) == (player, NEVER))
        return min(lasting, default=None)

    @property
    def never_played(self) -> list[int]:
        return [a.player for a in self.absences if (a.first_hand, a.until) == (1, NEVER)]

    def too_few(self) -> tuple[int, int] | None:
        """The first hand with fewer than three players, and the step of the ruling behind that."""
        for hand in sorted(each.first_hand for each in self.absences):
            steps = sorted(a.step for a in self.absences if a.first_hand <= hand < a.until)
            if len(steps) > 1:
                return hand, steps[1]
        return None

    def vacancies(self, swaps: Swaps) -> Vacancies:
        """By seat. An empty seat moves with a swap, as its player would have."""
        found = []
        for each in self.absences:
            moves = [hand for hand in swaps.first_hands if each.first_hand < hand < each.until]
            for first, until in zip([each.first_hand, *moves], [*moves, each.until], strict=True):
                step = each.step if first == each.first_hand else 0
                found.append(Vacancy(swaps.seated(first).index(each.player), first, until, step))
        return tuple(found)

    def _begin(self, absence: Absence) -> None:
        player, hand = absence.player, absence.first_hand
        if player in self.absent(hand):
            return
        until = min((first for first in self._taken_from[player] if first > hand), default=NEVER)
        self.absences = [
            each
            for each in self.absences
            if each.player != player or not hand < each.first_hand < until
        ]
        self.absences.append(absence._replace(until=until))

    def _end(self, player: int, hand: int) -> None:
        self.absences = [
            each._replace(until=min(each.until, hand)) if each.player == player else each
            for each in self.absences
            if each.player != player or each.first_hand < hand
        ]


NO_EMPTY_SEATS: Final = EmptySeats((), {})


def renumbered(first_hand: int, before: Sequence[Address], after: Sequence[Address]) -> int:
    """A seat's first empty hand, once a correction has put in or taken out earlier ones."""
    if first_hand > len(before) + 1:
        return first_hand
    played = set(before[: first_hand - 1])
    return max((number for number, hand in enumerate(after, 1) if hand in played), default=0) + 1
