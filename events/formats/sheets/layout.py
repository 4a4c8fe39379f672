"""Which column under a header holds what, and which rows sum a table up."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Final

from events.formats.sheets.account import Account, column_ids, refusal
from events.formats.sheets.grid import Row, letter
from events.formats.sheets.headings import FIGURES, MEANINGS, meaning, seat_columns, seated, summary
from events.formats.sheets.words import YES, is_dash, key, labels, says_nothing
from events.text import Text

NO_COLUMN: Final = -1
_REPEATABLE: Final = (None, *FIGURES, "other", "note", "player", "serial", "seat", "time")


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
        return row.cells.get(self.fields.get(name, NO_COLUMN), "")

    @property
    def lists_players(self) -> bool:
        """A row for each player, with their total."""
        return "player" in self.fields and len(self.scores) == 1

    @property
    def chinese(self) -> bool:
        known = [self.headings[at] for at in self.fields.values()]
        return not "".join(known or self.headings.values()).isascii()

    def summary(self, row: Row) -> str | None:
        """What a row that is no hand holds, by its label: total, subtotal, penalty or ranking."""
        if row.answer in ("hand", "total"):
            return "total" if row.answer == "total" else None
        prose = (self.fields.get("note"), self.fields.get("incident"))
        for at, text in row.cells.items():
            kind = None if at in row.figures or at in self.scores else summary(text)
            if kind and (at not in prose or (kind == "total" and not self.cell(row, "hand"))):
                return kind
        return None

    def ask(self, columns: list[int], meant: str, account: Account) -> list[int]:
        """Asks of each column whether it has this meaning, and gives those that do."""
        ids, label, found = column_ids(self.headings), MEANINGS[meant], []
        for at in columns:
            name = f'{letter(at)} ("{self.headings[at]}")'
            text = Text(f"does column {name} hold {label.en}?", f"{name} 列是{label.zh}吗？")
            if account.ask(ids[at], self.row, text, {meant: label, "other": MEANINGS["other"]}):
                found.append(at)
        return found

    def four_scores(self, rows: list[Row], account: Account) -> list[int] | None:
        """One table's score columns: none for results alone, and None while that is in question."""
        used = [at for at in self.scores if any(at in row.numeric for row in rows)]
        if len(self.scores) == 4 or not used:
            return self.scores if len(self.scores) == 4 else []
        hands = [row.figures for row in rows if not self.summary(row)]

        def balance(columns: Sequence[int]) -> bool:
            return not any(sum(hand.get(at, 0) for at in columns) for hand in hands)

        fours = [list(four) for four in combinations(used[:12], 4) if balance(four)]
        if len(fours) == 1 and not balance(used):  # else a fifth player's figures would be lost
            return fours[0]
        if len(used) > 4 and self.ask(used, "score", account) != used:
            return None
        if len(used) == 3:
            text = Text("only three columns hold scores.", "只有三列记了得分。")
            id, three = account.id("players", self.row), labels("three/three played/只有三人")
            is_plain = len(self.scores) == 3 and balance(used)
            are_three = is_plain or account.ask(id, self.row, text, three)
            return [*used, NO_COLUMN] if are_three else None
        if len(used) == 4:
            return used
        found = ", ".join(map(letter, used))
        raise refusal(
            f"scores need four columns, each under a name or a seat, but figures stand in {found}",
            f"得分应有四列，各以姓名或座位为表头，但有数字的是 {found} 列",
        )


def joined_header(above: list[Row], row: Row, below: list[Row]) -> dict[int, str]:
    """The headings of a header that may take the row above or below too, and uses those rows."""
    cells = dict(row.cells)
    for other in [*below[:1], *above]:
        words = {at: text for at, text in other.cells.items() if not is_dash(text)}
        if other.used or len(other.figures) > (4 if seat_columns(words) else 0):
            continue
        joined = _with_players(cells, words) if other in above or seat_columns(words) else cells
        under = {
            at: text for at, text in words.items() if meaning(cells.get(at, "score")) in FIGURES
        }
        if other in above:
            joined = cells if other.number < row.number - 1 else joined
        elif sum(meaning(text) in FIGURES for text in words.values()) >= 4:  # 甲 over 得分 and 累计
            names = {at: text * (not meaning(text)) for at, text in ({-1: ""} | cells).items()}
            joined = cells | {
                at: names[max(n for n in names if n <= at)] + words[at] for at in words
            }
        elif len(under) >= 4:
            joined = cells | under
        other.used.update(other.cells if joined != cells else ())
        cells = joined
    return cells


def _with_players(cells: dict[int, str], words: dict[int, str]) -> dict[int, str]:
    """Joins seats in one row to the names in the other."""
    for seats, names in ((cells, words), (words, cells)):
        columns = [found[0] for found in seat_columns(seats) if len(found) == 1]
        named = [
            at for at in columns if not (meaning(names.get(at, "score")) or seated(seats[at]).name)
        ]
        if len(named) == 4 and meaning(words[min(words)]) != "other":
            return cells | {at: f"{seats[at]}:{names[at]}" for at in columns}
    return cells


def read_layout(number: int, cells: dict[int, str], body: list[Row], account: Account) -> Layout:
    """`body` is the first rows below the header, which show where the figures are."""
    columns: dict[str | None, list[int]] = {}
    for at, id in sorted(column_ids(cells).items()):
        said, known = account.answers.get(id), meaning(cells[at])
        if said == "score":  # under a player's name, unless the heading is a word for scores
            known = "score" if known in FIGURES else None
        columns.setdefault(said if said in MEANINGS and said != "score" else known, []).append(at)
    if len(liable := columns.get("liability", [])) == 2:  # one may say whether, the other who
        cells_of = {at: [key(row.cells.get(at, "")) for row in body] for at in liable}
        who = [at for at in liable if not all(t in YES or says_nothing(t) for t in cells_of[at])]
        columns["liability"] = who or liable[1:]
    if len(columns.get("round", [])) == 2 and "hand" not in columns:  # 轮次 and 盘, the finer
        columns["hand"] = [columns["round"].pop()]
    fields = {n: found[0] for n, found in columns.items() if n and n not in (*FIGURES, "other")}
    for name, found in columns.items():
        if len(found) > 1 and name not in _REPEATABLE:
            twice = Text(
                f"it means the same as column {letter(found[0])}. Tables cannot stand side by side",
                f"与 {letter(found[0])} 列含义相同。请改掉其中一个；多张桌请上下排列，不要并排",
            )
            account.mistake(number, found[1], twice)
    if "hand" not in fields and fields.keys() & {"dealer", "winner", "pattern"}:
        counts = [row.figures.get(fields.get("round", NO_COLUMN)) for row in body[:3]] == [1, 2, 3]
        if counts or ("serial" in fields and "table" not in fields):  # 盘 or 序号 for a hand
            fields["hand"] = fields.pop("round" if counts else "serial")
    if "offender" not in fields and "player" in fields and fields.keys() & {"incident", "penalty"}:
        fields["offender"] = fields["player"]
    layout = _with_scores(Layout(number, cells, fields, [], False), columns, body, account)
    meant = {at: name for name, at in reversed(fields.items()) if name in MEANINGS}
    meant |= dict.fromkeys(layout.scores, "score") | dict.fromkeys(layout.name_columns, "player")
    account.list_columns(number, cells, meant)
    return layout


def _with_scores(
    bare: Layout, columns: dict[str | None, list[int]], body: list[Row], account: Account
) -> Layout:
    cells, named, players = bare.headings, columns.get(None, []), columns.get("player", [])
    scores, totals, points = (columns.get(name, []) for name in FIGURES)
    filled = [at for at in named if any(at in row.numeric for row in body)]
    # 积分 and "points" are ranking points beside scores, and may be either by themselves.
    is_list = len(players) == 1 and not bare.fields.keys() & {"hand", "winner", "dealer"}
    if is_list and (scores or totals or points or len(filled) < 3):
        found = totals if totals and "penalty" in bare.fields else scores + totals
        written = [{row.figures.get(at) for at in found} for row in body]
        figures = [points for row in written for points in row if points]
        if not found or max(map(len, written), default=0) > 1 or min(figures, default=0) > 0:
            found = bare.ask(found or points or filled, "score", account)
            if len(found) > 1:
                twice = Text("a second column of scores", "得分不止一列")
                account.mistake(bare.row, found[1], twice)
        return replace(bare, scores=found[:1])
    unnamed = scores or totals
    if not unnamed and len(points) == 4 and len(filled) < 3:
        unnamed = points if "hand" in bare.fields else bare.ask(points, "score", account)
    seats = seat_columns({at: cells[at] for at in named})
    if len(unnamed) == 4 and (seats or len(players) == 4):
        players = [min(found, key=filled.count) for found in seats] or players
        beside = dict(zip(sorted(players), unnamed, strict=True))
        scores = [beside[at] for at in players]
        return replace(bare, scores=scores, by_seat=True, name_columns=players)
    if len(named) < 4 and len(unnamed) == 4:
        return replace(bare, scores=unnamed, by_seat=True)
    if not seats:
        names = {at: seated(cells[at]).name or cells[at] for at in named}
        return replace(bare, scores=named, names=names)
    for found in seats:
        if len(doubted := [at for at in found if at in filled]) > 1:
            bare.ask(doubted, "score", account)
    scores = [max(reversed(found), key=filled.count) for found in seats]
    players = [found[0] for found in seats if len(found) > 1 and found[0] not in filled]
    names, players = {at: seated(cells[at]).name for at in scores}, players * (len(players) == 4)
    return replace(bare, scores=scores, by_seat=True, names=names, name_columns=players)
