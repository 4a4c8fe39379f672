"""A file's cells as text, with the rows and columns that its user sees."""

import csv
import io
import json
import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, Final, NamedTuple

from events.formats.encoding import is_workbook, open_text
from events.formats.sheets.words import figure, looks_like_figure
from events.play import MAX_TEXT_LENGTH
from events.text import Text
from events.transcript import Mistake, Source, UnreadableError

MAX_CELLS: Final = 1_000_000
MAX_CHARACTERS: Final = 16_000_000
MAX_COLUMNS: Final = 256
MAX_UNPACKED_BYTES: Final = 50_000_000
UNSAVED: Final = "=?"  # stands for a formula whose value the file does not hold

_REFUSALS: Final = {
    "large": Text(
        f"a file may have at most {MAX_CELLS:,} cells, with the empty ones among them, and unpack "
        f"to {MAX_UNPACKED_BYTES // 10**6} MB. Delete stray cells far from the table, or split it",
        f"一个文件最多 {MAX_CELLS:,} 个单元格（夹在内容之间的空格也算），"
        f"解压后最多 {MAX_UNPACKED_BYTES // 10**6} MB。请删除远离表格的零散单元格，或把文件拆开",
    ),
    "text": Text(
        f"over {MAX_CHARACTERS:,} characters. Split the file",
        f"超过 {MAX_CHARACTERS:,} 个字符，请把文件拆开",
    ),
    "locked": Text(
        "this workbook has a password. Save it without one", "这个工作簿设有密码，请去掉密码后另存"
    ),
    "damaged": Text(
        "this is no .xlsx, .xls or .ods workbook, or it is damaged. Save it again as .xlsx or CSV",
        "这不是 .xlsx、.xls 或 .ods 工作簿，或文件已损坏。请打开后另存为 .xlsx 或 CSV",
    ),
}
_TOO_WIDE: Final = Text(
    f"a row may have at most {MAX_COLUMNS} filled cells", f"一行最多填 {MAX_COLUMNS} 个单元格"
)
_LONG_CELL: Final = Text(
    f"a cell may hold at most {MAX_TEXT_LENGTH:,} characters", f"一格最多 {MAX_TEXT_LENGTH:,} 字"
)
_OPEN_QUOTE: Final = Text(
    'a quotation mark (") is not closed, or a cell is far too long. Close or remove the mark',
    '有引号（"）没有配对，或单元格过长。请补上或删掉引号',
)


class Row:
    """The filled cells by column from 0, and what became of each: `used`, or `left` out and why.

    `covered` gives the text of the merged cell that lies over an empty one. `numeric` has the
    cells that look like figures, and `figures` those that are whole points.
    """

    def __init__(self, number: int, cells: dict[int, str]) -> None:
        self.number = number
        self.covered: dict[int, str] = {}
        self.hidden = False
        self.answer: str | None = None
        self.used: set[int] = set()
        self.left: dict[int, tuple[Text, str | None]] = {}
        self.fill(cells)

    def fill(self, cells: dict[int, str]) -> None:
        self.cells = {at: cells[at] for at in sorted(cells) if cells[at]}
        self.figures = {at: n for at, text in self.cells.items() if (n := figure(text)) is not None}
        self.numeric = {at for at, text in self.cells.items() if looks_like_figure(text)}

    def leave(self, why: Text, columns: Iterable[int] | None = None, id: str | None = None) -> None:
        """Leaves cells out, all of them by default. Answering `id` would bring them in."""
        self.left |= dict.fromkeys(self.cells if columns is None else columns, (why, id))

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
    """One sheet's rows, without the blank ones. A text file's has no name."""

    name: str | None
    rows: list[Row]
    hidden: bool = False


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def read_grids(stream: BinaryIO) -> list[Grid]:
    """The sheets of a seekable workbook, or the one sheet of CSV or plain text."""
    if is_workbook(stream):
        return [_sheet_grid(name, sheet) for name, sheet in _workbook(stream).items()]
    content = open_text(stream).read(MAX_CHARACTERS + 1).replace("\0", " ")
    if len(content) > MAX_CHARACTERS:
        raise UnreadableError(Mistake(_REFUSALS["text"]))
    return [Grid(None, _rows(None, _records(content)))]


def first_rows(content: str) -> Iterator[Row]:
    """The first rows of what may be CSV, a line at a time so that no quote can spoil the rest."""
    mark = _separator(content)
    records = (next(csv.reader([line], delimiter=mark)) for line in _head(content))
    return (Row(0, _filled(record, 0)) for record in records)


def _workbook(stream: BinaryIO) -> dict[str, Any]:
    from events.formats.child_process import OverLimitError, run_limited

    stream.seek(0)
    limits = map(str, (MAX_UNPACKED_BYTES, MAX_CELLS, MAX_CHARACTERS))
    script = str(Path(__file__).with_name("workbook.py"))
    try:
        output = run_limited([sys.executable, "-P", script, *limits], stream.read())
    except OverLimitError:
        output = b'"large"'
    sheets: dict[str, Any] | str = json.loads(output) if output else "damaged"
    if isinstance(sheets, str):
        raise UnreadableError(Mistake(_REFUSALS[sheets]))
    return sheets


def _sheet_grid(name: str, sheet: dict[str, Any]) -> Grid:
    by_number = {row.number: row for row in _rows(name, sheet["records"], *sheet["corner"])}
    for at, column in sheet["unsaved"]:
        row = by_number.setdefault(at + 1, Row(at + 1, {}))
        row.fill(row.cells | {column: UNSAVED})
    numbers, room = sorted(by_number), MAX_CELLS

    def between(top: int, bottom: int) -> list[Row]:
        within = numbers[bisect_left(numbers, top + 1) : bisect_left(numbers, bottom + 2)]
        return [by_number[number] for number in within]

    for top, bottom in sheet["hidden_rows"]:
        for row in between(top, bottom):
            row.hidden = True
    for (top, left), (bottom, right) in sheet["merged"]:
        text = by_number[top + 1].cells.get(left) if top + 1 in by_number else None
        for row in between(top, bottom) if text else ():
            columns = range(left, min(right + 1, left + MAX_COLUMNS))
            if (room := room - len(columns)) < 0:
                raise UnreadableError(Mistake(_REFUSALS["large"]))
            row.covered |= {at: text for at in columns if text and at not in row.cells}
    return Grid(name, [by_number[number] for number in numbers], sheet["hidden"])


def _rows(name: str | None, records: Iterable[list[str]], top: int = 0, left: int = 0) -> list[Row]:
    rows, count = [], 0
    for number, record in enumerate(records, top + 1):
        if any(record) and (cells := _filled(record, left)):
            if (count := count + len(cells)) > MAX_CELLS:
                raise UnreadableError(Mistake(_REFUSALS["large"]))
            if len(cells) > MAX_COLUMNS or max(map(len, record)) > MAX_TEXT_LENGTH:
                cause = _TOO_WIDE if len(cells) > MAX_COLUMNS else _LONG_CELL
                raise UnreadableError(Mistake(cause, Source("row", name), number))
            rows.append(Row(number, cells))
    return rows


def _filled(record: list[str], first_column: int) -> dict[int, str]:
    """Without the marks that keep a CSV cell from becoming a formula or a number."""
    cells = ((at, " ".join(text.split())) for at, text in enumerate(record, first_column) if text)
    bare = ((at, re.sub(r"""^'(?=[=+\-@])|^="(.*)"$""", r"\1", text)) for at, text in cells)
    return {at: text for at, text in bare if text}


def _head(content: str) -> list[str]:
    lines = re.finditer(r"[^\r\n]+", content)
    return [line[0][: 2 * MAX_TEXT_LENGTH] for line in islice(lines, 200)]


def _separator(content: str) -> str:
    # csv.Sniffer wants every line alike, which a title row above the header is not.
    return max(",\t;，；|", key=re.sub(r'"[^"\n]*"', "", "\n".join(_head(content))).count)


def _records(content: str) -> Iterator[list[str]]:
    # An open quote swallows this last line too, and so shows itself.
    lines = io.StringIO(re.sub(r"\Asep=.(?=[\r\n])", "", content) + "\n\0", newline=None)
    number = 1
    try:
        for record in csv.reader(lines, delimiter=_separator(content), skipinitialspace=True):
            if record == ["\0"]:
                return
            if record and record[-1].endswith("\n\0"):
                break
            yield record
            number += 1
    except csv.Error:
        pass
    raise UnreadableError(Mistake(_OPEN_QUOTE, Source("row"), number))
