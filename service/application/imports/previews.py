"""What a preview shows of a file, in the reader's language. Each `id` can be answered."""

import datetime
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from events.formats.preview import Choice, Column, Line, Preview, PreviewedMatch
from events.play import End, Hand, Result, Score, Win
from events.text import Language
from events.transcript import Mistake, Source, Transcript
from replays.views.report_types import FindingReport
from service.application.imports.filing import Outcome


class PreviewChoice(Struct):
    value: str
    label: str


class PreviewQuestion(Struct):
    id: str
    text: str
    choices: list[PreviewChoice]
    answer: str | None


class PreviewMistake(Struct):
    text: str
    line: str | None


class LeftOutCells(Struct):
    id: str | None
    sheet: str | None
    reason: str
    cells: dict[str, str]


class FilePreview(Struct):
    """`ready` says that nothing is open, and that there is something to store."""

    ready: bool
    mistakes: list[PreviewMistake]
    questions: list[PreviewQuestion]
    left_out: list[LeftOutCells]
    columns: list[Column]
    meanings: list[PreviewChoice]
    lines: list[Line]


class PreviewHand(Struct):
    """As written, by the record's own seats."""

    line: str | None
    dealer: int | None
    winner: int | None = None
    payments: Sequence[int] | None = None


class Filing(Struct):
    """What becomes of one record of a file. `reason` says why it is refused."""

    players: list[str]
    outcome: Outcome
    table: int | None = None
    match: str | None = None
    reason: str | None = None
    findings: list[FindingReport] = []
    notes: list[str] = []


class PreviewRecord(Filing, kw_only=True):
    """`written`, `date` and `round` are the file's own. `matched` are the same players here.

    `refusal` is the code of the `reason`.
    """

    id: str
    skipped: bool
    written: Sequence[str]
    matched: list[str] = []
    date: datetime.date | None
    round: int | None
    hands: list[PreviewHand]
    totals: Sequence[int] | None
    warnings: list[str] = []
    refusal: str | None = None


class RecordsPreview(FilePreview):
    records: list[PreviewRecord]


class Presenter:
    """Words one reading of a file."""

    def __init__(self, read: Preview, language: Language) -> None:
        self._read = read
        self._language = language
        self._lines = {(line.sheet, line.row): line.id for line in read.lines}

    def common(self, can_store: bool, mistakes: Sequence[Mistake] = ()) -> dict[str, Any]:
        """The fields of a `FilePreview`. `mistakes` are those found beyond the reader's."""
        read, language = self._read, self._language
        mistakes = [*read.mistakes, *mistakes]
        return {
            "ready": can_store and not mistakes and not read.questions,
            "mistakes": [
                PreviewMistake(one.text.say(language), self._line(one.source, one.place))
                for one in mistakes
            ],
            "questions": [
                PreviewQuestion(one.id, one.text.say(language), self._said(one.choices), one.answer)
                for one in (*read.settled, *read.questions)
            ],
            "left_out": [
                LeftOutCells(one.id, one.sheet, one.reason.say(language), one.cells)
                for one in read.left_out
            ],
            "columns": read.columns,
            "meanings": self._said(read.meanings),
            "lines": read.lines,
        }

    def record(self, match: PreviewedMatch) -> PreviewRecord:
        """It counts as refused until the caller finds it a place."""
        transcript = match.transcript
        listed = {one.summary for one in self._read.left_out}
        ends = (event.totals for event in transcript.events if isinstance(event, End))
        return PreviewRecord(
            list(transcript.match.players),
            "refused",
            notes=[note.say(self._language) for note in transcript.notes if note not in listed],
            id=match.id,
            skipped=match.skipped,
            written=match.written,
            date=match.date,
            round=match.round,
            hands=self._hands(transcript),
            totals=next(filter(None, ends), None),
        )

    def records(
        self, records: list[PreviewRecord], mistakes: Sequence[Mistake] = ()
    ) -> RecordsPreview:
        for record in records if self._read.mistakes or self._read.questions else ():
            record.findings = []  # they would judge figures that only stand in for unread cells
        can_store = any(not one.skipped and one.outcome != "refused" for one in records)
        return RecordsPreview(**self.common(can_store, mistakes), records=records)

    def _hands(self, transcript: Transcript) -> list[PreviewHand]:
        hands: list[PreviewHand] = []
        for step, event in enumerate(transcript.events, 1):
            if isinstance(event, Hand):
                line = self._line(transcript.source, transcript.place(step))
                hands.append(PreviewHand(line, event.dealer))
            elif hands and isinstance(event, Result | Win):
                hands[-1].winner = event.winner if isinstance(event, Result) else event.seat
            elif hands and isinstance(event, Score):
                hands[-1].payments = event.payments
        return hands

    def _line(self, source: Source | None, place: int) -> str | None:
        return self._lines.get((source.sheet, place)) if source else None

    def _said(self, choices: Sequence[Choice]) -> list[PreviewChoice]:
        return [PreviewChoice(one.value, one.label.say(self._language)) for one in choices]
