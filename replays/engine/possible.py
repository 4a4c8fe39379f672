"""Which wins play can produce, for records that give a result or a score without the play."""

from functools import lru_cache
from itertools import product
from typing import Final

from replays.engine.player import FULL_HAND
from replays.rules.options import Rules
from replays.rules.payments import Link
from replays.rules.scoring import Facts, Reading, wildcards_in_play

# How many wildcards a winner may hold. One first: where only "some or none" matters, it is some.
HELD: Final = [1, 0, 2, 3, 4]


def impossibility(rules: Rules, facts: Facts) -> str | None:
    """Why no play gives these facts, as a case of `impossible_result`."""
    if facts.wildcards + max(facts.floats, 1 if facts.white else 0) > wildcards_in_play(rules):
        return "too_many_wildcards"
    if (facts.baotou or facts.floats > 0) and facts.wildcards == 0:
        return "no_wildcard"
    if facts.shape == "ten_honours" and not rules.ten_honours:
        return "no_ten_honours"
    if facts.kongs > (4 if facts.shape == "standard" else 0):
        return "too_many_kongs" if facts.shape == "standard" else f"{facts.shape}_with_kong"
    if facts.wildcards > FULL_HAND + 1 - 3 * facts.kongs:
        return "kong_without_meld"
    if facts.replacement != (facts.kongs > 0) and (facts.replacement or facts.floats == 0):
        return "replacement"
    if facts.shape != "seven_pairs":
        if facts.quads > 0:
            return "quads"
    elif facts.quads > (2 if facts.wildcards == 3 else 3):
        return "quads"
    floated_last = facts.shape == "standard" and facts.floats > 0 and not facts.replacement
    if floated_last and not facts.baotou and not rules.float_implies_baotou:
        return "float_without_baotou"
    return None


def impossible_links(links: list[Link], winner: int, winners_melds: int) -> str | None:
    claimers = [claimer for claimer, _ in links]
    if len(set(claimers)) < len(claimers):
        return "two_links"
    if any(claimer == feeder for claimer, feeder in links):
        return "own_link"
    return "link_without_melds" if winner in claimers and winners_melds < 3 else None


def needs_baotou(rules: Rules, facts: Facts) -> bool:
    ready = facts.baotou or facts.floats > 0 or facts.shape == "ten_honours"
    return rules.baotou_required and facts.wildcards > 0 and not ready


def is_barred(rules: Rules, facts: Facts) -> bool:
    """Seven pairs without baotou may still have been ready as sets, which only tiles can show."""
    return needs_baotou(rules, facts) and facts.shape != "seven_pairs"


def possible_wins(rules: Rules) -> list[list[Facts]]:
    """Every win that may be declared, in groups that differ only in the wildcards held."""
    either = (False, True)
    shapes = [("standard", 0, False)]
    shapes += [("seven_pairs", quads, False) for quads in range(4)]
    shapes += [("ten_honours", 0, white) for white in either]
    wins: list[list[Facts]] = []
    for shape, quads, white in shapes:
        for kongs, floats, baotou, last in product(range(5), range(4), either, either):
            stated = [Facts(shape, quads, baotou, n, kongs, floats, last, white) for n in HELD]
            wins.append([f for f in stated if not (impossibility(rules, f) or is_barred(rules, f))])
    return [alike for alike in wins if alike]


@lru_cache(maxsize=64)
def possible_multipliers(rules: Rules) -> list[int]:
    """Highest first, so that figures read as liability before they read as reverse liability."""
    found = {Reading(rules, facts).multiplier for alike in possible_wins(rules) for facts in alike}
    return sorted(found, reverse=True)
