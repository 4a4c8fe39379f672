"""What a reader has to say about a sheet: its mistakes, and what it assumed."""

from collections.abc import Iterator
from contextlib import contextmanager

from events.formats.limits import MAX_MISTAKES
from events.formats.sheets.grid import letter
from events.play import MAX_NAME_LENGTH
from events.text import ExplainedError, Text
from events.transcript import Mistake, Source, UnreadableError


def refusal(en: str, zh: str) -> ExplainedError:
    return ExplainedError(Text(en, zh))


def checked_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise refusal(
            f'the name "{name[:20]}…" is longer than {MAX_NAME_LENGTH} characters. Shorten it',
            f"名称“{name[:20]}…”超过 {MAX_NAME_LENGTH} 个字，请缩短",
        )
    return name


class Remarks:
    """Gathers a file's mistakes so that one run reports them all. `sheet` is the one being read."""

    def __init__(self) -> None:
        self.sheet: str | None = None
        self._mistakes: dict[tuple[str | None, int, Text], Mistake] = {}
        self._notes: list[Text] = []

    def mistake(self, row: int, column: int | None, cause: Text) -> None:
        if column is not None:
            name = letter(column)
            cause = Text(f"column {name}: {cause.en}", f"{name} 列：{cause.zh}")
        self._mistakes[self.sheet, row, cause] = Mistake(cause, Source("row", self.sheet), row)

    def note(self, row: int, en: str, zh: str) -> None:
        self._notes.append(Mistake(Text(en, zh), Source("row", self.sheet), row).text)

    @contextmanager
    def cell(self, row: int, column: int | None) -> Iterator[None]:
        """Records a refusal as this cell's mistake, and goes on."""
        try:
            yield
        except ExplainedError as error:
            self.mistake(row, column, error.text)

    @property
    def count(self) -> int:
        return len(self._mistakes)

    def take_notes(self) -> tuple[Text, ...]:
        notes, self._notes = self._notes, []
        return tuple(dict.fromkeys(notes))

    def raise_mistakes(self) -> None:
        if not self._mistakes:
            return
        sheets = {name: at for at, name in enumerate(dict.fromkeys(k[0] for k in self._mistakes))}
        ordered = sorted(self._mistakes, key=lambda place: (sheets[place[0]], place[1]))
        mistakes = [self._mistakes[place] for place in ordered[:MAX_MISTAKES]]
        if more := len(ordered) - len(mistakes):
            mistakes.append(Mistake(Text(f"and {more} more mistakes", f"另有 {more} 处错误")))
        raise UnreadableError(*mistakes)
