"""Has a child process parse a file for a request that waits."""

from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import NamedTuple, TypeVar

from events.formats.preview import RosterRow
from events.text import Text
from events.transcript import Transcript
from service.application.imports import parsing
from service.application.imports.options import Options
from service.errors import TooLargeError, UnavailableError
from service.runtime import child_process

_Result = TypeVar("_Result")


class SentFile(NamedTuple):
    content: bytes
    name: str | None = None
    options: Options = Options()


def records(file: SentFile) -> list[Transcript]:
    found = _in_child(partial(parsing.records_of, file.content, file.options))
    if len(found) > parsing.MAX_RECORDS:
        text = Text(
            f"This file may hold at most {parsing.MAX_RECORDS} records.",
            f"这个文件最多只能包含 {parsing.MAX_RECORDS} 份记录。",
        )
        raise TooLargeError("too_many_records", text)
    return found


def roster(file: SentFile) -> list[RosterRow]:
    return _in_child(partial(parsing.roster_of, file.content))


def _in_child(work: Callable[[], _Result]) -> _Result:
    try:
        return child_process.call(work)
    except BrokenProcessPool:
        text = Text(
            "Reading the file was cut short, perhaps for lack of memory. Send it again.",
            "读取文件时中断，可能是内存不足。请重新上传。",
        )
        raise UnavailableError("reading_interrupted", text) from None
