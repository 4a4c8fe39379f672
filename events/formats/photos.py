"""Takes the metadata out of a JPEG, PNG or WebP file, and leaves its pixels as they were coded.

Only the parts that draw the picture are kept. So a place is lost wherever it was written: in EXIF,
XMP, a comment, a maker's own block, or a motion photo's video after the picture's end.
"""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from events.text import ExplainedError, Text

MAX_PHOTO_BYTES: Final = 16 * 2**20
MAX_PARTS: Final = 50_000

_JPEG: Final = b"\xff\xd8\xff"
_PNG: Final = b"\x89PNG\r\n\x1a\n"
# Only kinds that no browser runs as a page or a script.
_MARKS: Final = (
    (0, _JPEG, "image/jpeg"),
    (0, _PNG, "image/png"),
    (8, b"WEBP", "image/webp"),
    (4, b"ftyphei", "image/heic"),
)
_EXIF: Final = b"Exif\0\0"
_ORIENTATION_TAG: Final = 0x0112

_JPEG_MARKER: Final = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SCAN, _END, _APP0, _APP1, _COMMENT = 0xDA, 0xD9, 0xE0, 0xE1, 0xFE
_JPEG_COLOUR: Final = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_PNG_KEPT: Final = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs".split()
_WEBP_KEPT: Final = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP")
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04

Part = tuple[bytes, bytes]


class NotAPhotoError(ExplainedError):
    def __init__(self) -> None:
        super().__init__(
            Text(
                "A photo must be a whole JPEG, PNG or WebP file.",
                "照片须为完整的 JPEG、PNG 或 WebP 文件。",
            )
        )


def media_type(content: bytes) -> str | None:
    return next((kind for at, mark, kind in _MARKS if content.startswith(mark, at)), None)


def without_metadata(content: bytes) -> bytes:
    """Keeps which way is up. A file that holds nothing else comes back unchanged."""
    cleaners = {"image/jpeg": _jpeg, "image/png": _png, "image/webp": _webp}
    try:
        return cleaners[media_type(content) or ""](content)
    except (struct.error, LookupError):
        raise NotAPhotoError from None


def _orientation_only(exif: bytes) -> bytes:
    """EXIF that says only which way is up. Empty if the picture is upright, or it does not say."""
    tiff = exif.removeprefix(_EXIF)
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        entries = struct.iter_unpack(f"{order}H6xH2x", tiff[start + 2 : start + 2 + 12 * count])
        orientation = dict(entries).get(_ORIENTATION_TAG, 1)
    except struct.error:
        return b""
    if not 2 <= orientation <= 8:
        return b""
    return struct.pack(">2sHIHHHIH2xI", b"MM", 42, 8, 1, _ORIENTATION_TAG, 3, 1, orientation, 0)


def _kept(parts: Iterable[Part], exif_name: bytes, needed: set[bytes]) -> list[Part]:
    """The parts with the first EXIF cut down and any other left out. One of `needed` is there."""
    listed = list(islice(parts, MAX_PARTS + 1))
    if len(listed) > MAX_PARTS or needed.isdisjoint(name for name, _ in listed):
        raise NotAPhotoError
    first = next((at for at, (name, _) in enumerate(listed) if name == exif_name), None)
    upright = b"" if first is None else _orientation_only(listed[first][1])
    return [
        (name, upright if name == exif_name else body)
        for at, (name, body) in enumerate(listed)
        if name != exif_name or (at == first and upright)
    ]


def _jpeg_parts(content: bytes) -> Iterator[Part]:
    """Each segment whole, and a scan together with its coded data."""
    at = 2
    while found := _JPEG_MARKER.search(content, at):
        start, marker = found.start(), found[0][1]
        if marker == _END:
            return
        at = start + 2 + max(2, struct.unpack_from(">H", content, start + 2)[0])
        body = content[start + 4 : at]
        if marker == _SCAN and (following := _JPEG_MARKER.search(content, at)):
            at = following.start()
            yield b"scan", content[start:at]
        elif marker == _APP1 and body.startswith(_EXIF):
            yield b"exif", body
        elif marker in _JPEG_COLOUR and body.startswith(_JPEG_COLOUR[marker]):
            yield b"colour", content[start:at]
        else:
            yield b"other", b"" if _APP0 <= marker <= _COMMENT else content[start:at]
    raise NotAPhotoError


def _jpeg(content: bytes) -> bytes:
    segments = (
        struct.pack(">BBH6s", 0xFF, _APP1, len(body) + 8, _EXIF) + body if name == b"exif" else body
        for name, body in _kept(_jpeg_parts(content), b"exif", {b"scan"})
    )
    return b"".join([b"\xff\xd8", *segments, b"\xff\xd9"])


def _png_parts(content: bytes) -> Iterator[Part]:
    at, name = len(_PNG), b""
    while name != b"IEND":
        size, name = struct.unpack_from(">I4s", content, at)
        yield name, content[at + 8 : at + 8 + size]
        at += size + 12


def _png(content: bytes) -> bytes:
    return _PNG + b"".join(
        struct.pack(">I4s", len(body), name) + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in _kept(_png_parts(content), b"eXIf", {b"IDAT"})
        if name in _PNG_KEPT or name == b"eXIf"
    )


def _webp_parts(content: bytes) -> Iterator[Part]:
    at, end = 12, 8 + struct.unpack_from("<I", content, 4)[0]
    while at < end:
        name, size = struct.unpack_from("<4sI", content, at)
        if at + 8 + size > len(content):
            raise NotAPhotoError
        yield name, content[at + 8 : at + 8 + size]
        at += 8 + size + size % 2


def _webp(content: bytes) -> bytes:
    parts = _kept(_webp_parts(content), b"EXIF", {b"VP8 ", b"VP8L"})
    has_exif = _WEBP_HAS_EXIF * any(name == b"EXIF" for name, _ in parts)
    chunks = [b"WEBP"]
    for name, body in parts:
        if name == b"VP8X":
            body = bytes([body[0] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | has_exif]) + body[1:]
        if name in _WEBP_KEPT or name == b"EXIF":
            chunks += [struct.pack("<4sI", name, len(body)), body, bytes(len(body) % 2)]
    return b"".join([b"RIFF", struct.pack("<I", sum(map(len, chunks))), *chunks])
