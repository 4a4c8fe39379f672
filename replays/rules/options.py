"""Rule options, the three presets, and house rules built on them."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, Literal
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from events.play import Match
from events.text import ExplainedError, Text

Factor = Annotated[int, Meta(ge=1, le=1024)]
RulesSpec = str | Mapping[str, Any] | None


class BadRulesError(ExplainedError):
    """No such preset or option, or a value that the option does not take."""


class Rules(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Every option's value. The defaults are the `club` preset."""

    preset: str = "club"
    wildcard: Literal["white", "flipped"] = "white"
    dealer_factors: Annotated[tuple[Factor, ...], Meta(min_length=1, max_length=32)] = (2, 4, 8)
    seven_pairs: tuple[Factor, Factor, Factor, Factor] = (2, 4, 8, 16)
    no_wildcard_bonus: Literal["none", "seven_pairs", "any"] = "seven_pairs"
    kong_bonus: Literal["each", "last"] = "each"
    float_implies_baotou: bool = True
    four_wildcards_bonus: bool = False
    ten_honours: bool = False
    cap: Annotated[int, Meta(ge=1, le=10**6)] | None = None
    baotou_required: bool = False
    liability_claims: Annotated[tuple[Literal["chi", "pung", "kong"], ...], Meta(max_length=3)] = (
        "chi",
        "pung",
    )
    chi_limit: Annotated[int, Meta(ge=0, le=4)] | None = None
    missed_pung: bool = True
    circle: Literal["float", "wildcard"] = "float"
    circle_forces_discard: bool = False
    circle_allows_added_kong: bool = True
    kong_takes_stack: bool = False


PRESETS = {
    "club": Rules(),
    "mil-2025": Rules(
        preset="mil-2025",
        seven_pairs=(4, 16, 16, 16),
        no_wildcard_bonus="any",
        kong_bonus="last",
        ten_honours=True,
        cap=16,
        liability_claims=("chi",),
        missed_pung=False,
        circle="wildcard",
        circle_forces_discard=True,
        kong_takes_stack=True,
    ),
    "arena": Rules(
        preset="arena",
        dealer_factors=(8,),
        no_wildcard_bonus="none",
        float_implies_baotou=False,
        four_wildcards_bonus=True,
        liability_claims=(),
        chi_limit=2,
        missed_pung=False,
        circle="wildcard",
        circle_forces_discard=True,
        circle_allows_added_kong=False,
    ),
}

_CLEARABLE = ("cap", "chi_limit")


def resolve(spec: RulesSpec) -> Rules:
    """A preset's name, or a mapping of `preset` and overrides, as complete rules."""
    if spec is None or isinstance(spec, str):
        return _preset("club" if spec is None else spec)
    given = {_plain(key): _tidied(value) for key, value in spec.items()}
    options = msgspec.structs.asdict(_preset(str(given.get("preset", "club"))))
    for key, value in given.items():
        if key not in options:
            raise _unknown_option(key)
        if key != "preset":
            options[key] = None if key in _CLEARABLE and value == "none" else value
    try:
        return msgspec.convert(options, Rules, strict=False)
    except msgspec.ValidationError as error:
        raise BadRulesError(
            Text(f"A rule option has a wrong value: {error}", f"规则选项的取值不对：{error}")
        ) from error


@lru_cache(maxsize=64)
def overrides(rules: Rules) -> dict[str, Any]:
    """The options in which house rules differ from their preset."""
    preset = PRESETS[rules.preset]
    options = msgspec.structs.asdict(rules)
    return {key: value for key, value in options.items() if value != getattr(preset, key)}


def pinned(match: Match, rules: Rules | None = None, base: int | None = None) -> Match:
    """The match with every option written out, so that no later change rescores it."""
    options = msgspec.structs.asdict(rules or resolve(match.rules))
    written = {key: list(v) if isinstance(v, tuple) else v for key, v in options.items()}
    return replace(match, format=1, rules=written, base=base or match.base or 1)


def _plain(word: str) -> str:
    return normalize("NFKC", word).strip().lower()


def _tidied(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) if isinstance(item, str) else item for item in value]
    return _plain(value) if isinstance(value, str) else value


def _preset(name: str) -> Rules:
    rules = PRESETS.get(_plain(name))
    if rules is None:
        known = ", ".join(PRESETS)
        raise BadRulesError(
            Text(
                f'There is no preset "{name[:40]}". The presets are {known}.',
                f"没有名为“{name[:40]}”的规则。可选：{known}。",
            )
        )
    return rules


def _unknown_option(key: str) -> BadRulesError:
    options = Rules.__struct_fields__
    nearest = ", ".join(get_close_matches(key[:40], options, n=1) or options)
    return BadRulesError(
        Text(
            f'There is no rule option "{key[:40]}". Did you mean: {nearest}?',
            f"没有“{key[:40]}”这个规则选项。是否想写：{nearest}？",
        )
    )
