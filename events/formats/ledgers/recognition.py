"""Tells a ledger from a score sheet, where a file is given as neither."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import deepcopy
from typing import Final

from events.formats.preview import Answers, LedgerRow, Preview
from events.formats.sheets.grid import Grid
from events.formats.sheets.headings import OF_A_HAND, meaning
from events.formats.times import day_in
from events.text import Text

IS_A_LEDGER: Final = Text(
    "this is a ledger, with a row for each day or match. The director imports it on the page Old "
    'results, or with POST /api/v1/ledgers. If it is a score sheet after all, answer "file=sheet"',
    "这是一份每天或每场一行的旧账，请由赛事主管在“历史成绩”页面导入（或 POST /api/v1/ledgers）。"
    '如果它确实是记分表，请回答 "file=sheet"',
)
_HEAD_ROWS: Final = 12


def is_ledger(grids: Sequence[Grid], answers: Answers) -> bool:
    """Whether a score sheet's reading would lose or misjudge its results.

    Dated totals of four players that balance are matches too, and so are left to that reading.
    """
    if answers.get("file") in ("sheet", "ledger"):
        return answers["file"] == "ledger"
    head = [text for grid in grids for row in grid.rows[:_HEAD_ROWS] for text in row.cells.values()]
    meanings = set(map(meaning, head))
    if meanings & {*OF_A_HAND, "table"} or not (
        meanings & {"date", "time"} or any(map(day_in, head))
    ):
        return False
    from events.formats.ledgers.reader import ledger_in

    return _is_beyond_a_sheet(ledger_in(deepcopy(grids), answers))


def _is_beyond_a_sheet(read: Preview) -> bool:
    results = read.results
    if any(len(row.scores) > 4 for row in results):
        return True
    by_day = defaultdict(list)
    for row in results:
        by_day[row.date or row.place].append(row)
    if any(column.meaning == "score" and day_in(column.heading) for column in read.columns):
        return True
    everyone = {name for row in results for name in row.names}
    return len(by_day) > 1 and any(_are_no_match(rows, len(everyone)) for rows in by_day.values())


def _are_no_match(rows: list[LedgerRow], players: int) -> bool:
    """A sheet takes a day's only row for a table's totals, and several for its hands."""
    if len(rows) == 1:
        (row,) = rows
        return len(row.scores) < min(players, 4) or bool(sum(row.scores)) or row.date is None
    tables = Counter(frozenset(row.names) for row in rows)
    hands = (row for row in rows if tables[frozenset(row.names)] > 1)
    return any(sum(score > 0 for score in row.scores) > 1 for row in hands)
