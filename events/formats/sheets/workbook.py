"""An XLSX file's sheets as grids."""

from datetime import datetime, time
from typing import BinaryIO, Final

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum

from events.formats.encoding import OLD_EXCEL_MARK
from events.formats.sheets.grid import Grid, filled_grid
from events.formats.sheets.workbook_limits import DAMAGED, measured_copy
from events.text import Text
from events.transcript import Mistake, UnreadableError

_OLD_OR_LOCKED: Final = Text(
    "this is an old .xls workbook, or one with a password. Save it as .xlsx with no password",
    "这是旧版 .xls 工作簿，或设有密码。请另存为不带密码的 .xlsx",
)


def workbook_grids(stream: BinaryIO) -> list[Grid]:
    stream.seek(0)
    if stream.read(4) == OLD_EXCEL_MARK:
        raise UnreadableError(Mistake(_OLD_OR_LOCKED))
    copy = measured_copy(stream)
    try:
        with CalamineWorkbook.from_filelike(copy) as book:
            names = [s.name for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
            return [_grid(book, name) for name in names]
    except BaseException as error:
        # A Rust panic arrives as a BaseException of a class that cannot be imported.
        unreadable = isinstance(error, CalamineError | ValueError | OverflowError | OSError)
        if unreadable or type(error).__name__ == "PanicException":
            raise UnreadableError(Mistake(DAMAGED)) from error
        raise


def _grid(book: CalamineWorkbook, name: str) -> Grid:
    sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    records = ([_shown(cell) for cell in row] for row in sheet.to_python(preserve_errors=True))
    merged = {(top + 1, left): end[0] + 1 for (top, left), end in sheet.merged_cell_ranges}
    return filled_grid(name, records, sheet.start or (0, 0))._replace(merged=merged)


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # the digits that Excel keeps, so that 8.0 is 8
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return cell.value if isinstance(cell, CellError) else str(cell)
