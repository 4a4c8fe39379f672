"""The one step from bytes to text."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO, Final, TextIO

from events.text import Text
from events.transcript import LINES, Mistake, UnreadableError

_CHUNK: Final = 1 << 16
UTF8: Final = "utf-8-sig"
OLD_EXCEL_MARK: Final = b"\xd0\xcf\x11\xe0"
_ZIP_MARK: Final = b"PK\x03\x04"
_NOT_TEXT: Final = Text(
    "this is not text in UTF-8, UTF-16, GBK or Big5; if it is a record, save it again as UTF-8",
    "这不是 UTF-8、UTF-16、GBK 或 Big5 编码的文本；如果它是对局记录，请另存为 UTF-8",
)


class _Borrowed(io.TextIOWrapper):
    def close(self) -> None:
        """Leaves the stream open for its owner."""


def open_text(stream: BinaryIO) -> TextIO:
    """A seekable stream's text from its start, with every line ending as `\\n`."""
    encoding = UTF8
    if misfit := _first_misfit(stream, encoding):
        encoding = _detect(misfit[1])
        if misfit := _first_misfit(stream, encoding):
            raise UnreadableError(Mistake(_NOT_TEXT, LINES, misfit[0]))
    stream.seek(0)
    # All that is left to replace is a last character cut in half, which the reader then reports.
    return _Borrowed(stream, encoding, errors="replace")


def is_workbook(stream: BinaryIO) -> bool:
    """Whether a seekable stream is a spreadsheet's own file, and so no text."""
    stream.seek(0)
    return stream.read(4) in (_ZIP_MARK, OLD_EXCEL_MARK)


def is_utf8(content: bytes) -> bool:
    return _first_misfit(io.BytesIO(content), UTF8) is None


def utf8_chunks(text: TextIO) -> Iterator[bytes]:
    """Opened text from its start. Most is UTF-8 already, and is quicker left as bytes."""
    if text.encoding != UTF8:
        return map(str.encode, iter(lambda: text.read(_CHUNK), ""))
    text.buffer.seek(0)
    return iter(lambda: text.buffer.read(_CHUNK), b"")


def _first_misfit(stream: BinaryIO, encoding: str) -> tuple[int, bytes] | None:
    """The first line that is not text in this encoding, and the bytes around it."""
    stream.seek(0)
    decoder = codecs.getincrementaldecoder(encoding)()
    while chunk := stream.read(_CHUNK) + stream.readline(_CHUNK):
        try:
            text = decoder.decode(chunk)
            bad = chunk.index(0) if 0 in chunk and "\0" in text else -1
        except UnicodeError as error:
            bad = getattr(error, "start", 0)
        if bad >= 0:
            return _line_at(stream, stream.tell() - len(chunk) + bad), chunk
    return None


def _line_at(stream: BinaryIO, offset: int) -> int:
    stream.seek(0)
    sizes = (min(_CHUNK, offset - start) for start in range(0, offset, _CHUNK))
    return 1 + sum(stream.read(size).count(b"\n") for size in sizes)


def _detect(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    if 0 in sample:
        whole = sample[: len(sample) // 2 * 2]
        best = from_bytes(whole, cp_isolation=["utf_16", "utf_16_le", "utf_16_be"]).best()
        return best.encoding if best else UTF8
    fits = from_bytes(sample, cp_isolation=["gb18030", "cp950"], preemptive_behaviour=False)
    # A few names fit several encodings, and are too little text for the detector to rank them.
    encodings = [*(fit.encoding for fit in fits), UTF8]
    return max(encodings, key=lambda encoding: _likelihood(sample, encoding))


def _likelihood(sample: bytes, encoding: str) -> float:
    """How many everyday Chinese characters the sample would hold, with a head start for GBK."""
    everyday = sum(
        b"\xb0" <= one.encode("gb2312", "ignore") < b"\xd8"
        or b"\xa4" <= one.encode("big5", "ignore") < b"\xc7"
        for one in set(sample.decode(encoding, "ignore"))
    )
    return everyday + (1.5 if encoding == "gb18030" else 0)
