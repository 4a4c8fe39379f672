"""Runs a command on a match: authorises it, decides it, and appends the events."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict

from events.batches import to_batches
from events.play import MAX_MATCH_EVENTS, Match, PlayEvent
from events.proof.chain import Row, seal
from events.proof.signing import Receipt
from events.review import Ruling, Undo
from events.text import Text
from events.transcript import Event, Transcript
from replays.match.empty_seats import emptied
from replays.match.sanctions import acts_on_a_hand
from replays.match.secrecy import REFEREE, with_entries
from replays.views.report import finding_report
from replays.views.report_types import FindingReport
from service.application import idempotency
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches import bell, closing, deadlines
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.dealing import DEALER, deal_on
from service.application.matches.round_seats import require_one_seat_each
from service.auth import policy
from service.errors import ConflictError, TooLargeError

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
    """`events` are the caller's and `dealt` the service's.

    `origin` is the file's transcript, where `events` stand at its places.
    """

    events: Sequence[Event] = ()
    dealt: Sequence[PlayEvent] = ()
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


def append(request: CommandContext, body: object, decide: Decide) -> Appended:
    """`body` is what an Idempotency-Key must come back with. `decide` holds up all other writes."""
    installation = request.installation
    with installation.unit_of_work() as work:
        opened = open_match(installation, request.caller, request.stream)
        opened.require(policy.joins_match)
        if first := idempotency.recall(work.session, request, body, _Outcome):
            return _with_receipt(installation, first, opened.loaded.row_of_step[first.version - 1])
        before, after = opened.loaded, _grown(opened, decide(opened))
        require_one_seat_each(work.session, opened, after)
        work.save(before, after)
        seats_differ = before.audit.fold.lacks_a_player() != after.audit.fold.lacks_a_player()
        if opened.entry.is_dealt_here and (seats_differ or _play_changed(after, before.version)):
            deadlines.restart(work.session, after)
        outcome = _outcome(request, opened, after)
        idempotency.remember(work.session, request, body, outcome)
    return _with_receipt(installation, outcome, after.head)


def rehearse(
    request: CommandContext, opened: AuthorisedMatch, change: Change
) -> tuple[AuthorisedMatch, list[FindingReport]]:
    """The match as a change would leave it, and the new findings. Nothing is stored."""
    after = _grown(opened, change)
    return dataclasses.replace(opened, loaded=after), _outcome(request, opened, after).findings


def require_version(loaded: LoadedMatch, expected: int) -> None:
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


def require_known_version(loaded: LoadedMatch, expected: int) -> None:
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


def _play_changed(loaded: LoadedMatch, since: int) -> bool:
    rulings = loaded.audit.rulings
    for step, event in enumerate(loaded.events[since:], since + 1):
        if isinstance(event, Match | PlayEvent | Undo):
            return True
        # A revocation changes play if what it revokes did.
        while isinstance(event, Ruling) and step not in rulings.invalid:
            if event.kind in _CHANGES_PLAY or emptied(event) or acts_on_a_hand(event):
                return True
            if event.ruling is None:
                break
            step, event = event.ruling, rulings.written[event.ruling]
    return False


def _grown(opened: AuthorisedMatch, change: Change) -> LoadedMatch:
    before, dealt = opened.loaded, list[Event](change.dealt)
    if not change.events and not dealt:
        return before
    _require_room(before, change.events)
    if change.origin is not None:
        batches = to_batches(msgspec.structs.replace(change.origin, events=change.events))
        return before.extended(before.sealed(batches, opened.caller.author))
    audit = with_entries(before.audit, REFEREE, [*change.events, *dealt])
    if opened.entry.is_dealt_here:
        more, audit = deal_on(audit, before.audit.ended, lambda: _time_is_up(opened))
        dealt += more
    if late := closing.late_mark(opened, [*change.events, *dealt]):
        dealt += late
        audit = with_entries(audit, REFEREE, late)
    rows = [*before.rows]
    rows += rows_after(rows[-1], before.stream, change.events, opened.caller.author)
    rows += rows_after(rows[-1], before.stream, dealt, DEALER)
    return LoadedMatch(rows, audit)


def _time_is_up(opened: AuthorisedMatch) -> bool:
    return bell.has_rung(opened) or closing.is_closed(opened)


def _require_room(loaded: LoadedMatch, events: Sequence[Event]) -> None:
    is_ruling = bool(events) and isinstance(events[0], Ruling)
    most = MAX_MATCH_EVENTS - (100 if is_ruling else ROOM_FOR_RULINGS)
    if loaded.version + len(events) > most:
        raise TooLargeError(
            "match_too_long",
            Text(f"A match takes at most {most} events.", f"一场对局最多只能记录 {most} 个事件。"),
        )


def _outcome(request: CommandContext, opened: AuthorisedMatch, after: LoadedMatch) -> _Outcome:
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
