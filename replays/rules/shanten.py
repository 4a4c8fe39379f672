"""How many useful draws a hand is from a win, and from baotou. Counts are by role."""

from functools import lru_cache

from events.tiles import FIRST_HONOUR
from replays.rules.shapes import WILD

Counts = tuple[int, ...]
# At 2 * sets + pairs: the most real tiles that so many sets, and no or one pair, can take in.
Reach = tuple[int, ...]

_NOTHING: Reach = (0,) * 10


def missing(counts: Counts) -> int:
    """How many tiles the nearest winning shape lacks, before or after a draw."""
    sets = sum(counts) // 3
    lacking = to_sets(counts, sets, 1)
    return min(lacking, to_pairs(counts, 7)) if sets == 4 else lacking


def to_baotou(counts: Counts) -> int:
    """0 means ready. A hand without a wildcard must draw one, besides what its sets lack."""
    sets = sum(counts) // 3
    lacking = 3 * sets - _reach(counts)[2 * sets]
    if sets == 4:
        lacking = min(lacking, _missing_from_pairs(counts, 6))
    return max(0, lacking + 1 - counts[WILD])


def to_sets(counts: Counts, sets: int, pairs: int) -> int:
    """How many tiles are lacking for so many sets, and no or one pair."""
    return max(0, 3 * sets + 2 * pairs - _reach(counts)[2 * sets + pairs] - counts[WILD])


def to_pairs(counts: Counts, pairs: int) -> int:
    return max(0, _missing_from_pairs(counts, pairs) - counts[WILD])


def lacking_for_pairs(wanted: int, pairs: int, singles: int) -> int:
    """How many real tiles so many pairs and single tiles lack for the `wanted` pairs."""
    short = max(0, wanted - pairs)
    return 2 * short - min(short, singles)


def _missing_from_pairs(counts: Counts, wanted: int) -> int:
    real = counts[:WILD]
    return lacking_for_pairs(wanted, sum(n // 2 for n in real), sum(n % 2 for n in real))


def _reach(counts: Counts) -> Reach:
    reach = suit_reach(tuple(sorted(counts[FIRST_HONOUR:WILD])), False)
    for first in range(0, FIRST_HONOUR, 9):
        reach = together(reach, suit_reach(counts[first : first + 9], True))
    return reach


@lru_cache(maxsize=50_000)
def together(one: Reach, other: Reach) -> Reach:
    return tuple(
        max(one[part] + other[whole - part] for part in range(whole + 1) if part % 2 <= whole % 2)
        for whole in range(10)
    )


@lru_cache(maxsize=50_000)
def suit_reach(suit: Counts, has_runs: bool) -> Reach:
    low = next((rank for rank, count in enumerate(suit) if count), None)
    if low is None:
        return _NOTHING

    def without(*ranks: int) -> tuple[Reach, int]:
        rest = list(suit)
        for rank in ranks:
            rest[rank] = max(0, rest[rank] - 1)
        return suit_reach(tuple(rest), has_runs), sum(suit) - sum(rest)

    best = list(without(low)[0])
    run = min(low, 6)
    for ranks in [(low,) * 3, (run, run + 1, run + 2)] if has_runs else [(low,) * 3]:
        rest, taken = without(*ranks)
        for slot in range(2, 10):
            best[slot] = max(best[slot], rest[slot - 2] + taken)
    rest, taken = without(low, low)
    for slot in range(1, 10, 2):
        best[slot] = max(best[slot], rest[slot - 1] + taken)
    return tuple(best)
