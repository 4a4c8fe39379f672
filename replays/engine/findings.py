"""A broken rule, as data. Its words are in `replays.messages`."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from replays.engine.addresses import label

NOBODY: Final = -1


class ShownHand(NamedTuple):
    """Counts by role `before` the draw, the role `drawn`, and the wildcard's printed face."""

    before: tuple[int, ...]
    drawn: int
    wildcard: int


@mypyc_attr(acyclic=True)
class Finding:
    """`case` picks the wording; the other details are what that wording names.

    `shown` has the tiles of a win that they refuse.
    """

    def __init__(
        self,
        code: str,
        seat: int = NOBODY,
        case: str = "",
        kinds: list[int] | None = None,
        figures: list[int] | None = None,
        other: int = NOBODY,
        earlier: int = 0,
        shown: ShownHand | None = None,
    ) -> None:
        self.code = code
        self.seat = seat
        self.case = case
        self.kinds: list[int] = kinds or []
        self.figures: list[int] = figures or []
        self.other = other
        self.earlier = earlier
        self.shown = shown
        self.hand = 0
        self.address = 0

    def identity(self) -> str:
        """The same for the same fault, whatever is appended or corrected elsewhere."""
        name = f"{self.code}-{label(self.address)}"
        if self.code == "wrong_tile_count":
            return f"{name}-{self.other}"
        if self.code in ("false_float", "evidence_differs") and self.earlier:
            return f"{name}-{label(self.earlier)}"
        return name
