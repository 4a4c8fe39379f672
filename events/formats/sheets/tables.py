"""Finds the tables in a sheet: under headers, between captions, or by a table or date column."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Final, NamedTuple

from events.formats.pattern_words import is_pattern
from events.formats.sheets.account import Account, column_ids
from events.formats.sheets.grid import Row
from events.formats.sheets.headings import (
    LIABILITY,
    WINDS,
    is_header,
    meaning,
    names_its_columns,
    seated,
)
from events.formats.sheets.incidents import incident_kind
from events.formats.sheets.layout import Layout, joined_header, read_layout
from events.formats.sheets.words import is_dash, key, ordinal, plain
from events.formats.times import DAY, day_in
from events.text import Text

_SETTINGS: Final = ("table", "round", "rules", "base", "date", "time", "title")
_CONTENT: Final = ("dealer", "winner", "pattern", *LIABILITY, "tiles", "multiplier")
_TITLE_LABELS: Final = ("比赛", "赛事", "比赛名称", "标题", "title", "event", "tournament")
_COUNT: Final = r"[0-9]+|[一二三四五六七八九十]+"
_IN_PROSE: Final = {
    "table": rf"(?:桌号|台号|桌次|\btable(?: no\.?)?)[ :#]*([a-z]?[0-9]+|[a-z]\b)"
    rf"|([a-z]?(?:{_COUNT})|\b[a-z]) ?号?[桌台]|^桌 ?([0-9]+)",
    "round": rf"(?:轮次|场次|\bround)[ :#]*([0-9]+)|第 ?({_COUNT}) ?[轮场]"
    r"|^(半?决赛)(?!.*[轮场])",
    "rules": r"(?:规则|\brules?\b) ?[:=] ?([^ ,;、)]+)|(?:规则|\brules) ?(club|mil-2025|arena)",
    "base": r"(?:底分|\bbase\b)[ :=]*([0-9][0-9.]*)",
    "date": f"({DAY})",
}
_SEAT_AND_NAME: Final = re.compile(
    r"(?:^|(?<=[\s,，;；、(（]))([东東南西北][家位风風]?|east|south|west|north|[eswn](?= ?[:：=]))"
    r"(?: ?[:：=] ?| )",
    re.IGNORECASE,
)
_NO_HEADER: Final = Text(
    "these scores have no header above them. Add a row such as: "
    "hand, dealer, winner, pattern, and the four names or East, South, West, North",
    "这些分数上方没有表头。请加一行，如：局、庄家、胡家、牌型，以及四位选手的姓名或东、南、西、北",
)


class Setting(NamedTuple):
    """A value that holds for a whole table, with the cells that gave it."""

    text: str
    row: Row
    columns: tuple[int, ...]


@dataclass
class Table:
    """One match's rows. `remarks` are lines of prose below it that tell of an incident."""

    layout: Layout
    settings: dict[str, Setting]
    seating: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    remarks: list[Row] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)
    totalled: bool = False


def find_tables(rows: list[Row], account: Account) -> list[Table]:
    finder = _Finder(account, _settings_of(Row(0, {0: account.sheet or ""})))
    for at, row in enumerate(rows):
        below = rows[at + 1 : at + 13]
        if row.used:
            continue  # the second row of a header
        if finder.starts_block(row, below):
            cells = joined_header(rows[at - 1 : at], row, below)
            account.use(row, *row.cells)
            finder.header(row.number, cells, [one for one in below if not one.used])
        else:
            finder.take(row)
    above = (row for row, below in pairwise(rows) if below.numeric and not row.numeric)
    if finder.layout is None and (unknown := next(above, None)):  # so that they can be named
        account.list_columns(unknown.number, unknown.cells, {})
    last = max((table.rows[-1].number for table in finder.tables), default=0)
    at_foot = {name: one for name, one in finder.settings.items() if one.row.number > last}
    at_foot = {name: at_foot[name] for name in at_foot.keys() & {"rules", "base", "date"}}
    return [replace(table, settings=at_foot | table.settings) for table in finder.tables]


class _Finder:
    def __init__(self, account: Account, settings: dict[str, Setting]) -> None:
        self.account, self.settings = account, settings
        self.tables: list[Table] = []
        self.open: dict[tuple[str, ...], Table] = {}
        self.last: Table | None = None
        self.layout: Layout | None = None
        self.seating: dict[int, str] = {}
        self.seating_is_new = False

    def starts_block(self, row: Row, below: list[Row]) -> bool:
        layout = self.layout
        said = map(self.account.answers.get, () if layout else column_ids(row.cells).values())
        if names_its_columns(row) or "player" in said:
            return True
        if not row.figures and below and len(below[0].figures) < 3 and _seating_of(row):
            return False
        if layout and (ordinal(layout.cell(row, "hand")) is not None or layout.summary(row)):
            return False
        return not (layout and _names_in(row, layout)) and is_header(row, below)

    def header(self, number: int, cells: dict[int, str], body: list[Row]) -> None:
        if self.layout and self.last and body and cells == self.layout.headings:
            next_hand = ordinal(self.layout.cell(body[0], "hand")) or 0
            if next_hand > 1 and next_hand not in self.last.numbers:
                return  # the top of a second page
        self.layout, self.open = read_layout(number, cells, body, self.account), {}
        self.seating = self.seating if self.seating_is_new else {}

    def take(self, row: Row) -> None:
        layout = self.layout
        for gone in self.account.passed_over(row):
            if layout and _is_entry(gone, layout) and not layout.summary(gone):
                self._follow_columns(gone, layout, below=row)
        if layout is None or (len(row.cells) == 1 and _settings_of(row)):
            self._caption(row)
        elif names := _names_in(row, layout):
            self._follow_columns(row, layout)
            self.account.use(row, *names, *[min(row.cells)] * (meaning(row.first) == "player"))
            self.layout, self.open = replace(layout, names=names), {}
            self.seating = dict(enumerate(names.get(at, "") for at in layout.scores))
            self.seating_is_new = layout.by_seat and not layout.fields
        elif _is_entry(row, layout):
            self._entry(row, layout)
        elif _is_unfilled(row, layout):
            self._follow_columns(row, layout)
            row.leave(Text("nothing is filled in", "此行没有填写"), row.cells.keys() - row.used)
        else:
            self._caption(row)

    def _follow_columns(self, row: Row, layout: Layout, below: Row | None = None) -> None:
        """Takes the row's round, table and date, which a blank cell leaves as they were.

        Of a row that is left out, only those are taken which the row `below` leaves blank.
        """
        for name in ("time", "date", "round", "table"):
            if below is not None and layout.cell(below, name):
                continue
            if (text := layout.cell(row, name)) and (name != "time" or day_in(text)):
                setting = Setting(text, row, (layout.fields[name],))
                self.settings = self.settings | {"date" if name == "time" else name: setting}
                self.account.use(row, *setting.columns)

    def _identity(self) -> tuple[str, ...]:
        place = (self.settings[name].text for name in ("round", "table") if name in self.settings)
        return (*(str(ordinal(text) or key(text)) for text in place), *self.seating.values())

    def _entry(self, row: Row, layout: Layout) -> None:
        summary, number = layout.summary(row), ordinal(layout.cell(row, "hand"))
        before, own_table = self.settings, layout.cell(row, "table")
        if not summary or len(own_table) == 1 or ordinal(own_table):
            self._follow_columns(row, layout)
        if summary and self.open and (self.settings is before or self._identity() not in self.open):
            if self.settings is not before and not any(one.numbers for one in self.open.values()):
                before = self.settings  # tables of totals alone
            elif sum(not one.totalled for one in self.open.values()) > 1:
                self.settings = before
                row.leave(Text("a total of several tables", "多桌的总计"))
                return
            self.settings = before
        if any(at in row.cells for at in layout.name_columns) and not summary:
            self.seating = dict(enumerate(row.cells.get(at, "") for at in layout.name_columns))
            self.account.use(row, *layout.name_columns)
        self.seating_is_new = False
        table = self.open.get(self._identity())
        if table is None or (not summary and self._starts_anew(table, row, number)):
            table = self.open[self._identity()] = Table(layout, self.settings, self.seating)
            self.tables.append(table)
        table.rows.append(row)
        table.totalled = summary == "total" or (table.totalled and bool(summary))
        if number is not None and any(at in row.cells for at in layout.scores):
            table.numbers.add(number)
        self.last = table

    def _starts_anew(self, table: Table, row: Row, number: int | None) -> bool:
        is_scored = len(row.figures.keys() & table.layout.scores) > 1
        old, new = (s["date"].text if "date" in s else "" for s in (table.settings, self.settings))
        # A date with a time of day may only have passed midnight.
        is_another_day = bool(old) and (day_in(old) or old) != (day_in(new) or new)
        if number is None:
            return (table.totalled and is_scored) or (is_another_day and ":" not in new)
        if number == 1 and {1, 2} <= table.numbers:
            return is_scored
        return (table.totalled or is_another_day) and number in table.numbers

    def _caption(self, row: Row) -> None:
        settings, seating = _settings_of(row), _seating_of(row)
        self.settings = self.settings | settings
        if seating:
            self.seating = (self.seating if self.seating_is_new else {}) | seating
            self.seating_is_new = True
            for at, text in row.cells.items():
                if seated(text).wind is not None or any(name in text for name in seating.values()):
                    row.used.add(at)
        elif self.last is not None and incident_kind(" ".join(row.cells.values())):
            self.last.remarks.append(row)
        elif row.balances:
            self.account.mistake(row.number, None, _NO_HEADER)


def _names_in(row: Row, layout: Layout) -> dict[int, str]:
    """The players, if this row gives names where the scores go."""
    names = {at: row.cells[at] for at in layout.scores if at in row.cells}
    if meaning(row.first) == "player" and row.first not in names.values() and len(row.cells) <= 5:
        return names if len(names) == len(row.cells) - 1 else {}
    has_content = any(layout.cell(row, name) for name in _CONTENT)
    if len(names) != 4 or has_content or row.numeric & {*names}:
        return {}
    odd = (
        n[0] in "+-#0123456789" or is_dash(n) or _label(n) or is_pattern(n) for n in names.values()
    )
    is_labelled = _label(row.first) or _seating_of(row) or layout.summary(row)
    is_hand = ordinal(layout.cell(row, "hand")) or len(set(names.values())) < 3
    return {} if any(odd) or is_labelled or is_hand else names


def _is_unfilled(row: Row, layout: Layout) -> bool:
    """A form's row with only its printed numbers."""
    printed = [layout.fields.get(name) for name in ("round", "table", "hand", "serial")]
    return all(at in printed and (len(t) < 3 or ordinal(t)) for at, t in row.cells.items())


def _is_entry(row: Row, layout: Layout) -> bool:
    """Whether a row below a header belongs to the table, as a caption does not."""
    if layout.summary(row) or row.answer == "hand":
        return True
    first, is_scored = min(row.cells), not row.numeric.isdisjoint(layout.scores)
    is_labelled = _label(row.first) in (*_SETTINGS, "other", "note", "player")
    if is_labelled and first != layout.fields.get("note"):
        return row.balances and is_scored
    written = [row.cells[at] for at in layout.scores if not is_dash(row.cells.get(at, ""))]
    if is_scored or (len(written) >= 3 and not _seating_of(row)):
        return True
    if ordinal(layout.cell(row, "hand")) is not None or layout.lists_players:
        return len(row.cells) > 1 and not _is_unfilled(row, layout)
    if any(not is_dash(layout.cell(row, n)) for n in ("incident", "penalty", "offender", "note")):
        return first != 0 or len(row.cells) > 1
    told = (layout.cell(row, "pattern"), layout.cell(row, "winner"), *written)
    if any(map(is_pattern, told)) or any(map(incident_kind, told[:2])):
        return True
    content = sum(not is_dash(layout.cell(row, name)) for name in _CONTENT)
    return content >= 2 and not _seating_of(row) and not _settings_of(row)


def _label(text: str) -> str | None:
    """The meaning of a cell such as `桌号` or `裁判：某人` that stands before a value."""
    word = re.split("[:：]", text)[0]
    return "title" if key(word) in _TITLE_LABELS else meaning(word)


def _settings_of(row: Row) -> dict[str, Setting]:
    settings: dict[str, Setting] = {}
    cells = list(row.cells.items())
    while cells:
        at, text = cells.pop(0)
        name, last = _label(text), at
        value = "".join(re.split("[:：]", text, maxsplit=1)[1:]).strip()
        found = {}
        if name in (*_SETTINGS, "other", "note") and not value:
            last, value = cells.pop(0) if cells and _label(cells[0][1]) is None else (at, "")
        elif name != "note" and not re.search("导出|打印|制表|export|print|generat", key(text)):
            forms = {"date": _IN_PROSE["date"]} if name == "title" else _IN_PROSE
            matches = ((kind, re.search(form, plain(text))) for kind, form in forms.items())
            found = {kind: next(filter(None, m.groups())).upper() for kind, m in matches if m}
        name = "date" if name == "time" and day_in(value) else name
        if value and name in _SETTINGS and name != "time" and (not found or name == "title"):
            found[name] = value
        settings |= {kind: Setting(value, row, (at, last)) for kind, value in found.items()}
    return settings


def _seating_of(row: Row) -> dict[int, str]:
    """The names in `东：甲 南：乙 …`, in cells `东`, `甲`, or in `选手：甲、乙、丙、丁`."""
    cells = list(row.cells.values())
    parts = _SEAT_AND_NAME.split("\t".join(cells))
    seating = {}
    for wind, after in zip(parts[1::2], parts[2::2], strict=True):
        name = re.sub(r" +[^ \t]+[:：].*", "", after).removeprefix("\t").split("\t")[0]
        seating[WINDS[plain(wind).rstrip("家位风")]] = name.strip(" ,，;；、_")
    for wind, name in pairwise(cells):
        head = seated(wind)
        if head.wind is not None and not head.name and seated(name).wind is None:
            seating[head.wind] = name
    if not seating and _label(cells[0]) == "player":
        listed = [*re.split("[:：]", cells[0], maxsplit=1)[1:], *cells[1:]]
        four = [name.strip() for name in re.split("[,，、;；/]", ",".join(listed)) if name.strip()]
        four = four[0].split() if len(four) == 1 else four
        seating = dict(enumerate(four)) if len(four) == 4 else {}
    return {seat: name for seat, name in seating.items() if name and not _label(name)}
