"""Tells a signed export by its first line, without loading what it takes to check one."""

import codecs
from typing import BinaryIO, Final

EXPORT_START: Final = '{"caishen":"export"'

_ENCODINGS: Final = ("utf-8", "utf-16-le", "utf-16-be")


def is_export(stream: BinaryIO) -> bool:
    stream.seek(0)
    head = stream.read(256)
    stream.seek(0)
    return any(
        codecs.decode(head, encoding, "ignore").lstrip("\ufeff \t\r\n").startswith(EXPORT_START)
        for encoding in _ENCODINGS
    )
