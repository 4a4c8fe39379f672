"""The account of one reading: what became of each cell, the mistakes, and the questions."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from events.formats.limits import MAX_MISTAKES
from events.formats.preview import (
    READ,
    SKIP,
    Answers,
    Choice,
    Column,
    LeftOut,
    Line,
    Preview,
    Question,
)
from events.formats.sheets.grid import UNSAVED, Grid, Row, letter
from events.formats.sheets.words import looks_like_figure
from events.play import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from events.text import ExplainedError, Text
from events.transcript import Mistake, Source

LEAVE_OUT: Final = Text("leave out", "不读取")
NO_VALUE: Final = Text(
    "the formula has no saved value. Open the workbook in a spreadsheet and save it first",
    "公式没有保存计算结果。请先用表格软件打开工作簿并保存",
)
_UNTICKED: Final = Text("unticked", "已取消勾选")
_STRAY: Final = Text("a title or a remark, outside any table", "表格之外的标题或说明")


def refusal(en: str, zh: str) -> ExplainedError:
    return ExplainedError(Text(en, zh))


def checked_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise refusal(
            f'the name "{name[:20]}…" is longer than {MAX_NAME_LENGTH} characters. Shorten it',
            f"名称“{name[:20]}…”超过 {MAX_NAME_LENGTH} 个字，请缩短",
        )
    return name


class Account:
    """Gathers all that there is to say, so that one run says it. `sheet` is the one being read."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.sheet: str | None = None
        self.columns: list[Column] = []
        self.mistakes: dict[tuple[str | None, int, int | None], Text] = {}
        self.notes: list[Text] = []
        self._grids: list[Grid] = []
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
        hidden = [row.number for row in grid.rows if row.hidden]
        drops_hidden = bool(hidden) and self._ask_of_hidden(hidden) == SKIP
        for row in grid.rows:
            if row.number in retyped:
                row.fill(row.cells | retyped[row.number])
            row.answer = answers.get(self.id("row", row.number))
            if row.answer == SKIP:
                row.leave(_UNTICKED, id=self.id("row", row.number))
            elif row.hidden and drops_hidden:
                row.leave(Text("the row is hidden", "此行是隐藏的"), id=self.id("hidden", "rows"))
        return [row for row in grid.rows if row.cells and not row.left]

    def _ask_of_hidden(self, numbers: list[int]) -> str | None:
        rows = ", ".join(map(str, numbers[:10])) + "…" * (len(numbers) > 10)
        text = Text(
            f"some rows are hidden, perhaps by a filter ({rows}). Do they count?",
            f"有些行被隐藏或筛选掉了（第 {rows} 行），是否计入？",
        )
        choices = {READ: Text("count them", "计入"), SKIP: LEAVE_OUT}
        return self.ask(self.id("hidden", "rows"), numbers[0], text, choices)

    def ask(self, id: str, row: int, text: Text, choices: dict[str, Text]) -> str | None:
        """The answer, if one of the choices has been given."""
        answer = self.answers.get(id) if self.answers.get(id) in choices else None
        offered = tuple(Choice(*choice) for choice in choices.items())
        self._questions.setdefault(id, Question(id, self._at(row, text), offered, answer))
        return answer

    def name(self, written: str, row: int, id: str | None = None) -> str:
        """A player's name, as mended. A figure is none unless somebody says so."""
        id = f"name:{id or written}"
        if looks_like_figure(written) and self.answers.get(id, written) == written:
            text = Text(
                f'"{written}" is a figure, where a name should be.',
                f"“{written}”是数字，不像姓名。",
            )
            self.ask(id, row, text, {written: Text("it is the name", "这就是姓名")})
        with self.cell(row, None):
            return checked_name(self.answers.get(id, "").strip() or written)
        return written[:MAX_NAME_LENGTH]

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

    def left_out(self) -> list[LeftOut]:
        groups: dict[tuple[str | None, Text, str | None], dict[str, str]] = {}
        for grid in self._grids:
            for row in grid.rows:
                for at, text in row.cells.items():
                    if at in row.left or at not in row.used:
                        why, id = row.left.get(at, (_STRAY, None))
                        groups.setdefault((grid.name, why, id), {})[f"{letter(at)}{row.number}"] = (
                            text
                        )
        return [LeftOut(sheet, why, cells, id) for (sheet, why, id), cells in groups.items()]

    def preview(self, if_empty: Text | None, **found: Any) -> Preview:
        """`if_empty` says that nothing was found, which matters only where nothing else does."""
        order = {grid.name: at for at, grid in enumerate(self._grids)}
        mistakes, lines = [], []
        for place in sorted(self.mistakes, key=lambda place: (order[place[0]], place[1])):
            (sheet, number, at), cause = place, self.mistakes[place]
            if at is not None:
                cause = Text(f"column {letter(at)}: {cause.en}", f"{letter(at)} 列：{cause.zh}")
            mistakes.append(Mistake(cause, Source("row", sheet), number))
        if (more := len(mistakes) - MAX_MISTAKES) > 0:
            mistakes[MAX_MISTAKES:] = [
                Mistake(Text(f"and {more} more mistakes", f"另有 {more} 处错误"))
            ]
        for self.sheet, rows, _ in self._grids:
            for row in rows:
                cells = {letter(at): text for at, text in row.cells.items()}
                used = tuple(
                    letter(at) for at in row.cells if at in row.used and at not in row.left
                )
                lines.append(Line(self.id("row", row.number), self.sheet, row.number, cells, used))
        questions = [one for one in self._questions.values() if one.answer is None]
        left_out = self.left_out()
        if if_empty and not mistakes and not questions:
            mistakes = [Mistake(if_empty), *(Mistake(one.summary) for one in left_out[:10])]
        return Preview(
            lines=lines,
            columns=self.columns,
            left_out=left_out,
            questions=questions[:MAX_MISTAKES],
            settled=[one for one in self._questions.values() if one.answer is not None],
            mistakes=mistakes,
            **found,
        )

    def _at(self, row: int, text: Text) -> Text:
        return Mistake(text, Source("row", self.sheet), row).text
