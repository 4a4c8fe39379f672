"""Logs and score sheets for a round, each matched to its table by the players' names."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO

from msgspec import Struct
from msgspec.structs import replace

from events.text import Text
from events.tournament import Uploaded
from events.transcript import Mistake, Transcript
from replays.tournament.naming import ways_to_name
from replays.tournament.state import Round, Tournament
from replays.views.report_types import FindingReport
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.filing import Outcome, change_for
from service.application.imports.matching import table_named
from service.application.imports.reading import SentFile
from service.application.matches import appending
from service.application.matches.appending import Change
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.hand_limits import require_room
from service.application.tournaments.appending import append
from service.application.tournaments.authorised import match_at, opened_round, visit_as_official
from service.db import files
from service.errors import ConflictError, InvalidError, NotFoundError, TooLargeError


class Filing(Struct):
    """What became of one record of a file. `reason` says why it was refused."""

    players: list[str]
    outcome: Outcome
    table: int | None = None
    match: str | None = None
    reason: str | None = None
    findings: list[FindingReport] = []
    notes: list[str] = []


class Upload(Struct):
    sha256: str
    records: list[Filing]


def upload(
    request: CommandContext, number: int, file: SentFile, table: int | None = None
) -> Upload:
    """Files the records in one transaction. If all are refused, nothing at all is stored.

    With `table`, only that table is considered, and a record with no names is taken for it.
    """
    setup = opened_round(visit_as_official(request).tournament, number).setup
    assert setup is not None
    records = reading.records(file._replace(options=replace(file.options, base=setup.base)))
    kept = Uploaded(number, sha256(file.content).hexdigest(), file.name)
    with request.installation.unit_of_work():
        tournament = visit_as_official(request).tournament
        each = opened_round(tournament, number)
        seatings = _seatings(request, tournament, each, table)
        filings = [_file(request, each, seatings, record, file.name) for record in records]
        if any(filing.outcome != "refused" for filing in filings):
            files.store(request.installation.database, BytesIO(file.content))
            append(request, kept, lambda _, t: [] if _uploaded(t.events, kept.sha256) else [kept])
    return Upload(kept.sha256, filings)


def download(request: CommandContext, digest: str) -> tuple[Uploaded, Iterator[bytes]]:
    kept = _uploaded(visit_as_official(request).tournament.events, digest)
    if kept is None:
        text = Text("No such file was uploaded here.", "本赛事没有上传过这个文件。")
        raise NotFoundError("file_not_found", text)
    return kept, files.pieces(request.installation.database, digest)


def _uploaded(events: Sequence[object], digest: str) -> Uploaded | None:
    return next((e for e in events if isinstance(e, Uploaded) and e.sha256 == digest), None)


def _seatings(
    request: CommandContext, tournament: Tournament, each: Round, table: int | None
) -> dict[int, list[list[str]]]:
    tables = range(1, len(each.matches) + 1) if table is None else [table]
    opened = {
        n: open_match(request.installation, request.caller, match_at(each, n)) for n in tables
    }
    return {n: ways_to_name(at.loaded.audit, tournament) for n, at in opened.items()}


def _file(
    request: CommandContext,
    each: Round,
    seatings: dict[int, list[list[str]]],
    record: Transcript,
    name: str | None,
) -> Filing:
    notes = [note.say(request.language) for note in record.notes]
    filing = Filing(list(record.match.players), "refused", notes=notes)

    def decide(opened: AuthorisedMatch) -> Change:
        filing.outcome, change = change_for(opened, record, seats, name, request.language)
        require_room(opened.loaded.audit, change.events)
        return change

    try:
        filing.table, seats = table_named(each, seatings, record.match.players)
        filing.match = each.matches[filing.table - 1]
        at_table = request._replace(stream=filing.match, key=None)
        filing.findings = appending.append(at_table, None, decide).findings
    except (InvalidError, TooLargeError, ConflictError) as error:
        cause = Mistake(error.text, record.source, record.place(1)).text
        filing.outcome, filing.reason = "refused", cause.say(request.language)
    return filing
