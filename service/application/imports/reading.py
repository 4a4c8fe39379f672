"""Has a child process parse a file for a request that waits."""

import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from cachetools import LRUCache, cached

from events.formats.options import ReadOptions
from events.formats.preview import Preview
from events.text import Text
from service.application.imports import parsing
from service.application.imports.options import Options
from service.errors import TooLargeError, UnavailableError
from service.runtime import child_process

Parser = Callable[[bytes, ReadOptions], Preview]


class SentFile(NamedTuple):
    content: bytes
    name: str | None = None
    options: Options = Options()

    @property
    def answers(self) -> dict[str, str]:
        return self.options.answers or {}

    @property
    def digest(self) -> str:
        return sha256(self.content).hexdigest()


def records(file: SentFile) -> Preview:
    found = _parsed(parsing.records_of, file)
    if len(found.matches) > parsing.MAX_RECORDS:
        text = Text(
            f"This file may hold at most {parsing.MAX_RECORDS} records.",
            f"这个文件最多只能包含 {parsing.MAX_RECORDS} 份记录。",
        )
        raise TooLargeError("too_many_records", text)
    return found


def roster(file: SentFile) -> Preview:
    return _parsed(parsing.roster_of, file)


# The latest reading is kept, so that confirming a preview does not parse its file again.
@cached(LRUCache(1), lambda parse, file: (parse, file.digest, repr(file.options)), threading.Lock())
def _parsed(parse: Parser, file: SentFile) -> Preview:
    return in_child(partial(parse, file.content, file.options.for_reading))


def in_child(read: Callable[[], Preview]) -> Preview:
    try:
        return child_process.call(read)
    except BrokenProcessPool:
        text = Text(
            "Reading the file was cut short, perhaps for lack of memory. Send it again.",
            "读取文件时中断，可能是内存不足。请重新上传。",
        )
        raise UnavailableError("reading_interrupted", text) from None
