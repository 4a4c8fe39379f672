"""Times as people type them."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Final

import msgspec

from events.text import ExplainedError, Text

_MOMENT: Final = (
    r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?"
    r"(?:[T ]*(上午|下午)? ?(\d\d?)[:时点](\d\d?)分?(?::?(\d\d?)秒?([.,]\d+)?)? ?(AM|PM)?)?"
    r" ?(?:(Z|UTC|GMT)|([+-]\d\d):?(\d\d)?)?"
)
DAY: Final = (
    r"(?<!\d)(?:(?:19|20)\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d"
    r"|20\d\d[01]\d[0-3]\d)(?!\d)"
)


def day_in(text: str) -> date | None:
    """The date that a text holds. None without a year, or if day and month could be swapped."""
    found = re.search(DAY, unicodedata.normalize("NFKC", text))
    if found is None:
        return None
    first, second, third = map(int, re.findall(r"^\d{4}|(?<=\D)\d{4}|\d\d?", found[0]))
    orders = [(first, second, third), (third, first, second), (third, second, first)]
    days = set()
    for order in orders[:1] if first > 99 else orders[1:]:
        with suppress(ValueError):
            days.add(date(*order))
    return days.pop() if len(days) == 1 else None


def parse_moment(text: str) -> datetime | None:
    """A year-first date and time, or Unix time. Other orders are ambiguous, and refused."""
    plain = " ".join(unicodedata.normalize("NFKC", text).upper().split())
    if not plain:
        return None
    if unix := re.fullmatch(r"(\d{9,10})(?:\.(\d+))?|(\d{10})(\d{3})", plain):
        return datetime.fromtimestamp(float(f"{unix[1] or unix[3]}.{unix[2] or unix[4] or 0}"), UTC)
    try:
        return msgspec.convert(_rfc3339(plain), datetime)
    except msgspec.ValidationError:
        raise ExplainedError(
            Text(
                f'cannot read "{text[:40]}" as a time; put the year first, as in'
                " 2026-03-01T14:05:00+08:00",
                f"认不出时间“{text[:40]}”；请按年月日的顺序写，例如 2026-03-01T14:05:00+08:00",
            )
        ) from None


def _rfc3339(plain: str) -> str:
    found = re.fullmatch(_MOMENT, plain)
    if found is None:
        return plain
    year, month, day, half, hour, minute, second, fraction, meridiem, utc, ahead, part = (
        found.groups("")
    )
    hours = int(hour or 0)
    if half or meridiem:
        hours = hours % 12 + (12 if (half or meridiem) in ("下午", "PM") else 0)
    zone = "Z" if utc else f"{ahead}:{part:0>2}" if ahead else ""
    clock = f"{hours:02}:{minute:0>2}:{second:0>2}{fraction.replace(',', '.')}"
    return f"{year}-{month:0>2}-{day:0>2}T{clock}{zone}"


def parse_seconds(text: str) -> float:
    """A position in a recording: `83.5`, `1:23.5` or `1:02:03`."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(r"\d{1,8}(:[0-5]?[0-9]){0,2}(\.\d+)?", plain):
        raise ExplainedError(
            Text(
                f'cannot read "{text[:40]}" as a video time; write it like 83, 1:23 or 1:02:03.5',
                f"认不出视频时间“{text[:40]}”；请写成 83、1:23 或 1:02:03.5",
            )
        )
    clock, _, fraction = plain.partition(".")
    whole = sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(":"))))
    return float(f"{whole}.{fraction}")
