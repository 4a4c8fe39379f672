"""Rows typed into a form from a paper sheet, read as the cells of a file would be."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from events.formats.sheets.account import Account
from events.formats.sheets.cells import Cells
from events.formats.sheets.grid import Row
from events.formats.sheets.hands import read_entry
from events.formats.sheets.layout import Layout
from events.formats.sheets.players import Players
from events.play import Name, Payments, PlayEvent
from events.text import Text
from events.typed_tiles import NO_CONVENTION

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


def read_typed_rows(
    rows: Sequence[TypedRow], players: Sequence[Players], first: int
) -> tuple[list[PlayEvent], Mistakes]:
    """The events up to the first row with a mistake, and every mistake by hand and cell.

    `players` has each row's four players, and `first` is the first row's hand.
    """
    account, events = Account({}), list[PlayEvent]()
    for number, (typed, seats) in enumerate(zip(rows, players, strict=True), first):
        texts = [*(getattr(typed, name).strip() for name in _WORDS), *map(str, typed.scores or ())]
        row, earlier = Row(number, dict(enumerate(texts))), len(account.mistakes)
        entry = read_entry(Cells(row, _LAYOUT, _LAYOUT.scores, seats, account), NO_CONVENTION)
        if not entry.is_played and len(account.mistakes) == earlier:
            account.mistake(number, _LAYOUT.fields["pattern"], _NO_RESULT)
        if not account.mistakes:
            events += entry.events()
    names = {at: name for name, at in _LAYOUT.fields.items()}
    found = account.mistakes.items()
    return events, {
        (hand, None if at is None else names.get(at)): why for (_, hand, at), why in found
    }
