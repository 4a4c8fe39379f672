"""What earlier lines let a later one leave out. The reader and the writer follow it alike."""

from events.play import (
    Chi,
    Deal,
    Discard,
    Draw,
    Flip,
    Hand,
    Kong,
    Match,
    Pung,
    Shuffle,
    Win,
)
from events.tiles import Tile
from events.transcript import Event


class Context:
    def __init__(self) -> None:
        self._start_hand()

    def _start_hand(self) -> None:
        self.due: int | None = None
        self.discard: Discard | None = None
        self.pungs: set[tuple[int, Tile]] = set()
        self.wildcard: Tile = "P"
        self.has_play = False

    def lacks_draw(self, event: Event) -> bool:
        """Whether this is a move that follows a draw, by the seat whose draw is still due."""
        own_kong = isinstance(event, Kong) and event.kind != "exposed"
        return (own_kong or isinstance(event, Discard | Win)) and (
            getattr(event, "seat", None) == self.due
        )

    def follow(self, event: Event) -> None:
        if isinstance(event, Hand | Match):
            self._start_hand()
        elif isinstance(event, Flip):
            self.wildcard = event.tile
        elif isinstance(event, Shuffle | Deal):
            self.has_play = True
        elif isinstance(event, Discard):
            self.due, self.discard, self.has_play = (event.seat + 1) % 4, event, True
        elif isinstance(event, Draw | Chi | Pung | Kong):
            self.due = event.seat if isinstance(event, Kong) else None
            self.discard, self.has_play = None, True
            if isinstance(event, Pung):
                self.pungs.add((event.seat, event.tile))
