"""One row of a score sheet, read cell by cell."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Final

from msgspec.structs import replace

from events.formats.pattern_words import is_pattern, parse_pattern
from events.formats.sheets.grid import Row
from events.formats.sheets.incidents import incident_kind, read_incidents, read_penalty
from events.formats.sheets.layout import Layout
from events.formats.sheets.liability import MENTIONS_LIABILITY, Link, read_links
from events.formats.sheets.players import Players
from events.formats.sheets.remarks import Remarks, refusal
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
_LONGEST_GLUED: Final = 16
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
        cells = {name: row.cells.get(at, "") for name, at in self.layout.fields.items()}
        cells = {name: text for name, text in cells.items() if text and not is_dash(text)}
        entry = Entry(row.number, note=cells.get("note", ""))
        exhausted = any(_is_exhausted(row.cells.get(at, "")) for at in self.scores)
        entry.payments = None if exhausted else self.payments(row)
        for name, text in cells.items():
            with self._cell(row, name):
                self._read_plain_cell(entry, name, text)
        if entry.multiplier and entry.payments is None:
            self.remarks.note(
                row.number, "with no scores, the multiplier was not checked", "没有得分，倍数未核对"
            )
        winner = None
        with self._cell(row, "winner"):
            text = cells.get("winner", "")
            if _is_exhausted(text) or (text and says_nothing(text)):
                exhausted = exhausted or _is_exhausted(text) or not any(entry.payments or ())
            elif text:
                is_dealer = key(text) in _THE_DEALER and entry.dealer is not None
                winner = entry.dealer if is_dealer else self.players.seat(text)
        if incident_kind(cells.get("pattern", "")):
            cells["incident"] = f"{cells.pop('pattern')} {cells.get('incident', '')}".strip()
            self._incidents(entry, row, cells, winner)
            return entry
        self._incidents(entry, row, cells, None)
        exhausted = exhausted or (winner is None and _is_exhausted(entry.note))
        self._result(entry, row, cells, winner, exhausted, sound=self.remarks.count == mistakes)
        return entry

    def _cell(self, row: Row, name: str) -> AbstractContextManager[None]:
        return self.remarks.cell(row.number, self.layout.fields.get(name))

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

    def _incidents(self, entry: Entry, row: Row, cells: dict[str, str], seat: int | None) -> None:
        """`seat` is the player in the winner's column, where the pattern is itself an incident."""
        won = seat is None and "winner" in cells
        found: list[Incident] = []
        penalties: list[Incident] = []
        name = "note" if says_nothing(cells.get("incident", "")) else "incident"
        with self._cell(row, name):
            if name == "incident" or incident_kind(entry.note):
                found = read_incidents(cells[name], self.players)
        with self._cell(row, "offender"):
            if not says_nothing(cells.get("offender", "")):
                seat = self.players.seat(cells["offender"])
        with self._cell(row, "penalty" if "penalty" in cells else name):
            if not says_nothing(cells.get("penalty", "")):
                penalties = read_penalty(cells["penalty"], self.players)
            if penalties and not found and entry.note:
                found = [replace(read_incidents(entry.note, self.players)[0], points=None)]
            found = _merged(found, penalties)
            found = [one if one.seat is not None else replace(one, seat=seat) for one in found]
            entry.incidents = self._apart_from_scores(entry, found, won)
            if any(one.points and one.seat is None for one in entry.incidents):
                raise refusal(
                    "the penalty does not say whose it is. Name one player beside the incident",
                    "看不出罚的是谁。请在违规事项旁写上一位选手的姓名",
                )

    def _apart_from_scores(self, entry: Entry, found: list[Incident], won: bool) -> list[Incident]:
        """Takes out of the row's figures a penalty that was written among them."""
        payments = entry.payments
        if payments is None or not found or sum(payments) >= 0:
            return found
        charged = [seat for seat, points in enumerate(payments) if points]
        if len(found) == 1 and len(charged) == 1 and not won:
            one, points = found[0], -sum(payments)
            if one.seat in (None, charged[0]) and one.points in (None, points):
                entry.payments = None
                return [replace(one, seat=charged[0], points=points)]
        if sum(payments) + sum(one.points or 0 for one in found if one.seat is not None) == 0:
            for one in found:
                if one.seat is not None:
                    payments[one.seat] += one.points or 0
            self.remarks.note(
                entry.row,
                "the scores include the penalty, which was counted apart",
                "得分里含有罚分，已分开计算",
            )
        return found

    def _result(
        self,
        entry: Entry,
        row: Row,
        cells: dict[str, str],
        winner: int | None,
        exhausted: bool,
        sound: bool,
    ) -> None:
        """`sound` is false after a mistake on this row, which is not to be reported twice."""
        pattern, liability = _split_liability(cells.get("pattern", ""))
        gainers = [seat for seat, points in enumerate(entry.payments or ()) if points > 0]
        pattern, multiplier = _split_multiplier(pattern)
        entry.multiplier = entry.multiplier or multiplier
        fields: dict[str, Any] | None = None
        with self._cell(row, "pattern"):
            fields = {} if says_nothing(pattern) else parse_pattern(pattern)
        if fields is None:
            return
        with self._cell(row, "winner"):
            if exhausted or "winner" in fields:
                if winner is not None or fields.keys() - {"winner"}:
                    raise refusal(
                        "the hand is marked both won and exhausted. Remove one of the two",
                        "这一局既写了胡牌又写了流局，请删去其中一个",
                    )
                entry.result = Result(winner=None)
            elif not fields and "tiles" not in cells:
                if sound and winner is not None and gainers != [winner]:
                    raise refusal(
                        "with no pattern, the winner must be the one player who gains. "
                        "Add the pattern, or mend the winner or the scores",
                        "没写牌型时，胡家须是唯一得正分的人。请补上牌型，或改正胡家或得分",
                    )
            elif winner is not None or len(gainers) == 1:
                if winner is None and "winner" in self.layout.fields:
                    self.remarks.note(
                        row.number,
                        "no winner is named, so the player who gains was taken",
                        "没写胡家，按得正分的选手计",
                    )
                winner = gainers[0] if winner is None else winner
                links = self._links(entry, row, cells, liability, winner)
                entry.result = Result(winner=winner, links=links, **fields)
            elif sound:
                raise refusal("the win has no winner. Name the player", "有牌型却没有胡家，请补上")
        if entry.result is not None and entry.result.winner is not None and "tiles" in cells:
            with self._cell(row, "tiles"):
                tiles, tile = cells["tiles"], cells.get("tile", "")
                entry.result = with_tiles(entry.result, tiles, tile, self.convention)

    def _links(
        self, entry: Entry, row: Row, cells: dict[str, str], in_pattern: str, winner: int
    ) -> tuple[Link, ...]:
        written = {name: cells.get(name, "") for name in ("liability", "reverse")}
        written = {name: text for name, text in written.items() if not says_nothing(text)}
        if not written and in_pattern:
            written["pattern"] = in_pattern
        if not written and MENTIONS_LIABILITY.search(entry.note):
            clauses = re.split("[;；,，。]", entry.note)
            written["note"] = ";".join(filter(MENTIONS_LIABILITY.search, clauses))
        links: list[Link] = []
        for name, text in written.items():
            with self._cell(row, name):
                links += read_links(text, self.players, winner, entry.payments, name == "reverse")
        return tuple(dict.fromkeys(links))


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


def _merged(incidents: list[Incident], penalties: list[Incident]) -> list[Incident]:
    """The incident column's entries with the penalty column's, pair by pair."""
    if len(incidents) != len(penalties):
        return incidents + penalties
    return [
        replace(one, points=penalty.points, seat=one.seat if penalty.seat is None else penalty.seat)
        for one, penalty in zip(incidents, penalties, strict=True)
    ]


def _split_liability(pattern: str) -> tuple[str, str]:
    """`爆头（乙承包）` as its pattern and its liability."""
    if not MENTIONS_LIABILITY.search(pattern):
        return pattern, ""
    parts = re.split(r"[+,;()、]| (?=[^a-z])", plain(pattern))
    parts = [piece for part in parts for piece in _unglued(part)]
    liability = [part for part in parts if MENTIONS_LIABILITY.search(part)]
    return "+".join(part for part in parts if part not in liability), ";".join(liability)


def _unglued(part: str) -> list[str]:
    """`爆头乙承包` as `爆头` and `乙承包`. One character is too likely to start a name."""
    found = MENTIONS_LIABILITY.search(part)
    ends = range(min(found.start(), _LONGEST_GLUED) if found else 0, 1, -1)
    end = next((end for end in ends if is_pattern(part[:end])), None)
    return [part] if end is None else [part[:end], part[end:]]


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
