"""The notation's vocabulary. The first English and first Chinese spelling are the ones written."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Final

from events.text import SIMPLIFIED, Language

_SPELLINGS: Final = {
    "match": ("match|players", "对局|选手|玩家"),
    "rules": ("rules", "规则"),
    "base": ("base", "底分"),
    "title": ("title", "标题"),
    "tiles": ("tiles", "牌名"),
    "hand": ("hand", "局"),
    "dealer": ("dealer", "庄家|坐庄|庄"),
    "streak": ("streak", "连庄"),
    "shuffle": ("seed|shuffle", "种子"),
    "dice": ("dice", "骰子|色子"),
    "flip": ("flip", "翻财神|翻"),
    "exhausted": ("exhausted", "流局|荒庄|黄庄"),
    "score": ("score|scores", "得分|记分|分数"),
    "end": ("end|totals", "结束|总分"),
    "deal": ("deal|dealt", "起手|配牌"),
    "draw": ("draw|draws", "摸|抓|摸牌"),
    "no_draw": ("no-draw", "未摸|没摸"),
    "discard": ("discard|discards|throws", "打|出|打出"),
    "float": ("float|floats", "飘|财飘|飘财"),
    "no_float": ("no-float", "不飘"),
    "chi": ("chi|chow|chows", "吃"),
    "with": ("with", "用"),
    "pung": ("pung|pungs|pong|pongs|peng|pon", "碰"),
    "kong": ("kong|kongs|gang", "杠"),
    "concealed": ("concealed-kong", "暗杠"),
    "exposed": ("exposed-kong", "点杠|明杠|直杠"),
    "added": ("added-kong", "加杠|补杠"),
    "pass": ("pass|passes", "过"),
    "win": ("win|wins|wins-on", "胡|和|自摸|胡牌|和牌"),
    "shows": ("shows|showing|hand", "手牌|亮牌"),
    "pattern": ("pattern", "牌型"),
    "liable": ("liable", "承包|包牌"),
    "reverse_liable": ("reverse-liable", "反承包"),
    "false_win": ("false-win", "诈和|诈胡"),
    "dead_hand": ("dead-hand", "相公|停和"),
    "late": ("late", "迟到"),
    "other": ("incident", "情况"),
    "note": ("note", "备注"),
    "seat": ("seat", "座位"),
}

INCIDENTS: Final = ("false_win", "dead_hand", "late", "other")
STATEMENTS: Final = (
    *("match", "rules", "base", "title", "tiles", "hand", "dealer", "shuffle", "dice", "flip"),
    *("exhausted", "score", "end", *INCIDENTS),
)
KONGS: Final = ("kong", "concealed", "exposed", "added")
VERBS: Final = (
    *("deal", "draw", "no_draw", "discard", "float", "chi", "pung", *KONGS, "pass", "win"),
    *INCIDENTS,
)
KEYWORDS: Final = tuple(_SPELLINGS)

_CAPITALS: Final = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# One character for one, so that a position in the folded line is the same in the typed one.
_FOLDS: Final = SIMPLIFIED | str.maketrans(
    _CAPITALS + "".join(map(chr, range(0xFF01, 0xFF5F))) + "\u3000\xa0\t、−–—【】✕",
    _CAPITALS.lower() + "".join(map(chr, range(0x21, 0x7F))).lower() + "   ,---[]×",
)


def fold(text: str) -> str:
    """The text in lower case, half width and simplified characters, at the same length."""
    return text.translate(_FOLDS)


def word(key: str, language: Language) -> str:
    return _SPELLINGS[key][language == "zh"].partition("|")[0]


def usual_words(keys: Iterable[str], language: Language) -> list[str]:
    return [word(key, language) for key in keys]


@cache
def finder(keys: tuple[str, ...]) -> re.Pattern[str]:
    """A pattern for any of these words, longest first. Only English ones need a boundary."""
    spellings = "|".join(some for key in keys for some in _SPELLINGS[key])
    names = sorted(spellings.split("|"), key=len, reverse=True)
    english = "|".join(name.replace("-", "[-_ ]?") for name in names if name.isascii())
    chinese = "|".join(name for name in names if not name.isascii())
    return re.compile(f"(?<![a-z])(?:{english})(?![a-z])|{chinese}")


@cache
def key_of(found: str, keys: tuple[str, ...]) -> str:
    """Which of these words `finder` found."""
    return next(key for key in keys if finder((key,)).fullmatch(found))
