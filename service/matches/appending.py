"""The one way in which a stored match grows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection

from events.batches import to_batches
from events.play import MAX_MATCH_EVENTS, Match, PlayEvent
from events.proof.chain import Row, seal
from events.proof.signing import Receipt
from events.review import Ruling, Undo
from events.store import streams
from events.store.errors import VersionConflictError
from events.text import Text
from events.transcript import Event, Transcript
from replays.report import finding_report
from replays.report_types import FindingReport
from replays.secrecy import REFEREE, with_entries
from service import catalog
from service.asking import FirstAnswer, Request
from service.errors import ConflictError, TooLargeError
from service.installation import Installation
from service.matches import deadlines
from service.matches.dealing import DEALER, deal_on
from service.matches.loading import Loaded
from service.matches.opening import Opened, open_in
from service.summary import summarise
from service.tournaments import following

# Each lost attempt means that another server appended, so this many writers can race and all land.
ATTEMPTS = 64
# Kept free, so that a match that was filled up can still be ruled on.
ROOM_FOR_RULINGS = 1000
_CHANGES_PLAY = ("amend", "adopt_evidence", "dead_hand", "void_hand", "void_match", "end_match")


class Change(NamedTuple):
    """`events` are the caller's and `dealt` the service's. `also` joins their transaction.

    `origin` is the file's transcript, where `events` stand at its places.
    """

    events: Sequence[Event] = ()
    dealt: Sequence[PlayEvent] = ()
    also: Callable[[Connection], None] | None = None
    origin: Transcript | None = None


class Appended(msgspec.Struct):
    """`step` is that of the first event added, if any was. `findings` are the new ones."""

    version: int
    step: int | None
    findings: list[FindingReport]
    official_totals: list[int]
    provisional: bool
    receipt: Receipt


def append(request: Request, body: object, decide: Callable[[Opened], Change]) -> Appended:
    """Decides on the latest version, and again if another process got in first."""
    installation = request.installation
    first = FirstAnswer(request, body)
    with installation.news.writing(request.stream):
        for _ in range(ATTEMPTS - 1):
            try:
                return _attempt(request, first, decide)
            except VersionConflictError:
                continue
        return _attempt(request, first, decide)


def require_version(loaded: Loaded, expected: int) -> None:
    """A dispute or a penalty in between does not make a recorder's view of the play stale."""
    if expected > loaded.version or _play_changed(loaded, expected):
        raise ConflictError(
            "version_conflict",
            Text(
                f"The match is at version {loaded.version}, and its play is not as it was at "
                f"{expected}. Read it again.",
                f"本场已到版本 {loaded.version}，行牌记录与版本 {expected} 不同，请重新读取。",
            ),
            version=loaded.version,
        )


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


def _attempt(request: Request, first: FirstAnswer, decide: Callable[[Opened], Change]) -> Appended:
    installation, caller, match_id, *_ = request
    with installation.database.read() as connection:
        opened = open_in(connection, installation, caller, match_id)
        if not opened.entry.is_reached_by(caller):
            raise caller.refusal()
        if repeated := first.recall(connection, Appended):
            return repeated
    change = decide(opened)
    before = opened.loaded
    after = _grown(installation, opened, change)
    rows = after.rows[len(before.rows) :]
    answer = _answer(request, opened, after)
    summary = summarise(after.audit)

    def store(connection: Connection) -> None:
        if rows:
            streams.append(connection, catalog.STREAM_KIND, rows)
            catalog.update(connection, opened.entry, summary)
            following.match_changed(connection, installation, opened.entry, summary)
        if opened.entry.is_dealt_here and _play_changed(after, before.version):
            deadlines.restart(connection, match_id, after.audit)
        if change.also is not None:
            change.also(connection)
        first.remember(connection, answer)

    installation.database.write_shared(store)
    if rows:
        installation.matches.keep(after)
        installation.news.announce(match_id)
    return answer


def _grown(installation: Installation, opened: Opened, change: Change) -> Loaded:
    before, dealt = opened.loaded, list(change.dealt)
    if not change.events and not dealt:
        return before
    _require_room(before, change.events)
    if change.origin is not None:
        batches = to_batches(msgspec.structs.replace(change.origin, events=change.events))
        return before.read_on(seal(opened.entry.id, before.head, batches, opened.caller.author))
    audit = with_entries(before.audit, REFEREE, [*change.events, *dealt])
    if opened.entry.is_dealt_here:
        more, audit = deal_on(
            audit, before.audit.ended, lambda: following.bell_has_rung(installation, opened.entry)
        )
        dealt += more
    rows = rows_after(before.head, opened.entry.id, change.events, opened.caller.author)
    rows += rows_after(rows[-1] if rows else before.head, opened.entry.id, dealt, DEALER)
    return Loaded(rows, audit, before)


def _require_room(loaded: Loaded, events: Sequence[Event]) -> None:
    is_ruling = bool(events) and isinstance(events[0], Ruling)
    most = MAX_MATCH_EVENTS - (100 if is_ruling else ROOM_FOR_RULINGS)
    if loaded.version + len(events) > most:
        raise TooLargeError(
            "match_too_long",
            Text(f"A match takes at most {most} events.", f"一场对局最多只能记录 {most} 个事件。"),
        )


def _answer(request: Request, opened: Opened, after: Loaded) -> Appended:
    before = opened.loaded
    # Hiding tiles makes no finding, so all may have the referee's answer for a clean record.
    seen = after.seen_by(opened.viewer) if after.audit.findings else after.audit
    known = {finding.identity() for finding in opened.seen.findings} if seen.findings else set()
    new = [finding for finding in seen.findings if finding.identity() not in known]
    return Appended(
        version=after.version,
        step=before.version + 1 if after.version > before.version else None,
        findings=[finding_report(seen, finding, request.language) for finding in new],
        official_totals=seen.official_totals,
        provisional=seen.provisional,
        receipt=request.installation.key.receipt(after.head),
    )
