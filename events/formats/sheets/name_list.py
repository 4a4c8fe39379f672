"""A roster with no header: names alone, perhaps numbered as in a group chat's sign-up chain.

A title above them is skipped only where its words show it to be one. A line that is merely unlike
a name is refused, since skipping it could lose a player.
"""

import re
from collections.abc import Iterator
from typing import Final

from events.formats.log import COMMENT_MARKS
from events.formats.sheets.grid import Row
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.roster_words import FILLER_TAG, SERIAL, Cells, is_footer, without_phones
from events.formats.sheets.words import is_dash, plain
from events.text import Text

_DATE: Final = re.compile(r"\d{4} ?[-/.年] ?\d\d?(?!\d)|\d\d? ?月 ?\d\d?(?!\d)")
_TITLE: Final = re.compile(
    r"名单|名册|(?<![已未])报名|接龙|[比联请标季末决]赛|参[赛加]人员|:$|^(?:时间|地点|日期):"
    r"|\b(?:roster|sign.?ups?|players|tournament)\b|^(?:date|time|venue):"
    rf"|^(?:{_DATE.pattern})"
)
_LIKE_A_TITLE: Final = re.compile(
    r"麻将|俱乐部|棋牌|人员|[周期拜][一二三四五六日天末]|[上下]午|晚上|[候替]补|:"
    r"|[赛杯场局组队轮桌馆室社会表]$"
    r"|\b(?:mahjong|club|cup|open|league|game|night|list|group|round|(?:satur|sun|fri)day)\b"
)
_HAN: Final = "[\u3400-\u9fff\U00020000-\U0003134f]"
_USUAL_NAME: Final = re.compile(
    rf"(?:[欧司上诸皇慕][阳马徒官葛甫容]|{_HAN}) ?{_HAN}{{0,2}}"
    r"|[A-ZÀ-Þ][a-zA-Zß-ɏ.'-]*(?: [A-ZÀ-Þ][a-zA-Zß-ɏ.'-]*){0,2}|[a-z]+"
)
_NO_HEADER: Final = Text(
    'with no header it is unclear what this column holds. Head the names "Name"',
    "没有表头，看不出这一列是什么。请给姓名列加上表头“姓名”",
)


def listed_names(rows: list[Row], remarks: Remarks) -> Iterator[tuple[int, Cells]]:
    rows = [row for row in rows if not row.first.startswith(COMMENT_MARKS) and not is_footer(row)]
    is_numbered = 2 * sum(map(_has_serial, rows)) > len(rows)
    opens = _has_serial if is_numbered else lambda row: not _is_title(row)
    rows = rows[next((at for at, row in enumerate(rows) if opens(row)), len(rows)) :]
    for row in rows:
        words = _words(row)
        names = [word for word in words if not FILLER_TAG.fullmatch(word[1])]
        if names and not _has_serial(row) and _may_be_a_title(row, names[0][1], rows, is_numbered):
            remarks.mistake(row.number, None, _title_or_name(row.first))
            return
        if len({at for at, _ in names}) > 1 and len(rows) > 1:
            remarks.mistake(row.number, names[-1][0], _NO_HEADER)
            return
        role = "filler" if len(names) == 1 < len(words) else ""
        yield from ((row.number, {"name": name, "role": (0, role)}) for name in names)


def _words(row: Row) -> list[tuple[int, str]]:
    return [
        (at, name.strip())
        for at, text in row.cells.items()
        for name in SERIAL.sub("", without_phones(text)).split("、")
        if not is_dash(name)
    ]


def _has_serial(row: Row) -> bool:
    return bool(SERIAL.match(row.first)) and not re.match(rf"\d{{4}}|{_DATE.pattern}", row.first)


def _is_title(row: Row) -> bool:
    """`选手：甲、乙` is none: it holds names."""
    text = plain(without_phones(row.first))
    return _TITLE.search(text) is not None and "、" not in text


def _may_be_a_title(row: Row, name: str, rows: list[Row], is_numbered: bool) -> bool:
    name = FILLER_TAG.sub("", name)
    if _is_title(row) or _LIKE_A_TITLE.search(plain(name)):
        return True
    if row is not rows[0]:
        return is_numbered and not _USUAL_NAME.fullmatch(name)
    others = [_shape(word) for other in rows for _, word in _words(other)][1:]
    stands_apart = len(rows) > 2 and rows[2].number - rows[1].number < rows[1].number - row.number
    is_like_the_rest = 2 * others.count(_shape(name)) >= len(others)
    return stands_apart or not (_USUAL_NAME.fullmatch(name) or is_like_the_rest)


def _shape(name: str) -> str:
    """The same for `选手1` and `选手12`."""
    return re.sub(_HAN, "字", re.sub("[a-z0-9]+", "a", plain(name)))


def _title_or_name(text: str) -> Text:
    return Text(
        f'"{text[:40]}" could be a title or a player. Delete it if it is a title; '
        'otherwise put a row that says "Name" above the names',
        f"看不出“{text[:40]}”是标题还是选手。如果是标题，请删去；否则请在姓名上方加一行表头“姓名”",
    )
