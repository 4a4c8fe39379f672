"""The seeded wall. It must stay the same for ever, so it uses no library's random generator."""

from hashlib import sha256, shake_256
from struct import Struct
from typing import Final

WALL_TILES: Final = 136
DEALT_TILES: Final = 53
RESERVE: Final = 20

_KEYS: Final = Struct(">136Q")


def commitment(seed: str) -> str:
    return sha256(bytes.fromhex(seed)).hexdigest()


def built_wall(seed: str) -> list[int]:
    """The kinds in drawing order, before the dice choose where to break the wall."""
    keys = _KEYS.unpack(shake_256(bytes.fromhex(seed)).digest(_KEYS.size))
    order: list[int] = sorted(range(WALL_TILES), key=keys.__getitem__)
    return [tile // 4 for tile in order]


def broken_wall(seed: str, dealer: int, dice: tuple[int, int]) -> list[int]:
    side = (dealer + dice[0] + dice[1] - 1) % 4
    start = (34 * ((4 - side) % 4) + 2 * min(dice[0], dice[1])) % WALL_TILES
    wall = built_wall(seed)
    return wall[start:] + wall[:start]


def starting_hand(wall: list[int], dealer: int, seat: int) -> list[int]:
    """Three blocks of four and one more. The dealer's fourteenth comes last."""
    turn = (seat - dealer) % 4
    hand = [wall[16 * block + 4 * turn + offset] for block in range(3) for offset in range(4)]
    hand.append(wall[48 + turn])
    if seat == dealer:
        hand.append(wall[52])
    return hand


def replacement_position(taken: int, takes_stack: bool) -> int:
    """Where a kong's replacement lies, after `taken` earlier ones."""
    if takes_stack:
        return WALL_TILES - 1 - 2 * taken
    return WALL_TILES - 2 - 2 * (taken // 2) + taken % 2
