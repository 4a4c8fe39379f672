"""A workbook or a CSV file as a ledger's results."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO, Final

from events.formats.ledgers.blocks import Block, Captions, Draft
from events.formats.ledgers.columns import (
    dated_columns,
    is_header,
    read_columns,
    with_second_line,
)
from events.formats.ledgers.dates import read_dates, readings
from events.formats.ledgers.words import MEANINGS
from events.formats.preview import SKIP, Answers, LedgerRow, Preview
from events.formats.sheets.account import Account
from events.formats.sheets.grid import Grid, Row, read_grids
from events.text import Text
from events.transcript import Mistake, Source, UnreadableError

MAX_RESULTS: Final = 25_000

_NO_LEDGER: Final = Text(
    "no dated result was found. A ledger's header has the date and then the members' names, or "
    "the date and then name, score, name, score and so on",
    "没有找到带日期的成绩。旧账的表头应为：日期和各位会员的姓名；或日期、姓名、得分、姓名、得分……",
)
_TOO_MANY: Final = Text(
    f"a ledger may hold at most {MAX_RESULTS:,} results. Split the file",
    f"一份旧账最多 {MAX_RESULTS:,} 条成绩，请把文件拆开",
)
_NO_HEADER: Final = Text(
    "these dated scores have no header above them. Add a row with: date, and the members' names",
    "这些带日期的得分上方没有表头。请加一行：日期和各位会员的姓名",
)


def preview_ledger(stream: BinaryIO, answers: Answers) -> Preview:
    try:
        return ledger_in(read_grids(stream), answers)
    except UnreadableError as error:
        return Preview(mistakes=list(error.mistakes))


def ledger_in(grids: Sequence[Grid], answers: Answers) -> Preview:
    account, results = Account(answers), list[LedgerRow]()
    for grid in grids:
        drafts = list(_drafts(account.open(grid), account))
        if len(results) + len(drafts) > MAX_RESULTS:
            raise UnreadableError(Mistake(_TOO_MANY))
        dates = read_dates([draft.date for draft in drafts], account)
        for draft, date in zip(drafts, dates, strict=True):
            number = draft.row.number
            with account.cell(number, None):
                written = tuple(name for name, _ in draft.scores)
                result = LedgerRow(
                    id=draft.id,
                    date=date,
                    written=written,
                    names=tuple(account.name(name, number) for name in written),
                    scores=tuple(score for _, score in draft.scores),
                    source=Source("row", grid.name),
                    place=number,
                    skipped=answers.get(draft.id) == SKIP,
                )
                results += [result] if written else []
    return account.preview(
        MEANINGS, None if results else _NO_LEDGER, results=results, notes=account.notes
    )


def _drafts(rows: list[Row], account: Account) -> Iterator[Draft]:
    captions = Captions(account.sheet)
    starts = list(_headers(rows, captions.date is not None, account))
    for row in rows[: starts[0] if starts else None]:
        if len(row.figures) > 1 and any(map(readings, row.cells.values())):
            account.mistake(row.number, None, _NO_HEADER)
            break
        if len(row.figures) < 2:
            captions.take(row)
    for start, stop in zip(starts, [*starts[1:], len(rows)], strict=False):
        header, body = rows[start], rows[start + 1 : stop]
        account.use(header, *header.cells)
        cells = header.cells
        if body and (joined := with_second_line(header, body[0])):
            account.use(body[0], *body[0].cells)
            cells, body = joined, body[1:]
        with account.cell(header.number, None):
            columns = read_columns(header, cells, body, account)
            for at, name in columns.named.items():
                if not any(at in row.cells for row in body):
                    header.leave(Text("no score stands below", "下方没有得分"), [at])
                    continue
                account.name(name, header.number)
            yield from Block(columns, captions, account).read(body)
            continue
        account.list_columns(header.number, cells, {})  # so that the refusal can be answered


def _headers(rows: list[Row], is_dated: bool, account: Account) -> Iterator[int]:
    last = None
    for at, row in enumerate(rows):
        if last == at - 1 and with_second_line(rows[at - 1], row):
            continue
        if dated_columns(row) or is_header(row, rows[at + 1 : at + 2], is_dated, account):
            yield (last := at)
        elif last is None and not row.figures:
            caption = Captions(" ".join(row.cells.values()))
            is_dated = (
                is_dated or caption.date is not None or any(map(readings, row.cells.values()))
            )
