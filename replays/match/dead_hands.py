"""The seats that rulings make dead, hand by hand."""

from collections.abc import Sequence
from typing import NamedTuple

from events.play import Match
from events.review import Ruling, Substitution
from events.transcript import Event
from replays.engine.addresses import Address
from replays.match.lineup import Lineup
from replays.match.sanctions import offender, sanction_of
from replays.match.swaps import Swaps


class Ruled(NamedTuple):
    """A ruling with a dead hand. `next_number` is that of the first kept hand after `anchor`."""

    step: int
    ruling: Ruling
    anchor: Address
    next_number: int


def dead_seats(
    events: Sequence[Event], ruled: Sequence[Ruled], hands: Sequence[Address], swaps: Swaps
) -> dict[int, dict[Address, int]]:
    """By a ruling's step: the dead seat in each hand that it covers.

    A dead player stays dead in another seat, and their substitute is not dead.
    """
    match, found = events[0], dict[int, dict[Address, int]]()
    assert isinstance(match, Match)
    substitutions = [(at, e) for at, e in enumerate(events, 1) if type(e) is Substitution]
    lineup = Lineup(match, substitutions)
    for step, ruling, anchor, next_number in ruled:
        number, named = max(1, next_number - 1), ruling.seat or 0
        seated = swaps.seated(number)
        player = seated[named] if ruling.kind == "dead_hand" else named
        found[step] = {anchor: seated.index(player)}
        if sanction_of(ruling).dead == "match":
            person = offender(match, substitutions, step, player, number)
            for later, hand in enumerate(hands[next_number - 1 :], next_number):
                if lineup.playing(player, later) == person:
                    found[step][hand] = swaps.seated(later).index(player)
    return found
