"""One row of a score sheet, read cell by cell."""

import re
from dataclasses import dataclass, field
from typing import Any, Final

from events.formats.pattern_words import is_pattern, parse_pattern
from events.formats.sheets.grid import Row
from events.formats.sheets.incidents import incident_kind
from events.formats.sheets.layout import Layout
from events.formats.sheets.liability import LinkReader
from events.formats.sheets.players import Players
from events.formats.sheets.remarks import Remarks, refusal
from events.formats.sheets.row_cells import RowCells
from events.formats.sheets.row_incidents import row_incidents
from events.formats.sheets.row_liability import refuse_stray_liability, row_links, split_liability
from events.formats.sheets.winning_tiles import with_tiles
from events.formats.sheets.words import figure, is_dash, key, ordinal, plain, says_nothing
from events.play import MAX_POINTS, Incident, Result
from events.text import ExplainedError, Text
from events.typed_tiles import Convention

_HAND_NAME: Final = re.compile(r"[东南西北eswn][0-9一二三四]局?|[0-9]{1,3}[-/][0-9]{1,3}")
_STAYS: Final = re.compile(
    r"(?<=.) ?(?:[(（] ?[一二三四0-9]?[连老][庄0-9一二三四]{0,2} ?[)）]|连庄)$"
)
_STATED_MULTIPLIER: Final = re.compile(
    r"(?<=.)[ ,+(]*(?:[x×*] ?([0-9]{1,6})[倍番]?|(?<![0-9])([0-9]{1,6}) ?[倍番])\)?$"
)
_THE_DEALER: Final = ("庄", "庄家", "dealer")
_SAME_DEALER: Final = ("连", "连庄", "同上", "〃", '"', "same")


@dataclass
class Entry:
    row: int
    number: int | None = None
    dealer: int | None = None
    streak: int | None = None
    result: Result | None = None
    payments: list[int] | None = None
    multiplier: int | None = None
    incidents: list[Incident] = field(default_factory=list)
    note: str = ""

    @property
    def is_played(self) -> bool:
        return self.result is not None or self.payments is not None


@dataclass
class EntryReader:
    layout: Layout
    scores: list[int]
    players: Players
    convention: Convention
    remarks: Remarks

    def read(self, row: Row) -> Entry:
        mistakes = self.remarks.count
        cells = RowCells(row, self.layout, self.scores, self.remarks)
        entry = Entry(row.number, note=cells["note"])
        exhausted = any(_is_exhausted(row.cells.get(at, "")) for at in self.scores)
        entry.payments = None if exhausted else self.payments(row)
        for name, text in cells.texts.items():
            with cells.reading(name):
                self._read_plain_cell(entry, name, text)
        if entry.multiplier and entry.payments is None:
            cells.note("with no scores, the multiplier was not checked", "没有得分，倍数未核对")
        winner = None
        with cells.reading("winner"):
            text = cells["winner"]
            if _is_exhausted(text) or (text and says_nothing(text)):
                exhausted = exhausted or _is_exhausted(text) or not any(entry.payments or ())
            elif text:
                is_dealer = key(text) in _THE_DEALER and entry.dealer is not None
                winner = entry.dealer if is_dealer else self.players.seat(text)
        is_incident = incident_kind(cells["pattern"]) is not None
        if is_incident:
            cells.texts["incident"] = f"{cells['pattern']} {cells['incident']}".strip()
        entry.incidents, entry.payments = row_incidents(
            cells, self.players, entry.payments, winner if is_incident else None
        )
        if not is_incident:
            exhausted = exhausted or (winner is None and _is_exhausted(entry.note))
            self._result(entry, cells, winner, exhausted, sound=self.remarks.count == mistakes)
        if entry.number is None and not entry.is_played and self.remarks.count == mistakes:
            refuse_stray_liability(cells)
        return entry

    def payments(self, row: Row) -> list[int] | None:
        """The row's four figures, a blank or a dash as 0; None if it has no figure."""
        points = [read_points(row, at, self.remarks) for at in self.scores]
        return points if row.figures.keys() & self.scores else None

    def _read_plain_cell(self, entry: Entry, name: str, text: str) -> None:
        if name == "hand":
            entry.number = ordinal(text)
            if entry.number is None and not _HAND_NAME.fullmatch(key(text)):
                raise refusal(
                    f'"{text}" is not a hand number. Write a number, or "total" on a totals row',
                    f"“{text}”不是局号。请写数字；合计行请写“合计”",
                )
        elif name == "dealer" and key(text) not in _SAME_DEALER:
            entry.dealer = self.players.seat(_STAYS.sub("", text))
        elif name == "streak":
            entry.streak = 1 if key(text) == "平庄" else ordinal(key(text).strip("连老牢庄次"))
        elif name == "multiplier":
            entry.multiplier = figure(key(text).strip("x×*倍番"))
            if entry.multiplier is None or not 0 <= entry.multiplier <= MAX_POINTS:
                entry.multiplier = None
                raise refusal(
                    f'"{text}" is not a multiplier. Write a whole number, such as 4',
                    f"“{text}”不是倍数。请写整数，如 4",
                )

    def _result(
        self, entry: Entry, cells: RowCells, winner: int | None, exhausted: bool, sound: bool
    ) -> None:
        """`sound` is false after a mistake on this row, which is not to be reported twice."""
        pattern, liability = split_liability(cells["pattern"])
        gainers = [seat for seat, points in enumerate(entry.payments or ()) if points > 0]
        pattern, multiplier = _split_multiplier(pattern)
        entry.multiplier = entry.multiplier or multiplier
        fields: dict[str, Any] | None = None
        with cells.reading("pattern"):
            fields = {} if says_nothing(pattern) else parse_pattern(pattern)
        if fields is None:
            return
        with cells.reading("winner"):
            if exhausted or "winner" in fields:
                if winner is not None or fields.keys() - {"winner"}:
                    raise refusal(
                        "the hand is marked both won and exhausted. Remove one of the two",
                        "这一局既写了胡牌又写了流局，请删去其中一个",
                    )
                entry.result = Result(winner=None)
            elif not fields and not cells["tiles"]:
                if sound and winner is not None and gainers != [winner]:
                    raise refusal(
                        "with no pattern, the winner must be the one player who gains. "
                        "Add the pattern, or mend the winner or the scores",
                        "没写牌型时，胡家须是唯一得正分的人。请补上牌型，或改正胡家或得分",
                    )
            elif winner is not None or len(gainers) == 1:
                if winner is None and "winner" in self.layout.fields:
                    cells.note(
                        "no winner is named, so the player who gains was taken",
                        "没写胡家，按得正分的选手计",
                    )
                winner = gainers[0] if winner is None else winner
                links = row_links(
                    cells, liability, LinkReader(self.players, winner, entry.payments)
                )
                entry.result = Result(winner=winner, links=links, **fields)
            elif sound:
                raise refusal("the win has no winner. Name the player", "有牌型却没有胡家，请补上")
        if entry.result is not None and entry.result.winner is not None and cells["tiles"]:
            with cells.reading("tiles"):
                tiles, tile = cells["tiles"], cells["tile"]
                entry.result = with_tiles(entry.result, tiles, tile, self.convention)


def read_points(row: Row, column: int, remarks: Remarks) -> int:
    text, points = row.cells.get(column, ""), row.figures.get(column)
    if points is not None and abs(points) <= MAX_POINTS:
        return points
    if not is_dash(text):
        cause = Text(
            f'"{text}" is not a score. Write whole points, such as 24 or -8',
            f"“{text}”不是得分。请写整数，如 24 或 -8",
        )
        remarks.mistake(row.number, column, cause)
    return 0


def _split_multiplier(pattern: str) -> tuple[str, int | None]:
    """`爆头（2倍）` as its pattern and its multiplier. In `连杠×3` the figure is the pattern's."""
    found = _STATED_MULTIPLIER.search(plain(pattern))
    if found is None or is_pattern(pattern):
        return pattern, None
    return plain(pattern)[: found.start()], int(found[1] or found[2])


def _is_exhausted(text: str) -> bool:
    try:
        return figure(text) is None and len(text) > 1 and "winner" in parse_pattern(text)
    except ExplainedError:
        return False
