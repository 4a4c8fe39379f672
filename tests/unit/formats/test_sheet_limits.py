import io
import random
import sys
import zipfile

import pytest

from events.formats import child_process
from events.formats.sheets.grid import MAX_UNPACKED_BYTES
from events.transcript import UnreadableError
from tests.support.formats.helpers import read
from tests.support.formats.sheet_samples import CLEAN, EVENTS, events_of, mistakes_of, workbook

BOOK = workbook({"Sheet1": CLEAN})
SHEET = "xl/worksheets/sheet1.xml"


def edited(book, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(file, "w", 8, True, 1) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


def test_one_far_away_cell_is_refused_quickly():
    book = workbook({"Sheet1": CLEAN}, lambda sheet: sheet.write("XFD1048576", 1))
    assert "at most 1,000,000 cells" in mistakes_of(book)[0]


def test_a_workbook_that_needs_too_much_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(child_process, "MAX_MEMORY_BYTES", 64 * 2**20)
    assert events_of(BOOK) == EVENTS
    hog = [sys.executable, "-c", "import time; held = b'x' * 2**27; time.sleep(30)"]
    with pytest.raises(child_process.OverLimitError):
        child_process.run_limited(hog, b"")
    book = workbook({"Sheet1": CLEAN}, lambda sheet: sheet.write("IV200000", 1))
    assert "at most 1,000,000 cells" in mistakes_of(book)[0]


def test_a_far_away_cell_that_is_only_formatted_does_no_harm():
    far = b'<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'
    assert events_of(edited(BOOK, SHEET, lambda xml: xml.replace(b"</sheetData>", far))) == EVENTS


def test_a_workbook_that_unpacks_too_large_is_refused():
    book = edited(BOOK, SHEET, lambda xml: xml + b" " * MAX_UNPACKED_BYTES)
    assert "50 MB" in mistakes_of(book)[0]


def test_one_long_text_used_by_many_cells_counts_each_time():
    book = workbook({"Sheet1": CLEAN}, lambda sheet: sheet.write_column("A9", ["x" * 30000] * 600))
    assert "16,000,000 characters" in mistakes_of(book)[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        (BOOK[: len(BOOK) // 2], "damaged"),
        (CLEAN.replace("流局", '"流局'), "row 3: a quotation mark"),
        (CLEAN + "x" * 3000, "row 6: a cell may hold"),
        (CLEAN + "1," * 300, "row 6: a row may have"),
    ],
    ids=["xls", "cut short", "open quote", "long cell", "wide row"],
)
def test_a_file_that_cannot_be_a_sheet_says_why(content, cause):
    assert cause in mistakes_of(content)[0]


def test_a_formula_error_is_a_bad_cell_and_never_a_blank():
    book = workbook({"Sheet1": CLEAN}, lambda s: s.write_formula("F2", "=1/0", None, "#DIV/0!"))
    assert 'row 2: column F: "#DIV/0!" is not a score' in mistakes_of(book)[0]


def outcome(reader, content):
    try:
        return list(reader(content))
    except UnreadableError:
        return None


def test_a_damaged_workbook_gives_a_match_or_an_unreadable_error(runs=20):
    chance = random.Random(2)

    def damaged(data):
        at = chance.randrange(4, len(data))
        return data[:at] + bytes([chance.choice(b'09AZ"<-. \xff')]) + data[at + 1 :]

    parts = [SHEET, SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"]
    books = [edited(BOOK, chance.choice(parts), damaged) for _ in range(runs)]
    books += [damaged(BOOK) for _ in range(runs)]
    assert {outcome(read, book) is None for book in books} == {True, False}
