"""Cuts a long log between its matches, so that several processes can each read a piece."""

import re
from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from typing import BinaryIO, Final, NamedTuple

from events.formats.encoding import UTF8, is_utf8
from events.formats.log import read_log
from events.transcript import Transcript
from events.typed_tiles import Convention

PIECE_BYTES: Final = 2**20
_MATCH_LINE: Final = re.compile(rb'\{"type": ?"match",.*\}\r?\n')
_MATCH_STARTS: Final = (b'\n{"type":"match",', b'\n{"type": "match",')


class Piece(NamedTuple):
    start: int
    stop: int
    first_line: int


def log_pieces(stream: BinaryIO) -> list[Piece]:
    """Empty unless this is a log as programs write them, in UTF-8, and of several pieces."""
    stream.seek(0)
    if not _MATCH_LINE.match(stream.readline(PIECE_BYTES)):
        return []
    pieces: list[Piece] = []
    start, line = stream.seek(0), 1
    while block := stream.read(PIECE_BYTES):
        size = len(block) if len(block) < PIECE_BYTES else 1 + _last_match(block)
        if size == 0 or not is_utf8(block[:size]):
            return []
        pieces.append(Piece(start, start + size, line))
        line += block.count(b"\n", 0, size)
        if b"\r" in block:  # it ends a line by itself too
            line += block.count(b"\r", 0, size) - block.count(b"\r\n", 0, size)
        start = stream.seek(start + size)
    return pieces if len(pieces) > 1 else []


def read_piece(stream: BinaryIO, piece: Piece, convention: Convention) -> Iterator[Transcript]:
    stream.seek(piece.start)
    text = TextIOWrapper(BytesIO(stream.read(piece.stop - piece.start)), UTF8)
    return read_log(text, convention, piece.first_line)


def _last_match(block: bytes) -> int:
    return next((at for start in _MATCH_STARTS if (at := block.rfind(start)) >= 0), -1)
