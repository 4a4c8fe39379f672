"""What holds for a whole table, from a caption or a column: title, round, rules, base and date."""

import re
from typing import Final

from events.formats.sheets.account import Account, checked_name, refusal
from events.formats.sheets.layout import NO_COLUMN
from events.formats.sheets.tables import Setting, Table
from events.formats.sheets.words import figure, key, ordinal, vocabulary
from events.formats.times import day_in
from events.play import MAX_BASE, MAX_NAME_LENGTH, Match, four
from events.text import Text

_PRESETS: Final = vocabulary(club="俱乐部 俱乐部规则", arena="对战平台") | dict.fromkeys(
    ("mil", "mil2025", "竞赛", "竞赛规则", "国际麻将联盟"), "mil-2025"
)
_UNNAMED_SHEET: Final = re.compile(r"(?:sheet|工作表|记分表|scores|scoresheet)[0-9]*")


def read_match(table: Table, names: list[str], base: int | None, account: Account) -> Match:
    """`base` replaces the sheet's."""
    for name in filter(None, names):
        account.name(name, table.layout.row)
    for setting in table.settings.values():
        account.use(setting.row, *setting.columns)
    rules = day = None
    if written := _setting(table, "rules", account):
        with account.cell(written.row.number, written.columns[-1]):
            rules = checked_name(_PRESETS.get(key(written.text), key(written.text)))
        if rules and not rules.isascii() and "rules" not in table.layout.fields:
            rules = None
            written.row.leave(Text("it names no preset", "不是预设规则的名称"), written.columns)
    if (written := _setting(table, "base", account)) and base is None:
        with account.cell(written.row.number, written.columns[-1]):
            base = _base(written.text)
    if (written := table.settings.get("date")) and not (day := day_in(written.text)):
        why = Text("write a date year first, as 2026-03-01", "日期请按年月日写，如 2026-03-01")
        written.row.leave(why, written.columns)
    vacant = "空位" if table.layout.chinese else "Empty seat"
    players = four(name or vacant for name in names)
    return Match(players, rules=rules, base=base, title=_title(table, account.sheet), date=day)


def _setting(table: Table, name: str, account: Account) -> Setting | None:
    layout = table.layout
    rows = [row for row in table.rows if not layout.summary(row)] or table.rows
    at = layout.fields.get(name, NO_COLUMN)
    cells = [Setting(row.cells[at], row, (at,)) for row in rows if at in row.cells]
    for text, row, columns in cells:
        account.use(row, *columns)
        if key(text) != key(first := cells[0].text):
            differs = Text(
                f'"{text}" differs from "{first}" above. A table keeps one value',
                f"“{text}”与上方的“{first}”不同，同一桌只能用一个值",
            )
            account.mistake(row.number, columns[0], differs)
    return cells[0] if cells else table.settings.get(name)


def _base(text: str) -> int:
    base = figure(text)
    if base is None or not 1 <= base <= MAX_BASE:
        raise refusal(
            f'"{text}" is not a base. Write a whole number from 1 to {MAX_BASE:,}',
            f"“{text}”不是底分。请写 1 到 {MAX_BASE:,} 的整数",
        )
    return base


def _title(table: Table, sheet: str | None) -> str | None:
    forms = {"round": ("Round {}", "第{}轮"), "table": ("Table {}", "第{}桌")}
    parts = [table.settings["title"].text] if "title" in table.settings else []
    for name, form in forms.items():
        if name in table.settings:
            text = table.settings[name].text
            label = ordinal(text) or (text if re.fullmatch("[A-Za-z][0-9]*", text) else None)
            parts.append(text if label is None else form[table.layout.chinese].format(label))
    if not parts and sheet and not _UNNAMED_SHEET.fullmatch(key(sheet)):
        parts.append(sheet)
    return " ".join(parts)[-MAX_NAME_LENGTH:] or None
