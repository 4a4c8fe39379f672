import io
import random
import zipfile

import msgspec
import pytest

from events.formats.sheets.grid import MAX_UNPACKED_BYTES
from events.formats.sheets.roster import read_roster
from events.transcript import Event, UnreadableError
from tests.support.formats.helpers import read
from tests.support.formats.sheet_samples import CLEAN, EVENTS, events_of, mistakes_of, workbook
from tests.unit.formats.test_sheet_layouts import MANY_TABLES, SAME_AS_CLEAN

BOOK = workbook({"Sheet1": CLEAN})
SHEET = "xl/worksheets/sheet1.xml"


def edited(book, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(file, "w", 8, True, 1) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return file.getvalue()


def test_one_far_away_cell_is_refused_before_the_sheet_is_allocated():
    book = workbook({"Sheet1": CLEAN}, lambda sheet: sheet.write("XFD1048576", 1))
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
        (b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx"),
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


WORDS = [
    "",
    "",
    "",
    "0",
    "1",
    "4",
    "-8",
    "999999999999",
    "-1000000000000",
    "1e9",
    "甲",
    "乙",
    "东",
    "N",
    "合计",
    "罚分",
    "姓名",
    "得分",
    "桌号",
    "局",
    "底分",
    "规则",
    "手牌",
    "连庄",
    "违规",
    "备注",
    "胡家",
    "倍数",
    "流局",
    "诈和",
    "甲诈和-9",
    "乙反承包",
    "丙喂甲",
    "四白板+三财飘",
    "123m",
    '"',
    "\ue000",
    "第十十局",
    "东:",
    "²",
    "Ｅ",
    "İ",
    "ſ",
    "选手:",
    "十十",
    "seat 1",
    "陪打",
    "编号",
    "、",
    "('=",
    "\n",
]


def mangled(chance, text):
    rows = [line.split(",") for line in text.splitlines()]
    for _ in range(chance.randint(1, 6)):
        row = chance.choice(rows)
        at = chance.randint(0, len(row))
        if chance.random() < 0.2:
            rows.insert(chance.randint(0, len(rows)), row[:at])
        elif chance.random() < 0.2:
            for other in rows:
                other.insert(at, chance.choice(WORDS))
        else:
            row[at : at + 1] = ["".join(chance.choices(WORDS, k=chance.randint(1, 2)))]
    return "\n".join(map(",".join, rows))


def outcome(reader, content):
    try:
        return list(reader(content))
    except UnreadableError:
        return None


def test_a_mangled_sheet_gives_valid_events_or_an_unreadable_error(runs=1500):
    chance = random.Random(1)
    seeds = [text for text in (SAME_AS_CLEAN | MANY_TABLES).values() if isinstance(text, str)]
    seeds += [
        "桌号,姓名,得分,罚分\n1,甲,1\n,乙,-1\n,丙,0\n,丁,0",
        "违规,罚分," + CLEAN.replace("\n", "\n,,"),
    ]
    refused = 0
    for _ in range(runs):
        text = mangled(chance, chance.choice(seeds))
        outcome(read_roster, io.BytesIO(text.encode()))
        transcripts = outcome(read, text)
        refused += transcripts is None
        for one in transcripts or ():
            assert (
                msgspec.json.decode(msgspec.json.encode(one.events), type=list[Event]) == one.events
            )
    assert 0 < refused < runs


def test_a_damaged_workbook_gives_a_match_or_an_unreadable_error(runs=300):
    chance = random.Random(2)

    def damaged(data):
        at = chance.randrange(4, len(data))
        return data[:at] + bytes([chance.choice(b'09AZ"<-. \xff')]) + data[at + 1 :]

    parts = [SHEET, SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"]
    books = [edited(BOOK, chance.choice(parts), damaged) for _ in range(runs)]
    books += [damaged(BOOK) for _ in range(runs)]
    assert {outcome(read, book) is None for book in books} == {True, False}
