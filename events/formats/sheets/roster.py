"""A sign-up sheet, or a list pasted from a chat: each name, number, team and filler mark."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO, Final

from msgspec.structs import replace

from events.formats.preview import READ, SKIP, Answers, Preview, RosterRow
from events.formats.sheets.account import Account, checked_name, column_ids
from events.formats.sheets.grid import Row, letter, read_grids
from events.formats.sheets.name_list import FOOTER, RESERVE, Entrant, listed_names, split_remark
from events.formats.sheets.words import YES, figure, key, labels, look_up, says_nothing, vocabulary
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
    other="序号 性别 年龄 生日 出生日期 出生年月 民族 籍贯 职业 电话 联系电话 联系方式 手机 手机号 "
    "邮箱 地址 住址 身份证号 timestamp email emailaddress phone mobile address age gender",
)
_MEANINGS: Final = labels(
    "name/names/姓名|nickname/nicknames/昵称|family/family names/姓|given/given names/名"
    "|number/members' numbers/编号|team/teams/队伍|club/clubs/单位|filler/who is a filler/是否陪打"
    "|role/roles/身份|note/remarks/备注|other/nothing to read/不读取"
)
_ASKS_THE_NAME: Final = re.compile(r"(?:您|你|请填写|请输入)的?(?:姓名|名字)|your(?:full)?name")
_NAMES: Final = frozenset({"name", "nickname", "family"})
_YES: Final = (*YES, "1", "x", "陪打", "filler")
_FILLER: Final = re.compile(r"(?<![不非])陪打|filler")
_WARNINGS: Final = {
    "请假|取消|退[出赛]|不来|不参加|[来去]不了|待定|cancel|absent|withdr|maybe|can.tcome": Text(
        "may not be coming", "可能不来"
    ),
    r"\+[1-9](?!\d)|带.{0,2}(?:人|朋友)": Text("brings someone unnamed", "另带了人，没写姓名"),
    RESERVE.pattern: Text("a reserve, entered only if ticked", "替补，勾选后才报名"),
}
_NO_PLAYERS: Final = Text(
    'no player was found. List one name a row, or head the names "Name"',
    "没有找到选手。请每行写一个姓名，或给姓名列加上表头“姓名”",
)
_TOO_MANY: Final = Text(
    f"a roster has at most {MAX_PLAYERS:,} players", f"名单最多 {MAX_PLAYERS:,} 人"
)
_SEVERAL: Final = Text("several sheets list names. Read this one?", "多张表都像名单，读这张吗？")


def preview_roster(stream: BinaryIO, answers: Answers | None = None) -> Preview:
    """The players of a seekable file or text. Two rows of one name are two players."""
    account, players = Account(answers or {}), list[RosterRow]()
    try:
        sheets = {grid.name: rows for grid in read_grids(stream) if (rows := account.open(grid))}
    except UnreadableError as error:
        return Preview(mistakes=list(error.mistakes))
    headed = {name: rows for name, rows in sheets.items() if _has_header(rows)}
    for account.sheet, rows in (headed or sheets).items():
        if len(headed or sheets) > 1:
            account.ask(f"sheet:{account.sheet}", rows[0].number, _SEVERAL)
        in_row, numbered = Counter[int](), dict[str, int]()
        for one in (_under_headings if headed else listed_names)(rows, account):
            in_row[row := one.row.number] += 1
            with account.cell(row, one.columns.get("name")):
                player = _player(one, account.id("player", f"{row}.{in_row[row]}"), account)
                players.append(player)
                if (number := player.number) and not player.skipped:
                    if first := numbered.get(key(number)):
                        en = f'number "{number}" is already on row {first}. Change or untick one'
                        taken = Text(en, f"编号“{number}”已在第 {first} 行出现。请改正或去掉一个")
                        account.mistake(row, one.columns["number"], taken)
                    numbered.setdefault(key(number), row)
            if len(players) > MAX_PLAYERS:
                return Preview(mistakes=[Mistake(_TOO_MANY)])
    named = Counter(one.name for one in players)
    for at, player in enumerate(players):
        if named[player.name] > 1 and not player.warning:
            players[at] = replace(player, warning=Text("listed more than once", "出现了不止一次"))
    return account.preview(_MEANINGS, None if players else _NO_PLAYERS, players=players)


def _meaning(heading: str) -> str | None:
    known = look_up(re.sub(r"^\d+[.、]|(?<=队员)[\d一二三四五六]$", "", heading), _HEADINGS)
    return known or ("name" if _ASKS_THE_NAME.search(key(heading)) else None)


def _is_header(row: Row, is_first: bool) -> bool:
    known = list(filter(None, map(_meaning, row.cells.values())))
    return not _NAMES.isdisjoint(known) or (is_first and len(known) > 1)


def _has_header(rows: list[Row]) -> bool:
    """A chat's numbered lines have none, whatever its notice says of names."""
    is_chat = sum(bool(re.match(r"\d{1,3}[.、] ?[^\d\s]", row.first)) for row in rows) > 1
    return not is_chat and any(_is_header(row, row is rows[0]) for row in rows)


def _lists(row: Row, account: Account) -> list[dict[str, int]]:
    """A header's columns, once for each of the lists that stand side by side."""
    meant, lists = dict[int, str](), [dict[str, int]()]
    for at, id in column_ids(row.cells).items():
        said = account.answers.get(id, "")
        meant[at] = said if said in _MEANINGS else _meaning(row.cells[at]) or "other"
    if _NAMES.isdisjoint(meant.values()):
        text = Text("which column holds the names?", "哪一列是姓名？")
        choices = {letter(at): Text(heading, heading) for at, heading in row.cells.items()}
        answer = account.ask(account.id("names", row.number), row.number, text, choices)
        meant |= {at: "name" for at in row.cells if letter(at) == answer}
    account.use(row, *row.cells)
    account.list_columns(row.number, row.cells, meant)
    for at, meaning in meant.items():
        if meaning != "other":
            lists += [{}] * (meaning in lists[-1])
            lists[-1][meaning] = at
    # A team's column that stands before all the names is theirs in common.
    team = {m: at for m, at in lists[0].items() if m == "team" and at < lists[0].get("name", 0)}
    return [team | columns for columns in lists if columns.keys() & _NAMES]


def _under_headings(rows: list[Row], account: Account) -> Iterator[Entrant]:
    lists, caption, header = list[dict[str, int]](), "", -2
    for at, row in enumerate(rows):
        down = (t for n, t in row.cells.items() if _meaning(rows[at - 1].cells.get(n, "")))
        if _is_header(row, at == 0):
            lists, header = _lists(row, account), at
        elif at == header + 1 and {"other", "club"} & set(map(_meaning, down)):
            lists = []  # one person's form has labels down the page
        elif len(row.cells) == 1 and RESERVE.fullmatch(key(row.first)):
            caption = row.first
        elif lists and not FOOTER.fullmatch(key(row.first)) and _meaning(row.first) != "note":
            for columns in lists:
                yield from _entrant(row, columns, caption, len(lists) == 1, account)
            row.leave(Text("not part of an entry", "报名用不到"), row.cells.keys() - row.used)


def _entrant(
    row: Row, columns: dict[str, int], caption: str, is_alone: bool, account: Account
) -> Iterator[Entrant]:
    """Nobody, for a row that is no more than a numbered blank."""
    filled = {at: text for at, text in (row.covered | row.cells).items() if not says_nothing(text)}
    texts = {name: filled.pop(at) for name, at in columns.items() if at in filled}
    family, given = texts.pop("family", ""), texts.pop("given", "")
    joined = f"{given} {family}".strip() if (family + given).isascii() else family + given
    unread = {"nickname" if "name" in texts or joined else "", "club" if "team" in columns else ""}
    written = texts.get("name") or joined or texts.get("nickname", "")
    texts["name"], texts["remark"] = split_remark(written, known_only=True)
    others = " ".join(t for t in filled.values() if is_alone and not re.fullmatch(r"\d{1,5}\W?", t))
    if texts["name"] or (is_alone and len(row.cells) > 1 and (others or "team" in texts)):
        account.use(row, *(at for name, at in columns.items() if name not in unread))
        yield Entrant(row, texts | {"caption": caption, "others": others}, columns)


def _player(entrant: Entrant, id: str, account: Account) -> RosterRow:
    row, texts, columns = entrant
    remark = " ".join(filter(None, map(texts.get, ("caption", "remark", "role", "note"))))
    said = key(f"{remark},{texts.get('others', '')}")
    skipped = account.answers.get(id, SKIP if RESERVE.search(said) else READ) == SKIP
    name = texts["name"] if skipped else account.name(texts["name"], row.number, id)
    if not name and not skipped:
        account.mistake(row.number, columns.get("name"), Text("the name is missing", "缺少姓名"))
    if key(mark := texts.get("filler", "")) not in (*_YES, "", "0", "n", "不是"):
        unclear = Text(f'write "yes" or "no" in place of "{mark}"', f"请把“{mark}”改为“是”或“否”")
        account.mistake(row.number, columns["filler"], unclear)
    number = texts.get("number", "")
    if re.fullmatch(r"[1-9１-９][\d,. ]*", number):  # however a spreadsheet formats it
        number = str(figure(number) or number)
    return RosterRow(
        id=id,
        name=name,
        number=None if sum(map(str.isdigit, number)) >= 11 else checked_name(number) or None,
        team=checked_name(texts.get("team" if "team" in columns else "club", "")) or None,
        filler=key(mark) in _YES or bool(_FILLER.search(key(remark))),
        remark=remark or None,
        warning=next((text for words, text in _WARNINGS.items() if re.search(words, said)), None),
        source=Source("row", account.sheet),
        place=row.number,
        skipped=skipped,
    )
