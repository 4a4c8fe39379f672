"""A winning pattern as players write it, turned into the fields of a `Result`."""

import re
import unicodedata
from itertools import product
from typing import Any, Final

from events.text import SIMPLIFIED, ExplainedError, Text

MAX_PATTERN_LENGTH: Final = 200

Fields = dict[str, Any]

_FOLDED: Final = SIMPLIFIED | str.maketrans("糊暴✕✖*", "胡爆×××")
# What a pinyin keyboard offers in place of the right character.
_HOMOPHONES: Final = str.maketrans(
    "报抱豹投化划刚钢缸扛岗漂票才材队青轻请湖壶评瓶毫壕凯留刘封丰克其期",
    "爆爆爆头华华杠杠杠杠杠飘飘财财对清清清胡胡平平豪豪开流流风风客七七",
)
_JOINERS: Final = re.compile(r"[\s+,;/&·・、。.()\[\]【】_\-]+")
_COUNTS: Final = {
    1: "一 单 1 one single",
    2: "二 两 双 2 two double",
    3: "三 3 three triple",
    4: "四 4 four quadruple",
}
_SEVEN_PAIRS: Final = {"shape": "seven_pairs"}
_FLOAT: Final = {"floats": 1, "baotou": True}

# `holds` is what a name says of the wildcards: "none", "some", or "four" with those floated.
# `link` marks kongs named without the win on their replacement, so that a float may follow.
_NAMES: Final[tuple[tuple[str, Fields], ...]] = (
    ("平胡|平和|屁胡|小胡|普通|普通胡|standard|standard win|plain|plain win|ping hu",
     {"shape": "standard"}),
    ("自摸|self draw|self drawn|zi mo", {}),
    ("爆头|爆|拷响|敲响|baotou", {"baotou": True}),
    ("财飘|飘财|飘|float|cai piao", _FLOAT),
    ("杠开|杠上花|杠上开花|kong|kong win|kong replacement|kong bloom|gang kai", {"kongs": 1}),
    ("连杠", {"kongs": 2, "link": True}),
    ("杠爆|gang bao", {"kongs": 1, "baotou": True}),
    ("kong float|kong then float|gang piao", {**_FLOAT, "kongs": 1, "replacement": False}),
    ("float kong|float then kong|piao gang", {**_FLOAT, "kongs": 1, "replacement": True}),
    ("杠", {"kongs": 1, "link": True}),
    ("七对|七对子|七小对|小七对|7对|seven pairs|7 pairs|qi dui", _SEVEN_PAIRS),
    ("七客|qi ke", {**_SEVEN_PAIRS, "baotou": True}),
    ("豪华|luxury|deluxe|quad", {**_SEVEN_PAIRS, "quads": 1}),
    ("豪七", {**_SEVEN_PAIRS, "quads": 1}),
    ("清|无财神|无财|没财神|无白|无白板|pure|clean|no wildcard|no wildcards|without wildcards",
     {"holds": "none"}),
    ("财神|有财神|有财|带财神|wildcard|wildcards|with wildcard|with a wildcard|with wildcards",
     {"holds": "some"}),
    ("四白板|4个白板|四个白板|4白板|四张白板|4张白板|四白|四财神|4财神|四个财神|4个财神"
     "|four wildcards|4 wildcards|four whites", {"holds": "four"}),
    ("十风|10风|ten honours|ten honors|shi feng", {"shape": "ten_honours"}),
    ("带白|有白|含白|带白板|有白板|含白板|white|with white|with a white", {"white": True}),
    ("流局|荒庄|黄庄|荒牌|荒局|臭庄|和局|平局|无人胡|无人胡牌|没人胡"
     "|exhausted|exhausted hand|draw|drawn|drawn hand|no winner|liu ju", {"winner": None}),
)  # fmt: skip
_COUNTED: Final[tuple[tuple[str, str, Fields], ...]] = (
    ("#财飘|#连飘|#飘|财飘×#|连飘×#|# float|# floats", "floats", _FLOAT),
    ("#连杠|#杠|连杠×#|# kong|# kongs", "kongs", {"link": True}),
    ("#杠开|#连杠开", "kongs", {}),
    ("#豪华|#豪七|豪华×#|豪华七对×#|# luxury|# deluxe|# quad|# quads", "quads", _SEVEN_PAIRS),
)


def _squeezed(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_FOLDED)
    return re.sub(r"\s*[x×]\s*(?=\d)", "×", plain).strip()


def _vocabulary() -> dict[str, Fields]:
    words = {name: fields for names, fields in _NAMES for name in names.split("|")}
    for forms, counted, fields in _COUNTED:
        for count, spellings in _COUNTS.items():
            for form in forms.split("|"):
                for spelling in [str(count)] if "×" in form else spellings.split():
                    if "×" in form and counted != "kongs" and count == 4:
                        continue  # in 财飘×4 and 豪华七对×4 it is the multiplier
                    if " " not in form or spelling.isascii():
                        words[form.replace("#", spelling)] = {**fields, counted: count}
    for length in range(2, 6):
        for chain in map("".join, product("杠飘", repeat=length)):
            kongs, floats = chain.count("杠"), chain.count("飘")
            words[chain] = {**_FLOAT, "floats": floats} if floats else {}
            words[chain] |= {"kongs": kongs} if kongs else {}
            words[chain] |= {"replacement": chain[-1] == "杠"} if kongs and floats else {}
        # The arena counts the links of a mixed chain, and scores either kind alike.
        kongs = max(1, length - 3)
        words[f"杠飘链×{length}"] = {"kongs": kongs, "floats": length - kongs}
    return words


_SPELLINGS: Final = _vocabulary()
_WORDS: Final = {name.replace(" ", ""): fields for name, fields in _SPELLINGS.items()}
_LONGEST: Final = max(map(len, _WORDS))


def parse_pattern(text: str) -> Fields:
    """The `Result` fields that `text` states; `{"winner": None}` for an exhausted hand.

    It only transcribes: whether any play could give the pattern is for the engine to say.
    """
    if len(text) > MAX_PATTERN_LENGTH:
        raise ExplainedError(
            Text(
                f"a pattern has at most {MAX_PATTERN_LENGTH} characters",
                f"牌型最多 {MAX_PATTERN_LENGTH} 个字",
            )
        )
    if (fields := _fields(text)) is None:
        raise _unknown(text)
    return fields


def _fields(text: str) -> Fields | None:
    """None if a name is not known."""
    # Only a plus or a comma keeps "kong + float" from being the one name "kong float".
    parts = (_JOINERS.sub("", part) for part in re.split("[+,、]", _squeezed(text)))
    named: list[Fields] = []
    for part in parts:
        if (names := _split(part)) is None:
            return None
        named += names
    if not named:
        return None
    fields: Fields = {}
    for more in named:
        if "floats" in more and "kongs" not in more and fields.get("link"):
            fields.setdefault("replacement", False)
        elif "kongs" in more:
            fields["link"] = more.get("link", False)
        for key, value in more.items():
            if key in ("kongs", "floats", "quads"):
                fields[key] = max(value, fields.get(key, 0))
            elif key == "holds" and {value, fields.get(key)} == {"some", "four"}:
                fields[key] = "four"
            elif fields.setdefault(key, value) != value:
                raise _contradiction(text)
    fields.pop("link", None)
    if fields.get("shape") == "ten_honours" and fields.get("holds") == "some":
        fields["white"] = bool(fields.pop("holds"))  # 十风有财 has it among the ten
    if "winner" in fields and len(fields) > 1:
        raise _contradiction(text)
    if fields.get("white") and fields.get("shape") != "ten_honours":
        del fields["white"]  # outside ten honours, a white dragon is the wildcard
        if fields.setdefault("holds", "some") == "none":
            raise _contradiction(text)
    return _with_wildcards(fields) or {"shape": "standard"}


def is_pattern(text: str) -> bool:
    try:
        return len(text) <= MAX_PATTERN_LENGTH and bool(_fields(text))
    except ExplainedError:
        return False


def _with_wildcards(fields: Fields) -> Fields:
    holds = fields.pop("holds", None)
    if holds == "none":
        fields["wildcards"] = 0
    elif holds == "four":
        fields["wildcards"] = 4 - fields.get("floats", 0)
    elif holds == "some" and not fields.get("baotou"):
        fields["wildcards"] = 1
    return fields


def _split(run: str) -> list[Fields] | None:
    """The names that spell `run`, each as long as it can be while the rest still reads."""
    readings: dict[int, list[Fields]] = {len(run): []}
    for start in reversed(range(len(run))):
        for end in range(min(len(run), start + _LONGEST), start, -1):
            if end in readings and run[start:end] in _WORDS:
                readings[start] = [_WORDS[run[start:end]], *readings[end]]
                break
    return readings.get(0)


def _respelled(text: str) -> str:
    """With each misspelt word mended. Nothing is added or dropped, so the score stays the same."""
    from difflib import get_close_matches

    known = sorted({word for name in _SPELLINGS if name.isascii() for word in name.split()})

    def mended(found: re.Match[str]) -> str:
        close = get_close_matches(found[0], known, 1, 0.8)
        return close[0] if close else found[0]

    return re.sub("[a-z]{4,}", mended, _squeezed(text)).translate(_HOMOPHONES)


def _unknown(text: str) -> ExplainedError:
    text = text.strip()
    if is_pattern(meant := _respelled(text)):
        return ExplainedError(
            Text(
                f'"{text}" is not a known pattern. Did you mean "{meant}"?',
                f"不认识牌型“{text}”，是不是“{meant}”？",
            )
        )
    return ExplainedError(
        Text(
            f'"{text}" is not a known pattern. Write names such as standard, baotou, float, '
            "kong, seven pairs or exhausted, joined with +",
            f"不认识牌型“{text}”。请写平胡、爆头、财飘、杠开、七对、流局等，多个牌型用 + 连接",
        )
    )


def _contradiction(text: str) -> ExplainedError:
    return ExplainedError(
        Text(
            f'the names in "{text.strip()}" contradict each other. Keep the one that is meant',
            f"“{text.strip()}”里的牌型互相矛盾，请只保留正确的那个",
        )
    )
