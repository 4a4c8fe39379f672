"""One seat's tiles, as far as the record shows them."""

from typing import Final

from mypy_extensions import mypyc_attr

from events.tiles import KINDS

UNSEEN: Final = -1
FULL_HAND: Final = 13
NO_TILES: Final = bytes(KINDS)


@mypyc_attr(acyclic=True)
class Meld:
    """`kind` is chi, pung or a kind of kong. `claim` is how its discard was first taken."""

    def __init__(self, kind: str, kinds: list[int], address: int, feeder: int) -> None:
        self.kind = kind
        self.kinds = kinds
        self.address = address
        self.feeder = feeder
        self.claim = "kong" if kind == "exposed" else kind

    def with_fourth(self) -> "Meld":
        kong = Meld("added", [self.kinds[0]] * 4, self.address, self.feeder)
        kong.claim = self.claim
        return kong


@mypyc_attr(acyclic=True)
class ChainLink:
    def __init__(self, is_float: bool, address: int) -> None:
        self.is_float = is_float
        self.address = address


@mypyc_attr(acyclic=True)
class OpenFloat:
    """A wildcard discard from an unseen hand, which tiles shown later may prove or disprove."""

    def __init__(self, link: ChainLink, announced: bool, changes_before: int) -> None:
        self.link = link
        self.announced = announced
        self.changes_before = changes_before


@mypyc_attr(acyclic=True)
class Player:
    """`counts` holds the tiles known to be concealed, by printed face; `unseen` counts the rest."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.counts = bytearray(NO_TILES)
        self.unseen = 0
        self.drawn = UNSEEN
        self.drew_replacement = False
        self.river_at_draw = 0
        self.melds: list[Meld] = []
        self.chain: list[ChainLink] = []
        self.dead = False
        self.stays_dead = False
        self.chain_in_doubt = False
        self.size_in_doubt = False
        self.open_floats: list[OpenFloat] = []
        # (+1 or -1, kind) for each tile gained or lost while a float is open.
        self.changes: list[tuple[int, int]] = []

    def resting_size(self) -> int:
        """How many tiles are concealed between turns."""
        return max(0, FULL_HAND - 3 * len(self.melds))

    def known(self) -> list[int]:
        return [kind for kind in range(KINDS) for _ in range(self.counts[kind])]

    def floats(self) -> int:
        return len([link for link in self.chain if link.is_float])

    def pung_of(self, kind: int) -> Meld | None:
        for meld in self.melds:
            if meld.kind == "pung" and meld.kinds[0] == kind:
                return meld
        return None
