"""Which column of a block holds what."""

from dataclasses import dataclass, field
from typing import Final

from events.formats.sheets.grid import Row, letter
from events.formats.sheets.headings import first_seat, meaning, seat_columns, seated
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.words import YES, is_dash, key, says_nothing
from events.text import Text

_REPEATABLE: Final = ("other", "note", "score", "total", "player", "serial", "seat")


@dataclass(frozen=True)
class Layout:
    """`scores` is four columns in seat order if `by_seat`, and else every column under a name.

    `name_columns` is for a sheet that gives the players on each row.
    """

    row: int
    headings: dict[int, str]
    fields: dict[str, int]
    scores: list[int]
    by_seat: bool
    names: dict[int, str] = field(default_factory=dict)
    name_columns: list[int] = field(default_factory=list)

    def cell(self, row: Row, name: str) -> str:
        return row.cells.get(self.fields.get(name, -1), "")

    @property
    def first_seat(self) -> int | None:
        return first_seat(self.headings[at] for at in self.scores)

    @property
    def lists_players(self) -> bool:
        """A row for each player, with their total."""
        return "player" in self.fields and len(self.scores) == 1

    @property
    def chinese(self) -> bool:
        known = [self.headings[at] for at in self.fields.values()]
        return not "".join(known or self.headings.values()).isascii()


def joined_header(above: Row | None, row: Row, below: Row | None) -> tuple[dict[int, str], bool]:
    """The headings of a header that may take two rows, and whether the row below is one of them."""
    cells, took_below = dict(row.cells), False
    if below is not None and (not below.figures or seat_columns(below.cells)):
        worded = (at for at, text in below.cells.items() if not is_dash(text))
        open_to = [at for at in worded if meaning(cells.get(at, "score")) == "score"]
        if took_below := len(open_to) >= 4:
            cells |= {at: below.cells[at] for at in open_to}
    if above is not None and above.number == row.number - 1 and not above.figures:
        cells = _with_players(cells, above)
        if not any(meaning(text) for text in cells.values()):
            cells = {at: text for at, text in above.cells.items() if meaning(text)} | cells
    if below is not None and not took_below and not below.figures and seat_columns(below.cells):
        joined = _with_players(cells, below)
        cells, took_below = joined, joined != cells
    return cells, took_below


def _with_players(cells: dict[int, str], other: Row) -> dict[int, str]:
    """Joins seats in one row to the names in the other."""
    if meaning(other.first) == "other":
        return cells
    words = {at: text for at, text in other.cells.items() if not is_dash(text)}
    for seats, names in ((cells, words), (words, cells)):
        columns = [found[0] for found in seat_columns(seats) if len(found) == 1]
        if len(columns) == 4 and all(
            at in names and not meaning(names[at]) and not seated(seats[at]).name for at in columns
        ):
            return cells | {at: f"{seats[at]}:{names[at]}" for at in columns}
    return cells


def read_layout(number: int, cells: dict[int, str], body: list[Row], remarks: Remarks) -> Layout:
    """`body` is the first rows below the header, which show where the figures are."""
    columns: dict[str | None, list[int]] = {}
    for at in sorted(cells):
        columns.setdefault(meaning(cells[at]), []).append(at)
    if len(liable := columns.get("liability", [])) == 2:  # one may say whether, the other who
        columns["liability"] = [at for at in liable if not _yes_or_no(at, body)] or liable[1:]
    rounds = columns.get("round", [])
    if len(rounds) == 2 and "hand" not in columns:  # 轮次 and 盘: the later is the finer
        columns["hand"] = [rounds.pop()]
    fields = {name: found[0] for name, found in columns.items() if name is not None}
    for name, found in columns.items():
        if name is not None and len(found) > 1 and name not in _REPEATABLE:
            remarks.mistake(number, found[1], _twice(cells[found[1]], found[0]))
    if "hand" not in fields and fields.keys() & {"dealer", "winner", "pattern"}:
        stand_in = "round" if _counts_hands(fields.get("round"), body) else "serial"
        if stand_in in fields and (stand_in == "round" or "table" not in fields):
            fields["hand"] = fields.pop(stand_in)
    if "offender" not in fields and "player" in fields and fields.keys() & {"incident", "penalty"}:
        fields["offender"] = fields["player"]

    def figures(at: int) -> int:
        return sum(at in row.figures for row in body)

    seats = [sorted(found, key=figures) for found in seat_columns(cells)]
    unnamed = columns.get("score") or columns.get("total") or []
    if len(unnamed) == 4 and (seats or len(columns.get("player", ())) == 4):
        players = [found[0] for found in seats] or columns["player"]
        beside = dict(zip(sorted(players), unnamed, strict=True))
        return Layout(number, cells, fields, [beside[at] for at in players], True, {}, players)
    if seats:
        scores = [found[-1] for found in seats]
        players = [found[0] for found in seats if len(found) > 1]
        if len(players) < 4 or any(map(figures, players)):
            players = []
        names = {at: seated(cells[at]).name for at in scores}
        return Layout(number, cells, fields, scores, True, names, players)
    named = columns.get(None, [])
    if len(named) < 4 and len(unnamed) == 4:
        return Layout(number, cells, fields, unnamed, True)
    if "player" in fields and unnamed and not fields.keys() & {"hand", "winner"}:
        return Layout(number, cells, fields, (columns.get("total") or unnamed)[:1], False)
    names = {at: seated(cells[at]).name or cells[at] for at in named}
    return Layout(number, cells, fields, named, False, names)


def _counts_hands(column: int | None, body: list[Row]) -> bool:
    """Some sheets say 盘 or "round" for a hand."""
    return column is not None and [row.figures.get(column) for row in body[:3]] == [1, 2, 3]


def _yes_or_no(column: int, body: list[Row]) -> bool:
    cells = (row.cells.get(column, "") for row in body)
    return all(says_nothing(text) or key(text) in YES for text in cells)


def _twice(heading: str, first: int) -> Text:
    return Text(
        f'"{heading}" means the same as column {letter(first)}. Rename one of them; '
        "tables go one below another, not side by side",
        f"“{heading}”与 {letter(first)} 列含义相同。请改掉其中一个；多张桌请上下排列，不要并排",
    )
