"""Who played for each of a match's four listed players, and who is credited with the result."""

from collections.abc import Iterable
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
        for _, each in self.substitutions:
            if each.credited:
                self.credited[each.seat] = Person(each.name, each.player_id)

    def playing(self, listed: int, hand: int) -> Person:
        for _, each in reversed(self.substitutions):
            if each.seat == listed and each.hand <= max(hand, 1):
                return Person(each.name, each.player_id)
        return self.listed[listed]

    @property
    def uncredited_ids(self) -> tuple[str, ...]:
        """Those who may have played some hands, but have no result here."""
        ids = {person.id for person in self.listed} | {s.player_id for _, s in self.substitutions}
        return tuple(sorted(filter(None, ids - {person.id for person in self.credited})))
