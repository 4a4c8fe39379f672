"""The 34 kinds of tile. Events name them; the engine numbers them in this order."""

from collections.abc import Iterable
from typing import Final, Literal, get_args

from events.text import Text

Tile = Literal[
    "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
    "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
    "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
    "E", "S", "W", "N", "C", "F", "P",
]  # fmt: skip

TILES: Final[tuple[Tile, ...]] = get_args(Tile)
KIND: Final[dict[Tile, int]] = {tile: kind for kind, tile in enumerate(TILES)}

# Literals, so that mypyc inlines them in every module that it compiles.
KINDS: Final = 34
COPIES: Final = 4
FIRST_HONOUR: Final = 27

CHINESE: Final[dict[Tile, str]] = dict(
    zip(
        TILES,
        [rank + suit for suit in "万筒条" for rank in "一二三四五六七八九"]
        + ["东风", "南风", "西风", "北风", "红中", "发财", "白板"],
        strict=True,
    )
)


def spoken(tiles: Iterable[Tile]) -> Text:
    """The tiles as each language's reader names them."""
    named = list(tiles)
    return Text(" ".join(named), " ".join(CHINESE[tile] for tile in named))
