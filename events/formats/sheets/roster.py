"""A club's sign-up sheet. Only the name, number, team and filler mark are kept."""

import re
from collections.abc import Iterator
from typing import BinaryIO, Final

from msgspec import Struct

from events.formats.sheets.grid import Grid, Row, read_grids
from events.formats.sheets.name_list import listed_names
from events.formats.sheets.remarks import Remarks, checked_name, refusal
from events.formats.sheets.roster_words import FILLER_TAG, SERIAL, Cells, is_footer, without_phones
from events.formats.sheets.words import (
    YES,
    figure,
    is_dash,
    key,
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
)
_NAMES: Final = ("name", "nickname", "family")
_YES: Final = (*YES, "1", "x", "陪打", "filler")
_FILLER: Final = re.compile(r"(?<![不非])陪打|\bfiller\b", re.IGNORECASE)
_NO_PLAYERS: Final = Text(
    'no player was found. List one name a row, or head the names "Name"',
    "没有找到选手。请每行写一个姓名，或给姓名列加上表头“姓名”",
)


class RosterRow(Struct, frozen=True, kw_only=True):
    """One player, at row `place` of `source`. `number` is a club's own id, never a row count."""

    name: str
    number: str | None = None
    team: str | None = None
    filler: bool = False
    source: Source
    place: int


def read_roster(stream: BinaryIO) -> list[RosterRow]:
    """The players of a seekable CSV or XLSX file. Two rows of one name are two players."""
    grid, remarks = _roster_sheet(read_grids(stream)), Remarks()
    remarks.sheet = grid.name
    headed = any(map(_columns, grid.rows))
    players: list[RosterRow] = []
    numbered: dict[str, int] = {}
    for row, cells in _under_headings(grid) if headed else listed_names(grid.rows, remarks):
        with remarks.cell(row, cells["name"][0]):
            players.append(_player(cells, Source("row", grid.name), row, remarks))
            if (number := players[-1].number) is not None:
                if key(number) in numbered:
                    remarks.mistake(row, cells["number"][0], _taken(number, numbered[key(number)]))
                numbered.setdefault(key(number), row)
        if len(players) > MAX_PLAYERS:
            limit = f"{MAX_PLAYERS:,}"
            raise UnreadableError(
                Mistake(Text(f"a roster has at most {limit} players", f"名单最多 {limit} 人"))
            )
    remarks.raise_mistakes()
    if not players:
        raise UnreadableError(Mistake(_NO_PLAYERS))
    return players


def _roster_sheet(grids: list[Grid]) -> Grid:
    filled = [grid for grid in grids if grid.rows]
    found = [grid for grid in filled if any(map(_columns, grid.rows))] or filled
    if len(found) > 1:
        names = ", ".join(f'"{grid.name}"' for grid in found[:10])
        several = Text(
            f"several sheets could be the roster: {names}. Save the right one by itself",
            f"有多个工作表像是名单：{names}。请把要导入的那个单独另存",
        )
        raise UnreadableError(Mistake(several))
    if not found:
        raise UnreadableError(Mistake(_NO_PLAYERS))
    return found[0]


def _columns(row: Row) -> list[dict[str, int]]:
    """A header's columns, once for each of the lists that stand side by side."""
    lists: list[dict[str, int]] = [{}]
    for at, text in row.cells.items():
        if meaning := look_up(re.sub(r"^\d+[.、]", "", text), _HEADINGS):
            if meaning in lists[-1]:
                lists.append({})
            lists[-1][meaning] = at
    return [columns for columns in lists if columns.keys() & _NAMES]


def _under_headings(grid: Grid) -> Iterator[tuple[int, Cells]]:
    lists: list[dict[str, int]] = []
    spanning: dict[int, tuple[str, int]] = {}
    for row in grid.rows:
        if header := _columns(row):
            lists = header
            continue
        if is_footer(row):
            continue
        for columns in lists:
            cells = {name: (at, row.cells.get(at, "")) for name, at in columns.items()}
            team_at, team = cells.get("team") or cells.get("club") or (-1, "")
            if team:
                spanning[team_at] = team, grid.merged.get((row.number, team_at), 0)
            elif team_at in spanning and row.number <= spanning[team_at][1]:
                team = spanning[team_at][0]
            cells |= {"team": (team_at, team), "name": _name(cells)}
            if cells["name"][1] or (len(lists) == 1 and _describes_someone(row, columns)):
                yield row.number, cells


def _name(cells: Cells) -> tuple[int, str]:
    family, given = (cells.get(part, (0, ""))[1] for part in ("family", "given"))
    joined = f"{given} {family}".strip() if (family + given).isascii() else family + given
    first = next(cells[name] for name in _NAMES if name in cells)
    return first[0], cells.get("name", (0, ""))[1] or joined or cells.get("nickname", (0, ""))[1]


def _describes_someone(row: Row, columns: dict[str, int]) -> bool:
    """Whether a row with no name is more than a numbered blank, or a caption."""
    others = [
        text
        for at, text in row.cells.items()
        if at != columns.get("number") and not SERIAL.fullmatch(text) and not says_nothing(text)
    ]
    return bool(others) and len(row.cells) > 1


def _player(cells: Cells, source: Source, place: int, remarks: Remarks) -> RosterRow:
    texts = {name: text for name, (_, text) in cells.items()}
    written = without_phones(texts["name"])
    name = FILLER_TAG.sub("", written) or written
    if is_dash(name):
        raise refusal(
            "the name is missing. Add it, or delete the row", "缺少姓名。请补上，或删去这一行"
        )
    mark = texts.get("filler", "")
    if key(mark) not in (*_YES, "0", "n", "不是") and not says_nothing(mark):
        unclear = Text(f'write "yes" or "no" in place of "{mark}"', f"请把“{mark}”改为“是”或“否”")
        remarks.mistake(place, cells["filler"][0], unclear)
    note, number, team = (texts.get(part, "") for part in ("note", "number", "team"))
    return RosterRow(
        name=checked_name(name),
        number=_member_number(number),
        team=None if says_nothing(team) else checked_name(team),
        filler=key(mark) in _YES or bool(_FILLER.search(f"{written} {texts.get('role')} {note}")),
        source=source,
        place=place,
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
