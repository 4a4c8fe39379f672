"""What the words of a ledger's headings and cells mean."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Final

from events.formats.sheets import headings
from events.formats.sheets.grid import Row
from events.formats.sheets.words import (
    ABSENT,
    key,
    labels,
    look_up,
    looks_like_figure,
    says_nothing,
    vocabulary,
)

MEANINGS: Final = labels(
    "date/the date/日期|score/scores/得分|player/names/姓名"
    "|match/the match, round or table/场次或桌号|other/nothing to read/不读取"
)
DATE_PARTS: Final = ("year", "month", "day")

_OF_THE_DAY: Final = "当日 当天 本场 本次 本期 当日得分 当天得分 当日输赢"
_HEADINGS: Final = vocabulary(
    date="活动日期 活动时间 打牌日期 年月日 日子 when",
    year="年 年份 年度 year",
    month="月 月份 month",
    day="日 号",
    score=_OF_THE_DAY,
    player="会员 成员 牌友 雀友 昵称 会员姓名 member members",
    other="星期 周 周次 周几 期数 人数 差额 误差 平账 验算 总数 台费 桌费 茶水 茶水费 茶钱 水钱 "
    "房费 场地费 餐费 饭钱 会费 公积金 其他 其它 散客 外人 客人 活动 赛事 平均 平均分 出勤 次数 "
    "场数 weekday week balance difference diff fee fees other others guest guests location "
    "event average",
)
_NUMBERING: Final = re.compile(
    r"[0-9一二三四五六七八九十#号第位().]|[东南西北][家位风]?|^(?:east|south|west|north)|(?<![a-z])[a-h]$"
    r"|(?<=name|core|ayer)[a-h]$|(?<=\d)(?:st|nd|rd|th)"
)
_TOTAL_LABEL: Final = re.compile(r".{0,5}(?:合计|小计|总计|total):?")
_GUESTS: Final = ("散客", "外人", "客人", "guest", "guests")
_SIDES: Final = (
    re.compile(r"(.*?)\(?(?:[赢贏][钱分]?|wins?|won|winnings)\)?"),
    re.compile(r"(.*?)\(?(?:[输輸][钱分]?|loss|losses|lost|lose)\)?"),
)
_AWAY: Final = re.compile(r"请假|休息?|未到|未来|没来|未参加|未参赛|缺勤|x|away|dnp")


@lru_cache(maxsize=4096)
def meaning(heading: str) -> str | None:
    """Also of a numbered heading, such as 姓名2 or 东家得分."""
    if known := look_up(heading, _HEADINGS) or headings.meaning(heading):
        return known
    bare = _NUMBERING.sub("", key(heading))
    if bare in ("", "名", "p") and not looks_like_figure(heading) and len(key(heading)) > 1:
        return "seat"
    if headings.seated(heading).wind is not None and not headings.seated(heading).name:
        return "seat" if bare == "" else "score"
    known = look_up(bare, _HEADINGS) or headings.meaning(bare)
    is_a_word = len(bare) > 1 or known != "other"  # 周三 may be somebody's name
    return known if known in ("player", "other", *headings.FIGURES) and is_a_word else None


def is_absence(text: str) -> bool:
    return says_nothing(text) or bool(ABSENT.fullmatch(key(text)) or _AWAY.fullmatch(key(text)))


def is_days_own(heading: str) -> bool:
    """Whether it heads a day's scores, as opposed to the running totals beside them."""
    return key(heading) in _OF_THE_DAY.split()


def is_for_guests(heading: str) -> bool:
    return _NUMBERING.sub("", key(heading)) in _GUESTS


def parts_wins_from_losses(texts: Collection[str]) -> bool:
    """Whether headings come in pairs such as 赢 and 输, or 甲赢 and 甲输."""
    won, lost = ({m[1] for text in texts if (m := side.fullmatch(key(text)))} for side in _SIDES)
    return bool(won & lost)


def is_bye(text: str) -> bool:
    return key(text) in ("轮空", "輪空", "bye")


def sums_up(row: Row, scores: list[int]) -> str | None:
    """What a labelled row of totals, averages or ranks holds."""
    texts = [text for at, text in row.cells.items() if at not in scores and at not in row.numeric]
    label = key(texts[0]) if texts and min(row.cells) not in row.numeric else ""
    if re.search("小计|累计|月计|结转|上期|上年|余额|subtotal|forward", label):
        return "subtotal"
    if re.search("平均|场均|场数|次数|出勤|胜率|最高|最低|average|count", label):
        return "ranking"
    return headings.summary(label) if label else None


def has_total_label(row: Row) -> bool:
    """Whether any cell says so, as beside a date that the row sums up."""
    return any(_TOTAL_LABEL.fullmatch(key(text)) for text in row.cells.values())
