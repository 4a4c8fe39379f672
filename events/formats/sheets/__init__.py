"""Score sheets, a row for each hand. Little loads until a file turns out to be one."""

from collections.abc import Iterator
from typing import BinaryIO, TextIO

from events.formats.options import NO_OPTIONS, ReadOptions
from events.transcript import Transcript


def read_workbook(stream: BinaryIO, options: ReadOptions = NO_OPTIONS) -> Iterator[Transcript]:
    """A transcript for each table of an XLSX file, once all its cells have been read."""
    from events.formats.sheets.transcribe import transcribe
    from events.formats.sheets.workbook import workbook_grids

    yield from transcribe(workbook_grids(stream), options)


def read_csv(text: TextIO, options: ReadOptions = NO_OPTIONS) -> Iterator[Transcript]:
    """A transcript for each table of a CSV file, once all its cells have been read."""
    from events.formats.sheets.grid import csv_grid
    from events.formats.sheets.transcribe import transcribe

    yield from transcribe([csv_grid(text)], options)


def looks_like_sheet(text_head: str) -> bool:
    """Whether the start of a text file holds a sheet's headings, or a row of four figures."""
    from events.formats.sheets.grid import first_rows
    from events.formats.sheets.headings import names_its_columns

    return any(len(row.figures) >= 4 or names_its_columns(row) for row in first_rows(text_head))
