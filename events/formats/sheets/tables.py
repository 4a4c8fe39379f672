"""Finds the tables in a sheet: under headers, between captions, or by a table column."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Final

from events.formats.pattern_words import is_pattern
from events.formats.sheets.captions import label, read_seating, read_settings, settings_in
from events.formats.sheets.grid import Grid, Row
from events.formats.sheets.headings import LIABILITY, is_header, meaning, names_its_columns
from events.formats.sheets.incidents import incident_kind
from events.formats.sheets.layout import Layout, joined_header, read_layout
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.totals import summary_kind
from events.formats.sheets.words import is_dash, key, ordinal
from events.text import Text
from events.transcript import NOWHERE

_SAMPLE: Final = 12
_CAPTION_LABELS: Final = ("table", "round", "rules", "base", "title", "other", "note", "player")
_CONTENT: Final = ("dealer", "winner", "pattern", *LIABILITY, "tiles", "multiplier")
_NO_HEADER: Final = Text(
    "these scores have no header above them. Add a row such as: "
    "hand, dealer, winner, pattern, and the four names or East, South, West, North",
    "这些分数上方没有表头。请加一行，如：局、庄家、胡家、牌型，以及四位选手的姓名或东、南、西、北",
)


@dataclass
class Table:
    """One match's rows. `settings` holds each value with the row that gave it."""

    layout: Layout
    settings: dict[str, tuple[str, int]]
    seating: dict[int, str]
    rows: list[Row] = field(default_factory=list)
    captions: list[Row] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)
    totalled: bool = False


def find_tables(grid: Grid, remarks: Remarks) -> list[Table]:
    finder = _Finder(remarks)
    finder.settings = {name: (v, NOWHERE) for name, v in settings_in(grid.name or "").items()}
    rows, at = grid.rows, 0
    while at < len(rows):
        row, below = rows[at], rows[at + 1 : at + 1 + _SAMPLE]
        if finder.starts_block(row, below):
            above = rows[at - 1] if at else None
            cells, took_below = joined_header(above, row, below[0] if below else None)
            at += took_below
            finder.header(row.number, cells, below[took_below:])
        else:
            finder.take(row)
        at += 1
    finder.report_unread()
    return finder.tables


class _Finder:
    def __init__(self, remarks: Remarks) -> None:
        self.remarks = remarks
        self.tables: list[Table] = []
        self.open: dict[tuple[str, ...], Table] = {}
        self.last: Table | None = None
        self.layout: Layout | None = None
        self.settings: dict[str, tuple[str, int]] = {}
        self.seating: dict[int, str] = {}
        self.seating_is_new = False
        self.unread: list[Row] = []
        self.block_sums = Counter[int]()

    def starts_block(self, row: Row, below: list[Row]) -> bool:
        layout = self.layout
        if names_its_columns(row):
            return True
        if not row.figures and below and len(below[0].figures) < 3 and read_seating(row):
            return False
        if layout is None:
            return is_header(row, below)
        if ordinal(layout.cell(row, "hand")) is not None or summary_kind(row, layout):
            return False
        return not self._names_in(row, layout) and is_header(row, below)

    def header(self, number: int, cells: dict[int, str], body: list[Row]) -> None:
        old = self.layout
        if old is not None and body and cells == old.headings:
            next_hand = ordinal(old.cell(body[0], "hand")) or 0
            if next_hand > 1 and self.last and next_hand not in self.last.numbers:
                return  # the top of a second page
        self.layout = read_layout(number, cells, body, self.remarks)
        self.open, self.block_sums = {}, Counter()
        if not self.seating_is_new:
            self.seating = {}

    def take(self, row: Row) -> None:
        layout = self.layout
        if layout is None or (len(row.cells) == 1 and read_settings(row)):
            self._caption(row)
        elif names := self._names_in(row, layout):
            self._follow_columns(row, layout)
            self.layout, self.open = replace(layout, names=names), {}
            self.seating = dict(enumerate(names.get(at, "") for at in layout.scores))
            self.seating_is_new = layout.by_seat and not layout.fields
        elif all(map(is_dash, row.cells.values())):
            return
        elif self._is_entry(row, layout):
            self._entry(row, layout)
        elif any(at not in layout.fields.values() for at in row.cells) or not (
            self._follow_columns(row, layout) or ordinal(layout.cell(row, "hand"))
        ):
            self._caption(row)

    def _names_in(self, row: Row, layout: Layout) -> dict[int, str]:
        """The players, if this row gives names where the scores go."""
        first = row.first
        names = {at: row.cells[at] for at in layout.scores if at in row.cells}
        if meaning(first) == "player" and first not in names.values() and len(row.cells) <= 5:
            return names if len(names) == len(row.cells) - 1 else {}
        if len(names) != 4 or row.figures.keys() & names or any(map(is_dash, names.values())):
            return {}
        if ordinal(layout.cell(row, "hand")) or any(layout.cell(row, f) for f in _CONTENT):
            return {}
        figureless = not any(name[0] in "+-#0123456789" for name in names.values())
        labelled = label(first) or any(map(label, names.values())) or read_seating(row)
        return names if figureless and not labelled and not summary_kind(row, layout) else {}

    def _is_entry(self, row: Row, layout: Layout) -> bool:
        if summary_kind(row, layout):
            return True
        first, text = next(iter(row.cells.items()))
        if label(text) in _CAPTION_LABELS and first != layout.fields.get("note"):
            return False
        if row.figures.keys() & layout.scores:
            return True
        hand = layout.cell(row, "hand")
        if ordinal(hand) is not None or layout.lists_players:
            blank = [layout.fields.get(name) for name in ("table", "round", "hand", "serial")]
            lone_caption = layout.lists_players and len(row.cells) == 1
            return not lone_caption and any(at not in blank for at in row.cells)
        if any(layout.cell(row, name) for name in ("incident", "penalty", "offender", "note")):
            return first != 0 or len(row.cells) > 1
        if _is_pattern(layout.cell(row, "pattern")) or _is_pattern(layout.cell(row, "winner")):
            return True
        content = sum(bool(layout.cell(row, name)) for name in _CONTENT)
        return content >= 2 and not read_seating(row) and not read_settings(row)

    def _follow_columns(self, row: Row, layout: Layout) -> bool:
        """Takes the row's round and table, which a blank or merged cell leaves as they were."""
        given = {name: layout.cell(row, name) for name in ("round", "table")}
        for name, text in given.items():
            if text and (len(row.cells) > 1 or ordinal(text) is not None):
                self._set(name, text, row)
                given[name] = ""
        return any(layout.cell(row, name) for name in given) and not any(given.values())

    def _set(self, name: str, value: str, row: Row) -> None:
        self.settings = {**self.settings, name: (value, row.number)}

    def _entry(self, row: Row, layout: Layout) -> None:
        summary = summary_kind(row, layout)
        if not summary:
            self.block_sums.update(row.figures)
            self._follow_columns(row, layout)
        elif not self._follow_summary(row, layout):
            self.remarks.note(
                row.number, "this total of several tables was not counted", "这是多桌的总计，未计入"
            )
            return
        if any(at in row.cells for at in layout.name_columns) and not summary:
            self.seating = dict(enumerate(row.cells.get(at, "") for at in layout.name_columns))
        self.seating_is_new = False
        place = (self.settings.get(name, ("", 0))[0] for name in ("round", "table"))
        identity = (*(str(ordinal(text) or key(text)) for text in place), *self.seating.values())
        number = ordinal(layout.cell(row, "hand"))
        table = self.open.get(identity)
        if table is None or (not summary and _starts_anew(table, row, number)):
            table = self.open[identity] = Table(layout, self.settings, self.seating)
            self.tables.append(table)
        table.rows.append(row)
        table.totalled = summary == "total" or (table.totalled and bool(summary))
        if number is not None and any(at in row.cells for at in layout.scores):
            table.numbers.add(number)
        self.last = table

    def _follow_summary(self, row: Row, layout: Layout) -> bool:
        """False for the total of several tables."""
        sums = self.block_sums
        sums_the_block = all(row.figures.get(at, 0) == sums[at] for at in layout.scores)
        # The row's label may stand in the table column, and so may the sum of that column.
        cells = {
            at: text
            for at, text in row.cells.items()
            if (len(text) < 2 or ordinal(text))
            and not (sums_the_block and row.figures.get(at) == sums[at])
        }
        if sums_the_block and len(self.open) > 1 and layout.fields.get("table") not in cells:
            return False
        self._follow_columns(Row(row.number, cells), layout)
        return True

    def _caption(self, row: Row) -> None:
        settings, seating = read_settings(row), read_seating(row)
        for name, value in settings.items():
            self._set(name, value, row)
        if seating:
            self.seating = (self.seating if self.seating_is_new else {}) | seating
            self.seating_is_new = True
        elif self.last is not None and incident_kind(" ".join(row.cells.values())):
            self.last.captions.append(row)
        elif len(row.figures) > len(settings) + (self.layout is None or len(row.cells) == 2):
            self.unread.append(row)

    def report_unread(self) -> None:
        balanced = next((row for row in self.unread if row.balances), None)
        if balanced is not None:
            self.remarks.mistake(balanced.number, None, _NO_HEADER)
        elif self.layout is not None:
            for row in self.unread:
                self.remarks.note(
                    row.number,
                    "its figures are not scores, and were not read",
                    "这行数字不是得分，未读取",
                )


def _starts_anew(table: Table, row: Row, number: int | None) -> bool:
    if number is None:
        scored = row.figures.keys() & table.layout.scores
        return table.totalled and len(scored) > 1
    if number == 1 and {1, 2} <= table.numbers:
        return len(row.figures.keys() & table.layout.scores) > 1
    return table.totalled and number in table.numbers


def _is_pattern(text: str) -> bool:
    return bool(text) and (incident_kind(text) is not None or is_pattern(text))
