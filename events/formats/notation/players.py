"""Who a line is about: a name, or a seat's letter. Never a number, which could be off by one."""

import re
from collections.abc import Sequence
from typing import Final

from events.formats.field_errors import suggestion
from events.formats.notation.line import Line
from events.formats.notation.words import fold, word
from events.text import ExplainedError, Text

SEAT_LETTERS: Final = "ABCD"

_SEAT: Final = rf"(?:{word('seat', 'en')}|{word('seat', 'zh')}) ?([a-d])(?![a-z])"
_NUMBERED: Final = r"(?:seat|座位|p|player)? ?[0-4](?![0-9a-z])"
_WIND: Final = r"(?:east|south|west|north|[eswn])(?![a-z])|[东南西北]"


class Players:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._seats: dict[str, set[int]] = {}
        for seat, name in enumerate(names):
            self._seats.setdefault(fold(name).strip(), set()).add(seat)
        self._seats.pop("", None)
        for labels in (SEAT_LETTERS.lower(), "甲乙丙丁"):
            # With a player called B in another seat, a bare letter could mean either.
            if all(self._seats.get(label, {seat}) == {seat} for seat, label in enumerate(labels)):
                self._seats |= {label: {seat} for seat, label in enumerate(labels)}
        spellings = sorted(self._seats, key=len, reverse=True)
        bounded = (re.escape(name) + "(?![a-z])" * _ends_in_letter(name) for name in spellings)
        self._pattern = re.compile("|".join(bounded) or "(?!)")

    def peek(self, line: Line) -> int:
        """The length of the name that comes next, or 0."""
        found = self._pattern.match(line.rest)
        return len(found[0]) if found else 0

    def take(self, line: Line, known: Sequence[str] = ()) -> int:
        """Takes a player and gives the seat. `known` is what else could have stood there."""
        if seat := line.take(_SEAT):
            return SEAT_LETTERS.lower().index(seat[1])
        if (name := line.quoted()) is not None:
            seats = {seat for seat, one in enumerate(self._names) if one == name}
        elif length := self.peek(line):
            name = line.rest[:length]
            seats = self._seats[name]
            line.skip(length)
        else:
            raise self._stranger(line, known)
        if len(seats) == 1:
            return min(seats)
        if not seats:
            raise self._unknown(name, known)
        raise ExplainedError(
            Text(
                f'more than one player is called "{name}"; write seatA, seatB, seatC or seatD',
                f"不止一位选手叫“{name}”；请写 座位A、座位B、座位C 或 座位D",
            )
        )

    def _stranger(self, line: Line, known: Sequence[str]) -> ExplainedError:
        if re.match(_NUMBERED, line.rest):
            why = Text(
                "a seat's number could count from 0 or from 1",
                "座位号可能从 0 数起，也可能从 1 数起",
            )
        elif re.match(_WIND, line.rest):
            why = Text("a seat's wind changes with the dealer", "座位的风位会随庄家变化")
        else:
            return self._unknown(line.token(), known)
        key = ", ".join(map("{}={}".format, SEAT_LETTERS, self._names))
        return ExplainedError(
            Text(
                f"{why.en}; write the player's name or letter ({key})",
                f"{why.zh}；请写选手的名字或字母（{key}）",
            )
        )

    def _unknown(self, name: str, known: Sequence[str]) -> ExplainedError:
        fix = suggestion(name, self._names, known)
        return ExplainedError(
            Text(
                f'"{name[:40]}" is not a player of this match; {fix.en}',
                f"“{name[:40]}”不是本场的选手；{fix.zh}",
            )
        )


def _ends_in_letter(name: str) -> bool:
    return name[-1].isascii() and name[-1].isalpha()
