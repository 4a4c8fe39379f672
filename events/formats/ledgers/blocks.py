"""The results under one header of a ledger, before their dates are settled."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Final

from events.formats.ledgers.columns import Columns
from events.formats.ledgers.dates import DateCell, readings, year_in
from events.formats.ledgers.words import has_total_label, is_absence, sums_up
from events.formats.preview import READ, SKIP
from events.formats.sheets.account import Account
from events.formats.sheets.cells import read_points
from events.formats.sheets.grid import Row, letter
from events.formats.sheets.words import figure, key, labels, ordinal, says_nothing
from events.formats.times import day_in
from events.text import Text

_DITTO: Final = ("同上", "〃", '"', "ditto")
_SUMMARY: Final = Text("it sums up other rows", "此行是汇总，不是一次成绩")
_UNDATED: Final = Text(
    "this row has no date. Is it another result of the day above?",
    "此行没有日期。它是上一行那天的另一次成绩吗？",
)
_DAYS_SUM: Final = Text(
    "this row is the sum of that day's rows above it. Is it a result of its own?",
    "此行正好是当天上方各行之和。它是另一次成绩吗？",
)
_RESULT_OR_NOT: Final = labels(f"{READ}/another result/是另一次成绩|{SKIP}/leave it out/不读取")
_NO_DATE: Final = Text("these scores have no date", "这些得分没有日期")


@dataclass
class Draft:
    """One result. `scores` has each name as written, with its score.

    `note` is what its rows say beside their dates, names and scores.
    """

    id: str
    row: Row
    date: DateCell
    scores: list[tuple[str, int]] = field(default_factory=list)
    note: str = ""


class Captions:
    """The latest date and year that a line of its own, or the sheet's name, has given."""

    def __init__(self, sheet: str | None) -> None:
        self.year: int | None = None
        self.date: DateCell | None = None
        self.take(Row(0, {0: sheet or ""}))

    def take(self, row: Row) -> None:
        for at, text in row.cells.items():
            if any(
                word in key(text) for word in ("导出", "打印", "制表", "更新", "截至", "export")
            ):
                return
            if year := year_in(text):
                self.year = year
                row.used.add(at)
            day = day_in(text)
            if day or "" in readings(text):
                self.date = DateCell(str(day or text), row, at, self.year)
                row.used.add(at)


class Block:
    def __init__(self, columns: Columns, captions: Captions, account: Account) -> None:
        self.columns, self.captions, self.account = columns, captions, account
        self._scores = columns.scores
        self._above = None if columns.date else captions.date
        self._date_parts: dict[int, str] = {}
        # Each column's sum since the header, and since the last row of totals.
        self._sums, self._latest_sums, self._summed = Counter[int](), Counter[int](), 0
        # The figures of the rows that have been read for the latest day.
        self._day: list[dict[int, int]] = []

    def read(self, rows: list[Row]) -> list[Draft]:
        if not self._scores:
            return []
        drafts = list(self._by_column(rows) if self.columns.days else self._by_row(rows))
        if len(self.columns.pairs) == 1:
            drafts = list(self._joined(drafts))
        for row in rows:
            self._leave_the_rest(row)
        if self._are_hands(drafts):
            self.account.note(
                self.columns.header.number,
                "these rows look like hands, and each will count as a match. To keep them as "
                "hands, import the file as a finished tournament",
                "这些行像是逐局记录，但每行都会算作一场。如需按局保存，请作为已结束的赛事导入",
            )
        for draft in drafts:
            self.account.is_struck_out(draft.id, draft.row.number, draft.note)
            names = Counter(key(name) for name, _ in draft.scores)
            for name in (name for name, _ in draft.scores if names[key(name)] > 1):
                cause = Text(
                    f"{name} has two scores in one result. Tell namesakes apart, or the matches",
                    f"{name}在同一次成绩里有两个得分。请区分同名的人，或分清场次",
                )
                self.account.mistake(draft.row.number, None, cause)
        return drafts

    def _are_hands(self, drafts: list[Draft]) -> bool:
        """Several rows a day, and never more than one winner."""
        is_won_alone = all(sum(n > 0 for _, n in draft.scores) < 2 for draft in drafts)
        return is_won_alone and len(drafts) > 3 * len({draft.date.text for draft in drafts})

    def _by_row(self, rows: list[Row]) -> Iterator[Draft]:
        dated = [bool(self._date_text(row)) for row in rows if row.figures.keys() & self._scores]
        is_date_left_blank = dated.count(False) > 1 or not self.columns.date
        for row in rows:
            self._follow_dates(self.account.passed_over(row))
            if row.answer != READ and (self._is_summary(row) or self._sums_up_its_day(row)):
                continue
            written = [at for at in self._scores if not is_absence(self._text(row, at))]
            is_prose = len(row.cells) == 1 and row.numeric.isdisjoint(written)
            own = self._own_date(row)
            if (
                not written
                or is_prose
                or (not own and row.numeric.isdisjoint(written) and len(written) < 2)
            ):
                self._caption(row, own)
                continue
            if own is None and not self._continues(row, is_date_left_blank):
                continue
            if own and self._above and own.text != self._above.text:
                self._day = []
            self._above = own or self._above
            if self._above is None:
                self.account.mistake(row.number, next(iter(self.columns.date), None), _NO_DATE)
                continue
            self.account.use(row, *self.columns.date, *self.columns.match)
            draft = Draft(self.account.id("row", row.number), row, self._above)
            for at, name in self.columns.named.items():
                self._score(draft, name, row, at)
            for name_at, at in self.columns.pairs.items():
                self._pair(draft, row, name_at, at)
            draft.note = self._note(row)
            figures = {at: row.figures[at] for at in self._scores if at in row.figures}
            self._sums.update(figures)
            self._latest_sums.update(figures)
            self._summed += 1
            self._day.append(figures)
            yield draft

    def _follow_dates(self, gone: list[Row]) -> None:
        """A row that is left out still dates the undated rows below it."""
        for row in gone:
            is_result = row.figures.keys() & self._scores and not sums_up(row, self._scores)
            if (own := self._own_date(row)) and (is_result or readings(own.text)):
                if self._above and own.text != self._above.text:
                    self._day = []
                self._above = own

    def _by_column(self, rows: list[Row]) -> Iterator[Draft]:
        header, account = self.columns.header, self.account
        drafts = {}
        for at in self.columns.days:
            cell = DateCell(header.cells[at], header, at, self.captions.year)
            drafts[at] = Draft(account.id("result", f"{letter(at)}{header.number}"), header, cell)
        for row in rows:
            if row.answer != READ and sums_up(row, self._scores):
                row.leave(_SUMMARY, id=account.id("row", row.number))
            elif len(row.cells) == 1 and min(row.cells) not in self._scores:
                self.captions.take(row)
            else:
                for at, draft in drafts.items():
                    if not is_absence(self._text(row, at)):
                        self._pair(draft, row, self.columns.player, at)
                    account.use(row, at)
        return (draft for draft in drafts.values() if draft.scores)

    def _joined(self, drafts: list[Draft]) -> Iterator[Draft]:
        """Rows of one player each, put together by their date and their match or table."""
        labels_of: dict[int, str] = {}
        columns = [at for at in self.columns.match if not self._counts_rows(at, drafts)]
        groups: dict[tuple[str, ...], list[Draft]] = {}
        for day, of_day in groupby(drafts, lambda draft: draft.date.text):
            for draft in of_day:
                for row in (*self.account.passed_over(draft.row), draft.row):
                    labels_of |= {at: row.cells[at] for at in columns if at in row.cells}
                groups.setdefault((day, *labels_of.values()), []).append(draft)
        for group in groups.values():
            scores = [score for draft in group for score in draft.scores]
            fours = [scores[start : start + 4] for start in range(0, len(scores), 4)]
            are_tables = all(len(four) == 4 and not sum(n for _, n in four) for four in fours)
            size = 4 if are_tables and len(scores) == len(group) else len(group)
            for start in range(0, len(group), size):
                first, part = group[start], group[start : start + size]
                id = self.account.id("result", first.row.number)
                note = " ".join(one.note for one in part)
                yield Draft(id, first.row, first.date, [s for p in part for s in p.scores], note)

    def _note(self, row: Row) -> str:
        read = {*self._scores, *self.columns.pairs, *self.columns.date}
        return " ".join(text for at, text in (row.covered | row.cells).items() if at not in read)

    @staticmethod
    def _counts_rows(at: int, drafts: list[Draft]) -> bool:
        return len({draft.row.cells.get(at) for draft in drafts}) == len(drafts)

    @staticmethod
    def _text(row: Row, at: int) -> str:
        merged = row.covered.get(at, "")
        return row.cells.get(at) or (merged if figure(merged) else "")

    def _date_text(self, row: Row) -> str:
        last = self.columns.date[-1] if self.columns.date else -1
        text = row.cells.get(last) or row.covered.get(last, "")
        return "" if text in _DITTO else text

    def _own_date(self, row: Row) -> DateCell | None:
        columns, text = self.columns.date, self._date_text(row)
        if len(columns) > 1 and text:
            self._date_parts |= {at: row.cells[at] for at in columns if at in row.cells}
            parts = zip(columns, "年月日"[-len(columns) :], strict=True)
            text = "".join(self._date_parts.get(at, "").rstrip(unit) + unit for at, unit in parts)
        return DateCell(text, row, columns[-1], self.captions.year) if text else None

    def _caption(self, row: Row, own: DateCell | None) -> None:
        """A line with no scores. Its date holds for the undated rows below."""
        before, self._day = self.captions.date, []
        if len(row.cells) == 1:
            self.captions.take(row)
        if own and readings(own.text):
            self._above = own
        elif self.captions.date is not before:
            self._above = self.captions.date
        row.leave(Text("no score is filled in", "此行没有得分"), row.cells.keys() - row.used)

    def _is_summary(self, row: Row) -> bool:
        kind = None if readings(self._date_text(row)) else sums_up(row, self._scores)
        if kind is None and not has_total_label(row):
            return False
        row.leave(_SUMMARY, id=self.account.id("row", row.number))
        if kind == "total" and self.columns.named and self._summed and not self._is_sum(row):
            self.account.note(
                row.number,
                "these totals are not the sums of the rows above, which are what counts",
                "此行合计与上方各行之和不符，以各行为准",
            )
        self._latest_sums = Counter()
        return True

    def _sums_up_its_day(self, row: Row) -> bool:
        """A row that adds up its day's matches is none, if a word labels it. Else it is asked."""
        figures = {at: row.figures[at] for at in self._scores if row.figures.get(at)}
        if (
            not self.columns.named
            or len(figures) < 2
            or sum(any(f.values()) for f in self._day) < 2
        ):
            return False
        is_that_day = self._above and self._date_text(row) in ("", self._above.text)
        if not is_that_day and readings(self._date_text(row)):
            return False
        if any(sum(f.get(at, 0) for f in self._day) != figures.get(at, 0) for at in self._scores):
            return False
        if not self._date_text(row) and row.cells.keys() <= {*self._scores} and self._is_sum(row):
            return False  # the totals of the whole table, which `_continues` knows
        own = [row.cells[at] for at in self.columns.match if at in row.cells]
        if any(ordinal(text) is not None for text in own):
            return False
        id, is_labelled = self.account.id("row", row.number), bool(own) or not is_that_day
        if is_labelled or self.account.ask(id, row.number, _DAYS_SUM, _RESULT_OR_NOT) == SKIP:
            row.leave(_SUMMARY, id=id)
        self._day = []
        return True

    def _is_sum(self, row: Row) -> bool:
        return any(
            all(row.figures.get(at, 0) == sums[at] for at in self._scores)
            for sums in (self._sums, self._latest_sums)
        )

    def _continues(self, row: Row, is_date_left_blank: bool) -> bool:
        """Whether a row with no date is another result of the day above, and not the totals."""
        id = self.account.id("row", row.number)
        is_labelled = row.cells.keys() & {
            *self.columns.match,
            *self.columns.pairs,
            *self.columns.date,
        }
        if self._above is None or is_labelled:
            return True
        if self._is_sum(row) and self._summed > 2 and row.answer != READ:
            row.leave(_SUMMARY, id=id)
            self._latest_sums = Counter()
            return False
        if is_date_left_blank and not self._is_sum(row):
            return True
        return self.account.ask(id, row.number, _UNDATED, _RESULT_OR_NOT) == READ

    def _pair(self, draft: Draft, row: Row, name_at: int, at: int) -> None:
        self.account.use(row, name_at, at)
        name, text = row.cells.get(name_at, ""), self._text(row, at)
        if not is_absence(name) and not says_nothing(text):
            self._score(draft, name, row, at)
        elif not is_absence(name):
            self.account.mistake(row.number, at, Text(f"{name} has no score", f"{name}没有得分"))
        elif not is_absence(text) and figure(text) != 0:
            self.account.mistake(row.number, at, Text("this score has no name", "这个得分没有姓名"))

    def _score(self, draft: Draft, name: str, row: Row, at: int) -> None:
        self.account.use(row, at)
        if not is_absence(self._text(row, at)):
            points = read_points(row, at, self.account)
            if at in row.cells or points:
                draft.scores.append((name, points))

    def _leave_the_rest(self, row: Row) -> None:
        for at in row.cells.keys() - row.used - row.left.keys():
            if heading := self.columns.headings.get(at):
                row.leave(
                    Text(f'the column "{heading}" is not read', f"“{heading}”一列不读取"), [at]
                )
                continue
            row.leave(Text("under no heading", "上方没有表头"), [at])
            own_sum = sum(row.figures.get(score, 0) for score in self._scores)
            if row.used and at > min(self._scores) and row.figures.get(at, own_sum) != own_sum:
                text = Text(
                    f"column {letter(at)} has figures but no heading. If they are a player's, put "
                    "the name above them.",
                    f"{letter(at)} 列有数字却没有表头。如果是某位选手的得分，请在上方写上姓名。",
                )
                id = self.account.id("unheaded", letter(at))
                self.account.ask(id, row.number, text, labels(f"{SKIP}/leave it out/不读取"))
