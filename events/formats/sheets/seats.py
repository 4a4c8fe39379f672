"""Which four columns are a table's scores, and whose they are."""

from itertools import combinations
from typing import Final

from events.formats.sheets.grid import letter
from events.formats.sheets.players import Players, is_wind
from events.formats.sheets.remarks import Remarks, refusal
from events.formats.sheets.tables import Table
from events.formats.sheets.words import key

SEAT_NAMES: Final = {"zh": ("东", "南", "西", "北"), "en": ("East", "South", "West", "North")}
_MOST_CANDIDATES: Final = 8


def score_columns(table: Table) -> list[int]:
    """In seat order; none for a sheet of results without figures."""
    layout = table.layout
    if layout.by_seat:
        return layout.scores
    columns = layout.scores
    used = [at for at in columns if any(at in row.figures for row in table.rows)]
    if not used and len(columns) != 4:
        return []
    if len(columns) != 4:
        columns = _balancing(table, used) if 4 < len(used) <= _MOST_CANDIDATES else used
    if len(columns) != 4:
        found = ", ".join(f"{letter(at)} ({layout.headings[at]})" for at in used)
        raise refusal(
            f"scores need four columns, each under a name or a seat, but figures stand in {found}. "
            "Head the four with East, South, West and North",
            f"得分应有四列，各以姓名或座位为表头，但有数字的是 {found}。"
            "请把这四列标为东、南、西、北",
        )
    by_name = {key(layout.names.get(at, "")): at for at in columns}
    in_seats = [key(table.seating.get(seat, "")) for seat in range(4)]
    return [by_name[name] for name in in_seats] if sorted(in_seats) == sorted(by_name) else columns


def _balancing(table: Table, columns: list[int]) -> list[int]:
    """The only four columns that sum to zero on most rows, or else all of them."""
    rows = [row.figures for row in table.rows]
    fours = [
        list(four)
        for four in combinations(columns, 4)
        if 2 * sum(sum(row.get(at, 0) for at in four) == 0 for row in rows) > len(rows)
    ]
    return fours[0] if len(fours) == 1 else columns


def seat_players(table: Table, scores: list[int], remarks: Remarks) -> Players:
    layout = table.layout
    headed = [layout.names.get(at, "") for at in scores] or [""] * 4
    unnamed = SEAT_NAMES["zh" if layout.chinese else "en"]
    names = [headed[seat] or table.seating.get(seat) or unnamed[seat] for seat in range(4)]
    players = Players(names, layout.first_seat)
    cells = [layout.cell(row, name) for row in table.rows for name in ("dealer", "winner")]
    if players.first_seat is None and any(players.number_in(text) is not None for text in cells):
        players.first_seat = _first_seat(table, scores, players, cells)
        if (first := players.first_seat) is not None:
            remarks.note(
                table.rows[0].number,
                f"seat {first} was taken to be {names[0]}",
                f"座位号 {first} 按{names[0]}计",
            )
    winds = any(is_wind(text) and key(text) not in map(key, names) for text in set(cells))
    if winds and scores and not layout.by_seat and not table.seating:
        remarks.note(
            layout.row,
            "the players were taken to sit East, South, West and North from left to right",
            "选手从左到右按东、南、西、北计",
        )
    return players


def _first_seat(table: Table, scores: list[int], players: Players, cells: list[str]) -> int | None:
    """0 or 1, if the numbers used and the winners' figures leave only one of the two."""
    numbers = {players.number_in(text) for text in cells}
    firsts = {0, 1} - ({1} if 0 in numbers else set()) - ({0} if 4 in numbers else set())
    shown = []
    for row in table.rows:
        gainers = [seat for seat, at in enumerate(scores) if row.figures.get(at, 0) > 0]
        number = players.number_in(table.layout.cell(row, "winner"))
        if number is not None and len(gainers) == 1:
            shown.append(number - gainers[0])
    if shown:
        firsts = {first for first in firsts if 2 * shown.count(first) > len(shown)}
    return firsts.pop() if len(firsts) == 1 else None
