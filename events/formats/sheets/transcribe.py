"""A file's grids as one transcript for each table."""

from collections import Counter
from typing import Final

from msgspec.structs import replace

from events.formats.options import ReadOptions
from events.formats.sheets.grid import Grid
from events.formats.sheets.headings import OF_A_HAND
from events.formats.sheets.player_rows import listed_transcript
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.table_events import table_transcript
from events.formats.sheets.tables import Table, find_tables
from events.play import End, Hand, Score
from events.text import Text
from events.transcript import Mistake, Transcript, UnreadableError

_NO_TABLE: Final = Text(
    "no hand or total is filled in under a header such as: hand, dealer, winner, pattern, and "
    "the four names or East, South, West, North. `caishen template` writes a sheet to start from",
    "没有找到已填写的记分表。表头应如：局、庄家、胡家、牌型，以及四位选手的姓名或东、南、西、北。"
    "可用 `caishen template` 生成模板",
)


def transcribe(grids: list[Grid], options: ReadOptions) -> list[Transcript]:
    remarks = Remarks()
    transcripts: list[Transcript] = []
    about_the_file: list[Text] = []
    for grid in grids:
        remarks.sheet = grid.name
        tables = find_tables(grid, remarks)
        with_figures = next((row for row in grid.rows if row.figures), None)
        if with_figures is not None and not tables:
            remarks.note(
                with_figures.number,
                "this sheet has figures but no filled score table, and was not read",
                "此工作表有数字，但没有已填写的记分表，未读取",
            )
        about_the_file += remarks.take_notes()
        with_hands = {table.layout.row for table in tables if _has_hands(table)}
        for table in tables:
            transcript = None
            with remarks.cell(table.layout.row, None):
                if table.layout.lists_players:
                    transcript = listed_transcript(table, options.base, remarks)
                else:
                    totals_only = table.layout.row not in with_hands
                    transcript = table_transcript(table, totals_only, options, remarks)
            if transcript is None:
                about_the_file += remarks.take_notes()
            else:
                transcripts.append(replace(transcript, notes=remarks.take_notes()))
    remarks.raise_mistakes()
    transcripts = _without_summaries(transcripts, about_the_file)
    if not transcripts:
        raise UnreadableError(Mistake(_NO_TABLE), *map(Mistake, about_the_file[:10]))
    first = transcripts[0]
    return [replace(first, notes=(*about_the_file, *first.notes)), *transcripts[1:]]


def _has_hands(table: Table) -> bool:
    """A lone row of figures is a hand only if it has a hand's columns, or looks like one hand."""
    layout = table.layout
    if len(table.rows) > 1 or OF_A_HAND & layout.fields.keys():
        return True
    gains = sum(table.rows[0].figures.get(at, 0) > 0 for at in layout.scores)
    return gains == 1 and "table" not in layout.fields and not layout.name_columns


def _without_summaries(transcripts: list[Transcript], notes: list[Text]) -> list[Transcript]:
    """Leaves out totals that only repeat a table of the same file, which would count twice."""
    played = {_outcome(one) for one in transcripts if _is_played(one)}
    kept = []
    for one in transcripts:
        if _is_played(one) or _outcome(one) not in played:
            kept.append(one)
        else:
            repeat = Text(
                "these totals repeat a table of this file, and were not counted again",
                "这些总分与本文件中的另一桌相同，未重复计入",
            )
            notes.append(Mistake(repeat, one.source, one.places[-1]).text)
    return kept


def _is_played(transcript: Transcript) -> bool:
    return any(isinstance(event, Hand) for event in transcript.events)


def _outcome(transcript: Transcript) -> frozenset[tuple[str, int]]:
    last, totals = transcript.events[-1], Counter[str]()
    rows = [event.payments for event in transcript.events if isinstance(event, Score)]
    for row in [last.totals] if isinstance(last, End) and last.totals else rows:
        totals.update(dict(zip(transcript.match.players, row, strict=True)))
    return frozenset(totals.items())
