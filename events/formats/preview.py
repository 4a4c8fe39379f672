"""What was read from a file, what was left out, and what only its owner can settle.

Whatever can be answered has an `id`. Reading again with `{id: value}` in the answers settles it.
"""

import datetime
from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from events.text import Text
from events.transcript import Mistake, Source, Transcript, UnreadableError

Answers = Mapping[str, str]

READ: Final = "read"
SKIP: Final = "skip"


class Choice(Struct, frozen=True):
    value: str
    label: Text


class Question(Struct, frozen=True):
    """A reading that would change a result, and that the file does not settle."""

    id: str
    text: Text
    choices: tuple[Choice, ...]
    answer: str | None = None

    @property
    def refusal(self) -> Mistake:
        """The question as an error, for a reading that has no preview."""
        en = "; ".join(f'"{self.id}={one.value}" ({one.label.en})' for one in self.choices)
        zh = "；".join(f'"{self.id}={one.value}"（{one.label.zh}）' for one in self.choices)
        return Mistake(
            Text(
                f"{self.text.en} Mend the file, or answer in its preview or with --answer: {en}",
                f"{self.text.zh}请修改文件，或在预览中选择，或用 --answer 回答：{zh}",
            )
        )


class Line(Struct, frozen=True):
    """A filled row of a sheet or a list. `cells` is by column letter; `used` lists those read."""

    id: str
    sheet: str | None
    row: int
    cells: dict[str, str]
    used: tuple[str, ...]


class Column(Struct, frozen=True):
    """A column under the header on `row`. Its `meaning` is one of the preview's `meanings`."""

    id: str
    sheet: str | None
    row: int
    letter: str
    heading: str
    meaning: str


class LeftOut(Struct, frozen=True):
    """A sheet's cells, by reference such as `E3`, that were left out for one reason.

    `id` is given where answering it with `read` brings them in.
    """

    sheet: str | None
    reason: Text
    cells: dict[str, str]
    id: str | None = None

    @property
    def summary(self) -> Text:
        """Names the cells and never quotes them, since a report may be public."""
        cells = ", ".join(list(self.cells)[:8]) + " …" * (len(self.cells) > 8)
        en, zh = (
            (f' of sheet "{self.sheet}"', f"工作表“{self.sheet}”的 ") if self.sheet else ("", "")
        )
        return Text(
            f"Left out {cells}{en}: {self.reason.en}", f"未读取 {zh}{cells}：{self.reason.zh}"
        )


class PreviewedMatch(Struct, frozen=True):
    """One match of a file. `lines` are the ids of its rows, and only a sheet has any.

    `written` has the players as the file names them; answering `name:NAME` mends one.
    """

    id: str
    transcript: Transcript
    date: datetime.date | None = None
    round: int | None = None
    table: str | None = None
    lines: tuple[str, ...] = ()
    skipped: bool = False
    written: tuple[str, ...] = ()


class Bye(Struct, frozen=True):
    """A player, as `written`, who had a bye in the round of the file's `match`."""

    written: str
    match: str


class RosterRow(Struct, frozen=True, kw_only=True):
    """One player, at row `place` of `source`. `number` is a club's own id, never a row count.

    `remark` is what stood beside the name, and `warning` points out one such as 请假.
    """

    id: str
    name: str
    number: str | None = None
    team: str | None = None
    filler: bool = False
    remark: str | None = None
    warning: Text | None = None
    source: Source
    place: int
    skipped: bool = False


class LedgerRow(Struct, frozen=True, kw_only=True):
    """One day's or one match's totals. It lacks a date only while a mistake or question is open.

    `written` has the players as the file names them, and `names` as they were mended.
    """

    id: str
    date: datetime.date | None
    written: tuple[str, ...]
    names: tuple[str, ...]
    scores: tuple[int, ...]
    source: Source
    place: int
    skipped: bool = False

    @property
    def imbalance_note(self) -> Text | None:
        if not (imbalance := sum(self.scores)):
            return None
        return Text(
            f"These scores add up to {imbalance:+}, not 0. They count as written.",
            f"这些得分合计为 {imbalance:+}，不是 0。仍按所记得分计入。",
        )


class Preview(Struct, frozen=True, kw_only=True):
    """`questions` are open and `settled` are answered.

    A file has `matches`, `players` or a ledger's `results`, of which the `notes` tell.
    """

    matches: list[PreviewedMatch] = []
    players: list[RosterRow] = []
    results: list[LedgerRow] = []
    byes: list[Bye] = []
    notes: list[Text] = []
    lines: list[Line] = []
    columns: list[Column] = []
    meanings: tuple[Choice, ...] = ()
    left_out: list[LeftOut] = []
    questions: list[Question] = []
    settled: list[Question] = []
    mistakes: list[Mistake] = []

    def confirmed(self) -> "Preview":
        """What may be stored: without the unticked, and refused while anything is unsettled."""
        if self.mistakes or self.questions:
            raise UnreadableError(*self.mistakes, *(one.refusal for one in self.questions))
        return Preview(
            matches=[match for match in self.matches if not match.skipped],
            players=[player for player in self.players if not player.skipped],
            results=[result for result in self.results if not result.skipped],
            notes=self.notes,
            left_out=self.left_out,
        )
