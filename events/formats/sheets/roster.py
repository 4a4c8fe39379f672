"""A sign-up sheet, or a list pasted from a chat: each name, number, team and filler mark."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO, Final

from msgspec.structs import replace

from events.formats.preview import READ, SKIP, Answers, Choice, Column, Preview, RosterRow
from events.formats.sheets.account import LEAVE_OUT, Account, checked_name, refusal
from events.formats.sheets.grid import Row, letter, read_grids
from events.formats.sheets.layout import column_ids
from events.formats.sheets.name_list import FOOTER, RESERVE, Entrant, listed_names, split_remark
from events.formats.sheets.words import (
    YES,
    figure,
    key,
    labels,
    look_up,
    plain,
    says_nothing,
    vocabulary,
)
from events.text import Text
from events.transcript import Mistake, Source, UnreadableError

MAX_PLAYERS: Final = 10_000

_HEADINGS: Final = vocabulary(
    name="姓名 名字 选手 选手姓名 参赛选手 参赛者 参赛人 报名人 队员 队员姓名 玩家 真实姓名 "
    "您的姓名 你的姓名 name names player players playername fullname yourname",
    nickname="昵称 微信名 微信昵称 网名 nickname",
    given="名 firstname givenname",
    family="姓 lastname surname familyname",
    number="编号 选手编号 参赛编号 会员编号 会员号 参赛号 选手号 选手id 会员id "
    "id number playerid playerno playernumber memberid memberno membernumber",
    team="队 队伍 队名 队伍名称 战队 团队 代表队 所属队伍 team teamname",
    club="单位 俱乐部 所属俱乐部 club",
    filler="陪打 是否陪打 filler unranked",
    role="身份 类型 类别 role type",
    note="备注 说明 note notes remark remarks comment comments",
    other="序号 性别 年龄 生日 出生日期 出生年月 民族 籍贯 职业 电话 联系电话 联系方式 手机 手机号 邮箱 "
    "地址 住址 身份证号 timestamp email emailaddress phone mobile address age gender dateofbirth",
)
_MEANINGS: Final = labels(
    "name/names/姓名|nickname/nicknames/昵称|family/family names/姓|given/given names/名"
    "|number/members' numbers/编号|team/teams/队伍|club/clubs/单位|filler/who is a filler/是否陪打"
    "|role/roles/身份|note/remarks/备注|other/nothing to read/不读取"
)
_ASKS_THE_NAME: Final = re.compile(r"(?:您|你|请填写|请输入)的?(?:姓名|名字)|your(?:full)?name")
_NAMES: Final = ("name", "nickname", "family")
_YES: Final = (*YES, "1", "x", "陪打", "filler")
_FILLER: Final = re.compile(r"(?<![不非])陪打|\bfiller\b")
_WARNINGS: Final = {
    r"请假|取消|退出|退赛|不来|不参加|来不了|去不了|待定|cancel|absent|withdr|maybe|can.t come": Text(
        "may not be coming", "可能不来"
    ),
    r"\+ ?[1-9]\b|带.{0,2}(?:人|朋友)": Text(
        "brings someone who is not named", "另带了人，但没写姓名"
    ),
    RESERVE.pattern: Text("a reserve, entered only if ticked", "替补，勾选后才报名"),
}
_NO_PLAYERS: Final = Text(
    'no player was found. List one name a row, or head the names "Name"',
    "没有找到选手。请每行写一个姓名，或给姓名列加上表头“姓名”",
)
_TOO_MANY: Final = Text(
    f"a roster has at most {MAX_PLAYERS:,} players", f"名单最多 {MAX_PLAYERS:,} 人"
)


def read_roster(stream: BinaryIO, answers: Answers | None = None) -> list[RosterRow]:
    return preview_roster(stream, answers).confirmed().players


def preview_roster(stream: BinaryIO, answers: Answers | None = None) -> Preview:
    """The players of a seekable file or text. Two rows of one name are two players."""
    account, players = Account(answers or {}), list[RosterRow]()
    try:
        sheets = {grid.name: rows for grid in read_grids(stream) if (rows := account.open(grid))}
    except UnreadableError as error:
        return Preview(mistakes=list(error.mistakes))
    headed = {
        name: rows for name, rows in sheets.items() if any(_is_header(row, rows) for row in rows)
    }
    for account.sheet, rows in (headed or sheets).items():
        if len(headed or sheets) > 1:
            text = Text(
                "several sheets list names. Enter this one's?",
                "有多个工作表像是名单，这一张要导入吗？",
            )
            choices = {READ: Text("enter them", "导入"), SKIP: LEAVE_OUT}
            account.ask(f"sheet:{account.sheet}", rows[0].number, text, choices)
        in_row, numbered = Counter[int](), dict[str, int]()
        for one in (_under_headings if headed else listed_names)(rows, account):
            in_row[row := one.row.number] += 1
            with account.cell(row, one.columns.get("name")):
                players.append(
                    player := _player(one, account.id("player", f"{row}.{in_row[row]}"), account)
                )
                if (number := player.number) and not player.skipped:
                    if key(number) in numbered:
                        account.mistake(
                            row, one.columns["number"], _taken(number, numbered[key(number)])
                        )
                    numbered.setdefault(key(number), row)
            if len(players) > MAX_PLAYERS:
                return Preview(mistakes=[Mistake(_TOO_MANY)])
    count, twice = (
        Counter(key(one.name) for one in players),
        Text("this name is listed twice", "这个姓名出现了不止一次"),
    )
    players = [
        replace(one, warning=one.warning or twice) if count[key(one.name)] > 1 else one
        for one in players
    ]
    meanings = tuple(Choice(*meaning) for meaning in _MEANINGS.items())
    return account.preview(None if players else _NO_PLAYERS, players=players, meanings=meanings)


def _meaning(heading: str) -> str | None:
    known = look_up(re.sub(r"^\d+[.、]", "", heading), _HEADINGS)
    return known or ("name" if _ASKS_THE_NAME.search(key(heading)) else None)


def _is_header(row: Row, rows: list[Row]) -> bool:
    meanings = [_meaning(text) for text in row.cells.values()]
    is_first = row in rows[:3] and len(meanings) - meanings.count(None) > 1
    return is_first or any(name in meanings for name in _NAMES)


def _lists(row: Row, account: Account) -> list[dict[str, int]]:
    """A header's columns, once for each of the lists that stand side by side."""
    ids, lists = column_ids(row.cells), [dict[str, int]()]
    said = {
        at: account.answers[id] for at, id in ids.items() if account.answers.get(id) in _MEANINGS
    }
    meant = {at: _meaning(text) or "other" for at, text in row.cells.items()} | said
    if not set(meant.values()).intersection(_NAMES):
        text = Text("which column holds the names?", "哪一列是姓名？")
        choices = {letter(at): Text(heading, heading) for at, heading in row.cells.items()}
        answer = account.ask(account.id("names", row.number), row.number, text, choices)
        meant |= {at: "name" for at in row.cells if letter(at) == answer}
    account.use(row, *row.cells)
    for at, meaning in meant.items():
        account.columns.append(
            Column(ids[at], account.sheet, row.number, letter(at), row.cells[at], meaning)
        )
        if meaning != "other":
            lists += [{}] * (meaning in lists[-1])
            lists[-1][meaning] = at
    return [columns for columns in lists if columns.keys() & _NAMES]


def _under_headings(rows: list[Row], account: Account) -> Iterator[Entrant]:
    lists, caption, below_header = list[dict[str, int]](), "", False
    for row in rows:
        is_label = _meaning(row.first) in ("other", "note") and not any(
            n in map(_meaning, row.cells.values()) for n in _NAMES
        )
        if below_header and is_label:  # a form for one person, whose labels run down the page
            lists = []
        elif _is_header(row, rows) and not (lists and is_label):
            lists = _lists(row, account)
        elif len(row.cells) == 1 and RESERVE.fullmatch(key(row.first)):
            caption = row.first
        elif not is_label and not FOOTER.fullmatch(plain(row.first)):
            for columns in lists:
                texts = {
                    name: row.cells.get(at) or row.covered.get(at, "") * (name in ("team", "club"))
                    for name, at in columns.items()
                }
                texts = {name: text for name, text in texts.items() if not says_nothing(text)}
                family, given = texts.get("family", ""), texts.get("given", "")
                joined = (
                    f"{given} {family}".strip() if (family + given).isascii() else family + given
                )
                written = texts.get("name") or joined or texts.get("nickname", "")
                others = (
                    [t for at, t in row.cells.items() if at not in columns.values()]
                    if len(lists) == 1
                    else []
                )
                if written or (
                    len(row.cells) > 1 and len(lists) == 1 and _describes_someone(row, columns)
                ):
                    unread = ("nickname",) * (written != texts.get("nickname")) + ("club",) * (
                        "team" in columns
                    )
                    account.use(row, *(at for name, at in columns.items() if name not in unread))
                    name, remark = split_remark(written, known_only=True)
                    texts |= {
                        "name": name,
                        "remark": remark,
                        "caption": caption,
                        "others": " ".join(others),
                    }
                    first = next(columns[name] for name in _NAMES if name in columns)
                    yield Entrant(row, texts, columns | {"name": first})
        below_header = bool(account.columns) and account.columns[-1].row == row.number
        if row.used:
            row.leave(Text("not part of an entry", "报名用不到的内容"), row.cells.keys() - row.used)


def _describes_someone(row: Row, columns: dict[str, int]) -> bool:
    """Whether a row with no name is more than a numbered blank."""
    others = (text for at, text in row.cells.items() if at != columns.get("number"))
    return any(not says_nothing(text) and not re.fullmatch(r"\d{1,5}\W?", text) for text in others)


def _player(entrant: Entrant, id: str, account: Account) -> RosterRow:
    row, texts, columns = entrant
    remark = " ".join(filter(None, map(texts.get, ("caption", "remark", "role", "note"))))
    said = plain(f"{remark} {texts.get('others', '')}")
    skipped = account.answers.get(id, SKIP if RESERVE.search(said) else READ) == SKIP
    name = texts["name"][:80] if skipped else account.name(texts["name"], row.number, id)
    if not name and not skipped:
        raise refusal(
            "the name is missing. Add it, or untick the row", "缺少姓名。请补上，或取消勾选这一行"
        )
    if key(mark := texts.get("filler", "")) not in (*_YES, "", "0", "n", "不是"):
        unclear = Text(f'write "yes" or "no" in place of "{mark}"', f"请把“{mark}”改为“是”或“否”")
        account.mistake(row.number, columns["filler"], unclear)
    return RosterRow(
        id=id,
        name=name,
        number=_member_number(texts.get("number", "")),
        team=checked_name(texts.get("team" if "team" in columns else "club", "")) or None,
        filler=key(mark) in _YES or bool(_FILLER.search(plain(remark))),
        remark=remark or None,
        warning=next((text for words, text in _WARNINGS.items() if re.search(words, said)), None),
        source=Source("row", account.sheet),
        place=row.number,
        skipped=skipped,
    )


def _member_number(text: str) -> str | None:
    """The same however a spreadsheet formats it, but with its leading zeros. Never a phone's."""
    if says_nothing(text) or len(re.sub(r"\D", "", text)) >= 11:
        return None
    number = figure(text) if re.fullmatch(r"[1-9][0-9,. ]*", plain(text)) else None
    return checked_name(text) if number is None else str(number)


def _taken(number: str, row: int) -> Text:
    return Text(
        f'number "{number}" is already on row {row}. Change it, or delete the repeated row',
        f"编号“{number}”已在第 {row} 行出现。请改正，或删去重复的一行",
    )
