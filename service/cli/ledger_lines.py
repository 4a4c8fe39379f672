"""What `caishen verify` says of a ledger: each result, and by how much it fails to balance."""

import datetime
from collections.abc import Iterator
from typing import BinaryIO, Literal

from msgspec import Struct

from events.formats.preview import Answers
from events.text import Language, Text


class LedgerReport(Struct, kw_only=True):
    """Named like a match's report. `imbalance` is the sum of the totals, which count even so."""

    kind: Literal["ledger"] = "ledger"
    verdict: Literal["clean"] = "clean"
    date: datetime.date | None
    players: list[str]
    totals: list[int]
    official_totals: list[int]
    imbalance: int
    notes: list[str]
    file: str


def ledger_reports(
    stream: BinaryIO, name: str, answers: Answers, language: Language
) -> Iterator[LedgerReport]:
    from events.formats.ledgers.reader import preview_ledger

    read = preview_ledger(stream, answers).confirmed()
    notes = [*read.notes, *(group.summary for group in read.left_out)]
    for row in read.results:
        notes += [row.imbalance_note] if row.imbalance_note else []
        yield LedgerReport(
            date=row.date,
            players=list(row.names),
            totals=list(row.scores),
            official_totals=list(row.scores),
            imbalance=sum(row.scores),
            notes=[note.say(language) for note in notes],
            file=name,
        )
        notes = []


def ledger_lines(report: LedgerReport, language: Language) -> list[str]:
    scores = zip(report.players, report.totals, strict=True)
    totals = [f"{name} {total:+}" if total else f"{name} 0" for name, total in scores]
    line = Text(
        f"{report.file}: {report.date} · ledger, totals only · {', '.join(totals)}",
        f"{report.file}：{report.date} · 旧账，只有总分 · {'，'.join(totals)}",
    )
    return [line.say(language), *(f"  {note}" for note in report.notes)]
