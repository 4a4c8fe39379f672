"""The names that players give to wins, and the rule behind each factor."""

from functools import lru_cache

from events.text import Text
from replays.rules.scoring import Reading

PATTERNS = {
    "standard": Text("plain win", "平胡"),
    "seven_pairs": Text("seven pairs", "七对"),
    "ten_honours": Text("ten honours", "十风"),
    "baotou": Text("baotou", "爆头"),
    "float": Text("float", "财飘"),
    "kong": Text("kong", "杠开"),
    "no_wildcard": Text("no wildcard", "无财神"),
    "four_wildcards": Text("four wildcards", "四财神"),
}

RULES = {
    "standard": Text("Four sets and a pair.", "四副面子加一对将。"),
    "seven_pairs": Text(
        "Seven pairs with no meld; each four alike without a wildcard raises it.",
        "门清七个对子；每有四张相同（不用财神替代）再加番。",
    ),
    "ten_honours": Text(
        "No meld, and the first ten discards were all honours.",
        "没有吃碰杠，且前十张打出的全是字牌。",
    ),
    "baotou": Text(
        "Before the winning draw a wildcard stood alone beside complete sets or pairs, "
        "so any tile would have won.",
        "摸牌前其余的牌已经成型，财神单吊，摸任何一张都能胡。",
    ),
    "float": Text(
        "Each wildcard discarded from a hand that stayed ready doubles the win.",
        "打出财神后仍是爆头，每飘一次翻一倍。",
    ),
    "kong": Text(
        "A kong with no ordinary discard between it and the win doubles it.",
        "杠后没有打出普通牌就胡，翻倍。",
    ),
    "no_wildcard": Text("The hand holds no wildcard.", "手中没有财神。"),
    "four_wildcards": Text(
        "The wildcards held and floated make all four.", "手中的财神加飘出的财神正好四张。"
    ),
}

_LUXURY = [
    Text("", ""),
    Text("luxury ", "豪华"),
    Text("double luxury ", "双豪华"),
    Text("triple luxury ", "三豪华"),
]
_FLOATS = {2: Text("double float", "双财飘"), 3: Text("triple float", "三财飘")}
_KONGS = {
    1: Text("win on a kong", "杠开"),
    2: Text("two kongs in a row", "二连杠"),
    3: Text("three kongs in a row", "三连杠"),
    4: Text("four kongs in a row", "四连杠"),
}


def hand_name(readings: list[Reading]) -> Text:
    """The name of the first reading. 清 and 财神 are said only where the record shows which."""
    reading = readings[0]
    facts = reading.facts
    alike = [other.facts for other in readings if other.multiplier == reading.multiplier]
    pure = {other.wildcards == 0 for other in alike}
    sure = pure.pop() if len(pure) == 1 else None
    return _name(tuple(reading.patterns), facts.quads, sure, facts.replacement)


@lru_cache(maxsize=1024)
def _name(
    patterns: tuple[tuple[str, int], ...], quads: int, pure: bool | None, replacement: bool
) -> Text:
    factors = dict(patterns)
    parts = _chain(factors, replacement)
    if "seven_pairs" in factors:
        parts.insert(0, _seven_pairs(quads, pure))
    elif "ten_honours" in factors or not parts:
        parts.insert(0, PATTERNS[patterns[0][0]])
    if "no_wildcard" in factors and "seven_pairs" not in factors:
        parts.append(PATTERNS["no_wildcard"])
    if "four_wildcards" in factors:
        parts.append(PATTERNS["four_wildcards"])
    return Text(" + ".join(part.en for part in parts), "+".join(part.zh for part in parts))


def _seven_pairs(quads: int, pure: bool | None) -> Text:
    luxury = _LUXURY[quads]
    if pure is None:
        return Text(f"{luxury.en}seven pairs", f"{luxury.zh}七对")
    if pure:
        return Text(f"{luxury.en}pure seven pairs", f"{luxury.zh}清七对")
    return Text(f"{luxury.en}seven pairs with a wildcard", f"财神{luxury.zh}七对")


def _chain(factors: dict[str, int], replacement: bool) -> list[Text]:
    floats = factors.get("float", 1).bit_length() - 1
    kongs = factors.get("kong", 1).bit_length() - 1
    baotou = "baotou" in factors
    if (kongs, floats) == (1, 1):
        order = (
            Text("float, then kong", "飘杠") if replacement else Text("kong, then float", "杠飘")
        )
        return [order]
    if (kongs, floats, baotou) == (1, 0, True):
        return [Text("baotou on a kong", "杠爆")]
    parts = [_KONGS.get(kongs, Text(f"{kongs} kongs", f"{kongs}连杠"))] if kongs else []
    if floats:
        many = Text(f"{floats} floats", f"{floats}财飘") if floats > 1 else PATTERNS["float"]
        parts.insert(0 if replacement else len(parts), _FLOATS.get(floats, many))
    elif baotou:
        parts.append(PATTERNS["baotou"])
    return parts
