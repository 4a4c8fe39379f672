"""What stands round a name in a roster, with or without a header."""

import re
from typing import Final

from events.formats.sheets.grid import Row
from events.formats.sheets.words import plain

# One player's cells by meaning, each with its column.
Cells = dict[str, tuple[int, str]]

FILLER_TAG: Final = re.compile(r" ?[(（]?(?:陪打|\bfiller)[)）]?$", re.IGNORECASE)
SERIAL: Final = re.compile(r"^\d{1,5}(?: ?[.、．)）:：] ?| |$)")
_PHONE: Final = re.compile(r"(?:[:：] ?)?(?:[+＋]?\d(?:[ \-]?\d){9,}[xX]?|(?<!\d)\d{8}(?!\d))")
_FOOTER: Final = re.compile(
    r"(?:合计|总计|共计?|总人数|人数|total)[ :]*\d* ?[人名位]?|(?:制表人?|备注|注|说明|note):.*"
)


def without_phones(text: str) -> str:
    return _PHONE.sub("", text).strip()


def is_footer(row: Row) -> bool:
    return _FOOTER.fullmatch(plain(row.first)) is not None
