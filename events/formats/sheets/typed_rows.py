"""Rows typed into a form from a paper sheet, read as the cells of a file would be."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from events.formats.options import ReadOptions
from events.formats.sheets.entries import EntryReader
from events.formats.sheets.grid import Row
from events.formats.sheets.layout import Layout
from events.formats.sheets.players import Players
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.table_events import hand_events
from events.play import Name, Payments, PlayEvent
from events.text import Text

Mistakes = dict[tuple[int, str | None], Text]

_WORDS: Final = ("dealer", "winner", "pattern", "liability", "incident")
_LAYOUT: Final = Layout(0, {}, {name: at for at, name in enumerate(_WORDS)}, [5, 6, 7, 8], True)
_NO_RESULT: Final = Text(
    'the hand has no result. Type its scores, its winner and pattern, or "exhausted"',
    "这一局没有结果。请填写得分，或胡家和牌型，或写“流局”",
)


class TypedRow(Struct, frozen=True, forbid_unknown_fields=True):
    """One hand in the sheet's own words. `scores` are by seat."""

    dealer: Name = ""
    winner: Name = ""
    pattern: Name = ""
    liability: Name = ""
    incident: Name = ""
    scores: Payments | None = None


class _CellRemarks(Remarks):
    """A form has no column letters, so a mistake is kept by the name of its cell."""

    def __init__(self) -> None:
        super().__init__()
        self.by_cell: Mistakes = {}

    def mistake(self, row: int, column: int | None, cause: Text) -> None:
        super().mistake(row, column, cause)
        self.by_cell[row, dict(enumerate(_WORDS)).get(-1 if column is None else column)] = cause


def read_typed_rows(
    rows: Sequence[TypedRow], players: Sequence[Players], first: int
) -> tuple[list[PlayEvent], Mistakes]:
    """The events up to the first row with a mistake, and every mistake by hand and cell.

    `players` has each row's four players, and `first` is the first row's hand.
    """
    remarks, events = _CellRemarks(), list[PlayEvent]()
    for number, (row, seats) in enumerate(zip(rows, players, strict=True), first):
        texts = [*(getattr(row, name).strip() for name in _WORDS), *map(str, row.scores or ())]
        reader = EntryReader(_LAYOUT, _LAYOUT.scores, seats, ReadOptions().convention, remarks)
        earlier = remarks.count
        entry = reader.read(Row(number, {at: text for at, text in enumerate(texts) if text}))
        if not entry.is_played and remarks.count == earlier:
            remarks.mistake(number, _LAYOUT.fields["pattern"], _NO_RESULT)
        if not remarks.count:
            read = [event for event, _ in hand_events([entry], counts_from_zero=False)]
            events += [event for event in read if isinstance(event, PlayEvent)]
    return events, remarks.by_cell
