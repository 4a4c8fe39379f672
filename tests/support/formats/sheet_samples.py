"""One small match as a score sheet, and ways to read and save it."""

import csv
import io

from xlsxwriter import Workbook

from events.formats.reading import ReadOptions, preview_matches
from events.play import End, Hand, Match, Result, Score
from tests.support.formats.helpers import read, refusal

HEADER = "局,庄家,胡家,牌型,承包,甲,乙,丙,丁\n"
WIDE = HEADER.strip() + ",违规,违规者,罚分,备注\n"
HANDS = """\
1,甲,乙,爆头,,-4,8,-2,-2
2,乙,,流局,,0,0,0,0
3,乙,丁,平胡,丙,0,0,-10,10
"""
TOTALS = "合计,,,,,-4,8,-12,8\n"
CLEAN = HEADER + HANDS + TOTALS
PLAYERS = ("甲", "乙", "丙", "丁")
EVENTS = [
    Match(players=PLAYERS),
    Hand(dealer=0),
    Result(winner=1, baotou=True),
    Score(payments=(-4, 8, -2, -2)),
    Hand(dealer=1),
    Result(winner=None),
    Score(payments=(0, 0, 0, 0)),
    Hand(dealer=1),
    Result(winner=3, shape="standard", links=((3, 2),)),
    Score(payments=(0, 0, -10, 10)),
    End(totals=(-4, 8, -12, 8)),
]


def events_of(content, kind=object, **options):
    (transcript,) = read(content, **options)
    return [event for event in transcript.events if isinstance(event, kind)]


def notes_of(content):
    return "\n".join(note.en for transcript in read(content) for note in transcript.notes)


def mistakes_of(content):
    return [mistake.text.en for mistake in refusal(content).mistakes]


def preview(content, answers=None):
    data = content.encode() if isinstance(content, str) else content
    return preview_matches(io.BytesIO(data), ReadOptions(answers=answers or {}))


def workbook(sheets, finish=lambda sheet: None, corner=(0, 0)):
    """An XLSX file from each sheet's CSV text, numbers as numbers."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "strings_to_numbers": True}) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(csv.reader(io.StringIO(text))):
                sheet.write_row(corner[0] + at, corner[1], row)
            finish(sheet)
    return file.getvalue()
