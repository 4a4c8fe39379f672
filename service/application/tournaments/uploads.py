"""Logs and score sheets for a round, each matched to its table by the players' names."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from msgspec import Struct

from events.formats.reading import ReadOptions, read_matches
from events.text import Text
from events.tournament import Uploaded
from events.transcript import Mistake, Transcript
from events.typed_tiles import Convention
from replays.tournament.state import Round
from replays.views.report_types import FindingReport
from service.application.context import CommandContext
from service.application.matches import appending
from service.application.matches.appending import Change
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.hand_limits import require_room
from service.application.matches.naming import ways_to_name
from service.application.tournaments.appending import append
from service.application.tournaments.authorised import match_at, opened_round, visit_as_official
from service.application.tournaments.filing import Outcome, change_for
from service.application.tournaments.matching import table_named
from service.db import files
from service.errors import InvalidError, NotFoundError, TooLargeError

MAX_RECORDS = 500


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
    request: CommandContext,
    number: int,
    content: bytes,
    name: str | None,
    convention: Convention,
    table: int | None = None,
) -> Upload:
    """With `table`, only that table is considered, and a record with no names is taken for it."""
    found = visit_as_official(request)
    each = opened_round(found.tournament, number)
    assert each.setup is not None
    tables = range(1, len(each.matches) + 1) if table is None else [table]
    matches = {
        n: open_match(request.installation, request.caller, match_at(each, n)) for n in tables
    }
    seatings = {n: ways_to_name(at.loaded.audit, found.tournament) for n, at in matches.items()}
    digest = files.store(request.installation.database, BytesIO(content)).digest
    kept = Uploaded(number, digest, name)
    append(request, kept, lambda _, t: [] if _uploaded(t.events, digest) else [kept])
    records = []
    for record in read_matches(BytesIO(content), ReadOptions(each.setup.base, convention)):
        records.append(record)
        if len(records) > MAX_RECORDS:
            text = Text(
                f"A round's file holds at most {MAX_RECORDS} records.",
                f"一轮的文件最多包含 {MAX_RECORDS} 份记录。",
            )
            raise TooLargeError("too_many_records", text)
    return Upload(digest, [_file(request, each, seatings, r, name) for r in records])


def download(request: CommandContext, digest: str) -> tuple[Uploaded, Iterator[bytes]]:
    kept = _uploaded(visit_as_official(request).tournament.events, digest)
    if kept is None:
        text = Text("No such file was uploaded here.", "本赛事没有上传过这个文件。")
        raise NotFoundError("file_not_found", text)
    return kept, files.pieces(request.installation.database, digest)


def _uploaded(events: Sequence[object], digest: str) -> Uploaded | None:
    return next((e for e in events if isinstance(e, Uploaded) and e.sha256 == digest), None)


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
    except (InvalidError, TooLargeError) as error:
        cause = Mistake(error.text, record.source, record.place(1)).text
        filing.outcome, filing.reason = "refused", cause.say(request.language)
    return filing
