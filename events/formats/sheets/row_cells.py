"""One row's cells, by what their headings mean."""

from contextlib import AbstractContextManager

from events.formats.sheets.grid import Row
from events.formats.sheets.layout import Layout
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.words import is_dash, says_nothing


class RowCells:
    """`texts` holds the filled cells, and `unread` the columns that have no known meaning."""

    def __init__(self, row: Row, layout: Layout, scores: list[int], remarks: Remarks) -> None:
        self.row, self.layout, self.remarks = row, layout, remarks
        written = ((name, row.cells.get(at, "")) for name, at in layout.fields.items())
        self.texts = {name: text for name, text in written if not is_dash(text)}
        self.unread = sorted(row.cells.keys() - {*layout.fields.values(), *scores})

    def __getitem__(self, name: str) -> str:
        return self.texts.get(name, "")

    def stated(self, name: str) -> str:
        """Empty too for a cell that says "none"."""
        return "" if says_nothing(self[name]) else self[name]

    def reading(self, name: str) -> AbstractContextManager[None]:
        """Records a refusal as this cell's mistake, and goes on."""
        return self.remarks.cell(self.row.number, self.layout.fields.get(name))

    def note(self, en: str, zh: str) -> None:
        self.remarks.note(self.row.number, en, zh)
