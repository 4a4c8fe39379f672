"""Splits winning tiles into the sets or pairs that scored, naming what each wildcard stood for."""

from collections.abc import Sequence

from events.tiles import Tile
from replays.rules import shapes
from replays.rules.scoring import Facts
from replays.rules.shapes import WILD
from replays.views.group_types import TileGroup


def split_win(
    before: list[int], drawn: int, facts: Facts, faces: Sequence[Tile]
) -> list[TileGroup]:
    """`faces` gives the printed tile for each role."""
    # Under baotou the draw pairs with the wildcard that stood alone, so that pair is kept apart.
    tiles = before.copy()
    if not facts.baotou:
        tiles[drawn] += 1
    if facts.shape == "seven_pairs":
        split = shapes.pair_split(tiles)
    else:
        split = (shapes.ready_split if facts.baotou else shapes.standard_split)(tiles) or []
    groups = [take_group(roles, tiles, faces) for roles in sorted(split, key=len, reverse=True)]
    if facts.baotou:
        groups.append(take_group([drawn, drawn], shapes.counted([drawn]), faces))
    return groups


def take_group(roles: list[int], left: list[int], faces: Sequence[Tile]) -> TileGroup:
    """Takes the real tiles for `roles` out of `left`; wildcards stand for the rest."""
    tiles: list[Tile] = []
    for role in roles:
        held = role if left[role] > 0 else WILD
        left[held] -= 1
        tiles.append(faces[held])
    kind = "pair" if len(roles) == 2 else "triplet" if roles[0] == roles[1] else "run"
    return TileGroup(kind, tiles, [faces[role] for role in roles], melded=False)
