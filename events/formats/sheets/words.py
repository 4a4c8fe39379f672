"""Words and numbers as people type them into cells."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from events.text import SIMPLIFIED, Text

_FOLDED: Final = SIMPLIFIED | str.maketrans(
    "糊−–—‐‑‒―ー", "胡--------", "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
)
_FIGURE: Final = re.compile(
    r"(?P<sign>[-+负正输赢(]|一(?=\d))? ?(?P<digits>\d{1,3}(?:[,' ]\d{3}){1,5}|\d{1,18})"
    r"(?:[.,]0{1,2})?(?P<after>[-)])? ?(?:分|pts?|points?)?",
    re.ASCII,
)
_ORDINAL: Final = re.compile(
    r"(?:第|no\.?|#|hand|game|table|round)?(\d{1,6}|[一二两三四五六七八九十]{1,3})"
    r"(?:\.0*|、|st|nd|rd|th|号)?[局副把手盘桌台轮场]?",
    re.ASCII,
)
_DIGITS: Final = {**{digit: n for n, digit in enumerate("一二三四五六七八九", 1)}, "两": 2}
YES: Final = ("是", "有", "√", "✓", "✔", "y", "yes", "true")
_NOTHING: Final = re.compile(r"无|暂无|否|没有|none|no|n/a|null|nan|false|\((?:空|跳过|未填写?)\)")
_LIKE_A_FIGURE: Final = re.compile(
    r"[-+负正输赢(¥$' ]*[.,]?\d[-\d.,' /:]*(?:e[-+]?\d+)?[)%分元]?|=\?"
    r"|[-+负输][一二两三四五六七八九十百]+"
)
ABSENT: Final = re.compile(r"\(?(?:空位?|无人|缺席?|离场|退赛|弃权|empty(?:seat)?|absent|left)\)?")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower case, half-width and simplified, with single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_FOLDED).split())


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What is compared when a cell is looked up as a name or a heading."""
    return plain(text).replace(" ", "").replace("_", "")


def is_dash(text: str) -> bool:
    return not plain(text).strip("-/\\ ×")


def says_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(key(text))) or is_dash(text)


def looks_like_figure(text: str) -> bool:
    """Also one that is no score, such as 7.5."""
    return figure(text) is not None or bool(_LIKE_A_FIGURE.fullmatch(plain(text)))


@lru_cache(maxsize=4096)
def figure(text: str) -> int | None:
    """A whole number of points, with its sign written in any usual way."""
    found = _FIGURE.fullmatch(plain(text).lstrip("'"))
    if found is None or (found["sign"] == "(") != (found["after"] == ")"):
        return None
    size = int(re.sub(r"\D", "", found["digits"]))
    return -size if found["after"] or found["sign"] in ("-", "负", "输", "一") else size


@lru_cache(maxsize=4096)
def ordinal(text: str) -> int | None:
    """The number in `3`, `第三局`, `3号桌` or `hand 3`."""
    found = _ORDINAL.fullmatch(key(text))
    if found is None:
        return None
    if found[1].isdigit():
        return int(found[1])
    tens, ten, units = found[1].rpartition("十")
    if any(part and part not in _DIGITS for part in (tens, units)):
        return None
    return (10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(units, 0)


def vocabulary(**meanings: str) -> dict[str, str]:
    """Each of the words given, apart by spaces, mapped to the keyword that it was given under."""
    return {word: meaning for meaning, words in meanings.items() for word in words.split()}


def labels(entries: str) -> dict[str, Text]:
    """`meaning/English/Chinese`, apart by bars."""
    return {name: Text(*label) for name, *label in (one.split("/") for one in entries.split("|"))}


def look_up(text: str, words: dict[str, str]) -> str | None:
    """A heading's meaning, with or without a gloss such as `(必填)` or a second language."""
    bare = re.sub(r"^#(?=.)|[.:*?\-]", "", key(text))
    halves = re.findall(r"[a-z]+|[^a-z/()]+", bare)
    for word in (bare, bare.partition("(")[0], bare.partition("/")[0]):
        if word in words:
            return words[word]
    if len(halves) == 2 and words.get(halves[0]) == words.get(halves[1]):
        return words.get(halves[0])
    return None
