"""Finds a record's table by its players' names, or says why they fit no one table."""

from collections.abc import Iterator, Sequence

from events.formats.preview import PreviewedMatch
from events.text import Text
from replays.match.reseating import SAME_SEATS, name_key
from replays.tournament.naming import is_nameless, seats_named
from replays.tournament.state import Round, Tournament
from service.application.matches.authorised import AuthorisedMatch
from service.errors import InvalidError


def require_round(each: Round, headed: int | None) -> None:
    """The same four may meet twice, so their names cannot overrule the round that a file gives."""
    if headed not in (None, each.number):
        text = Text(
            f"this record is headed round {headed}, and this is round {each.number}. Upload it "
            "there, or tick it in the preview if the heading is wrong",
            f"这份记录写的是第 {headed} 轮，而这里是第 {each.number} 轮。"
            "请到那一轮上传；如果是表头写错，请在预览中勾选",
        )
        raise InvalidError("headed_for_other_round", text)


def table_named(
    tournament: Tournament, each: Round, seatings: dict[int, list[list[str]]], names: Sequence[str]
) -> tuple[int, list[int]]:
    """The table, and its seat for each of the names."""
    fitting = {
        table: seats for table, ways in seatings.items() if (seats := seats_named(names, ways))
    }
    if len(fitting) == 1:
        return fitting.popitem()
    if len(seatings) == 1 and is_nameless(names):
        return next(iter(seatings)), SAME_SEATS
    if not fitting and (elsewhere := _in_other_round(tournament, each, names)):
        raise InvalidError("seated_in_other_round", elsewhere)
    raise InvalidError("no_table_fits", _misfit(each.number, seatings, names, list(fitting)))


def discrepancies(read: PreviewedMatch, opened: AuthorisedMatch) -> Iterator[Text]:
    """Where a file's round, table or date is not that of the match that its players fit."""
    number, table = (opened.place[0].number, opened.place[1]) if opened.place else (None, None)
    if number and read.round not in (None, number):
        yield Text(
            f"The file is headed round {read.round}, and this match is in round {number}.",
            f"文件写的是第 {read.round} 轮，而本场在第 {number} 轮。",
        )
    if table and read.table and read.table.isdecimal() and read.table != str(table):
        yield Text(
            f"The file says table {read.table}, but these players sit at table {table}.",
            f"文件写的是第 {read.table} 桌，但这几位选手坐在第 {table} 桌。",
        )
    if read.date not in (None, opened.entry.date):
        yield Text(
            f"The file is dated {read.date}, and this match {opened.entry.date}.",
            f"文件的日期是 {read.date}，本场的日期是 {opened.entry.date}。",
        )


def _in_other_round(tournament: Tournament, each: Round, names: Sequence[str]) -> Text | None:
    keys = sorted(name_key(name) for name in names if name)
    entered = {player: name_key(entry.name) for player, entry in tournament.players.items()}
    planned = [other for other in tournament.rounds.values() if not other.matches]
    for other in [*reversed(tournament.opened), *planned]:
        for table, players in enumerate(other.seating.tables, 1):
            if other is not each and sorted(entered.get(player, "") for player in players) == keys:
                verb = "met" if other.matches else "are to meet"
                return Text(
                    f"these players {verb} in round {other.number}, at table {table}, and not in "
                    f"round {each.number}. Upload it there",
                    f"这几位选手在第 {other.number} 轮第 {table} 桌，不是第 {each.number} 轮。"
                    "请到那一轮上传",
                )
    return None


def _misfit(
    number: int, seatings: dict[int, list[list[str]]], names: Sequence[str], fitting: list[int]
) -> Text:
    """`seatings` has, for each table, the ways of naming its four players."""
    if fitting:
        tables = [str(table) for table in fitting]
        return Text(
            f"these names fit tables {', '.join(tables)} alike. Upload it for one table",
            f"这些姓名同时符合第 {'、'.join(tables)} 桌。请指定桌号后上传",
        )
    keys = {name_key(name) for name in names}
    shared, table, nearest = max(
        (len(keys & set(map(name_key, way))), -table, way)
        for table, ways in seatings.items()
        for way in ways
    )
    strangers = [name for name in names if name_key(name) not in map(name_key, nearest)]
    lacking = [name for name in nearest if name_key(name) not in keys]
    if shared < 2:
        return Text(
            f"no table of round {number} has {', '.join(names)}. Check the round, and write the "
            "players' names as the roster has them",
            f"第 {number} 轮没有{'、'.join(names)}这一桌。请核对轮次，并按名单填写选手姓名",
        )
    if not strangers:
        return Text(
            f"a name is written twice. Table {-table} has {', '.join(seatings[-table][0])}",
            f"第 {-table} 桌有重复的姓名。请写作{'、'.join(seatings[-table][0])}",
        )
    return Text(
        f"the nearest is table {-table}, but it has {', '.join(lacking)} where the record has "
        f"{', '.join(strangers)}. Correct the name, or enter the substitution first",
        f"最接近的是第 {-table} 桌，但该桌是{'、'.join(lacking)}，"
        f"记录里却是{'、'.join(strangers)}。请更正姓名，或先登记替补",
    )
