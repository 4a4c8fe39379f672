"""What the fold is told besides recorded events. Directives are derived, and never stored."""

from msgspec import Struct

from events.transcript import Event


class DeadHand(Struct, frozen=True):
    """From here to the hand's end, this seat cannot win.

    If it `lasts`, nor can it in a following hand that lacks its `hand` event.
    """

    seat: int
    lasts: bool = False


class VoidHand(Struct, frozen=True):
    """The hand changes neither dealer nor streak."""


class DueDealer(Struct, frozen=True):
    """Who was due to deal the next hand when it was entered; None for this hand's own dealer."""

    seat: int | None


class Removed(Struct, frozen=True):
    """Holds the place of a corrected event, so that links to it still lead somewhere."""

    event: Event
    by_step: int


class RefusedWin(Struct, frozen=True):
    """Stands for a refused win in a view that may not see the tiles that refused it."""

    seat: int
    code: str


Entry = Event | DeadHand | VoidHand | DueDealer | Removed | RefusedWin
