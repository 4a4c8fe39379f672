"""Rows as CSV and XLSX that Excel opens properly, in which text stays text."""

import csv
import unicodedata
from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from typing import NamedTuple

import xlsxwriter

Cell = str | int | float | None

_FORMULA_MARKS = ("=", "+", "-", "@")


class Sheet(NamedTuple):
    """The first row is the header."""

    title: str
    rows: list[list[Cell]]


def as_csv(sheet: Sheet) -> bytes:
    """With a byte order mark, without which Chinese Excel would read it as GBK."""
    return BOM_UTF8 + csv_lines(sheet.rows)


def csv_lines(rows: Iterable[Iterable[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode()


def as_xlsx(sheets: Sequence[Sheet]) -> bytes:
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in sheets:
            page = book.add_worksheet(title)
            widths: dict[int, int] = {}
            for down, row in enumerate(rows):
                for across, cell in enumerate(row):
                    if isinstance(cell, str):
                        page.write_string(down, across, cell, None if down else bold)
                        widths[across] = max(widths.get(across, 6), _width(cell))
                    elif cell is not None:
                        page.write_number(down, across, cell)
            for across, width in widths.items():
                page.set_column(across, across, min(width + 2, 40))
            page.freeze_panes(1, 0)
    return file.getvalue()


def _inert(cell: Cell) -> Cell:
    """CSV has no types, so an apostrophe keeps Excel from running text as a formula."""
    if isinstance(cell, str):
        runs = unicodedata.normalize("NFKC", cell).lstrip().startswith(_FORMULA_MARKS)
        return f"'{cell}" if runs else cell
    return f"{cell:.10g}" if isinstance(cell, float) else cell


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)
