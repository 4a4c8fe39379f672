"""A sheet's column of winning tiles."""

from events.formats.sheets.remarks import refusal
from events.play import Result
from events.tiles import KINDS
from events.typed_tiles import Convention, parse_tile, parse_tiles


def with_tiles(result: Result, tiles: str, tile: str, convention: Convention) -> Result:
    """The tiles decide the shape; the written pattern still gives the kongs and floats."""
    held = parse_tiles(tiles.replace("+", " ").replace("＋", " "), convention)
    if not 2 <= len(held) + bool(tile) <= KINDS:
        raise refusal(
            "write the winner's concealed tiles, with the winning tile last",
            "请写胡家的暗牌，所胡的那张写在最后",
        )
    drawn = parse_tile(tile, convention) if tile else held[-1]
    if not tile:
        held.pop()
    elif len(held) % 3 == 2 and drawn in held:
        held.remove(drawn)
    return Result(
        winner=result.winner,
        hand=tuple(held),
        tile=drawn,
        kongs=result.kongs,
        floats=result.floats,
        replacement=result.replacement,
        links=result.links,
    )
