"""Which rows of a ledger are headers, and what each column under one holds."""

import re
from dataclasses import dataclass, field
from typing import Final

from events.formats.ledgers.dates import readings
from events.formats.ledgers.words import (
    DATE_PARTS,
    MEANINGS,
    has_total_label,
    is_absence,
    is_days_own,
    is_for_guests,
    meaning,
    parts_wins_from_losses,
    sums_up,
)
from events.formats.sheets import headings
from events.formats.sheets.account import Account, column_ids, refusal
from events.formats.sheets.grid import Row, letter
from events.formats.sheets.words import (
    key,
)
from events.text import ExplainedError, Text

_MAY_BE_NEGATIVE: Final = (*headings.FIGURES, *headings.LIABILITY, "penalty", "incident")
_OF_A_MATCH: Final = ("table", "round", "hand", "serial")
_WINS_APART: Final = Text(
    "wins and losses are in separate columns. Give each member one column of scores, with a "
    "minus sign before a loss, and send the file again",
    "赢和输分成了两列。请把每位会员的得分合成一列，输的记为负数，再重新导入",
)


@dataclass(frozen=True)
class Columns:
    """Scores stand under a name (`named`), or beside one (`pairs`, by the name's column).

    With `days`, the header holds the dates, and each row is the player's under `player`.
    `date` is one column, or those of a year, a month and a day.
    """

    header: Row
    headings: dict[int, str]
    date: list[int] = field(default_factory=list)
    named: dict[int, str] = field(default_factory=dict)
    pairs: dict[int, int] = field(default_factory=dict)
    match: list[int] = field(default_factory=list)
    days: list[int] = field(default_factory=list)
    player: int = 0

    @property
    def scores(self) -> list[int]:
        return [*self.named, *self.pairs.values(), *self.days]


def dated_columns(row: Row) -> list[int]:
    """The dates of a header that has one over each column."""
    days = [at for at, text in row.cells.items() if readings(text)]
    if not days or row.figures.keys() - days:
        return []
    before = [re.split(r"[\\/]", text) for at, text in row.cells.items() if at < days[0]]
    if any(meaning(part) == "player" for parts in before for part in parts):
        return days
    are_plain = all("" in readings(row.cells[at]) and at not in row.figures for at in days)
    return days if are_plain and len(days) > 1 and days[0] > 0 else []


def is_header(row: Row, below: list[Row], is_dated: bool, account: Account) -> bool:
    """`is_dated` says that a line above, or the sheet's name, gives a date."""
    words = [at for at in row.cells if at not in row.numeric and not is_absence(row.cells[at])]
    if len(words) < 2 or min(row.figures.values(), default=0) < 0:
        return False
    if any(readings(text) for text in row.cells.values()):
        return False
    said = map(account.answers.get, column_ids(row.cells).values())
    if "date" in said or {"date", "time", "day"} & {meaning(row.cells[at]) for at in words}:
        return len(row.cells) > 2
    if row.numeric or not below or sums_up(row, []):
        return False
    is_list = "player" in map(meaning, row.cells.values())
    has_date = is_dated or any(readings(text) for text in below[0].cells.values())
    return has_date and len(below[0].numeric.intersection(words)) > (not is_list)


def with_second_line(header: Row, row: Row) -> dict[int, str] | None:
    """The headings of two rows: 甲 over 得分 and 累计, or 得分 over the names."""
    if row.numeric or len(row.cells) < 2 or any(map(readings, row.cells.values())):
        return None
    top = {-1: ""} | header.cells
    above = {at: top[max(column for column in top if column <= at)] for at in row.cells}
    if all(meaning(text) or headings.summary(text) for text in row.cells.values()):
        names = {at: text * (meaning(text) in (None, "seat")) for at, text in above.items()}
        return header.cells | {
            at: names[at] + ("得分" if names[at] and is_days_own(text) else text)
            for at, text in row.cells.items()
        }
    if all(meaning(text) for text in above.values()):
        return header.cells | row.cells
    return None


def read_columns(header: Row, cells: dict[int, str], body: list[Row], account: Account) -> Columns:
    """`body` has the rows below, as far as the next header."""
    if days := dated_columns(header):
        return _with_days(header, days, body, account)
    ids = column_ids(cells)
    body = [row for row in body if not (sums_up(row, []) or has_total_label(row))]
    said = {at: answer for at in cells if (answer := account.answers.get(ids[at])) in MEANINGS}
    meant = {at: said.get(at) or meaning(text) for at, text in cells.items()}
    date = _date_columns(meant, body)
    meant = {at: known for at, known in meant.items() if at not in date}
    filled = {at for at in meant if any(at in row.numeric for row in body)}
    written = {at for at in meant if not all(is_absence(row.cells.get(at, "")) for row in body)}
    if any(meant[at] in ("dealer", "pattern") for at in written - filled):
        raise refusal(
            "this is a score sheet with a row for each hand, and a ledger has one for each day or "
            "match. Import it as a finished tournament, or mark its dealer and pattern as not read",
            "这是逐局记录的记分表，而旧账是每天或每场一行。请作为已结束的赛事导入，或把庄家、牌型两列设为不读取",
        )
    if any(
        meant[at] == "date" and readings(row.cells.get(at, "")) for at in written for row in body
    ):
        raise refusal(
            "two columns hold dates. Put tables one below another, or mark one column as not read",
            "有两列日期。多张表请上下排列，不要并排；或把其中一列设为不读取",
        )
    # Over figures alone, 选手1 and 十一 are somebody's name.
    for at in filled - said.keys():
        is_a_seat = meant[at] == "seat" and headings.seated(cells[at]).wind is None
        is_numbered = meant[at] == "player" and not headings.meaning(cells[at])
        is_worded = any(
            at not in row.numeric and not is_absence(row.cells.get(at, "")) for row in body
        )
        if (is_a_seat or is_numbered) and not is_worded:
            meant[at] = None
    match = [at for at, known in meant.items() if known in (*_OF_A_MATCH, "match")]
    names = [at for at, known in meant.items() if known == "player"]
    seats = [at for at, known in meant.items() if known == "seat" and at not in filled]
    names = sorted(names + seats) if len(seats) > 1 and len(names) < 2 else names
    has_loss = any(figure < 0 for row in body for figure in row.figures.values())
    # Beside signed scores, such columns count the hands won and lost.
    sides = [text for at, text in cells.items() if said.get(at) != "other"]
    if parts_wins_from_losses(sides) and not (has_loss and "score" in meant.values()):
        raise ExplainedError(_WINS_APART)
    finder = _ScoreFinder(header, cells, body, account)
    if names and not (len(names) == 1 and sum(meant[at] is None for at in filled) > 2):
        scores = finder.beside(names, meant, filled)
        found = Columns(header, cells, date, {}, dict(zip(names, scores, strict=False)), match)
    else:
        found = Columns(header, cells, date, finder.named(meant, filled, said), {}, match)
    for name in (cells[at] for at in sorted(filled - {*found.scores}) if is_for_guests(cells[at])):
        account.note(
            header.number,
            f'the column "{name}" is left out, so places are among the members alone, and a row '
            "may not add up to 0. To count a guest, give them a column under their own name",
            f"“{name}”一列不计入，名次只在会员之间排，各行合计也可能不为 0。"
            "如需计入某位客人，请以其姓名单列一列",
        )
    shown = dict.fromkeys(match, "match") | dict.fromkeys(found.scores, "score")
    shown |= dict.fromkeys(found.pairs, "player") | dict.fromkeys(date, "date")
    account.list_columns(header.number, cells, shown)
    return found


def _with_days(header: Row, days: list[int], body: list[Row], account: Account) -> Columns:
    cells, ids = header.cells, column_ids(header.cells)
    labelled = [at for at in range(days[0]) if meaning(cells.get(at, "")) == "player"]
    worded = (at for at in range(days[0]) if any(at in r.cells.keys() - r.numeric for r in body))
    player = labelled[0] if labelled else next(worded, 0)
    # A heading that is no known word may be a mistyped date, and is then refused as one.
    unknown = [
        at
        for at, text in cells.items()
        if at > days[0] and not meaning(text) and not headings.summary(text)
    ]
    days = [at for at in sorted({*days, *unknown}) if account.answers.get(ids[at]) != "other"]
    account.list_columns(header.number, cells, dict.fromkeys(days, "score") | {player: "player"})
    return Columns(header, cells, days=days, player=player)


def _date_columns(meant: dict[int, str | None], body: list[Row]) -> list[int]:
    first = {known: at for at, known in reversed(meant.items())}
    if "month" in first and first.keys() & {"day", "date"}:
        day = first.get("day", first.get("date", 0))
        if all(day in row.figures and row.figures[day] < 32 for row in body if day in row.cells):
            return [*(first[part] for part in DATE_PARTS[:2] if part in first), day]
    columns = {at for row in body[:20] for at, text in row.cells.items() if readings(text)}
    headed = [at for name in ("date", "time", "day") for at in meant if meant[at] == name]
    # Under no such heading, only the first column is taken: a score can look like a date.
    starts = (next(iter(row.cells.items())) for row in body[:20] if len(row.cells) > 1)
    leftmost = [at for at, text in starts if readings(text)]
    return ([at for at in headed if at in columns] or headed or leftmost)[:1]


def _name_in(heading: str) -> str:
    """Without a word for scores, or a seat in brackets. In "Mary S", the letter is no seat."""
    head = headings.seated(heading)
    is_marked = head.wind is None or re.search("[(（:：]", heading)
    return head.name if head.name and is_marked else heading


@dataclass
class _ScoreFinder:
    """Finds the score columns, and asks about those that may be something else."""

    header: Row
    cells: dict[int, str]
    body: list[Row]
    account: Account

    def beside(self, names: list[int], meant: dict[int, str | None], filled: set[int]) -> list[int]:
        """Ranking points are passed over for scores, and asked about where nobody loses any."""
        for kind in ("score", "total", "points", None):
            found = [at for at in meant if meant[at] == kind and (kind or at in filled)]
            if len(found) == len(names):
                is_plain = filled.isdisjoint(found) or any(map(self._has_loss, found))
                return found if is_plain else self._confirmed(found)
            if found and kind == "score":
                break
        raise refusal(
            "each column of names needs one column of scores. Say what each column holds",
            "每一列姓名都应对应一列得分。请指明各列的含义",
        )

    def named(
        self, meant: dict[int, str | None], filled: set[int], said: dict[int, str]
    ) -> dict[int, str]:
        names = {at: _name_in(self.cells[at]) for at in meant}
        plain = [at for at in meant if meant[at] is None and at in filled]
        # Of 甲得分 and 甲积分, the second holds ranking points.
        scored = {names[at] for at in plain if not self._is_points(at)}
        plain = [at for at in plain if not (self._is_points(at) and names[at] in scored)]
        if sum(meant[at] in ("seat", "score") for at in filled - said.keys()) > 2:
            raise refusal(
                "these scores stand under no names. Head each column with its player's name",
                "这些得分上方没有姓名。请用选手姓名作为各列的表头",
            )
        headed = [at for at in sorted(filled - said.keys()) if meant[at] is not None]
        # No week, seat or table is ever negative, as a penalty may be.
        losing = [at for at in headed if self._has_loss(at) and meant[at] not in _MAY_BE_NEGATIVE]
        plain += [at for at in losing if self._may_be_a_member(at, meant[at], plain)]
        headed = [at for at in headed if at not in plain]
        likely = [at for at in headed if self._may_be_a_member(at, meant[at], plain)]
        doubted = [
            at
            for at in likely
            if meant[at] in _MAY_BE_NEGATIVE or self._rows_balanced_by(at, plain) < 2
        ]
        plain += [at for at in likely if at not in doubted]
        doubted += [at for at in plain if self._stands_apart(at, plain)]
        sure = [at for at in meant if said.get(at) == "score" or at in {*plain} - {*doubted}]
        # A column that has no figure at all may still be a member's, with a mistyped one.
        worded = [at for at in meant if meant[at] is None and at not in filled]
        sure += [at for at in worded if sure and min(sure) < at < max(sure)]
        return {at: names[at] for at in sorted([*sure, *self._confirmed(doubted)])}

    def _may_be_a_member(self, at: int, known: str | None, columns: list[int]) -> bool:
        """A member may be called 老庄 or 周, which are headings too."""
        if known in ("other", "note", "total", "time") and len(key(self.cells[at])) > 1:
            return False
        is_among_them = bool(columns) and min(columns) < at < max(columns)
        return self._has_loss(at) or self._rows_balanced_by(at, columns) > 0 or is_among_them

    def _rows_balanced_by(self, at: int, columns: list[int]) -> int:
        """How many rows have a figure in this column, if each needs it to sum to zero."""
        rows = [row.figures for row in self.body if row.figures.get(at)]
        return len(rows) * all(row[at] == -sum(row.get(n, 0) for n in columns) for row in rows)

    def _is_points(self, at: int) -> bool:
        return bool(re.search("积分|points|pts", key(self.cells[at])))

    def _has_loss(self, at: int) -> bool:
        return any(row.figures.get(at, 0) < 0 for row in self.body)

    def _stands_apart(self, at: int, columns: list[int]) -> bool:
        """Whether a column is always filled, never loses, and spoils every row's balance."""
        rows = [row.figures for row in self.body if row.figures.keys() & columns]
        is_surplus = (0 < r.get(at, 0) == sum(r.get(n, 0) for n in columns) for r in rows)
        return len(rows) > 1 and all(is_surplus)

    def _confirmed(self, columns: list[int]) -> list[int]:
        ids, found = column_ids(self.cells), []
        choices = {name: MEANINGS[name] for name in ("score", "other")}
        for at in columns:
            name = f'{letter(at)} ("{self.cells[at]}")'
            text = Text(f"does column {name} hold a player's scores?", f"{name} 列是选手的得分吗？")
            if self.account.ask(ids[at], self.header.number, text, choices) == "score":
                found.append(at)
        return found
