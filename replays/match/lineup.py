"""Who played for each of a match's four listed players, and who is credited with the result."""

from bisect import bisect_right
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from events.play import Match
from events.review import ReviewEvent, Substitution


class Person(NamedTuple):
    name: str
    id: str | None


class Lineup:
    """A later substitution overrides an earlier one, which is how a mistaken one is put right."""

    def __init__(self, match: Match, reviews: Iterable[tuple[int, ReviewEvent]]) -> None:
        self.listed = list(map(Person, match.players, match.player_ids or (None,) * 4))
        self.substitutions = [(s, each) for s, each in reviews if isinstance(each, Substitution)]
        self.credited = self.listed.copy()
        # For each listed player, who took over from which hand, earliest first.
        self._spells = [[(0, person)] for person in self.listed]
        for _, each in self.substitutions:
            person, spells = Person(each.name, each.player_id), self._spells[each.seat]
            while spells[-1][0] >= each.hand:
                spells.pop()
            spells.append((each.hand, person))
            if each.credited:
                self.credited[each.seat] = person

    def playing(self, listed: int, hand: int) -> Person:
        spells = self._spells[listed]
        return spells[bisect_right(spells, max(hand, 1), key=itemgetter(0)) - 1][1]

    def occupants(self, listed: int) -> list[Person]:
        """Everyone who has been named for this player's place, the credited one first."""
        spells = [person for _, person in self._spells[listed]]
        return list(dict.fromkeys([self.credited[listed], *spells]))

    @property
    def uncredited_ids(self) -> tuple[str, ...]:
        """Those who may have played some hands, but have no result here."""
        ids = {person.id for person in self.listed} | {s.player_id for _, s in self.substitutions}
        return tuple(sorted(filter(None, ids - {person.id for person in self.credited})))
