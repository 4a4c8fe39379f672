"""A player's part in a match, which substitutions and seat swaps change from hand to hand."""

import sys

from replays.match.lineup import Lineup, Person
from replays.match.state import MatchState
from service.auth.principals import Caller


class Participant:
    """The person whose token this is. A place is an index into the match's listed players."""

    def __init__(self, audit: MatchState, caller: Caller) -> None:
        self._audit = audit
        scope = caller.scope
        self._places = range(4) if scope.seat is None else range(scope.seat, scope.seat + 1)
        lineup = audit.lineup
        if scope.player_id is None and scope.seat is not None:
            self.person = _named(lineup, scope.seat, caller.label) or lineup.listed[scope.seat]
        else:
            people = (each for place in self._places for each in _people_at(lineup, place))
            own = caller.player_ids if caller.is_member else [scope.player_id]
            named = (each for each in people if each.id in own)
            self.person = next(named, Person(caller.label, scope.player_id))

    @property
    def seat(self) -> int | None:
        """Where they sit for the hand in play, or else the next, or else the last."""
        hand = self._current_hand
        place = self._place_in(hand)
        return None if place is None else self._audit.decisions.seated(hand).index(place)

    @property
    def place(self) -> int | None:
        """The result that they may confirm: their own, or else the one that they finish playing."""
        credited = self._credited_place
        return self._place_in(self._current_hand) if credited is None else credited

    def is_party_to(self, hand: int | None) -> bool:
        """Whether they sat for the hand or are credited with it. None is the whole match."""
        hands = range(1, self._current_hand + 1) if hand is None else [hand]
        has_sat = any(self._place_in(each) is not None for each in hands)
        return has_sat or self._credited_place is not None

    @property
    def _current_hand(self) -> int:
        audit = self._audit
        is_between_hands = audit.fold.in_play() is None and not audit.ended
        return len(audit.hands) + is_between_hands

    @property
    def _credited_place(self) -> int | None:
        credited = self._audit.lineup.credited
        return next((p for p in self._places if is_same_person(credited[p], self.person)), None)

    def _place_in(self, hand: int) -> int | None:
        playing = self._audit.lineup.playing
        return next(
            (p for p in self._places if is_same_person(playing(p, hand), self.person)), None
        )


def is_same_person(one: Person, other: Person) -> bool:
    return one.id == other.id if one.id and other.id else one.name == other.name


def holder_of(lineup: Lineup, place: int, label: str) -> Person:
    """Whom a new token for this seat is for."""
    return _named(lineup, place, label) or lineup.playing(place, sys.maxsize)


def _named(lineup: Lineup, place: int, name: str) -> Person | None:
    return next((each for each in _people_at(lineup, place) if each.name == name), None)


def _people_at(lineup: Lineup, place: int) -> list[Person]:
    substitutes = [Person(s.name, s.player_id) for _, s in lineup.substitutions if s.seat == place]
    return [lineup.listed[place], *substitutes]
