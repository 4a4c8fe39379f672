"""What the lines above a header say: table, round, rules, base and who sits where."""

import re
from itertools import pairwise
from typing import Final

from events.formats.sheets.grid import Row
from events.formats.sheets.headings import WINDS, meaning, seated
from events.formats.sheets.words import key, plain

_SETTINGS: Final = ("table", "round", "rules", "base")
_TITLE_LABELS: Final = ("比赛", "赛事", "比赛名称", "标题", "title", "event", "tournament")
_COUNT: Final = r"[0-9]+|[一二三四五六七八九十]+"
_IN_PROSE: Final = {
    "table": rf"(?:桌号|台号|桌次|\btable(?: no\.?)?)[ :#]*([a-z]?[0-9]+|[a-z]\b)"
    rf"|([a-z]?(?:{_COUNT})|\b[a-z]) ?号?[桌台]|^桌 ?([0-9]+)",
    "round": rf"(?:轮次|场次|\bround)[ :#]*([0-9]+)|第 ?({_COUNT}) ?[轮场]",
    "rules": r"(?:规则|\brules?\b) ?[:=] ?([^ ,;、)]+)|(?:规则|\brules) ?(club|mil-2025|arena)",
    "base": r"(?:底分|\bbase\b)[ :=]*([0-9][0-9.]*)",
}
_SEAT_AND_NAME: Final = re.compile(
    r"(?:^|(?<=[\s,，;；、(（]))([东東南西北][家位风風]?|east|south|west|north|[eswn](?= ?[:：=]))"
    r"(?: ?[:：=] ?| )",
    re.IGNORECASE,
)


def label(text: str) -> str | None:
    """The meaning of a cell such as `桌号` or `裁判：某人` that stands before a value."""
    word = re.split("[:：]", text)[0]
    return "title" if key(word) in _TITLE_LABELS else meaning(word)


def read_settings(row: Row) -> dict[str, str]:
    settings: dict[str, str] = {}
    cells = list(row.cells.values())
    while cells:
        text = cells.pop(0)
        name, value = label(text), "".join(re.split("[:：]", text, maxsplit=1)[1:]).strip()
        if name in (*_SETTINGS, "title", "other", "note") and not value:
            value = cells.pop(0) if cells and label(cells[0]) is None else ""
        elif name != "title" and name != "note" and (found := settings_in(text)):
            settings |= found
            continue
        if value and name is not None and name in (*_SETTINGS, "title"):
            settings[name] = value
    return settings


def settings_in(prose: str) -> dict[str, str]:
    found = ((name, re.search(form, plain(prose))) for name, form in _IN_PROSE.items())
    return {name: next(filter(None, match.groups())).upper() for name, match in found if match}


def read_seating(row: Row) -> dict[int, str]:
    """The names in `东：甲 南：乙 …`, in cells `东`, `甲`, or in `选手：甲、乙、丙、丁`."""
    cells = list(row.cells.values())
    parts = _SEAT_AND_NAME.split("\t".join(cells))
    names = (name.split("\t")[0] or name[1:].split("\t")[0] for name in _glued(parts[2::2]))
    seats = (WINDS[plain(wind).rstrip("家位风")] for wind in parts[1::2])
    seating = {seat: name.strip(" ,，;；、_") for seat, name in zip(seats, names, strict=True)}
    for wind, name in pairwise(cells):
        head = seated(wind)
        if head.wind is not None and not head.name and seated(name).wind is None:
            seating[head.wind] = name
    if not seating and label(cells[0]) == "player":
        listed = [*re.split("[:：]", cells[0], maxsplit=1)[1:], *cells[1:]]
        four = [name.strip() for name in re.split("[,，、;；/]", ",".join(listed)) if name.strip()]
        four = four[0].split() if len(four) == 1 else four
        seating = dict(enumerate(four)) if len(four) == 4 else {}
    return {seat: name for seat, name in seating.items() if name and not label(name)}


def _glued(names: list[str]) -> list[str]:
    """Each name without a setting that follows it in the same cell."""
    return [re.sub(r" +[^ \t]+[:：].*", "", name) for name in names]
