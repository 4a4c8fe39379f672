"""A table's `Match`: its title, rules and base, from columns or from the lines above it."""

import re
from typing import Final

from events.formats.sheets.remarks import Remarks, checked_name, refusal
from events.formats.sheets.tables import Table
from events.formats.sheets.totals import summary_kind
from events.formats.sheets.words import figure, key, ordinal, vocabulary
from events.play import MAX_BASE, MAX_NAME_LENGTH, Match, four
from events.text import Text

_PRESETS: Final = vocabulary(club="俱乐部 俱乐部规则", arena="对战平台") | dict.fromkeys(
    ("mil", "mil2025", "竞赛", "竞赛规则", "国际麻将联盟"), "mil-2025"
)
_UNNAMED_SHEET: Final = re.compile(r"(?:sheet|工作表|记分表|scores|scoresheet)[0-9]*")


def read_match(table: Table, names: list[str], base: int | None, remarks: Remarks) -> Match:
    """`base` replaces the sheet's."""
    with remarks.cell(table.layout.row, None):
        for name in names:
            checked_name(name)
    rules = None
    if written := _setting(table, "rules", remarks):
        text, row, column = written
        with remarks.cell(row, column):
            rules = checked_name(_PRESETS.get(key(text), key(text)))
        if rules is not None and column is None and not rules.isascii():
            rules = None
            remarks.note(row, f'"{text}" names no preset', f"“{text}”不是预设规则的名称，未采用")
    if base is None and (written := _setting(table, "base", remarks)):
        with remarks.cell(*written[1:]):
            base = _base(written[0])
    return Match(players=four(names), rules=rules, base=base, title=_title(table, remarks.sheet))


def _setting(table: Table, name: str, remarks: Remarks) -> tuple[str, int, int | None] | None:
    """The value, with its row and column."""
    column = table.layout.fields.get(name)
    rows = [row for row in table.rows if not summary_kind(row, table.layout)] or table.rows
    cells = [(text, row.number) for row in rows if (text := table.layout.cell(row, name))]
    if not cells:
        return (*table.settings[name], None) if name in table.settings else None
    first, first_row = cells[0]
    for text, row in cells:
        if key(text) != key(first):
            differs = Text(
                f'"{text}" differs from "{first}" on row {first_row}. A table keeps one value',
                f"“{text}”与第 {first_row} 行的“{first}”不同，同一桌只能用一个值",
            )
            remarks.mistake(row, column, differs)
    return first, first_row, column


def _base(text: str) -> int:
    base = figure(text)
    if base is None or not 1 <= base <= MAX_BASE:
        raise refusal(
            f'"{text}" is not a base. Write a whole number from 1 to {MAX_BASE:,}',
            f"“{text}”不是底分。请写 1 到 {MAX_BASE:,} 的整数",
        )
    return base


def _title(table: Table, sheet: str | None) -> str | None:
    forms = {
        "title": ("{}", "{}"),
        "round": ("Round {}", "第{}轮"),
        "table": ("Table {}", "第{}桌"),
    }
    parts = []
    for name, form in forms.items():
        if name in table.settings:
            text = table.settings[name][0]
            label = ordinal(text) or (text if re.fullmatch("[A-Za-z][0-9]*", text) else None)
            parts.append(text if label is None else form[table.layout.chinese].format(label))
    if not parts and sheet and not _UNNAMED_SHEET.fullmatch(key(sheet)):
        parts.append(sheet)
    return " ".join(parts)[-MAX_NAME_LENGTH:] or None
