"""A file's cells as text, with the rows and columns that its user sees."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import BinaryIO, Final, NamedTuple, TextIO

from events.formats.encoding import is_workbook, open_text
from events.formats.sheets.words import figure
from events.play import MAX_TEXT_LENGTH
from events.text import Text
from events.transcript import Mistake, Source, UnreadableError

MAX_CELLS: Final = 1_000_000
MAX_CHARACTERS: Final = 16_000_000
MAX_COLUMNS: Final = 256

TOO_MANY_CELLS: Final = Text(
    f"a file may have at most {MAX_CELLS:,} cells, counting the empty ones between the filled "
    "ones of a workbook. Delete stray cells far from the table, or split the file",
    f"一个文件最多 {MAX_CELLS:,} 个单元格（工作簿中夹在内容之间的空格也算）。"
    "请删除远离表格的零散单元格，或把文件拆开",
)
TOO_MUCH_TEXT: Final = Text(
    f"a sheet file may hold at most {MAX_CHARACTERS:,} characters. Split the file",
    f"一个表格文件最多 {MAX_CHARACTERS:,} 个字符，请把文件拆开",
)
_TOO_WIDE: Final = Text(
    f"a row may have at most {MAX_COLUMNS} filled cells", f"一行最多填 {MAX_COLUMNS} 个单元格"
)
_LONG_CELL: Final = Text(
    f"a cell may hold at most {MAX_TEXT_LENGTH:,} characters. Shorten it",
    f"一个单元格最多 {MAX_TEXT_LENGTH:,} 个字符，请缩短",
)
_OPEN_QUOTE: Final = Text(
    'a quotation mark (") is not closed, or a cell is far too long. Close or remove the mark',
    '有引号（"）没有配对，或单元格过长。请补上或删掉引号',
)
_SEPARATORS: Final = ",\t;，；|"
_FIRST_ROWS: Final = 200


class Row:
    """The filled cells by column from 0, and those of them that are whole numbers."""

    __slots__ = ("cells", "figures", "number")

    def __init__(self, number: int, cells: dict[int, str]) -> None:
        self.number = number
        self.cells = cells
        self.figures = {at: n for at, text in cells.items() if (n := figure(text)) is not None}

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))

    @property
    def balances(self) -> bool:
        """Whether four figures in a row sum to zero, as a hand's do."""
        values = list(self.figures.values())
        fours = (values[start : start + 4] for start in range(len(values) - 3))
        return any(any(four) and sum(four) == 0 for four in fours)


class Grid(NamedTuple):
    """One sheet's rows, without the blank ones. A CSV file's has no name.

    `merged` gives the last row of each merged cell, by its first row and its column.
    """

    name: str | None
    rows: list[Row]
    merged: dict[tuple[int, int], int]


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read_grids(stream: BinaryIO) -> list[Grid]:
    """The sheets of a seekable XLSX or CSV file."""
    if is_workbook(stream):
        from events.formats.sheets.workbook import workbook_grids

        return workbook_grids(stream)
    return [csv_grid(open_text(stream))]


def csv_grid(text: TextIO) -> Grid:
    content = text.read(MAX_CHARACTERS + 1)
    if len(content) > MAX_CHARACTERS:
        raise UnreadableError(Mistake(TOO_MUCH_TEXT))
    return filled_grid(None, _records(content, _separator(content)))


def first_rows(content: str) -> Iterator[Row]:
    """The first rows of what may be CSV, a line at a time so that no quote can spoil the rest."""
    separator = _separator(content)
    for number, line in enumerate(_first_lines(content), 1):
        yield Row(number, _filled(next(csv.reader([line], delimiter=separator), []), 0))


def filled_grid(
    name: str | None, records: Iterable[list[str]], corner: tuple[int, int] = (0, 0)
) -> Grid:
    rows, count = [], 0
    for number, record in enumerate(records, corner[0] + 1):
        if any(record) and (cells := _filled(record, corner[1])):
            count += len(cells)
            if count > MAX_CELLS:
                raise UnreadableError(Mistake(TOO_MANY_CELLS))
            if len(cells) > MAX_COLUMNS or max(map(len, record)) > MAX_TEXT_LENGTH:
                cause = _TOO_WIDE if len(cells) > MAX_COLUMNS else _LONG_CELL
                raise UnreadableError(Mistake(cause, Source("row", name), number))
            rows.append(Row(number, cells))
    return Grid(name, rows, {})


def _filled(record: list[str], first_column: int) -> dict[int, str]:
    cells = ((at, " ".join(text.split())) for at, text in enumerate(record, first_column) if text)
    return {at: _unguarded(text) for at, text in cells if text}


def _unguarded(text: str) -> str:
    """Without the marks that keep a CSV cell from becoming a formula or a number."""
    if text.startswith(("'=", "'+", "'-", "'@")):
        return text[1:]
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _first_lines(content: str) -> list[str]:
    lines = re.finditer(r"[^\r\n]+", content)
    return [line[0][: 2 * MAX_TEXT_LENGTH] for line in islice(lines, _FIRST_ROWS)]


def _separator(content: str) -> str:
    # csv.Sniffer wants every line alike, which a title row above the header is not.
    unquoted = re.sub(r'"[^"\n]*"', "", "\n".join(_first_lines(content)))
    return max(_SEPARATORS, key=unquoted.count)


def _records(content: str, separator: str) -> Iterator[list[str]]:
    content = re.sub(r"\Asep=.(?=[\r\n])", "", content)
    # An open quote swallows this last line too, and so shows itself.
    lines = io.StringIO(content + "\n\0", newline=None)
    number = 1
    try:
        for record in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if record == ["\0"]:
                return
            if record and record[-1].endswith("\n\0"):
                break
            yield record
            number += 1
    except csv.Error:
        pass
    raise UnreadableError(Mistake(_OPEN_QUOTE, Source("row"), number))
