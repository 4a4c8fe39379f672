"""Tells a signed export by its first line, without loading what it takes to check one."""

import re
from typing import BinaryIO, Final

PACKED_ARCHIVE: Final = "archive.jsonl"
# Also one that was reformatted or added to, so that it is refused for that and not as a log.
_MARK: Final = re.compile(rb'"caishen"\s*:\s*"export"')


def is_photo_archive(stream: BinaryIO) -> bool:
    """A workbook is a ZIP file too."""
    stream.seek(0)
    if stream.read(2) != b"PK":
        return False
    from zipfile import BadZipFile, ZipFile

    try:
        return PACKED_ARCHIVE in ZipFile(stream).namelist()
    except (BadZipFile, NotImplementedError, ValueError):
        return False


def is_export(stream: BinaryIO) -> bool:
    stream.seek(0)
    head = stream.read(1024).replace(b"\0", b"")  # UTF-16 pads ASCII with zeros
    stream.seek(0)
    return _MARK.search(head) is not None
