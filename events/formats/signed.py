"""Tells a signed export by how it starts, without loading what it takes to check one."""

from typing import BinaryIO, Final

EXPORT_START: Final = b'{"caishen":"export"'

_BYTE_ORDER_MARKS_AND_SPACE: Final = b"\xef\xbb\xbf\xff\xfe \t\r\n"


def is_export(stream: BinaryIO) -> bool:
    stream.seek(0)
    head = stream.read(1024).replace(b"\0", b"")  # UTF-16 pads ASCII with zeros
    stream.seek(0)
    return head.lstrip(_BYTE_ORDER_MARKS_AND_SPACE).startswith(EXPORT_START)
