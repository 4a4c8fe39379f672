"""A roster with no header: names alone, perhaps numbered as in a group chat's sign-up chain."""

import re
from collections.abc import Iterator
from itertools import filterfalse
from typing import Final, NamedTuple

from events.formats.log import COMMENT_MARKS
from events.formats.preview import READ
from events.formats.sheets.account import Account
from events.formats.sheets.grid import Row
from events.formats.sheets.words import is_dash, key, labels, plain, says_nothing
from events.text import Text

RESERVE: Final = re.compile(
    r"\W*(?:以下[为是]?)?(?:[替候]补(?:名单|人员|选手)?|reserves?(?![a-z])|wait(?:ing)?list)\W*"
)
FOOTER: Final = re.compile(
    r"(?:合计|总计|共计?|总人数|人数|total)[ :]*\d* ?[人名位]?|(?:制表人?|备注|注|说明|note):.*"
)
_HAN: Final = "[\u3400-\u9fff\U00020000-\U0003134f]"
# Neither 7.11, 13:30 nor 3 月 is a place in the list.
_SERIAL: Final = re.compile(
    r"(?:^|(?<=[\s:：]))[(（]?([0-9０-９]{1,4}(?=[.、．)）])|^[0-9０-９]{1,3}|[①-⑳])"
    r"(?![0-9]|[.:：/-][0-9]| ?[年月日号点人桌楼])[.、．)）:：]?\s*"
)
_PHONE: Final = re.compile(r"(?:[:：] ?)?(?:[+＋]?\d(?:[ \-]?\d){9,}[xX]?|(?<!\d)\d{8}(?!\d))")
_MENTION: Final = re.compile(r"(?<![^\s、])[@＠](?=\S)")
_REMARK: Final = re.compile(
    r"[已未][付交缴转报]|[晚迟]到|请假|取消|待定|陪打|[替候]补|[+＋] ?\d"
    r"|(?i:\b(?:filler|paid|late|maybe|reserve)\b)"
)
_BREAK: Final = re.compile(  # one character in brackets, as in 张三（大）, tells namesakes apart
    rf"(?<=.)(?:[\t,，;；:：【]|[(（](?!.[)）])|(?<={_HAN}{{2}})[- —]| (?={_HAN}{{2}})"
    r"|\[(?!.\])"  # WeChat copies a picture as [玫瑰]
    rf"|(?={_REMARK.pattern}))"
)
_ANOTHER_NAME: Final = re.compile(
    "[小老阿王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜"
    rf"叶程魏苏吕丁任卢姚沈钟姜崔陆汪金钱方]{_HAN}{{1,2}}(?!\S)"
)
_TITLE: Final = re.compile(
    r"名单|名册|(?<![已未])报名|接龙|[比联请标季末决]赛|参[赛加]人员|:$|^\d+ ?[-/.:年月] ?\d"
    r"|^(?:时间|地点|日期|费用|date|time|venue)(?::|$)|\b(?:roster|sign.?ups?|players|tournament)\b"
)
_LIKE_A_TITLE: Final = re.compile(
    r"麻将|杭麻|俱乐部|棋牌|人员|大家|[周期拜][一二三四五六日天末]|[上下]午|晚上|^选手$"
    r"|[赛杯场局组队轮桌馆室社会表]$"
    r"|\b(?:mahjong|club|cup|open|league|game|night|list|group|round|(?:satur|sun|fri)day)\b"
)
_USUAL_NAME: Final = re.compile(
    rf"(?:(?:[欧司上诸皇慕][阳马徒官葛甫容]|{_HAN}) ?{_HAN}{{0,2}}"
    r"|[A-Za-zÀ-ɏ.'-]+(?: [A-ZÀ-Þ][a-zA-Zß-ɏ.'-]*){0,2}) ?\d*(?:、.*)?"
)
_BESIDE: Final = labels(
    "remark/a remark/备注|players/more players/其他选手|club/the team/队伍"
    "|members/the players of that team/这支队伍的队员"
)


class Entrant(NamedTuple):
    """What a roster says of one player, and in which columns, both by meaning."""

    row: Row
    texts: dict[str, str]
    columns: dict[str, int]


def split_remark(written: str, known_only: bool = False) -> tuple[str, str]:
    """`张三（已付）` as the name and the remark. A phone number is neither, nor a chat's @."""
    text = _MENTION.sub("", _PHONE.sub("", written)).strip()
    found = _BREAK.search(text)
    if found is None or (known_only and not _REMARK.search(text, found.start())):
        return text, ""
    remark = text[found.end() :].replace("][", " ")
    return text[: found.start()].strip(), remark.strip(" \t()（）【】[]")


def listed_names(rows: list[Row], account: Account) -> Iterator[Entrant]:
    lines = [(row, *item) for row in rows for item in _items("\t".join(row.cells.values()))]
    serials = [serial for _, serial, _ in lines]
    is_numbered = 1 in serials or 2 * serials.count(None) < len(lines)
    firsts = [at for at, serial in enumerate(serials) if serial == 1]
    lists = {at for at in firsts if not (at and RESERVE.fullmatch(key(lines[at - 1][2])))}
    is_spaced = len(rows) > 2 and rows[2].number - rows[1].number < rows[1].number - rows[0].number
    caption, has_begun, is_wanted = "", False, True
    for at, (row, serial, text) in enumerate(lines):
        id, (name, remark) = account.id("line", row.number), split_remark(text)
        if at in lists and len(lists) > 1:
            again = Text("one of several lists starts here.", "名单不止一份，其中一份从这里开始。")
            is_wanted = account.ask(account.id("list", row.number), row.number, again) == READ
        is_titled = bool(_TITLE.search(plain(name if serial else text))) and "、" not in text
        is_prose = text.startswith(COMMENT_MARKS) or FOOTER.fullmatch(key(text)) or is_dash(text)
        is_notice = is_numbered and is_titled if has_begun else is_numbered or is_titled
        is_odd = not has_begun and (is_spaced or not _USUAL_NAME.fullmatch(name))
        is_unsure = serial is None and (is_numbered or is_odd or _LIKE_A_TITLE.search(plain(name)))
        if serial is None and (RESERVE.fullmatch(key(name)) or (has_begun and text[-1] in ":：")):
            caption, text = name, remark
        elif serial is None and (is_prose or is_notice):
            if account.answers.get(id) != READ:
                row.leave(Text("a title or a notice", "标题或通知"), id=id)
                continue
        elif is_wanted and (is_titled or is_unsure):
            en = f'"{text[:40]}" could be a title or a player. Read it as a player?'
            if account.ask(id, row.number, Text(en, f"“{text[:40]}”要当作选手读取吗？")) != READ:
                continue
        has_begun = True
        if is_wanted:
            row.left.clear()  # a list on one line begins with its title
            account.use(row, *row.cells)
            pieces = re.split(r"、(?![^(（]*[)）])" + r"|\t" * (len(lines) == 1), text)
            yield from _entrants(row, pieces, caption, account)


def _items(line: str) -> list[tuple[int | None, str]]:
    """A line's place in the list and its words; several, if the places run on within it."""
    marks = [(int(plain(found[1])), found) for found in _SERIAL.finditer(line)]
    marks = [mark for at, mark in enumerate(marks) if mark[0] == marks[0][0] + at]
    if not marks or (marks[0][1].start() and len(marks) == 1):
        return [(None, line)]
    ends = [*(found.start() for _, found in marks[1:]), len(line)]
    items = [(n, line[m.end() : end].strip()) for (n, m), end in zip(marks, ends, strict=True)]
    title = line[: marks[0][1].start()].strip()
    return [(None, title), *items] if title else [*items]


def _entrants(row: Row, pieces: list[str], caption: str, account: Account) -> Iterator[Entrant]:
    shared = {"caption": caption}
    for written in pieces:
        (name, remark), meant = split_remark(written), "remark"
        is_column = "\t" in written and not _SERIAL.match(row.first) and not _REMARK.search(remark)
        if remark and (is_column or _ANOTHER_NAME.match(remark)):
            beside = remark[:40].replace("\t", " ")
            text = Text(f'what is "{beside}", beside {name}?', f"{name}旁的“{beside}”是什么？")
            id = account.id("beside", "names" if is_column else row.number)
            meant = account.ask(id, row.number, text, _BESIDE) or meant
        shared |= {"club": name} if meant == "members" else {}
        names = {"players": [name, *remark.split()], "members": remark.split()}.get(meant, [name])
        for one in filterfalse(says_nothing, names):
            yield Entrant(row, {"name": one, **shared, meant: remark}, {})
