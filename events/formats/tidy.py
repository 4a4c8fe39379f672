"""Records of one type as CSV or JSON Lines, a piece at a time."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

import msgspec
from msgspec.structs import astuple

from events.formats.spreadsheets import csv_lines

TidyFormat = Literal["csv", "jsonl"]

_ROWS_A_PIECE = 256


def in_pieces(
    kind: type[msgspec.Struct], rows: Iterable[msgspec.Struct], format: TidyFormat
) -> Iterator[bytes]:
    if format == "csv":
        yield BOM_UTF8 + csv_lines([kind.__struct_fields__])
    rest = iter(rows)
    while some := list(islice(rest, _ROWS_A_PIECE)):
        if format == "csv":
            yield csv_lines(map(astuple, some))
        else:
            yield msgspec.json.Encoder().encode_lines(some)
