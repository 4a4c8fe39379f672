"""Tiles in their groups, as the API and the pages show them."""

from typing import Literal

from msgspec import Struct

from events.tiles import Tile


class TileGroup(Struct):
    """`stands_for` runs beside `tiles`, and differs from it where a wildcard fills in."""

    kind: str
    tiles: list[Tile]
    stands_for: list[Tile]
    melded: bool


class FailingGroup(Struct):
    """`tiles` fit together, and the `strays` do not. With one stray, any of `needs` would."""

    kind: Literal["set", "pair"]
    tiles: list[Tile]
    strays: list[Tile]
    needs: list[Tile]


class Diagnosis(Struct):
    """Why tiles are `no_win`, or `not_baotou`. `text` says it in words.

    `groups` and `failing` are the nearest split: no other has fewer strays. For `not_baotou` it
    is of the tiles before the draw, less the wildcard set aside, and is empty if they had none.
    `waits` are the draws that would have won.
    """

    kind: Literal["no_win", "not_baotou"]
    text: str
    wildcard: Tile
    groups: list[TileGroup]
    failing: list[FailingGroup]
    waits: list[Tile]
