"""Every win that a set of rules allows, by name, for people who pick a result from a list."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from events.text import Language
from replays.engine.possible import possible_wins
from replays.messages.patterns import hand_name
from replays.rules.options import Rules
from replays.rules.scoring import Facts, Reading

Family = Literal["common", "chains", "seven_pairs", "other"]


class PatternChoice(Struct):
    """`result` holds the fields that make a `result` event this win."""

    name: str
    multiplier: int
    family: Family
    result: dict[str, str | int | bool]


@lru_cache(maxsize=64)
def pattern_menu(rules: Rules, language: Language) -> list[PatternChoice]:
    """Lowest first. Wins that share a name and a multiplier are offered once."""
    choices: dict[tuple[str, int], PatternChoice] = {}
    for readings in _readings_by_wildcards_held(rules):
        matters = len({reading.multiplier for reading in readings}) > 1
        for alike in [[reading] for reading in readings] if matters else [readings]:
            name, first = hand_name(alike).say(language), alike[0]
            fields = _fields(first.facts, matters)
            choice = PatternChoice(name, first.multiplier, _family(first), fields)
            choices.setdefault((name, first.multiplier), choice)
    return sorted(choices.values(), key=lambda choice: choice.multiplier)


def _readings_by_wildcards_held(rules: Rules) -> Iterator[list[Reading]]:
    for alike in possible_wins(rules):
        facts = alike[0]
        # Players name a float only with its baotou, and neither of them with ten honours.
        if (facts.floats and not facts.baotou) or (facts.shape == "ten_honours" and facts.baotou):
            continue
        yield [Reading(rules, each) for each in alike]


def _fields(facts: Facts, with_wildcards: bool) -> dict[str, str | int | bool]:
    stated = ("shape", "quads", "baotou", "white", "kongs", "floats")
    fields = {name: getattr(facts, name) for name in stated if getattr(facts, name)}
    if facts.kongs and not facts.replacement:
        fields["replacement"] = False
    if with_wildcards:
        fields["wildcards"] = facts.wildcards
    return fields


def _family(reading: Reading) -> Family:
    facts = reading.facts
    if facts.shape == "ten_honours" or "four_wildcards" in dict(reading.patterns):
        return "other"
    if facts.shape == "seven_pairs":
        return "seven_pairs" if facts.quads or facts.baotou else "common"
    return "chains" if facts.kongs + facts.floats > 1 else "common"
