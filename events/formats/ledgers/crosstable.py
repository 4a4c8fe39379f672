"""A finished tournament's sheet with a row for each player, and a table and a score each round."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import BinaryIO, Final, NamedTuple

from events.formats.ledgers.words import has_total_label, is_absence, is_bye
from events.formats.options import ReadOptions
from events.formats.preview import SKIP, Bye, Preview, PreviewedMatch
from events.formats.sheets.account import Account
from events.formats.sheets.cells import read_points
from events.formats.sheets.grid import Row, read_grids
from events.formats.sheets.headings import meaning, seated
from events.formats.sheets.words import key, ordinal
from events.formats.times import day_in
from events.play import End, Match, four
from events.review import Ruling
from events.text import Text
from events.transcript import Event, Source, Transcript, UnreadableError

_OF_A_ROUND: Final = re.compile(r"(?:第?([0-9一二三四五六七八九十]+)[轮场]|r(?:ound)?([0-9]+))(.*)")
_OF_A_FINAL: Final = re.compile(r"(复赛|半决赛|semi-?final)(.*)|(总?决赛|final)(.*)")
# Stand-in numbers, which put these rounds after all others.
_SEMI_FINAL, _FINAL = 1_000_001, 1_000_002
_NAMED_ROUNDS: Final = {
    _SEMI_FINAL: Text("the semi-final", "半决赛"),
    _FINAL: Text("the final", "决赛"),
}
_HEAD_ROWS: Final = 12
_NOT_READ: Final = Text("neither a name, a table nor a score", "不是姓名、桌号或得分")
_NO_TABLE: Final = Text("no table is filled in", "没有填写任何一桌")


class _Header(NamedTuple):
    """`rounds` has each round's columns by meaning. The players start at `rows[start]`."""

    start: int
    player: int
    rounds: dict[int, dict[str | None, int]]


class _Seat(NamedTuple):
    row: Row
    name: str
    score: int
    wind: int | None


def preview_crosstable(stream: BinaryIO, options: ReadOptions) -> Preview | None:
    """None for a file of any other kind."""
    try:
        grids = read_grids(stream)
    except UnreadableError:
        return None
    if not any(_header(grid.rows) for grid in grids if not grid.hidden):
        return None
    account, matches = Account(options.answers), list[PreviewedMatch]()
    byes = list[Bye]()
    for grid in grids:
        rows = account.open(grid)
        if (header := _header(rows)) is None:
            continue
        above = [text for row in rows[: header.start] for text in row.cells.values()]
        day = next(filter(None, map(day_in, [*above, grid.name or ""])), None)
        for row in rows[: header.start]:
            account.use(row, *row.cells)
        resting = defaultdict[int, list[str]](list)
        tables = _tables(rows[header.start :], header, account, resting)
        for (number, table), seats in sorted(tables.items()):
            with account.cell(seats[0].row.number, None):
                id = f"match:{len(matches) + 1}"
                matches += _match(id, number, table, seats, day, account)
                byes += [Bye(name, id) for name in resting.pop(number, ())]
    return account.preview({}, None if matches else _NO_TABLE, matches=matches, byes=byes)


def _header(rows: list[Row]) -> _Header | None:
    """A round's name may stand in each of its headings, or in the row above them."""
    for at, row in enumerate(rows[:_HEAD_ROWS]):
        upper = rows[at - 1].cells if at else {}
        rounds, number = defaultdict[int, dict[str | None, int]](dict), None
        for column in sorted({*upper, *row.cells}):
            heading = key(row.cells.get(column, ""))
            if column in upper:
                number = _round_in(key(upper[column]))[0]
            own, rest = _round_in(heading)
            if (of := own or number) and rest:
                rounds[of].setdefault(meaning(rest.strip("()-:")), column)
            elif own in _NAMED_ROUNDS and heading:
                rounds[own].setdefault("score", column)
        players = [n for n, text in (upper | row.cells).items() if meaning(text) == "player"]
        scored = {n: of for n, of in rounds.items() if of.keys() & {"score", "total"}}
        if len(players) == 1 and len(scored) > 1 and any("table" in of for of in scored.values()):
            return _Header(at + 1, players[0], scored)
    return None


def _round_in(heading: str) -> tuple[int | None, str]:
    if named := _OF_A_FINAL.fullmatch(heading):
        return (_SEMI_FINAL, named[2]) if named[1] else (_FINAL, named[4])
    found = _OF_A_ROUND.fullmatch(heading)
    return (ordinal(found[1] or found[2]), found[3]) if found else (None, heading)


def _worded(number: int) -> Text:
    return _NAMED_ROUNDS.get(number) or Text(f"round {number}", f"第 {number} 轮")


def _tables(
    rows: list[Row], header: _Header, account: Account, byes: dict[int, list[str]]
) -> dict[tuple[int, str], list[_Seat]]:
    """Adds to each round's `byes`. A final needs no column for its one table."""
    tables = defaultdict(list)
    for row in rows:
        name = row.cells.get(header.player, "")
        for number, columns in header.rounds.items() if not has_total_label(row) else ():
            at_table, at_seat = columns.get("table", -1), columns.get("seat", -1)
            at_score = columns.get("score", columns.get("total", -1))
            table, score = row.cells.get(at_table, ""), row.cells.get(at_score, "")
            if name and (is_bye(table) or is_bye(score)):
                account.use(row, header.player, at_table if is_bye(table) else at_score)
                byes[number].append(name)
                continue
            if number == _FINAL and at_table < 0 and at_score in row.numeric:
                table = "1"
            is_out = number in _NAMED_ROUNDS and at_score not in row.numeric
            if (is_absence(table) and not row.figures.get(at_score)) or (
                is_out and not ordinal(table)
            ):
                continue
            account.use(row, header.player, at_table, at_seat)
            if not name or is_absence(table) or is_absence(score):
                cause = Text(
                    f"{_worded(number).en} needs a name, a table and a score",
                    f"{_worded(number).zh}缺少姓名、桌号或得分",
                )
                account.mistake(row.number, at_score, cause)
                continue
            points, wind = (
                read_points(row, at_score, account),
                seated(row.cells.get(at_seat, "")).wind,
            )
            tables[number, str(ordinal(table) or key(table))].append(_Seat(row, name, points, wind))
        row.leave(_NOT_READ, row.cells.keys() - row.used)
    return tables


def _match(
    id: str, number: int, table: str, seats: list[_Seat], day: date | None, account: Account
) -> Iterator[PreviewedMatch]:
    place = seats[0].row.number
    if len(seats) not in (3, 4):
        cause = Text(
            f"in {_worded(number).en}, table {table} has {len(seats)} players",
            f"{_worded(number).zh}第 {table} 桌有 {len(seats)} 名选手",
        )
        account.mistake(seats[-1].row.number, None, cause)
        return
    seats = sorted(seats, key=lambda seat: seat.wind or 0)
    names = [account.name(seat.name, seat.row.number) for seat in seats]
    title = _worded(number).zh if number in _NAMED_ROUNDS else None
    events: list[Event] = [Match(four([*names, ""][:4]), date=day, title=title)]
    events += [Ruling("empty_seat", "空位 empty seat", hand=1, seat=3)] * (len(seats) == 3)
    events.append(End(totals=four([*(seat.score for seat in seats), 0][:4])))
    yield PreviewedMatch(
        id=id,
        transcript=Transcript(events, Source("row", account.sheet), [place] * len(events)),
        date=day,
        round=number,
        table=table,
        skipped=account.answers.get(id) == SKIP,
        written=tuple(seat.name for seat in seats),
    )
