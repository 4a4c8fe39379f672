"""Forms of a name that its usual misspellings share. Their dictionaries load on first use."""

from collections.abc import Callable
from functools import cache, lru_cache

from replays.match.reseating import name_key

_NAMES_KEPT = 50_000


@lru_cache(_NAMES_KEPT)
def simplified(name: str) -> str:
    """The same for 王国 and 王國, in any case, width, spacing or punctuation."""
    # One character at a time, so that a part of a name comes out as it does in the whole.
    key = name_key(name)
    return "".join(_to_simplified()(each) for each in key if each.isalnum()) or key


@lru_cache(_NAMES_KEPT)
def syllables(name: str) -> tuple[str, ...]:
    """In pinyin without tones, so the same for 王伟 and 王玮, which a keyboard offers together."""
    from pypinyin import lazy_pinyin

    return tuple(lazy_pinyin(simplified(name)))


def sound(name: str) -> str:
    return "".join(syllables(name))


def holds(name: str, part: str) -> bool:
    """Whether a search for `part` finds the name. Pinyin or its initials find it too."""
    wanted = simplified(part)
    return any(wanted in form for form in search_forms(name))


def resembles(name: str, typed: str) -> bool:
    """Whether somebody who typed this may have meant the name."""
    return sound(name) == sound(typed) or holds(name, typed)


def search_forms(name: str) -> tuple[str, ...]:
    return simplified(name), sound(name), "".join(each[:1] for each in syllables(name))


@cache
def _to_simplified() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert
