"""Lines up a second record with a match whose players it lists in another order."""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from events.play import Deal, End, Hand, Incident, Move, PlayEvent, Result, Score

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
        return replace(event, payments=_moved(event.payments, seats))
    if isinstance(event, End) and event.totals is not None:
        return replace(event, totals=_moved(event.totals, seats))
    if isinstance(event, Result) and event.winner is not None:
        links = tuple((seats[claimer], seats[feeder]) for claimer, feeder in event.links)
        return replace(event, winner=seats[event.winner], links=links)
    return event


def _moved(by_seat: Sequence[_Item], seats: Sequence[int]) -> tuple[_Item, ...]:
    return tuple(by_seat[seats.index(seat)] for seat in range(4))
