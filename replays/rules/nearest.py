"""The split that is nearest to a whole shape, for tiles that make none. Counts are by role."""

from typing import NamedTuple

from events.tiles import COPIES
from replays.rules import shanten, shapes
from replays.rules.shapes import WILD, Group


class Nearest(NamedTuple):
    """The tiles make `split` once each of the `strays` is exchanged for the tile that is needed."""

    split: list[Group]
    strays: list[int]


def distance(counts: list[int], as_pairs: bool) -> int:
    """The fewest tiles to exchange for pairs, or for sets and any pair that is left over."""
    size = sum(counts)
    if as_pairs:
        return shanten.to_pairs(tuple(counts), size // 2)
    return shanten.to_sets(tuple(counts), size // 3, size % 3 // 2)


def nearest(counts: list[int], as_pairs: bool, suspect: int = WILD) -> Nearest:
    """Of equally near splits, one in which `suspect` is a stray."""
    tiles, strays = counts, list[int]()
    while away := distance(tiles, as_pairs):
        held = (role for role in (suspect, *range(WILD)[::-1]) if role != WILD and tiles[role])
        strays.append(next(r for r in held if distance(_exchanged(tiles, r), as_pairs) < away))
        tiles = _exchanged(tiles, strays[-1])
    return Nearest(shapes.pair_split(tiles) if as_pairs else _sets(tiles) or [], sorted(strays))


def is_nearer_to_pairs(counts: list[int], drawn: int) -> bool:
    """Than to sets. A tie goes to the shape that the tiles were nearer to before the draw."""
    redrawn = _exchanged(counts, drawn)
    to_sets, to_pairs = ((distance(counts, way), distance(redrawn, way)) for way in (False, True))
    return to_pairs < to_sets


def completing(group: list[int], held: list[int]) -> list[int]:
    """The tiles that make a pair of one tile or a set of two. Only a wildcard is a fifth copy."""
    roles = [role for role in range(WILD) if held[role] < COPIES]
    return [role for role in roles if _sets(shapes.counted([*group, role]))] or [WILD]


def _exchanged(counts: list[int], role: int) -> list[int]:
    tiles = counts.copy()
    tiles[role] -= 1
    tiles[WILD] += 1
    return tiles


def _sets(counts: list[int]) -> list[Group] | None:
    if sum(counts) % 3:
        return shapes.standard_split(counts)
    return shapes.ready_split([*counts[:WILD], counts[WILD] + 1])
