"""Logs and score sheets for a round, each matched to its table by the players' names."""

from collections.abc import Callable, Iterator, Sequence
from io import BytesIO

from msgspec import Struct
from msgspec.structs import replace

from events.formats.preview import READ, Preview, PreviewedMatch
from events.text import Text
from events.tournament import Uploaded
from events.transcript import Mistake
from replays.tournament.naming import ways_to_name
from replays.views.report_types import FindingReport
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.filing import change_for
from service.application.imports.matching import discrepancies, require_round, table_named
from service.application.imports.previews import Filing, Presenter, PreviewRecord, RecordsPreview
from service.application.imports.reading import SentFile
from service.application.matches import appending
from service.application.matches.appending import Change
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.hand_limits import require_room
from service.application.tournaments.appending import append
from service.application.tournaments.authorised import match_at, opened_round, visit_as_official
from service.db import files
from service.errors import InvalidError, NotFoundError, TooLargeError

_CLOSED = Text(
    "This round has closed. The record still counts, and changes the published standings.",
    "本轮已经结束。这份记录仍会计入，已公布的排名将随之变动。",
)


class Upload(Struct):
    sha256: str
    records: list[Filing]


def preview(
    request: CommandContext, number: int, file: SentFile, table: int | None = None
) -> RecordsPreview:
    """With `table`, only that table is considered, and a record with no names is taken for it."""
    read = _read(request, number, file)
    tables, presenter = _Tables(request, number, table, file), Presenter(read, request.language)
    records = [presenter.record(match) for match in read.matches]
    for match, record in zip(read.matches, records, strict=True):
        if not match.skipped:
            tables.file(match, record, tables.rehearse)
        if record.outcome == "recorded" and tables.are_closed:
            record.warnings.append(_CLOSED.say(request.language))
    return presenter.records(records)


def upload(
    request: CommandContext, number: int, file: SentFile, table: int | None = None
) -> Upload:
    """Stores what `preview` shows, in one transaction. If all is refused, nothing is stored."""
    read = _read(request, number, file).confirmed()
    # With no cells listed as left out, the first record's notes tell of them.
    presenter = Presenter(Preview(), request.language)
    records = [presenter.record(match) for match in read.matches]
    kept = Uploaded(number, file.digest, file.name)
    with request.installation.unit_of_work():
        tables = _Tables(request, number, table, file)
        for match, record in zip(read.matches, records, strict=True):
            tables.file(match, record, tables.store)
        if any(record.outcome != "refused" for record in records):
            files.store(request.installation.database, BytesIO(file.content))
            append(request, kept, lambda _, t: [] if _uploaded(t.events, kept.sha256) else [kept])
    filings = [
        Filing(r.players, r.outcome, r.table, r.match, r.reason, r.findings, r.warnings + r.notes)
        for r in records
    ]
    return Upload(kept.sha256, filings)


def download(request: CommandContext, digest: str) -> tuple[Uploaded, Iterator[bytes]]:
    kept = _uploaded(visit_as_official(request).tournament.events, digest)
    if kept is None:
        text = Text("No such file was uploaded here.", "本赛事没有上传过这个文件。")
        raise NotFoundError("file_not_found", text)
    return kept, files.pieces(request.installation.database, digest)


def _uploaded(events: Sequence[object], digest: str) -> Uploaded | None:
    return next((e for e in events if isinstance(e, Uploaded) and e.sha256 == digest), None)


def _read(request: CommandContext, number: int, file: SentFile) -> Preview:
    setup = opened_round(visit_as_official(request).tournament, number).setup
    assert setup is not None
    return reading.records(file._replace(options=replace(file.options, base=setup.base)))


class _Tables:
    """A round's tables, as the records filed so far have left them."""

    def __init__(
        self, request: CommandContext, number: int, only: int | None, file: SentFile
    ) -> None:
        self._request, self._file = request, file
        self._tournament = visit_as_official(request).tournament
        self._round = opened_round(self._tournament, number)
        self.are_closed = self._round.closed is not None
        tables = range(1, len(self._round.matches) + 1) if only is None else [only]
        self._opened = {table: self._open(table) for table in tables}
        self._seatings = {
            table: ways_to_name(opened.loaded.audit, self._tournament)
            for table, opened in self._opened.items()
        }

    def file(
        self,
        match: PreviewedMatch,
        record: PreviewRecord,
        apply: Callable[[int, Change], list[FindingReport]],
    ) -> None:
        """Fills in what becomes of the record."""
        transcript, language = match.transcript, self._request.language
        try:
            if self._file.answers.get(match.id) != READ:
                require_round(self._round, match.round)
            table, seats = table_named(
                self._tournament, self._round, self._seatings, record.players
            )
            opened = self._opened[table]
            record.table, record.match = table, opened.entry.id
            record.matched = [self._seatings[table][0][seat] for seat in seats]
            record.warnings = [each.say(language) for each in discrepancies(match, opened)]
            outcome, change = change_for(opened, transcript, seats, self._file.name, language)
            require_room(opened.loaded.audit, change.events)
            record.findings, record.outcome = apply(table, change), outcome
        except (InvalidError, TooLargeError) as error:
            cause = Mistake(error.text, transcript.source, transcript.place(1))
            record.reason, record.refusal = cause.text.say(language), error.code

    def rehearse(self, table: int, change: Change) -> list[FindingReport]:
        self._opened[table], findings = appending.rehearse(
            self._request, self._opened[table], change
        )
        return findings

    def store(self, table: int, change: Change) -> list[FindingReport]:
        """Call in the unit of work in which the tables were opened."""
        at_table = self._request._replace(stream=self._opened[table].entry.id, key=None)
        findings = appending.append(at_table, None, lambda _: change).findings
        self._opened[table] = self._open(table)
        return findings

    def _open(self, table: int) -> AuthorisedMatch:
        installation, caller, *_ = self._request
        return open_match(installation, caller, match_at(self._round, table))
