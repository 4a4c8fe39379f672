"""The one step from bytes to text."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO, Final, TextIO

from events.text import Text
from events.transcript import Mistake, UnreadableError

_CHUNK: Final = 1 << 16
UTF8: Final = "utf-8-sig"
REFUSE: Final = "caishen.refuse"  # the name of `_refuse` as a codec's error handler
_ENCODINGS: Final = ("utf-8", UTF8, "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs")
_WORKBOOK_MARKS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOT_TEXT: Final = Text(
    "this is not text in UTF-8, UTF-16, GBK or Big5; if it is a record, save it again as UTF-8",
    "这不是 UTF-8、UTF-16、GBK 或 Big5 编码的文本；如果它是对局记录，请另存为 UTF-8",
)


class _Borrowed(io.TextIOWrapper):
    def close(self) -> None:
        """Leaves the stream open for its owner."""


def open_text(stream: BinaryIO) -> TextIO:
    """A seekable stream's text from its start, with every line ending as `\\n`."""
    import chardet

    stream.seek(0)
    chunks = iter(lambda: stream.read(_CHUNK) + stream.readline(_CHUNK), b"")
    sample = next((chunk for chunk in chunks if not chunk.isascii() or 0 in chunk), b"")
    if 0 not in sample:  # pages of English would drown a few Chinese names
        sample = b"".join(line for line in sample.splitlines(True) if not line.isascii())
    encoding = chardet.detect(
        sample, include_encodings=_ENCODINGS, no_match_encoding="utf-8", compat_names=False
    )["encoding"]
    if encoding is None:
        raise UnreadableError(Mistake(_NOT_TEXT))
    stream.seek(0)
    return _Borrowed(stream, UTF8 if encoding == "utf-8" else encoding, errors=REFUSE)


def _refuse(error: UnicodeError) -> tuple[str, int]:
    """A last character cut in half is left for the reader, which reports the unfinished line."""
    assert isinstance(error, UnicodeDecodeError)
    if error.reason.startswith(("unexpected end", "incomplete", "truncated")):
        return "\ufffd", error.end
    before = error.object[: error.start].decode(error.encoding, "ignore")[-30:].split("\n")[-1]
    near = Text(f' (after "{before}")', f"（在“{before}”之后）")
    near = near if before.strip() and before.isprintable() else Text("", "")
    raise UnreadableError(Mistake(Text(_NOT_TEXT.en + near.en, _NOT_TEXT.zh + near.zh)))


codecs.register_error(REFUSE, _refuse)


def is_workbook(stream: BinaryIO) -> bool:
    """Whether a seekable stream is a spreadsheet's own file, and so no text."""
    stream.seek(0)
    return stream.read(4) in _WORKBOOK_MARKS


def utf8_chunks(text: TextIO) -> Iterator[bytes]:
    """Opened text from its start. Most is UTF-8 already, and is quicker left as bytes."""
    if text.encoding != UTF8:
        return map(str.encode, iter(lambda: text.read(_CHUNK), ""))
    text.buffer.seek(0)
    return iter(lambda: text.buffer.read(_CHUNK), b"")
