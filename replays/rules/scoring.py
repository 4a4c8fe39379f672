"""The multiplier: from tiles to the facts of a win, and from those facts to factors."""

from mypy_extensions import mypyc_attr

from events.tiles import COPIES, KINDS
from replays.rules import shapes
from replays.rules.options import Rules
from replays.rules.shapes import WILD


@mypyc_attr(acyclic=True)
class Facts:
    """All that scoring asks of a win. `replacement` says that it came on a kong's draw."""

    def __init__(
        self,
        shape: str,
        quads: int = 0,
        baotou: bool = False,
        wildcards: int = 0,
        kongs: int = 0,
        floats: int = 0,
        replacement: bool = False,
        white: bool = False,
    ) -> None:
        self.shape = shape
        self.quads = quads
        self.baotou = baotou
        self.wildcards = wildcards
        self.kongs = kongs
        self.floats = floats
        self.replacement = replacement
        self.white = white


@mypyc_attr(acyclic=True)
class Reading:
    """One way to score a win: each pattern with its whole factor, and their product."""

    def __init__(self, rules: Rules, facts: Facts) -> None:
        self.facts = facts
        self.patterns = _patterns(rules, facts)
        product = 1
        for _, factor in self.patterns:
            product *= factor
        self.uncapped = product
        cap = rules.cap
        self.multiplier = product if cap is None else min(product, cap)


def read_tiles(
    rules: Rules, before: list[int], drawn: int, kongs: int, floats: int, replacement: bool
) -> Reading | None:
    """The higher reading of the tiles held `before` the winning draw; None if they do not win."""
    tiles = before.copy()
    tiles[drawn] += 1
    wildcards = tiles[WILD]
    best: Reading | None = None
    if shapes.is_seven_pairs(tiles):
        baotou = shapes.ready_as_pairs(before)
        facts = Facts(
            "seven_pairs", shapes.quads(tiles), baotou, wildcards, kongs, floats, replacement
        )
        best = Reading(rules, facts)
    baotou = shapes.ready_as_sets(before)
    if baotou or shapes.standard_split(tiles) is not None:
        standard = Reading(
            rules, Facts("standard", 0, baotou, wildcards, kongs, floats, replacement)
        )
        if best is None or standard.uncapped > best.uncapped:
            best = standard
    return best


def lacks_required_baotou(rules: Rules, before: list[int], drawn: int) -> bool:
    holds_wildcard = before[WILD] > 0 or drawn == WILD
    return rules.baotou_required and holds_wildcard and not shapes.is_ready(before)


def waits(rules: Rules, before: list[int]) -> list[int]:
    """The draws that win, leaving out those of which the hand holds every copy."""
    return [
        role
        for role in range(KINDS)
        if before[role] < (wildcards_in_play(rules) if role == WILD else COPIES)
        and read_tiles(rules, before, role, 0, 0, False) is not None
        and not lacks_required_baotou(rules, before, role)
    ]


def wildcards_in_play(rules: Rules) -> int:
    return COPIES - 1 if rules.wildcard == "flipped" else COPIES


def _patterns(rules: Rules, facts: Facts) -> list[tuple[str, int]]:
    if facts.shape == "ten_honours":
        patterns = [("ten_honours", 16 if facts.white else 8)]
    else:
        factor = rules.seven_pairs[facts.quads] if facts.shape == "seven_pairs" else 1
        patterns = [(facts.shape, factor)]
        if facts.baotou or (facts.floats > 0 and rules.float_implies_baotou):
            patterns.append(("baotou", 2))
        if facts.floats > 0:
            patterns.append(("float", 1 << facts.floats))
        if facts.kongs > 0 and rules.kong_bonus == "each":
            patterns.append(("kong", 1 << facts.kongs))
        elif facts.replacement:
            patterns.append(("kong", 2))
        if facts.wildcards + facts.floats == 4 and rules.four_wildcards_bonus:
            patterns.append(("four_wildcards", 2))
    if facts.wildcards == 0 and rules.no_wildcard_bonus in ("any", facts.shape):
        patterns.append(("no_wildcard", 2))
    return patterns
