"""What a score sheet's headings mean, and which rows are headers."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from events.formats.sheets.grid import Row, first_rows
from events.formats.sheets.words import is_dash, key, labels, look_up, ordinal, plain, vocabulary

HEADINGS: Final = vocabulary(
    table="桌 桌号 桌次 台 台号 牌桌 table tableno tablenumber table# tableid",
    round="轮 轮次 轮数 场 场次 盘 盘次 round roundno match session",
    hand="局 局号 局数 局次 局序 第几局 副 副数 副号 副次 把 把数 手 手数 牌局 "
    "hand handno handnumber hand# hands game deal",
    serial="序号 编号 序 # no number index id",
    dealer="庄 庄家 坐庄 庄位 dealer dealerseat banker",
    winner="胡家 和家 赢家 胜者 胜方 胡 胡牌 和牌 胡牌者 和牌者 胡牌人 和牌人 胡牌方 胡牌玩家 "
    "胡牌选手 胡者 谁胡 自摸者 winner winnerseat wonby",
    pattern="牌型 番型 番种 胡型 胡法 胡牌类型 胡牌牌型 胡牌方式 胡的牌型 和牌牌型 类型 结果 名堂 "
    "pattern patterns handtype wintype winningpattern result",
    liability="承包 承包人 承包者 承包方 承包情况 承包关系 包 包牌 包家 责任 三摊 "
    "liability liable liableplayer bao baopai",
    reverse="反承包 反包 被反承包 被反包 reverse reverseliability",
    passive="被承包 被包 被包牌",
    multiplier="倍数 倍率 倍 番 番数 multiplier mult fan",
    streak="连庄 连庄数 连庄次数 老庄 牢庄 庄数 streak dealerstreak",
    base="底分 底 基础分 基本分 base basepoints basescore",
    rules="规则 rules rule ruleset preset",
    tiles="手牌 胡牌手牌 牌面 tiles winninghand winningtiles concealedtiles",
    tile="胡张 和张 胡的牌 所胡牌 自摸牌 摸牌 tile winningtile",
    incident="违规 违例 犯规 事件 判罚 处罚 异常 违规情况 违规事项 incident incidents foul offence",
    offender="违规者 违规人 违规选手 犯规者 犯规人 被罚人 被罚者 受罚人 受罚者 当事人 处罚对象 "
    "offender penalised penalized penaltyplayer penaltyseat incidentplayer incidentseat who",
    penalty="罚分 扣分 罚点 penalty penalties penaltypoints",
    note="备注 说明 注 附注 note notes remark remarks comment comments",
    player="姓名 名字 选手 玩家 牌手 选手姓名 player players name names playername",
    seat="座位 座次 方位 位置 风位 seat wind",
    score="得分 分数 分 成绩 比分 输赢 比赛分 小分 盘分 本局得分 各家得分 score scores payments",
    points="积分 points pts",
    total="合计 总计 总分 共计 总和 总得分 总成绩 净分 最终得分 total totals sum grandtotal final",
    date="日期 比赛日期 对局日期 date day played",
    time="时间 比赛时间 开始时间 对局时间 time timestamp",
    other="地点 场地 裁判 裁判员 裁判长 记录 记录员 记录人 记分员 签名 签字 确认 选手签名 选手签字 "
    "裁判签名 裁判签字 校验 核对 名次 排名 顺位 标准分 名次分 场分 大分 顺位分 队伍 venue referee "
    "recorder scorer signature signatures signed check checksum rank place rankingpoints team",
)
MEANINGS: Final = labels(
    "score/scores/得分|player/names/姓名|hand/hand numbers/局号|dealer/the dealer/庄家"
    "|winner/the winner/胡家|pattern/the pattern/牌型|liability/liability/承包"
    "|multiplier/the multiplier/倍数|streak/the dealer's streak/连庄|base/the base/底分"
    "|incident/incidents/违规|offender/the offender/违规者|penalty/penalties/罚分|seat/seats/座位"
    "|round/the round/轮次|table/the table/桌号|date/the date/日期|rules/the rules/规则"
    "|reverse/reverse liability/反承包|passive/who is paid for/被承包|tiles/the winning hand/手牌"
    "|tile/the winning tile/胡张|note/remarks/备注|other/nothing to read/不读取"
)
_SUMMARIES: Final = vocabulary(
    total="合计 总计 总分 共计 总和 总得分 总成绩 净分 最终得分 实得分 得分合计 总 汇总 结算 "
    "比赛分 total totals sum grandtotal final net finalscore totalscore",
    subtotal="小计 累计 累计分 subtotal runningtotal",
    penalty="罚分 扣分 判罚 penalty penalties",
    ranking="名次 排名 顺位 标准分 名次分 场分 积分 平均 rank place rankingpoints average",
)
SEAT_NAMES: Final = {"zh": ("东", "南", "西", "北"), "en": ("East", "South", "West", "North")}
FIGURES: Final = ("score", "total", "points")
OF_A_HAND: Final = frozenset({"hand", "dealer", "winner", "pattern"})
LIABILITY: Final = ("liability", "reverse", "passive")
WINDS: Final = {
    word: seat
    for seat, words in enumerate(("东 east e", "南 south s", "西 west w", "北 north n"))
    for word in words.split()
}

_DRESSED: Final = re.compile(
    r"(?:(?:是否|有无)(?=.*包)|本局|谁是?)?(.{2,}?)(?:者|人|方|选手|玩家|情况|座位|姓名)?"
)
_UNDRESSED: Final = ("dealer", "winner", "pattern", *LIABILITY)
_RUNNING: Final = re.compile(r".*(?:累[计积]得?分?|running(?:total)?|cumulative)\)?")
_WIND: Final = r"(?P<wind>[东東南西北]|(?:east|south|west|north|[eswn])(?![a-z]))[家位风風方]?"
_NUMBER: Final = (
    r"(?:(?:seat|player|name|座位|座|玩家|选手|姓名|p)[ _]?)?(?P<number>[0-4一二三四])"
    r"(?:号位|号座|号|位)?"
)
_SEAT: Final = rf"(?:{_WIND}|{_NUMBER})"
_SCORE_WORD: Final = re.compile(
    r"^(?:scores?|points|pay(?:ment)?|得分|分数)[ _:(]*(?=.)|(?<=.)[ _(]*(?:的?得分|分数|积分|总分"
    r"|(?<=[东南西北家])分|(?<![a-z])(?:scores?|points|pts|total))\)?$",
    re.IGNORECASE,
)
_SEAT_FORMS: Final = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_SEAT}(?: ?(?:姓名|选手|name|player|seat|east|south|west|north))?(?P<name>)",
        rf"{_SEAT}(?: ?[:：(（/\-] ?| )(?P<name>[^)）]*)[)）]?",
        rf"(?P<name>.+?) ?[(（/ ]{_WIND}[)）]?",
    )
]


class Seated(NamedTuple):
    """A heading over one player's column: a wind's seat, a seat's number as written, a name."""

    wind: int | None
    number: int | None
    name: str


@lru_cache(maxsize=4096)
def meaning(heading: str) -> str | None:
    """Also of a known word in a longer heading, as in 是否承包, 包牌者 or 张三累计."""
    if known := look_up(heading, HEADINGS):
        return known
    if _RUNNING.fullmatch(key(heading)):
        return "other"
    dressed = _DRESSED.fullmatch(key(heading))
    known = HEADINGS.get(dressed[1]) if dressed else None
    return known if known in _UNDRESSED else None


@lru_cache(maxsize=4096)
def summary(text: str) -> str | None:
    is_total = re.fullmatch(r".{1,8}(?:合计|总计|总分|totals?)", key(text))
    return look_up(text, _SUMMARIES) or ("total" if is_total else None)


@lru_cache(maxsize=4096)
def seated(heading: str) -> Seated:
    bare = _SCORE_WORD.sub("", heading)
    found = _SEAT_FORMS[0].fullmatch(plain(bare))
    if found := found or _SEAT_FORMS[1].fullmatch(bare) or _SEAT_FORMS[2].fullmatch(bare):
        name = found["name"].strip(" _")
        if found["wind"]:
            return Seated(WINDS[plain(found["wind"])], None, "" if plain(name) in WINDS else name)
        return Seated(None, ordinal(found["number"]), name)
    return Seated(None, None, bare)


def first_seat(headings: Iterable[str]) -> int | None:
    """0 or 1, where the headings number four seats from there."""
    numbers = {seated(heading).number for heading in headings} - {None}
    return 0 if numbers == {0, 1, 2, 3} else 1 if numbers == {1, 2, 3, 4} else None


def seat_columns(cells: dict[int, str]) -> list[list[int]]:
    """Each seat's columns, or nothing unless all four seats are headed."""
    heads = {at: seated(text) for at, text in cells.items() if meaning(text) is None}
    winds = [[at for at, head in heads.items() if head.wind == seat] for seat in range(4)]
    if all(winds):
        return winds
    first = first_seat(cells[at] for at in heads)
    if first is None:
        return []
    return [[at for at, head in heads.items() if head.number == first + s] for s in range(4)]


def names_its_columns(row: Row) -> bool:
    """Whether a row is a header by its own words, whatever stands below it."""
    if len(row.figures) > 4 or len(row.cells) < 2 or min(row.figures.values(), default=0) < 0:
        return False
    meanings = [meaning(text) for text in row.cells.values()]
    known = len(OF_A_HAND.intersection(meanings))
    if known >= 2:
        return True
    if row.figures and not seat_columns(row.cells):
        return False
    if "player" in meanings and any(one in (*FIGURES, "table") for one in meanings):
        return True
    return known == 1 and (len(row.cells) >= 5 or "score" in meanings)


def looks_like_sheet(head: str) -> bool:
    """Whether the start of a text file holds a sheet's headings, or rows of figures."""
    rows = [row for row in first_rows(head) if len(row.cells) > 1]
    are_figures = (len(row.numeric) >= min(4, max(3, len(row.cells))) for row in rows)
    is_list = sum(bool(row.numeric) for row in rows) > 2
    return is_list or any(are_figures) or any(map(names_its_columns, rows))


def is_header(row: Row, below: list[Row]) -> bool:
    """Also a row of four seats or names alone, if figures follow."""
    if names_its_columns(row):
        return True
    if len(row.cells) < 3 or (row.figures and (len(row.figures) != 4 or len(row.cells) < 5)):
        return False
    if seats := seat_columns(row.cells):
        if row.figures and meaning(row.first) in (None, "other", "penalty", "points"):
            return False
        return all(len(columns) <= 2 for columns in seats)
    meanings = {at: meaning(text) for at, text in row.cells.items() if not is_dash(text)}
    names = [at for at, known in meanings.items() if known in (None, *FIGURES)]
    if row.numeric or not below or "player" in meanings.values():
        return False
    figures = len(below[0].numeric.intersection(names))
    return figures >= min(4, len(names)) >= 3 and (figures == len(names) or below[0].balances)
