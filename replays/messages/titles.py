"""The titles of a tournament's matches, which are stored in one language and read in either."""

import re
from typing import Final

from events.text import Language, Text

CASUAL: Final = Text("casual", "友谊局")

_SEPARATOR: Final = " · "
_TABLE_NAMES: Final = (
    re.compile(r"R(?P<round>\d{1,2}) T(?P<table>\d{1,3})"),
    re.compile(r"第 (?P<round>\d{1,2}) 轮 第 (?P<table>\d{1,3}) 桌"),
    re.compile(r"(?:Final|Top (?P<cut>\d{1,3}) T(?P<table>\d{1,3}))(?: \(R(?P<round>\d{1,2})\))?"),
    re.compile(
        r"(?:决赛|(?P<cut>\d{1,3}) 强赛 第 (?P<table>\d{1,3}) 桌)(?:（第 (?P<round>\d{1,2}) 轮）)?"
    ),
)
_GAME_NAMES: Final = (
    re.compile(r"Game (\d{1,3}), table (\d{1,3})"),
    re.compile(r"第 (\d{1,3}) 场 (\d{1,3}) 号桌"),
)


def game_name(number: int, table: int) -> Text:
    """A club night numbers its games as they start, and `table` is the one in the room."""
    return Text(f"Game {number}, table {table}", f"第 {number} 场 {table} 号桌")


def place_name(number: int, table: int, is_night: bool = False) -> Text:
    """A table of a round, within a sentence. At a club night `table` counts the games."""
    if is_night:
        return Text(f"Game {table}", f"第 {table} 场")
    return Text(f"Round {number}, table {table}", f"第 {number} 轮第 {table} 桌")


def table_name(number: int | None, table: int | None, cut: int | None) -> Text:
    """A round after a cut goes by the cut's name. Give its `number` only if two share that name."""
    if cut is None:
        return Text(f"R{number} T{table}", f"第 {number} 轮 第 {table} 桌")
    name = Text(f"Top {cut} T{table}", f"{cut} 强赛 第 {table} 桌")
    name = Text("Final", "决赛") if cut == 4 else name
    if number is None:
        return name
    return Text(f"{name.en} (R{number})", f"{name.zh}（第 {number} 轮）")


def title_in(title: str | None, language: Language) -> str | None:
    """A title that Caishen made, in the reader's language. Any other is left as it was written."""
    tournament, separator, table = (title or "").rpartition(_SEPARATOR)
    name = _recognised(table) if separator else None
    return title if name is None else tournament + separator + name.say(language)


def _recognised(words: str) -> Text | None:
    if words in (CASUAL.en, CASUAL.zh):
        return CASUAL
    for form in _GAME_NAMES:
        if found := form.fullmatch(words):
            return game_name(int(found[1]), int(found[2]))
    for form in _TABLE_NAMES:
        if found := form.fullmatch(words):
            numbers = {name: int(digits) for name, digits in found.groupdict().items() if digits}
            cut = numbers.get("cut", 4) if "cut" in form.groupindex else None
            return table_name(numbers.get("round"), numbers.get("table"), cut)
    return None
