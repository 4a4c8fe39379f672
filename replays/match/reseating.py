"""Lines up a second record with a match whose players it lists in another order."""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from events.play import Deal, End, Hand, Incident, Move, PlayEvent, Result, Score, Shuffle
from events.review import Evidence
from replays.match.swaps import Swaps

SAME_SEATS = [0, 1, 2, 3]

_Item = TypeVar("_Item")


def name_key(name: str) -> str:
    """The same for a name in any case, width or spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def seat_map(theirs: Sequence[str], ours: Sequence[str]) -> list[int] | None:
    """Our seat for each of theirs; None unless the names tell that for certain."""
    their_keys, our_keys = ([name_key(name) for name in names] for names in (theirs, ours))
    if their_keys == our_keys:
        return [0, 1, 2, 3]
    # Namesakes are still told apart by where they sit, since play goes round in a fixed order.
    turns = [turn for turn in range(1, 4) if their_keys == our_keys[turn:] + our_keys[:turn]]
    if len(turns) == 1:
        return [(seat + turns[0]) % 4 for seat in range(4)]
    if len(set(our_keys)) == 4 and sorted(their_keys) == sorted(our_keys):
        return [our_keys.index(key) for key in their_keys]
    return None


def reseated(event: PlayEvent, seats: Sequence[int]) -> PlayEvent:
    if isinstance(event, Move | Incident) and event.seat is not None:
        return replace(event, seat=seats[event.seat])
    if isinstance(event, Hand) and event.dealer is not None:
        return replace(event, dealer=seats[event.dealer])
    if isinstance(event, Deal):
        return replace(event, hands=_moved(event.hands, seats))
    if isinstance(event, Score):
        dealer = None if event.dealer is None else seats[event.dealer]
        return replace(event, payments=_moved(event.payments, seats), dealer=dealer)
    if isinstance(event, End) and event.totals is not None:
        return replace(event, totals=_moved(event.totals, seats))
    if isinstance(event, Result) and event.winner is not None:
        links = tuple((seats[claimer], seats[feeder]) for claimer, feeder in event.links)
        return replace(event, winner=seats[event.winner], links=links)
    return event


def in_our_seats(evidence: Evidence, swaps: Swaps) -> Iterator[tuple[int, int, PlayEvent]]:
    """Each event of a second record as the match seats its players, with its hand and its index."""
    hand = evidence.first_hand - 1
    for index, event in enumerate(evidence.events, 1):
        hand += type(event) is Hand
        if index == 1 or type(event) is Hand:
            seats = [swaps.seated(hand).index(player) for player in evidence.players or ()]
        if seats in ([], SAME_SEATS):
            yield hand, index, event
        # The dice break the wall by the dealer's seat, so a seed holds only in its own seating.
        elif not isinstance(event, Shuffle):
            yield hand, index, reseated(event, seats)


def _moved(by_seat: Sequence[_Item], seats: Sequence[int]) -> tuple[_Item, ...]:
    return tuple(by_seat[seats.index(seat)] for seat in range(4))
