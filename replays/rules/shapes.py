"""Whether tiles make a winning or a ready shape.

Tiles come as 34 counts by the role they play, so `counts[WILD]` is the number of wildcards
whichever tile was flipped.
"""

from typing import Final

from events.tiles import FIRST_HONOUR, KINDS

WILD: Final = 33

Group = list[int]


def counted(kinds: list[int]) -> list[int]:
    counts = [0] * KINDS
    for kind in kinds:
        counts[kind] = counts[kind] + 1
    return counts


def is_run(kinds: list[int]) -> bool:
    one, two, three = kinds[0], kinds[1], kinds[2]
    low, high = min(min(one, two), three), max(max(one, two), three)
    in_order = high == low + 2 and one + two + three == 3 * (low + 1)
    return in_order and high < FIRST_HONOUR and low // 9 == high // 9


def standard_split(counts: list[int]) -> list[Group] | None:
    """The pair and then the sets, each as the kinds it stands for; None if there is no way."""
    tiles = counts.copy()
    wildcards = tiles[WILD]
    groups: list[Group] = []
    for kind in range(WILD):
        if tiles[kind] == 0:
            continue
        for natural in range(min(tiles[kind], 2), max(0, 1 - wildcards), -1):
            tiles[kind] = tiles[kind] - natural
            if _take_sets(tiles, 0, wildcards - (2 - natural), groups):
                return [[kind, kind], *groups]
            tiles[kind] = tiles[kind] + natural
    if wildcards >= 2 and _take_sets(tiles, 0, wildcards - 2, groups):
        return [[WILD, WILD], *groups]
    return None


def ready_split(counts: list[int]) -> list[Group] | None:
    """The sets that the tiles make with one wildcard set aside; None if they do not."""
    groups: list[Group] = []
    ready = counts[WILD] > 0 and _take_sets(counts.copy(), 0, counts[WILD] - 1, groups)
    return groups if ready else None


def pair_split(counts: list[int]) -> list[Group]:
    """The pairs of tiles that are known to make them."""
    pairs = [(count + 1) // 2 for count in counts[:WILD]]
    pairs.append((counts[WILD] - _singles(counts)) // 2)
    return [[role, role] for role, count in enumerate(pairs) for _ in range(count)]


def ready_as_sets(counts: list[int]) -> bool:
    return ready_split(counts) is not None


def ready_as_pairs(counts: list[int]) -> bool:
    return _size(counts) == 13 and _singles(counts) < counts[WILD]


def is_ready(counts: list[int]) -> bool:
    return ready_as_pairs(counts) or ready_as_sets(counts)


def is_seven_pairs(counts: list[int]) -> bool:
    return _size(counts) == 14 and _singles(counts) <= counts[WILD]


def quads(counts: list[int]) -> int:
    """Four wildcards are a quad only when no other tile needs one of them."""
    found = 1 if counts[WILD] == 4 and _singles(counts) == 0 else 0
    for kind in range(WILD):
        if counts[kind] == 4:
            found += 1
    return found


def _size(counts: list[int]) -> int:
    size = 0
    for count in counts:
        size += count
    return size


def _singles(counts: list[int]) -> int:
    singles = 0
    for kind in range(WILD):
        singles += counts[kind] % 2
    return singles


def _take_sets(tiles: list[int], kind: int, wildcards: int, groups: list[Group]) -> bool:
    """Whether the tiles from `kind` up make sets. Only a success adds them to `groups`."""
    while kind < WILD and tiles[kind] == 0:
        kind += 1
    if kind == WILD:
        groups.extend([[WILD, WILD, WILD] for _ in range(wildcards // 3)])
        return True
    if _take_set(tiles, kind, kind, kind, wildcards, groups):
        return True
    if kind >= FIRST_HONOUR:
        return False
    # The lowest tile left starts its run, unless that would run past the nine.
    low = min(kind, kind - kind % 9 + 6)
    return _take_set(tiles, low, low + 1, low + 2, wildcards, groups)


def _take_set(
    tiles: list[int], first: int, second: int, third: int, wildcards: int, groups: list[Group]
) -> bool:
    # A wildcard and a real tile can trade places, so using the real tile first loses nothing.
    held_first = _take(tiles, first)
    held_second = _take(tiles, second)
    held_third = _take(tiles, third)
    wildcards -= 3 - held_first - held_second - held_third
    found = wildcards >= 0 and _take_sets(tiles, first, wildcards, groups)
    tiles[first] = tiles[first] + held_first
    tiles[second] = tiles[second] + held_second
    tiles[third] = tiles[third] + held_third
    if found:
        groups.insert(0, [first, second, third])
    return found


def _take(tiles: list[int], kind: int) -> int:
    if tiles[kind] == 0:
        return 0
    tiles[kind] = tiles[kind] - 1
    return 1
