"""The child process that turns a workbook on standard input into JSON on standard output.

calamine allocates whatever a file asks for, so `grid.py` runs this as a script and watches it.
The output is a list of sheets, or the name of the reason why there is none.
"""

import io
import json
import re
import sys
from datetime import datetime, time
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError
from python_calamine import SheetTypeEnum as Kind
from python_calamine import SheetVisibleEnum as Visibility

Sheets = dict[str, dict[str, Any]]


def read(content: bytes, max_bytes: int, max_cells: int, max_characters: int) -> Sheets | str:
    archive = ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
    parts = archive.infolist() if archive else []
    if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > max_bytes:
        return "large"
    is_ods = any(part.filename == "content.xml" for part in parts)
    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(content)), Sheets()
    for about in (one for one in book.sheets_metadata if one.typ == Kind.WorkSheet):
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=not is_ods)
        if (max_cells := max_cells - sheet.height * sheet.width) < 0:
            return "large"
        rows = [[_shown(cell) for cell in row] for row in sheet.to_python(preserve_errors=True)]
        if (max_characters := max_characters - sum(len("".join(row)) for row in rows)) < 0:
            return "text"
        sheets[about.name] = {
            "hidden": about.visible != Visibility.Visible,
            "corner": sheet.start or (0, 0),
            "records": rows,
            "merged": [] if is_ods else sheet.merged_cell_ranges,
            "hidden_rows": [],
            "unsaved": [],
        }
    # calamine tells of neither hidden rows nor formulas.
    if archive is None:
        _mark_xls(content, sheets)
    else:
        (_mark_ods if is_ods else _mark_xlsx)(archive, sheets)
    return sheets


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # the digits that Excel keeps, so that 8.0 is 8
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return cell.value if isinstance(cell, CellError) else str(cell)


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _mark_xlsx(archive: ZipFile, sheets: Sheets) -> None:
    parts = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
    book = archive.read(parts["xl/workbook.xml"])
    links = fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {link.get("Id"): link.get("Target", "").rpartition("xl/")[2] for link in links}
    for about in map(_attributes, fromstring(book).iterfind(".//{*}sheet")):
        xml = archive.read(parts[f"xl/{targets[about['id']]}".lower()])
        if about["name"] not in sheets or not re.search(rb"hidden=|[<:]f[ >/]", xml):
            continue
        sheet, formulas, at = sheets[about["name"]], {}, -1
        for row in fromstring(xml).iterfind("{*}sheetData/{*}row"):
            at, column = int(row.get("r", at + 2)) - 1, -1
            if row.get("hidden") in ("1", "true"):
                sheet["hidden_rows"].append((at, at))
            for cell in row:
                letters = reversed(cell.get("r", "").rstrip("0123456789").upper())
                named = sum((ord(one) - 64) * 26**power for power, one in enumerate(letters))
                column = named - 1 if named else column + 1
                if cell.find("{*}f") is not None and cell.get("t") != "str":
                    formulas[at, column] = cell.findtext("{*}v")
        # Some programs save 0 for every formula, and ask the spreadsheet to work them out.
        stand_in = b"fullCalcOnLoad" in book and {*formulas.values()} <= {"0", "", None}
        sheet["unsaved"] = [place for place, value in formulas.items() if stand_in or not value]


def _mark_ods(archive: ZipFile, sheets: Sheets) -> None:
    for table in fromstring(archive.read("content.xml")).iterfind(".//{*}spreadsheet/{*}table"):
        sheet, at = sheets[_attributes(table)["name"]], 0
        for row in table.iterfind(".//{*}table-row"):
            about, column = _attributes(row), 0
            count = int(about.get("number-rows-repeated", 1))
            if about.get("visibility") in ("collapse", "filter"):
                sheet["hidden_rows"].append((at, at + count - 1))
            for cell in row:
                about = _attributes(cell)
                down = int(about.get("number-rows-spanned", 1))
                across = int(about.get("number-columns-spanned", 1))
                if down * across > 1:
                    sheet["merged"].append(((at, column), (at + down - 1, column + across - 1)))
                if "formula" in about and "value-type" not in about and not len(cell):
                    sheet["unsaved"].append((at, column))
                column += int(about.get("number-columns-repeated", 1))
            at += count


def _mark_xls(content: bytes, sheets: Sheets) -> None:
    from xlrd import XL_CELL_TEXT, open_workbook

    book = open_workbook(file_contents=content, formatting_info=True, logfile=sys.stderr)
    for sheet in (one for one in book if one.name in sheets):
        hidden = [(at, at) for at, row in sheet.rowinfo_map.items() if row.hidden]
        sheets[sheet.name]["hidden_rows"] = hidden
        if b"None".ljust(112) in content:  # xlwt's signature: it saves "" for every formula
            cells = ((at, n, c) for at, row in enumerate(sheet) for n, c in enumerate(row))
            empty = [(at, n) for at, n, c in cells if (c.ctype, c.value) == (XL_CELL_TEXT, "")]
            sheets[sheet.name]["unsaved"] = empty


if __name__ == "__main__":
    try:
        outcome = read(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except PasswordError:
        outcome = "locked"
    except (MemoryError, CalamineError) as error:
        outcome = "large" if isinstance(error, MemoryError) or "limit" in str(error) else "damaged"
    sys.stdout.buffer.write(json.dumps(outcome, ensure_ascii=False).encode(errors="replace"))
