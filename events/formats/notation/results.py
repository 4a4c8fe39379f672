"""A result's fields in players' words."""

from typing import Final

from events.formats.notation.line import Fields
from events.formats.pattern_words import parse_pattern
from events.play import Result
from events.text import Language, Text

_STANDARD: Final = Text("standard", "平胡")
_NAMES: Final[tuple[tuple[Fields, Text], ...]] = (
    ({"shape": "standard"}, _STANDARD),
    ({"shape": "seven_pairs"}, Text("seven pairs", "七对")),
    ({"shape": "seven_pairs", "quads": 1}, Text("quad seven pairs", "豪华七对")),
    ({"shape": "seven_pairs", "quads": 2}, Text("double quad seven pairs", "双豪华七对")),
    ({"shape": "seven_pairs", "quads": 3}, Text("triple quad seven pairs", "三豪华七对")),
    ({"shape": "ten_honours"}, Text("ten honours", "十风")),
    ({"shape": "ten_honours", "white": True}, Text("ten honours with white", "十风带白")),
    ({"wildcards": 0}, Text("no wildcard", "无财神")),
    ({"baotou": True}, Text("baotou", "爆头")),
    ({"floats": 1}, Text("float", "财飘")),
    ({"floats": 2}, Text("double float", "双财飘")),
    ({"floats": 3}, Text("triple float", "三财飘")),
    ({"kongs": 1, "floats": 1, "replacement": False}, Text("kong then float", "杠飘")),
    ({"kongs": 1, "floats": 1, "replacement": True}, Text("float then kong", "飘杠")),
    ({"kongs": 1}, Text("kong", "杠开")),
    ({"kongs": 2}, Text("double kong", "二连杠")),
    ({"kongs": 3}, Text("triple kong", "三连杠")),
    ({"kongs": 4}, Text("quadruple kong", "四连杠")),
)


def pattern_phrase(fields: Fields, language: Language, needed: bool) -> str:
    """Names the pattern, and leaves in `fields` only what the names omit or overstate."""
    fitting = {
        name: parse_pattern(name.zh).items()
        for stated, name in _NAMES
        if stated.items() <= fields.items()
    }
    # 财飘 already says 爆头, and 杠飘 says both.
    names = [
        name for name, says in fitting.items() if not any(says < more for more in fitting.values())
    ]
    phrase = "+".join(name.say(language) for name in names or [_STANDARD] * needed)
    unstated = Result(winner=None)
    for key, value in (parse_pattern(phrase) if phrase else {}).items():
        if fields.setdefault(key, getattr(unstated, key)) == value:
            del fields[key]
    return phrase
