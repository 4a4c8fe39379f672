"""One typed line, read from left to right. Chinese needs no spaces between its words."""

import re
from typing import Any, Final

from events.formats.notation.words import finder, fold, key_of
from events.formats.times import parse_seconds
from events.formats.typed_events import parse_json
from events.text import ExplainedError, Text

Fields = dict[str, Any]

MAX_WORDS_LENGTH: Final = 20_000

_QUOTED: Final = r'"(?:[^"\\]|\\.)*+"|“[^“”]*+”'
_MARKS: Final = re.compile(
    rf"{_QUOTED}|(?P<unclosed>\")|(?P<comment>#|(?<!:)//)|(?P<extras>\{{)|(?P<time>@ ?[\d:.]*)"
)
_LEADING_TIME: Final = re.compile(r" *\[?(\d+(?::\d+)+(?:\.\d+)?)\]?")
_GAP: Final = re.compile(r"[ ,:;。]*")
_TOKEN: Final = re.compile(r"[^ ,;]*")


class Line:
    """`video` and `extras` are the time and the trailing JSON object, set aside from the words."""

    def __init__(self, typed: str) -> None:
        self.video: float | None = None
        self.extras: Fields | None = None
        self._typed, self._plain, self._position = typed, fold(typed), 0
        if leading := _LEADING_TIME.match(self._plain):
            self.video, self._position = parse_seconds(leading[1]), leading.end()
        self._set_aside()
        self._advance(self._position)

    def _set_aside(self) -> None:
        brace = None
        end = len(self._typed)
        for mark in _MARKS.finditer(self._plain):
            if mark["unclosed"]:
                raise ExplainedError(Text('add the closing "', "引号没有配对，请补上后一个引号"))
            if mark["comment"]:
                end = mark.start()
                break
            if mark["extras"] and brace is None:
                brace = mark.start()
            elif mark["time"] and brace is None:
                if self.video is not None:
                    raise ExplainedError(
                        Text("keep one video time a line", "一行只能写一个视频时间")
                    )
                self.video = parse_seconds(mark["time"][1:])
                self._typed = (
                    self._typed[: mark.start()] + " " * len(mark[0]) + self._typed[mark.end() :]
                )
        if brace is not None:
            self.extras = parse_json(self._typed[brace:end].strip().removesuffix(","))
        self._typed = self._typed[: end if brace is None else brace].rstrip()
        self._plain = fold(self._typed)
        if len(self._typed) > MAX_WORDS_LENGTH:
            raise ExplainedError(
                Text(
                    f"a line's words may be at most {MAX_WORDS_LENGTH:,} characters long",
                    f"一行文字最多 {MAX_WORDS_LENGTH:,} 个字符",
                )
            )

    @property
    def rest(self) -> str:
        """What is still unread, folded."""
        return self._plain[self._position :]

    def skip(self, length: int) -> None:
        self._advance(self._position + length)

    def _advance(self, position: int) -> None:
        self._position = next(_GAP.finditer(self._plain, position)).end()

    def peek(self, keys: tuple[str, ...]) -> int:
        """The length of the one of these words that comes next, or 0."""
        found = finder(keys).match(self._plain, self._position)
        return len(found[0]) if found else 0

    def word(self, *keys: str) -> str | None:
        """Takes the next word if it is one of these, and gives its key."""
        found = finder(keys).match(self._plain, self._position)
        if found is None:
            return None
        self._advance(found.end())
        return key_of(found[0], keys)

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(pattern).match(self._plain, self._position)
        if found:
            self._advance(found.end())
        return found

    def until(self, keys: tuple[str, ...] = ()) -> str:
        """Takes the text before the next of these words, as it was typed."""
        found = finder(keys).search(self._plain, self._position) if keys else None
        start, self._position = self._position, found.start() if found else len(self._plain)
        return self._typed[start : self._position].strip().rstrip(",，、;；。")

    def quoted(self) -> str | None:
        start = self._position
        if (found := self.take(_QUOTED)) is None:
            return None
        text: str = parse_json(self._typed[start : found.end()])
        return text

    def token(self) -> str:
        """Takes a quoted text, or one that ends at a space or comma."""
        if (quoted := self.quoted()) is not None:
            return quoted
        found = next(_TOKEN.finditer(self._plain, self._position))
        self._advance(found.end())
        return self._typed[found.start() : found.end()]

    def text(self) -> str:
        """Takes a quoted text, or the rest of the line."""
        quoted = self.quoted()
        return self.until() if quoted is None else quoted

    def numbers(self) -> list[int]:
        found = []
        while number := self.take(r"([-+]?) ?([0-9]{1,18})(?![0-9.])[分点]?/?"):
            found.append(int(number[1] + number[2]))
        return found

    def number(self, example: Text) -> int:
        numbers = self.numbers()
        if len(numbers) != 1:
            raise expected(Text("one whole number", "一个整数"), example)
        return numbers[0]


def expected(what: Text, example: Text) -> ExplainedError:
    return ExplainedError(
        Text(f'expected {what.en}, as in "{example.en}"', f"这里应写{what.zh}，例如“{example.zh}”")
    )
