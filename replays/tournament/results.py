"""What a tournament needs to know of a match."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from events.tournament import NO_PLAYER

DRAWN_SEATS = (0, 1, 2, 3)

TableStatus = Literal["missing", "playing", "flagged", "disputed", "finished", "void"]


class MatchResult(Struct, frozen=True, gc=False):
    """`player_ids` are those credited with the results, and `seats` where each of them now sits.

    `scores` are before penalties. `empty_seats` are the players whose seat stays empty to the end.
    `lost_seats` are those for whom a sanction lost the match.
    """

    player_ids: tuple[str, ...]
    scores: tuple[int, ...]
    official_totals: tuple[int, ...]
    hands: int
    finished_hands: int
    ended: bool
    voided: bool
    confirmed: bool
    provisional: bool
    open_disputes: int
    last_ruling: int
    seats: tuple[int, ...] = DRAWN_SEATS
    empty_seats: tuple[int, ...] = ()
    lost_seats: tuple[int, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        """Four, or three at a table whose last seat nobody ever had."""
        return self.player_ids[:3] if self.player_ids[3] == NO_PLAYER else self.player_ids

    @property
    def departed(self) -> set[str]:
        return {self.player_ids[seat] for seat in self.empty_seats + self.lost_seats}

    @property
    def counts(self) -> bool:
        """A match in play counts as it stands, once it has a finished hand."""
        return self.ended or self.finished_hands > 0

    @property
    def settled(self) -> bool:
        return self.ended and not self.provisional

    @property
    def progress(self) -> TableStatus:
        """The status without what awaits a referee, which can rest on concealed tiles."""
        if self.voided:
            return "void"
        return "finished" if self.ended else "playing" if self.hands else "missing"

    @property
    def status(self) -> TableStatus:
        if not self.provisional:
            return self.progress
        return "disputed" if self.open_disputes else "flagged"


Results = Mapping[str, MatchResult]
