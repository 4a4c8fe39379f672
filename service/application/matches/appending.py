"""The one way in which a stored match grows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from events.batches import to_batches
from events.play import MAX_MATCH_EVENTS, Match, PlayEvent
from events.proof.chain import Row, seal
from events.proof.signing import Receipt
from events.review import Ruling, Undo
from events.store import streams
from events.store.errors import VersionConflictError
from events.store.statements import Write, apply
from events.text import Text
from events.transcript import Event, Transcript
from replays.match.secrecy import REFEREE, with_entries
from replays.views.report import finding_report
from replays.views.report_types import FindingReport
from service.application.context import CommandContext, IdempotencyRecord
from service.application.installation import Installation
from service.application.matches import deadlines
from service.application.matches.authorised import AuthorisedMatch, open_as_left, open_in
from service.application.matches.dealing import DEALER, deal_on
from service.application.matches.loading import Loaded
from service.application.tournaments import closing, edition_publisher
from service.errors import ConflictError, ServiceError, TooLargeError
from service.projections import catalog
from service.projections.summary import FoldedSummary, summarise

# Each lost attempt means that another server appended, so this many writers can race and all land.
ATTEMPTS = 64
# Kept free, so that a match that was filled up can still be ruled on.
ROOM_FOR_RULINGS = 1000
_CHANGES_PLAY = (
    "amend",
    "adopt_evidence",
    "adopt_totals",
    "dead_hand",
    "void_hand",
    "void_match",
    "end_match",
)


class Change(NamedTuple):
    """`events` are the caller's and `dealt` the service's. `also` joins their transaction.

    `origin` is the file's transcript, where `events` stand at its places.
    """

    events: Sequence[Event] = ()
    dealt: Sequence[PlayEvent] = ()
    also: Sequence[Write] = ()
    origin: Transcript | None = None


class _Outcome(msgspec.Struct):
    version: int
    step: int | None
    findings: list[FindingReport]
    official_totals: list[int]
    provisional: bool


class Appended(_Outcome):
    """`step` is that of the first event added, if any was. `findings` are the new ones."""

    receipt: Receipt


Decide = Callable[[AuthorisedMatch], Change]


def append(
    request: CommandContext, body: object, decide: Decide, likely_version: int | None = None
) -> Appended:
    """Decides on the latest version, and again if another process got in first.

    If this process left the match at `likely_version`, the first try reads nothing. The store
    refuses it if that is stale or its key is taken, and no refusal rests on it.
    """
    installation, caller, match_id, *_ = request
    first = IdempotencyRecord(request, body)
    with installation.news.writing(match_id):
        opened = open_as_left(installation, caller, match_id, likely_version)
        if opened is not None and opened.entry.is_reached_by(caller):
            with suppress(ServiceError, VersionConflictError):
                change = decide(opened)
                if change.events or change.dealt or _is_latest(installation, opened):
                    return _make(request, first, opened, change)
        for _ in range(ATTEMPTS - 1):
            with suppress(VersionConflictError):
                return _attempt(request, first, decide)
        return _attempt(request, first, decide)


def require_version(loaded: Loaded, expected: int) -> None:
    """A dispute or a penalty in between does not make a recorder's view of the play stale."""
    require_known_version(loaded, expected)
    if _play_changed(loaded, expected):
        raise ConflictError(
            "version_conflict",
            Text(
                f"The match is at version {loaded.version}, and its play is not as it was at "
                f"{expected}. Read it again.",
                f"本场已到版本 {loaded.version}，行牌记录与版本 {expected} 不同，请重新读取。",
            ),
            version=loaded.version,
        )


def require_known_version(loaded: Loaded, expected: int) -> None:
    if expected > loaded.version:
        last, first = loaded.version, loaded.version + 1
        text = Text(
            f"The record here ends at step {last}, so steps {first} to {expected} are missing, as "
            "after a restore from a backup. Send them again before anything new.",
            f"服务器上的记录只到第 {last} 步，缺少第 {first} 至 {expected} 步，"
            "可能是从备份恢复过。请先补发这些记录，再录入新的。",
        )
        raise ConflictError("ahead_of_record", text, version=last, expected_version=expected)


def rows_after(head: Row | None, stream: str, events: Sequence[Event], author: str) -> list[Row]:
    return seal(stream, head, to_batches(Transcript(events)), author) if events else []


def _play_changed(loaded: Loaded, since: int) -> bool:
    rulings = loaded.audit.rulings
    for step, event in enumerate(loaded.events[since:], since + 1):
        if isinstance(event, Match | PlayEvent | Undo):
            return True
        # A revocation changes play if what it revokes did.
        while isinstance(event, Ruling) and step not in rulings.invalid:
            if event.kind in _CHANGES_PLAY:
                return True
            if event.ruling is None:
                break
            step, event = event.ruling, rulings.written[event.ruling]
    return False


def _is_latest(installation: Installation, opened: AuthorisedMatch) -> bool:
    with installation.database.read() as connection:
        return streams.version(connection, opened.entry.id) == opened.loaded.version


def _attempt(request: CommandContext, first: IdempotencyRecord, decide: Decide) -> Appended:
    installation, caller, match_id, *_ = request
    with installation.database.read() as connection:
        opened = open_in(connection, installation, caller, match_id)
        if not opened.entry.is_reached_by(caller):
            raise caller.refusal()
        if repeated := first.recall(connection, _Outcome):
            loaded = installation.matches.load(connection, match_id, repeated.version)
            return _with_receipt(installation, repeated, loaded.row_of_step[repeated.version - 1])
    return _make(request, first, opened, decide(opened))


def _make(
    request: CommandContext, first: IdempotencyRecord, opened: AuthorisedMatch, change: Change
) -> Appended:
    installation, entry, before = request.installation, opened.entry, opened.loaded
    after = _grown(installation, opened, change)
    outcome = _outcome(request, opened, after)
    writes = streams.appending(catalog.STREAM_KIND, after.rows[len(before.rows) :])
    if entry.is_dealt_here and _play_changed(after, before.version):
        writes += deadlines.restarting(entry.id, after.audit)
    writes += [*change.also, *first.remembering(outcome)]
    if after is not before:
        summary = summarise(after.audit)
        _store_listed(installation, writes, entry, summary)
        after.entry = entry.after(summary)
        installation.matches.keep(after)
        installation.news.announce(entry.id)
    elif writes:
        installation.database.commit(writes)
    return _with_receipt(installation, outcome, after.head)


def _store_listed(
    installation: Installation,
    writes: list[Write],
    entry: catalog.MatchSummary,
    summary: FoldedSummary,
) -> None:
    advance = catalog.advancing(entry, summary)
    if advance is not None and not edition_publisher.is_concerned(entry, summary):
        installation.database.commit([*writes, advance])
        return
    with installation.database.write() as connection:
        apply(connection, writes)
        catalog.update(connection, entry, summary)
        edition_publisher.match_changed(connection, installation, entry, summary)


def _grown(installation: Installation, opened: AuthorisedMatch, change: Change) -> Loaded:
    before, dealt = opened.loaded, list[Event](change.dealt)
    if not change.events and not dealt:
        return before
    _require_room(before, change.events)
    if change.origin is not None:
        batches = to_batches(msgspec.structs.replace(change.origin, events=change.events))
        return before.read_on(seal(opened.entry.id, before.head, batches, opened.caller.author))
    audit = with_entries(before.audit, REFEREE, [*change.events, *dealt])
    if opened.entry.is_dealt_here:
        more, audit = deal_on(audit, before.audit.ended, lambda: _time_is_up(installation, opened))
        dealt += more
    if late := closing.late_mark(installation, opened, [*change.events, *dealt]):
        dealt += late
        audit = with_entries(audit, REFEREE, late)
    rows = rows_after(before.head, opened.entry.id, change.events, opened.caller.author)
    rows += rows_after(rows[-1] if rows else before.head, opened.entry.id, dealt, DEALER)
    return Loaded(rows, audit, before)


def _time_is_up(installation: Installation, opened: AuthorisedMatch) -> bool:
    entry = opened.entry
    return edition_publisher.bell_has_rung(installation, entry) or closing.is_closed(
        installation, entry
    )


def _require_room(loaded: Loaded, events: Sequence[Event]) -> None:
    is_ruling = bool(events) and isinstance(events[0], Ruling)
    most = MAX_MATCH_EVENTS - (100 if is_ruling else ROOM_FOR_RULINGS)
    if loaded.version + len(events) > most:
        raise TooLargeError(
            "match_too_long",
            Text(f"A match takes at most {most} events.", f"一场对局最多只能记录 {most} 个事件。"),
        )


def _outcome(request: CommandContext, opened: AuthorisedMatch, after: Loaded) -> _Outcome:
    before = opened.loaded
    # Hiding tiles makes no finding, so all may have the referee's answer for a clean record.
    seen = after.seen_by(opened.viewer) if after.audit.findings else after.audit
    known = {finding.identity() for finding in opened.seen.findings} if seen.findings else set()
    new = [finding for finding in seen.findings if finding.identity() not in known]
    return _Outcome(
        version=after.version,
        step=before.version + 1 if after.version > before.version else None,
        findings=[finding_report(seen, finding, request.language) for finding in new],
        official_totals=seen.official_totals,
        provisional=seen.provisional,
    )


def _with_receipt(installation: Installation, outcome: _Outcome, row: Row) -> Appended:
    """Ed25519 signs alike each time, so a repeat's receipt need not be stored."""
    return Appended(**asdict(outcome), receipt=installation.key.receipt(row))
