"""One row's cells, by what their headings mean."""

from contextlib import AbstractContextManager

from events.formats.sheets.account import Account
from events.formats.sheets.grid import Row
from events.formats.sheets.layout import NO_COLUMN, Layout
from events.formats.sheets.players import Players
from events.formats.sheets.words import ABSENT, figure, is_dash, key, labels, says_nothing
from events.play import MAX_POINTS
from events.text import Text


class Cells:
    """`texts` holds the filled cells by meaning, and `scores` the score columns by seat."""

    def __init__(
        self, row: Row, layout: Layout, scores: list[int], players: Players, account: Account
    ) -> None:
        self.row, self.layout, self.scores = row, layout, scores
        self.players, self.account = players, account
        written = ((name, row.cells.get(at, "")) for name, at in layout.fields.items())
        self.texts = {name: text for name, text in written if not is_dash(text)}

    def __getitem__(self, name: str) -> str:
        return self.texts.get(name, "")

    def stated(self, name: str) -> str:
        """Empty too for a cell that says "none"."""
        return "" if says_nothing(self[name]) else self[name]

    def reading(self, name: str) -> AbstractContextManager[None]:
        """Records a refusal as this cell's mistake, and goes on."""
        return self.account.cell(self.row.number, self.layout.fields.get(name))

    def note(self, en: str, zh: str) -> None:
        self.account.note(self.row.number, en, zh)

    def leave(self, name: str, why: Text) -> None:
        self.row.leave(why, [self.layout.fields.get(name, NO_COLUMN)])

    def payments(self) -> list[int] | None:
        """The row's four figures, a blank or a dash as 0; None if it has no figure."""
        points = [read_points(self.row, at, self.account) for at in self.scores]
        return points if any(points) or self.row.figures.keys() & self.scores else None


def read_points(row: Row, column: int, account: Account) -> int:
    account.use(row, column)
    text = row.cells.get(column, "")
    if figure(merged := row.covered.get(column, "")):
        question = Text("one score is merged over several cells.", "有一个得分合并了几个单元格。")
        choices = labels("each/it holds for each/每格都算|first/only for the first/只算第一格")
        answer = account.ask(account.id("merged", "scores"), row.number, question, choices)
        text = merged if answer == "each" else ""
    if (points := figure(text)) is not None and abs(points) <= MAX_POINTS:
        return points
    if not is_dash(text) and not ABSENT.fullmatch(key(text)):
        cause = Text(
            f'"{text}" is not a score. Write whole points, such as 24 or -8',
            f"“{text}”不是得分。请写整数，如 24 或 -8",
        )
        account.mistake(row.number, column, cause)
    return 0
