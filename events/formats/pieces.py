"""Cuts a long log between its matches, so that several processes can each read a piece."""

import re
from collections.abc import Iterable, Iterator
from io import SEEK_END, BytesIO, TextIOWrapper
from itertools import pairwise
from typing import BinaryIO, Final, NamedTuple

from events.formats.encoding import UTF8
from events.formats.log import is_one_event, read_log
from events.transcript import Transcript
from events.typed_tiles import Convention

PIECE_BYTES: Final = 2**20
_MATCH_LINE: Final = re.compile(rb'\{"type": ?"match",.*\}\r?\n')
_MATCH_START: Final = re.compile(rb'\n\{"type": ?"match",')


class Piece(NamedTuple):
    start: int
    stop: int

    def read(self, stream: BinaryIO) -> bytes:
        stream.seek(self.start)
        return stream.read(self.stop - self.start)


def log_pieces(stream: BinaryIO) -> list[Piece]:
    """Empty unless this is a log as programs write them, and of several pieces."""
    stream.seek(0)
    first = stream.readline(PIECE_BYTES)
    if not (_MATCH_LINE.match(first) and is_one_event(first.decode(errors="replace").strip())):
        return []
    size, cuts = stream.seek(0, SEEK_END), [0]
    while cut := _next_match(stream, cuts[-1] + PIECE_BYTES):
        cuts.append(cut)
    if len(cuts) == 1 or size - cuts[-1] > 2 * PIECE_BYTES:  # a piece is held in memory
        return []
    return [Piece(*bounds) for bounds in pairwise([*cuts, size])]


def count_lines(content: bytes) -> int | None:
    """None unless it is UTF-8: another encoding can be told only from the whole file."""
    try:
        content.decode()
    except UnicodeDecodeError:
        return None
    lines = content.count(b"\n")
    if b"\r" in content:  # it ends a line by itself too
        lines += content.count(b"\r") - content.count(b"\r\n")
    return lines


def first_lines(line_counts: Iterable[int | None]) -> list[int] | None:
    """Each piece's first line, from `count_lines`. None if the file must be read whole."""
    firsts = [1]
    for lines in line_counts:
        if lines is None:
            return None
        firsts.append(firsts[-1] + lines)
    return firsts[:-1]


def read_piece(content: bytes, first_line: int, convention: Convention) -> Iterator[Transcript]:
    return read_log(TextIOWrapper(BytesIO(content), UTF8), convention, first_line)


def _next_match(stream: BinaryIO, offset: int) -> int | None:
    """Where one starts, within a piece's length. A glance is enough for most."""
    for length in (PIECE_BYTES // 16, PIECE_BYTES):
        stream.seek(offset)
        if found := _MATCH_START.search(stream.read(length)):
            return offset + found.start() + 1
    return None
