"""Which column under a header holds what, and which rows sum a table up."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from typing import Final

from events.formats.preview import Column
from events.formats.sheets.account import LEAVE_OUT, Account, refusal
from events.formats.sheets.grid import Row, letter
from events.formats.sheets.headings import (
    FIGURES,
    MEANINGS,
    meaning,
    seat_columns,
    seated,
    summary_label,
)
from events.formats.sheets.words import YES, is_dash, key, looks_like_figure, says_nothing
from events.text import Text

NO_COLUMN: Final = -1
_REPEATABLE: Final = (None, *FIGURES, "other", "note", "player", "serial", "seat", "time")


@dataclass(frozen=True)
class Layout:
    """`scores` is four columns in seat order if `by_seat`, and else every column under a name.

    `name_columns` is for a sheet that gives the players on each row. `ids` are for answers.
    """

    row: int
    headings: dict[int, str]
    fields: dict[str, int]
    scores: list[int]
    by_seat: bool
    names: dict[int, str] = field(default_factory=dict)
    name_columns: list[int] = field(default_factory=list)
    ids: dict[int, str] = field(default_factory=dict)

    def cell(self, row: Row, name: str) -> str:
        return row.cells.get(self.fields.get(name, NO_COLUMN), "")

    @property
    def lists_players(self) -> bool:
        """A row for each player, with their total."""
        return "player" in self.fields and len(self.scores) == 1

    @property
    def chinese(self) -> bool:
        known = [self.headings[at] for at in self.fields.values()]
        return not "".join(known or self.headings.values()).isascii()

    def has_figures(self, row: Row) -> bool:
        return any(looks_like_figure(row.cells.get(at, "")) for at in self.scores)

    def summary(self, row: Row) -> str | None:
        """What a row that is no hand holds, by its label: total, subtotal, penalty or ranking."""
        if row.answer in ("hand", "total"):
            return "total" if row.answer == "total" else None
        prose = (self.fields.get("note"), self.fields.get("incident"))
        for at, text in row.cells.items():
            kind = None if at in row.figures or at in self.scores else summary_label(text)
            if kind and (at not in prose or (kind == "total" and not self.cell(row, "hand"))):
                return kind
        return None

    def ask(self, at: int, meant: str, account: Account) -> str | None:
        """Asks whether a column has this meaning."""
        heading, label = self.headings[at], MEANINGS[meant]
        text = Text(
            f'does column {letter(at)} ("{heading}") hold {label.en}?',
            f"{letter(at)} 列（“{heading}”）记的是{label.zh}吗？",
        )
        return account.ask(self.ids[at], self.row, text, {meant: label, "other": LEAVE_OUT})

    def four_scores(self, rows: list[Row], account: Account) -> list[int] | None:
        """One table's score columns: none for results alone, and None while that is in question."""
        used = [
            at for at in self.scores if any(looks_like_figure(r.cells.get(at, "")) for r in rows)
        ]
        if len(self.scores) == 4 or (not used and len(self.scores) != 3):
            return self.scores if len(self.scores) == 4 else []

        def balance(columns: tuple[int, ...] | list[int]) -> bool:
            hands = (row for row in rows if self.summary(row) in (None, "total"))
            return not any(sum(row.figures.get(at, 0) for at in columns) for row in hands)

        if len(self.scores) == 3 and (balance(used) or self._ask_if_three(account)):
            return [*self.scores, NO_COLUMN]
        said = [at for at in used if account.answers.get(self.ids[at]) == "score"]
        fours = [four for four in combinations(used[:12], 4) if balance(four)]
        if len(used) == 4 or len(said) == 4:
            return used if len(used) == 4 else said
        if len(fours) == 1 and not balance(used):  # else a fifth player's figures would be lost
            return list(fours[0])
        if len(self.scores) == 3 or (
            len(used) > 4 and not all([self.ask(at, "score", account) for at in used])
        ):
            return None
        found = ", ".join(f"{letter(at)} ({self.headings[at]})" for at in used)
        raise refusal(
            f"scores need four columns, each under a name or a seat, but figures stand in {found}. "
            "Head the four with East, South, West and North",
            f"得分应有四列，各以姓名或座位为表头，但有数字的是 {found}。请把这四列标为东、南、西、北",
        )

    def _ask_if_three(self, account: Account) -> str | None:
        text = Text(
            "only three columns are headed by a player, and their figures do not sum to zero. "
            "If there is a fourth, say which column holds their scores.",
            "只有三列以选手为表头，而且得分之和不为零。如果还有第四位，请指明哪一列是其得分。",
        )
        three = {"three": Text("three played", "只有三人")}
        return account.ask(account.id("players", self.row), self.row, text, three)


def joined_header(
    above: Row | None, row: Row, below: Row | None
) -> tuple[dict[int, str], list[Row]]:
    """The headings of a header that may take two rows, and those rows."""
    cells, rows = dict(row.cells), [row]
    if below is not None and (not below.figures or seat_columns(below.cells)):
        words = {at: text for at, text in below.cells.items() if not is_dash(text)}
        under_scores = {
            at: w for at, w in words.items() if meaning(cells.get(at, "score")) in FIGURES
        }
        if sum(meaning(text) in FIGURES for text in words.values()) >= 4:  # each name over several
            joined = cells | {at: _owner(row, at) + text for at, text in words.items()}
        elif len(under_scores) >= 4:
            joined = cells | under_scores
        else:
            joined = _with_players(cells, below) if seat_columns(below.cells) else cells
        cells, rows = joined, [row, below] if joined != cells else rows
    if (
        above is not None
        and above.number == row.number - 1
        and not above.figures
        and not above.used
    ):
        joined = _with_players(cells, above)
        if sum(meaning(text) in FIGURES for text in cells.values()) >= 4 and len(above.cells) >= 4:
            joined = above.cells | {at: _owner(above, at) + text for at, text in cells.items()}
        elif not any(map(meaning, joined.values())):
            joined = {at: text for at, text in above.cells.items() if meaning(text)} | joined
        cells, rows = joined, [above, *rows] if joined != cells else rows
    return cells, rows


def _owner(upper: Row, column: int) -> str:
    """The name that stands over this column, or over it and those to its left."""
    text = next((text for at, text in reversed(upper.cells.items()) if at <= column), "")
    return "" if meaning(text) else text


def _with_players(cells: dict[int, str], other: Row) -> dict[int, str]:
    """Joins seats in one row to the names in the other."""
    words = {at: text for at, text in other.cells.items() if not is_dash(text)}
    for seats, names in ((cells, words), (words, cells)):
        columns = [found[0] for found in seat_columns(seats) if len(found) == 1]
        if (
            len(columns) == 4
            and meaning(other.first) != "other"
            and all(
                at in names and not meaning(names[at]) and not seated(seats[at]).name
                for at in columns
            )
        ):
            return cells | {at: f"{seats[at]}:{names[at]}" for at in columns}
    return cells


def column_ids(cells: dict[int, str]) -> dict[int, str]:
    """By heading, so that one answer serves every table that is headed alike."""
    count = Counter(cells.values())
    return {
        at: f"column:{text}" + f"#{letter(at)}" * (count[text] > 1) for at, text in cells.items()
    }


def read_layout(number: int, cells: dict[int, str], body: list[Row], account: Account) -> Layout:
    """`body` is the first rows below the header, which show where the figures are."""
    ids, columns = column_ids(cells), dict[str | None, list[int]]()
    for at in sorted(cells):
        said, known = account.answers.get(ids[at]), meaning(cells[at])
        if said == "score":  # under a player's name, unless the heading is a word for scores
            known = "score" if known in FIGURES and seated(cells[at]).name == cells[at] else None
        columns.setdefault(said if said in MEANINGS and said != "score" else known, []).append(at)
    if len(liable := columns.get("liability", [])) == 2:  # one may say whether, the other who
        columns["liability"] = [at for at in liable if not _yes_or_no(at, body)] or liable[1:]
    if len(columns.get("round", [])) == 2 and "hand" not in columns:  # 轮次 and 盘, the finer
        columns["hand"] = [columns["round"].pop()]
    fields = {
        name: at[0] for name, at in columns.items() if name and name not in (*FIGURES, "other")
    }
    for name, found in columns.items():
        if len(found) > 1 and name not in _REPEATABLE:
            twice = Text(
                f'"{cells[found[1]]}" means the same as column {letter(found[0])}. Rename one of '
                "them; tables go one below another, not side by side",
                f"“{cells[found[1]]}”与 {letter(found[0])} 列含义相同。"
                "请改掉其中一个；多张桌请上下排列，不要并排",
            )
            account.mistake(number, found[1], twice)
    if "hand" not in fields and fields.keys() & {"dealer", "winner", "pattern"}:
        counts = [row.figures.get(fields.get("round", NO_COLUMN)) for row in body[:3]] == [1, 2, 3]
        if counts or ("serial" in fields and "table" not in fields):  # 盘 or 序号 for a hand
            fields["hand"] = fields.pop("round" if counts else "serial")
    if "offender" not in fields and "player" in fields and fields.keys() & {"incident", "penalty"}:
        fields["offender"] = fields["player"]
    layout = _with_scores(Layout(number, cells, fields, [], False, ids=ids), columns, body, account)
    meant = {at: name for name, at in reversed(fields.items()) if name in MEANINGS}
    meant |= dict.fromkeys(layout.scores, "score") | dict.fromkeys(layout.name_columns, "player")
    account.columns += [
        Column(ids[at], account.sheet, number, letter(at), cells[at], meant.get(at, "other"))
        for at in sorted(cells)
    ]
    return layout


def _with_scores(
    bare: Layout, columns: dict[str | None, list[int]], body: list[Row], account: Account
) -> Layout:
    cells, fields, named = bare.headings, bare.fields, columns.get(None, [])

    def layout(scores: list[int], by_seat: bool, players: list[int]) -> Layout:
        names = {
            at: seated(cells[at]).name or cells[at] * (not by_seat) for at in scores if at in named
        }
        return Layout(bare.row, cells, fields, scores, by_seat, names, players, bare.ids)

    def figures(at: int) -> int:
        return sum(looks_like_figure(row.cells.get(at, "")) for row in body)

    # 积分 and "points" are ranking points beside scores, and may be either by themselves.
    unnamed, points = (
        [*columns.get("score", []), *columns.get("total", [])],
        columns.get("points", []),
    )
    listed = len(columns.get("player", ())) == 1 and not fields.keys() & {
        "hand",
        "winner",
        "dealer",
    }
    if listed and (unnamed or points or sum(map(bool, map(figures, named))) < 3):
        if "penalty" in fields and len(unnamed) == 2 and "total" in columns:
            unnamed = columns["total"]
        found = unnamed or points or [at for at in named if figures(at)]
        said = [at for at in cells if account.answers.get(bare.ids[at]) == "score"]
        alike = all(len({row.figures.get(at) for at in found}) == 1 for row in body)
        if not said and not (unnamed and alike):
            for at in found:
                bare.ask(at, "score", account)
        return layout((said or found)[:1], False, [])
    unnamed = columns.get("score") or columns.get("total") or []
    if not unnamed and len(points) >= 4 and sum(map(bool, map(figures, named))) < 3:
        for at in () if "hand" in fields else points:
            bare.ask(at, "score", account)
        named += [at for at in points if seated(cells[at]).name != cells[at]]
        unnamed = [at for at in points if at not in named]
    seats = [sorted(found, key=figures) for found in seat_columns({at: cells[at] for at in named})]
    if len(unnamed) == 4 and (seats or len(columns.get("player", ())) == 4):
        players = [found[0] for found in seats] or columns["player"]
        beside = dict(zip(sorted(players), unnamed, strict=True))
        return layout([beside[at] for at in players], True, players)
    if seats:
        said = [
            [at for at in found if account.answers.get(bare.ids[at]) == "score"] for found in seats
        ]
        for found, chosen in zip(seats, said, strict=True):
            for at in found if sum(map(bool, map(figures, found))) > 1 and not chosen else ():
                bare.ask(at, "score", account)
        scores = [(chosen or found)[-1] for found, chosen in zip(seats, said, strict=True)]
        players = [found[0] for found in seats if len(found) > 1 and not figures(found[0])]
        return layout(scores, True, players if len(players) == 4 else [])
    return (
        layout(unnamed, True, [])
        if len(named) < 4 and len(unnamed) == 4
        else layout(named, False, [])
    )


def _yes_or_no(column: int, body: list[Row]) -> bool:
    cells = (row.cells.get(column, "") for row in body)
    return all(says_nothing(text) or key(text) in YES for text in cells)
