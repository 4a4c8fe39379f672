"""The byes of a finished tournament's score sheet, which belong to none of its tables."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from events.formats.ledgers.words import is_absence, is_bye
from events.formats.preview import Answers, Bye, Line, Preview
from events.formats.sheets.words import ordinal

_IN_PROSE: Final = re.compile(r"(?:(.+轮)\s*)?(?:轮空|byes?)\s*[:：]\s*(.+)", re.IGNORECASE)
_OF_THE_ROUND: Final = ("round", "date", "time")


class ByeLine(NamedTuple):
    """`cells` are the letters of the cells that tell of the bye and of nothing else."""

    line: Line
    names: list[str]
    round: int | None
    cells: list[str]


def bye_lines(read: Preview) -> Iterator[ByeLine]:
    """A row with 轮空 for its table or its score, or a line such as 轮空：甲、乙."""
    for line in read.lines:
        texts = list(line.cells.values())
        if found := _IN_PROSE.fullmatch(" ".join(texts)):
            names = re.split(r"\s*[、,，;；]\s*|(?<![ -~])\s+", found[2])
            names = [name for name in names if not is_absence(name)]
            yield ByeLine(line, names, ordinal(found[1] or ""), list(line.cells))
        elif any(map(is_bye, texts)):
            above = [one for one in read.columns if one.sheet == line.sheet and one.row < line.row]
            meant = {one.letter: one.meaning for one in above if one.row == above[-1].row}
            cells = [(at, meant.get(at), text) for at, text in line.cells.items()]
            names = [text for _, kind, text in cells if kind == "player" and not is_absence(text)]
            says_so = any(is_bye(text) and kind != "player" for _, kind, text in cells)
            if names and says_so and not any(map(is_bye, names)):
                number = next((ordinal(text) for _, kind, text in cells if kind == "round"), None)
                own = [at for at, kind, _ in cells if kind not in _OF_THE_ROUND]
                yield ByeLine(line, names, number, own)


def blanked(lines: list[ByeLine]) -> Answers:
    """Answers under which the sheet reads as if it had no byes."""
    return {
        "cell:" + (f"{one.line.sheet}!" if one.line.sheet else "") + f"{at}{one.line.row}": ""
        for one in lines
        for at in one.cells
    }


def byes_of(lines: list[ByeLine], read: Preview) -> Iterator[Bye]:
    """A bye that names no round is in that of the table above it, or else of the first."""
    for line, names, number, _ in lines:
        matches = [one for one in read.matches if number is None or one.round == number]
        above = [
            one
            for one in matches
            if one.transcript.source and one.transcript.source.sheet == line.sheet
            if (one.transcript.place(len(one.transcript.events)) or 0) < line.row
        ]
        for match in above[-1:] or matches[:1]:
            yield from (Bye(name, match.id) for name in names)
