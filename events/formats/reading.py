"""Reads any supported file, telling its format by its content. Each reader loads only if needed."""

import re
from collections.abc import Iterator
from typing import BinaryIO, Final

from msgspec.structs import replace

from events.formats.encoding import is_workbook, open_text
from events.formats.log import COMMENT_MARKS, read_log
from events.formats.options import NO_OPTIONS, ReadOptions
from events.formats.signed import is_export
from events.text import Text
from events.transcript import Mistake, Transcript, UnreadableError

__all__ = ["SUFFIXES", "ReadOptions", "read_matches"]

SUFFIXES: Final = frozenset(
    {".jsonl", ".ndjson", ".json", ".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"}
)

_HEAD: Final = 1 << 16
_EMPTY: Final = Text("the file holds no match", "文件里没有对局")


def read_matches(stream: BinaryIO, options: ReadOptions = NO_OPTIONS) -> Iterator[Transcript]:
    """Each match of a seekable stream. Those before an unreadable place come before its error."""
    transcript = None
    for transcript in _reader(stream, options):
        yield transcript
    if transcript is None:
        raise UnreadableError(Mistake(_EMPTY))


def _reader(stream: BinaryIO, options: ReadOptions) -> Iterator[Transcript]:
    if is_export(stream):
        from events.formats.export import read_export

        return iter([read_export(stream)])
    if is_workbook(stream):
        from events.formats.sheets import read_workbook

        return read_workbook(stream, options)
    text = open_text(stream)
    head = text.read(_HEAD)
    text.seek(0)
    lines = (line.strip() for line in head.split("\n"))
    first = next((line for line in lines if line and not line.startswith(COMMENT_MARKS)), "")
    if _is_one_event(first):
        transcripts = read_log(text, options.convention)
    elif re.match(r"\{|\[\s*([\[\]{]|$)", first):
        from events.formats.json_items import read_json

        transcripts = read_json(text, options, in_array=first.startswith("["))
    else:
        from events.formats.notation.reader import looks_like_notation, read_notation
        from events.formats.sheets import looks_like_sheet, read_csv

        if not looks_like_notation(head) and looks_like_sheet(head):
            return read_csv(text, options)
        transcripts = read_notation(text, options.convention)
    return (_with_base(transcript, options.base) for transcript in transcripts)


def _is_one_event(line: str) -> bool:
    several = re.search(r'"blocks"|\}[\s,]*\{', line)
    return line.startswith(("{", "｛")) and line.endswith(("}", "｝", "},")) and not several


def _with_base(transcript: Transcript, base: int | None) -> Transcript:
    if base is None:
        return transcript
    match = replace(transcript.match, base=base)
    return replace(transcript, events=[match, *transcript.events[1:]])
