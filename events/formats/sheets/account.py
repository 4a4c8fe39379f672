"""The account of one reading: what became of each cell, the mistakes, and the questions."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final

from events.formats.limits import MAX_MISTAKES
from events.formats.preview import READ, SKIP, Choice, Column, LeftOut, Line, Preview, Question
from events.formats.sheets.grid import UNSAVED, Grid, Row, letter
from events.formats.sheets.words import labels, looks_like_figure, plain
from events.play import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from events.text import ExplainedError, Text
from events.transcript import Mistake, Source

NO_VALUE: Final = Text(
    "the formula has no saved value. Open the workbook in a spreadsheet and save it first",
    "公式没有保存计算结果。请先用表格软件打开工作簿并保存",
)
_READ_OR_SKIP: Final = labels("read/read/读取|skip/leave out/不读取")
_UNTICKED: Final = Text("unticked", "已取消勾选")
_HIDDEN: Final = Text(
    "this row is hidden, perhaps by a filter. Do the sheet's hidden rows count?",
    "此行被隐藏或筛选掉了。这张工作表里隐藏的行要计入吗？",
)
_VOID: Final = re.compile(r"作废|无效|取消|重打|不[算计](?![承包番])|\b(?:void|cancel)")
_STRAY: Final = Text("outside any table", "不在表格之内")
_AWAITING: Final = Text("not read so far: a question is open", "暂未读取：还有问题没回答")


def refusal(en: str, zh: str) -> ExplainedError:
    return ExplainedError(Text(en, zh))


def checked_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise refusal(
            f'the name "{name[:20]}…" is longer than {MAX_NAME_LENGTH} characters. Shorten it',
            f"名称“{name[:20]}…”超过 {MAX_NAME_LENGTH} 个字，请缩短",
        )
    return name


def column_ids(headings: dict[int, str]) -> dict[int, str]:
    """By heading, so that one answer serves every table that is headed alike."""
    count = Counter(headings.values())
    return {at: f"column:{h}" + f"#{letter(at)}" * (count[h] > 1) for at, h in headings.items()}


class Account:
    """Gathers all that there is to say, so that one run says it. `sheet` is the one being read."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = answers
        self.sheet: str | None = None
        self.columns: list[Column] = []
        self.mistakes: dict[tuple[str | None, int, int | None], Text] = {}
        self.notes: list[Text] = []
        self._grids: list[Grid] = []
        self._passed_over: dict[int, list[Row]] = {}
        self._questions: dict[str, Question] = {}

    def id(self, kind: str, place: int | str) -> str:
        return f"{kind}:{place}" if self.sheet is None else f"{kind}:{self.sheet}!{place}"

    def open(self, grid: Grid) -> list[Row]:
        """Starts on a sheet. Gives its rows as retyped, without the unticked and the hidden."""
        self.sheet, answers = grid.name, self.answers
        self._grids.append(grid)
        whole = f"sheet:{grid.name}"
        if answers.get(whole, SKIP if grid.hidden else READ) != READ:
            why = Text("the sheet is hidden", "工作表是隐藏的") if grid.hidden else _UNTICKED
            for row in grid.rows:
                row.leave(why, id=whole)
            return []
        form = re.compile(re.escape(self.id("cell", "")) + "([A-Z]{1,2})([0-9]{1,7})")
        retyped: dict[int, dict[int, str]] = {}
        for cell in filter(None, map(form.fullmatch, answers)):
            at = next(at for at in range(26 * 27) if letter(at) == cell[1])
            retyped.setdefault(int(cell[2]), {})[at] = answers[cell[0]].strip()[:MAX_TEXT_LENGTH]
        for row in grid.rows:
            if row.number in retyped:
                row.fill(row.cells | retyped[row.number])
            id, hidden = self.id("row", row.number), self.id("hidden", "rows")
            row.answer = answers.get(id)
            if row.answer == SKIP:
                row.leave(_UNTICKED, id=id)
            elif row.hidden and self.ask(hidden, row.number, _HIDDEN) == SKIP:
                row.leave(Text("the row is hidden", "此行是隐藏的"), id=hidden)
        self._passed_over, gone = {}, list[Row]()
        for row in grid.rows:
            if row.left:
                gone.append(row)
            elif row.cells and gone:
                self._passed_over[row.number], gone = gone, []
        return [row for row in grid.rows if row.cells and not row.left]

    def passed_over(self, row: Row) -> list[Row]:
        """The unticked and hidden rows just above. This row's blank cells may continue theirs."""
        return self._passed_over.get(row.number, [])

    def ask(
        self, id: str, row: int, text: Text, choices: dict[str, Text] = _READ_OR_SKIP
    ) -> str | None:
        """The answer, if one of the choices has been given."""
        answer = self.answers.get(id) if self.answers.get(id) in choices else None
        offered = tuple(Choice(*choice) for choice in choices.items())
        self._questions.setdefault(id, Question(id, self._at(row, text), offered, answer))
        return answer

    def is_struck_out(self, id: str, row: int, note: str) -> bool:
        """Asks about scores whose note says that they do not count."""
        if not (void := _VOID.search(plain(note))):
            return False
        why = Text(f'the note says "{void[0]}". Does it count?', f"备注写着“{void[0]}”，要计入吗？")
        return self.ask(id, row, why) == SKIP

    def name(self, written: str, row: int, id: str | None = None) -> str:
        """A player's name, as mended. A figure is none unless somebody says so."""
        id = f"name:{id or written}"
        if looks_like_figure(written) and self.answers.get(id, written) == written:
            text = Text(f'"{written}" is a figure. Is it a name?', f"数字“{written}”是姓名吗？")
            self.ask(id, row, text, {written: Text("it is the name", "这就是姓名")})
        return checked_name(self.answers.get(id, "").strip() or written)

    def list_columns(self, row: int, headings: dict[int, str], meant: dict[int, str]) -> None:
        for at, id in sorted(column_ids(headings).items()):
            meaning = meant.get(at, "other")
            self.columns.append(Column(id, self.sheet, row, letter(at), headings[at], meaning))

    def use(self, row: Row, *columns: int) -> None:
        row.used.update(columns)
        for at in columns:
            if row.cells.get(at) == UNSAVED:
                self.mistake(row.number, at, NO_VALUE)

    def mistake(self, row: int, column: int | None, cause: Text) -> None:
        self.mistakes.setdefault((self.sheet, row, column), cause)

    def note(self, row: int, en: str, zh: str) -> None:
        self.notes.append(self._at(row, Text(en, zh)))

    @contextmanager
    def cell(self, row: int, column: int | None) -> Iterator[None]:
        """Records a refusal as this cell's mistake, and goes on."""
        try:
            yield
        except ExplainedError as error:
            self.mistake(row, column, error.text)

    def preview(self, meanings: dict[str, Text], if_empty: Text | None, **found: Any) -> Preview:
        """`if_empty` says that nothing was found, which matters only where nothing else does."""
        questions = [one for one in self._questions.values() if one.answer is None]
        unread = (_AWAITING if questions else _STRAY, None)
        lines, groups = [], dict[tuple[str | None, Text, str | None], dict[str, str]]()
        for sheet, row in ((grid.name, row) for grid in self._grids for row in grid.rows):
            self.sheet, used = sheet, (row.cells.keys() & row.used) - row.left.keys()
            for at in sorted(row.cells.keys() - used):
                group = groups.setdefault((sheet, *row.left.get(at, unread)), {})
                group[f"{letter(at)}{row.number}"] = row.cells[at]
            cells = {letter(at): text for at, text in row.cells.items()}
            letters = tuple(map(letter, sorted(used)))
            lines.append(Line(self.id("row", row.number), sheet, row.number, cells, letters))
        left_out = [LeftOut(sheet, why, cells, id) for (sheet, why, id), cells in groups.items()]
        order, mistakes = {grid.name: at for at, grid in enumerate(self._grids)}, []
        for place in sorted(self.mistakes, key=lambda place: (order[place[0]], place[1])):
            (sheet, number, column), cause = place, self.mistakes[place]
            if name := column is not None and letter(column):
                cause = Text(f"column {name}: {cause.en}", f"{name} 列：{cause.zh}")
            mistakes.append(Mistake(cause, Source("row", sheet), number))
        if (more := len(mistakes) - MAX_MISTAKES) > 0:
            mistakes[MAX_MISTAKES:] = [Mistake(Text(f"and {more} more", f"另有 {more} 处错误"))]
        if if_empty and not mistakes and not questions:
            mistakes = [Mistake(if_empty), *(Mistake(one.summary) for one in left_out[:10])]
        return Preview(
            lines=lines,
            columns=self.columns,
            meanings=tuple(Choice(*meaning) for meaning in meanings.items()),
            left_out=left_out,
            questions=questions[:MAX_MISTAKES],
            settled=[one for one in self._questions.values() if one.answer is not None],
            mistakes=mistakes,
            **found,
        )

    def _at(self, row: int, text: Text) -> Text:
        return Mistake(text, Source("row", self.sheet), row).text
