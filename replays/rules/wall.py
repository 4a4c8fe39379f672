"""The seeded wall. It must stay the same for ever, so it uses no library's random generator."""

from hashlib import sha256, shake_256
from typing import Final

WALL_TILES: Final = 136
DEALT_TILES: Final = 53
RESERVE: Final = 20
KEY_BYTES: Final = 8

_EMPTY: Final = 255
_NO_TILES: Final = bytes([_EMPTY]) * (256 + WALL_TILES)
_KIND_OF_TILE: Final = bytes(tile // 4 for tile in range(256))


def commitment(seed: str) -> str:
    return sha256(bytes.fromhex(seed)).hexdigest()


def built_wall(seed: str) -> bytes:
    """The kinds in drawing order, before the dice choose where to break the wall."""
    keys = shake_256(bytes.fromhex(seed)).digest(KEY_BYTES * WALL_TILES)
    # The keys are uniform, so a key's first byte nearly gives its place. Compiled, this
    # insertion sort takes a fifth of the time of sorted(), which was half of all folding.
    slots = bytearray(_NO_TILES)
    for tile in range(WALL_TILES):
        slot = keys[KEY_BYTES * tile]
        moving = tile
        while moving != _EMPTY:
            there = slots[slot]
            if there == _EMPTY or _sorts_before(keys, moving, there):
                slots[slot] = moving
                moving = there
            slot += 1
    return bytes(slots).translate(_KIND_OF_TILE, _NO_TILES[:1])


def _sorts_before(keys: bytes, tile: int, other: int) -> bool:
    for offset in range(KEY_BYTES):
        ours, theirs = keys[KEY_BYTES * tile + offset], keys[KEY_BYTES * other + offset]
        if ours != theirs:
            return ours < theirs
    return tile < other


def broken_wall(seed: str, dealer: int, dice: tuple[int, int]) -> bytes:
    side = (dealer + dice[0] + dice[1] - 1) % 4
    start = (34 * ((4 - side) % 4) + 2 * min(dice[0], dice[1])) % WALL_TILES
    wall = built_wall(seed)
    return wall[start:] + wall[:start]


def starting_hand(wall: bytes, dealer: int, seat: int) -> list[int]:
    """Three blocks of four and one more. The dealer's fourteenth comes last."""
    turn = (seat - dealer) % 4
    hand = [0] * 13
    for place in range(12):
        hand[place] = wall[16 * (place >> 2) + 4 * turn + (place & 3)]
    hand[12] = wall[48 + turn]
    if seat == dealer:
        hand.append(wall[52])
    return hand


def replacement_position(taken: int, takes_stack: bool) -> int:
    """Where a kong's replacement lies, after `taken` earlier ones."""
    if takes_stack:
        return WALL_TILES - 1 - 2 * taken
    return WALL_TILES - 2 - 2 * (taken // 2) + taken % 2
