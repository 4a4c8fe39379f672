"""A ledger's dates. One sheet's are read together, since each may settle another's order."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from events.formats.sheets.account import Account
from events.formats.sheets.grid import Row, letter
from events.formats.sheets.words import labels, ordinal, plain
from events.text import Text

YEARS: Final = range(1970, 2100)
YEARS_OFFERED: Final = 30

_SPREADSHEET_EPOCH: Final = date(1899, 12, 30)
_LEAP_YEAR: Final = 2000
_MONTHS: Final = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH: Final = re.compile(
    rf"(?<![a-z])({'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?(?![a-z])"
)
_BESIDE_A_DATE: Final = re.compile(
    r"(?:周|週|星期|礼拜)[一二三四五六日天1-7]|\([一二三四五六日]\)|[上中下]午|[早晚]上?|夜|日期:"
    r"|(?<![a-z])(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|date:|(?<=\d)(?:st|nd|rd|th)\b|\bof\b"
    r"|t?(?<!\d)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)?(?: ?(?:z|utc|[+-]\d\d:?\d\d))?"
    r"|\d\d?[点时](?:\d\d?分?|半)?|第.{1,3}[场桌轮]|[(),']"
)
_CHINESE_DIGITS: Final = str.maketrans("〇○零一二三四五六七八九", "000123456789")
_ORDERS: Final = labels(
    "ymd/year, month, day/年、月、日|mdy/month, then day/先月后日|dmy/day, then month/先日后月"
)


class Day(NamedTuple):
    year: int | None
    month: int
    day: int


class DateCell(NamedTuple):
    """`year` is the one that a title or the sheet's name gives."""

    text: str
    row: Row
    column: int
    year: int | None


@lru_cache(maxsize=4096)
def readings(text: str) -> dict[str, Day]:
    """What the text could mean, by the order of its parts. Under "" if it needs no order."""
    bare = _BESIDE_A_DATE.sub(" ", plain(text)).strip(" .")
    bare = re.sub(
        "[〇○零一二三四五六七八九]{2,4}(?=年)", lambda m: m[0].translate(_CHINESE_DIGITS), bare
    )
    bare = re.sub("[一二三四五六七八九十]+", lambda m: str(ordinal(m[0])), bare)
    return {order: day for order, day in _candidates(bare).items() if _exists(day)}


def _candidates(bare: str) -> dict[str, Day]:
    if found := re.fullmatch(r"(?:(\d{4}|\d\d) ?年)? ?(\d\d?) ?月 ?(\d\d?) ?[日号]?", bare):
        return {"": _day(*found.groups())}
    if found := re.fullmatch(r"(\d{4}) ?[-/.年 ] ?(\d\d?) ?[-/. ] ?(\d\d?)[日号]?", bare):
        return {"": _day(*found.groups())}
    if found := re.fullmatch(r"(\d{4}|\d\d)(\d\d)(\d\d)", bare):
        return {"": _day(*found.groups())}
    if re.fullmatch(r"[345]\d{4}(?:\.\d+)?", bare):  # a date cell that has lost its format
        return {"": Day(*(_SPREADSHEET_EPOCH + timedelta(int(bare[:5]))).timetuple()[:3])}
    if named := _MONTH.search(bare):
        month, rest = str(_MONTHS.index(named[1]) + 1), _MONTH.sub(" ", bare).strip("-/. ")
        if found := re.fullmatch(r"(\d{4})[-/. ]+(\d\d?)", rest):
            return {"": _day(found[1], month, found[2])}
        found = re.fullmatch(r"(\d\d?)(?:[-/. ]+(\d{4}|\d\d))?", rest)
        return {"": _day(found[2], month, found[1])} if found else {}
    if found := re.fullmatch(r"(\d\d?) ?[-/.] ?(\d\d?)(?: ?[-/.] ?(\d{4}|\d\d?))?[日号]?", bare):
        first, second, third = found.groups()
        orders = {"mdy": _day(third, first, second), "dmy": _day(third, second, first)}
        if third is None:
            return orders | {"ymd": orders["mdy"]}
        year_first = {"ymd": _day(first, second, third)} if len(first) == 2 else {}
        return year_first | (orders if len(third) > 1 else {})
    return {}


def _day(year: str | None, month: str, day: str) -> Day:
    century = 0 if year is None or len(year) == 4 else 1900 if year >= "70" else 2000
    return Day(century + int(year) if year else None, int(month), int(day))


def _exists(day: Day) -> bool:
    year = _LEAP_YEAR if day.year is None else day.year
    return year in YEARS and _date(year, day) is not None


def _date(year: int, day: Day) -> date | None:
    with suppress(ValueError):
        return date(year, day.month, day.day)
    return None


def year_in(text: str) -> int | None:
    """The one year that a title names. A span such as 2023-24 names none."""
    years = re.findall(r"(?<!\d)((?:19|20)\d\d)(?!\d)( ?[-/~至] ?[2-9]\d(?!\d))?", plain(text))
    return int(years[0][0]) if len(set(years)) == 1 and not years[0][1] else None


def read_dates(cells: Sequence[DateCell], account: Account) -> list[date | None]:
    """Each cell's date, or None where it has a mistake or awaits an answer."""
    order = _order(cells, account)
    days: list[Day | None] = []
    for cell in cells:
        meant = readings(cell.text)
        if not meant:
            account.mistake(cell.row.number, cell.column, _no_date(cell.text))
        day = meant.get("") or meant.get(order or "")
        if day is None and meant and order:
            cause = Text(
                f'"{cell.text}" is in another order than the other dates. Write it year first',
                f"“{cell.text}”的年月日顺序与其他日期不同，请按年月日写",
            )
            account.mistake(cell.row.number, cell.column, cause)
        days.append(day and _with_lost_zero(cell, day, account))
    return _with_years(cells, days, account)


def _no_date(text: str) -> Text:
    return Text(
        f'"{text}" is not a date. Write it as 2026-03-01', f"“{text}”不是日期。请写成 2026-03-01"
    )


def _order(cells: Sequence[DateCell], account: Account) -> str | None:
    """The order that reads the most cells. Where several do, and differ, it is asked for."""
    doubtful = [(cell, meant) for cell in cells if (meant := readings(cell.text)).keys() - {""}]
    read = {order: tuple(meant.get(order) for _, meant in doubtful) for order in _ORDERS}
    fewest = min(days.count(None) for days in read.values())
    best = {days: order for order, days in read.items() if days.count(None) == fewest}
    if len(best) == 1:
        return best.popitem()[1]
    at = next(at for at in range(len(doubtful)) if len({days[at] for days in best}) > 1)
    cell = doubtful[at][0]
    text = Text(
        f'in which order is a date such as "{cell.text}" written?',
        f"“{cell.text}”这样的日期是按什么顺序写的？",
    )
    choices = {order: _ORDERS[order] for order in best.values()}
    return account.ask("dates:order", cell.row.number, text, choices)


def _with_lost_zero(cell: DateCell, day: Day, account: Account) -> Day | None:
    """A spreadsheet takes 4.10 for a number, and keeps 4.1."""
    if account.sheet is None or cell.text != f"{day.month}.{day.day}":
        return day
    if not _exists(day._replace(day=10 * day.day)):
        return day
    text = Text(
        f'a spreadsheet saves {cell.text}0 as "{cell.text}". Which day is meant?',
        f"表格软件会把 {cell.text}0 存成“{cell.text}”。这是哪一天？",
    )
    choices = {str(n): Text(f"day {n}", f"{day.month} 月 {n} 日") for n in (day.day, 10 * day.day)}
    id = account.id("day", f"{letter(cell.column)}{cell.row.number}")
    answer = account.ask(id, cell.row.number, text, choices)
    return day._replace(day=int(answer)) if answer else None


def _with_years(
    cells: Sequence[DateCell], days: list[Day | None], account: Account
) -> list[date | None]:
    """A date with no year has that of the date above, or the next after a turn of the year."""
    steps = [
        below[1:] > above[1:] for above, below in pairwise(filter(None, days)) if above != below
    ]
    months = [day.month for day in days if day]
    is_newest_first = 2 * sum(steps) < len(steps) and (len(steps) > 1 or months[0] - months[-1] < 7)
    direction = -1 if is_newest_first else 1
    dates: list[date | None] = []
    year = month = titled = None
    for cell, day in zip(cells, days, strict=True):
        if day is None:
            dates.append(None)
            continue
        if day.year is not None or cell.year != titled:
            year = day.year or cell.year
        elif year is None:
            year = _asked_year(cell, account) if month is None else None
        elif month is not None and direction * (month - day.month) > 6:
            year += direction
            account.note(cell.row.number, f"taken to be in {year}", f"按 {year} 年计")
        month, titled = day.month, cell.year
        dates.append(_date(year, day) if year else None)
        if year and dates[-1] is None:
            account.mistake(cell.row.number, cell.column, _no_date(f"{cell.text} ({year})"))
    return dates


def _asked_year(cell: DateCell, account: Account) -> int | None:
    id, now = account.id("dates", "year"), date.today().year
    offered = [str(year) for year in range(now, now - YEARS_OFFERED, -1)]
    if account.answers.get(id) in {str(year) for year in YEARS}:
        offered.append(account.answers[id])
    text = Text(f'in which year is "{cell.text}"?', f"“{cell.text}”是哪一年的？")
    choices = {year: Text(year, f"{year} 年") for year in offered}
    answer = account.ask(id, cell.row.number, text, choices)
    return int(answer) if answer else None
