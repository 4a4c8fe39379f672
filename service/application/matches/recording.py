"""What a table does to its own record: adds to it, and confirms it."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from events.play import MAX_NAME_LENGTH, PlayEvent
from events.review import Attributed, Confirm
from events.text import Text
from replays.match.secrecy import with_entries
from replays.match.state import MatchState
from replays.match.tables_of_three import has_refused_move
from replays.messages.faults import RULES
from replays.views.effects import Effect, effect
from replays.views.report import report
from service.application.context import CommandContext
from service.application.matches import bell, hand_limits, live, redaction
from service.application.matches.appending import Appended, Change, append, require_version
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.auth import policy
from service.auth.principals import Caller
from service.db.sql import now
from service.errors import ConflictError, ForbiddenError, InvalidError

_Attributed = TypeVar("_Attributed", bound=Attributed)


def attributed(event: _Attributed, caller: Caller) -> _Attributed:
    """With its author and the server's time, so that it reads whole wherever it is copied."""
    label = caller.label[: MAX_NAME_LENGTH - len(caller.author) - 3]
    return replace(event, by=f"{label} ({caller.author})" if label else caller.author, at=now())


def record(request: CommandContext, expected_version: int, events: Sequence[PlayEvent]) -> Appended:
    def decide(opened: AuthorisedMatch) -> Change:
        if _is_dealing(opened):
            move = live.require_own_move(opened, events)
            _require_no_move_of_three(opened, events)
            require_version(opened.loaded, expected_version)
            return live.play(request, opened, move)
        require_recorder(opened)
        require_version(opened.loaded, expected_version)
        require_recordable(opened, events)
        return Change([*events, *bell.closing(opened, events)])

    return append(request, ["events", expected_version, events], decide)


def preview(
    request: CommandContext, expected_version: int | None, events: Sequence[PlayEvent]
) -> Effect:
    opened = open_match(request.installation, request.caller, request.stream)
    require_recorder(opened)
    if expected_version is not None:
        require_version(opened.loaded, expected_version)
    require_recordable(opened, events)
    after = with_entries(opened.loaded.audit, opened.viewer, events)
    return effect(report(opened.seen, request.language), report(after, request.language))


def confirm(request: CommandContext, expected_version: int | None, seat: int | None) -> Appended:
    """A player confirms for their own seat. Anyone else names one, or speaks for the table."""

    def decide(opened: AuthorisedMatch) -> Change:
        own = opened.own_place
        if opened.caller.role == "player" and (own is None or seat not in (None, own)):
            raise policy.refusal(opened.caller)
        audit = opened.loaded.audit
        if expected_version is not None:
            require_version(opened.loaded, expected_version)
            _require_same_sheet(audit, expected_version)
        if not audit.ended:
            text = Text(
                "The sheet is confirmed once the match has ended.", "本场结束后才能确认成绩单。"
            )
            raise ConflictError("match_not_over", text)
        confirming = seat if own is None else own
        if audit.is_confirmed or confirming in audit.confirmed_seats:
            return Change()
        return Change([attributed(Confirm(confirming), opened.caller)])

    return append(request, ["confirm", expected_version, seat], decide)


def require_recorder(opened: AuthorisedMatch) -> None:
    caller = opened.caller
    if not policy.records_match(caller, opened.entry):
        text = Text(
            "This match is written down by its recorder or a referee.",
            "本场只能由记录员或裁判记录。",
        )
        raise ForbiddenError("forbidden", text)
    if _is_dealing(opened):
        text = Text("The service keeps this table's record.", "本桌的记录由系统自动完成。")
        raise ConflictError("dealt_by_service", text)
    if not caller.is_official:
        require_unconfirmed(opened)


def require_recordable(opened: AuthorisedMatch, events: Sequence[PlayEvent]) -> None:
    _require_no_move_of_three(opened, events)
    redaction.require_blind_entry(opened, events)
    hand_limits.require_room(opened.loaded.audit, events)


def require_unconfirmed(opened: AuthorisedMatch) -> None:
    if opened.loaded.audit.is_locked:
        text = Text(
            "The sheet is confirmed. Only a referee's ruling can change it now.",
            "成绩单已经确认，只能由裁判通过裁定更改。",
        )
        raise ConflictError("sheet_confirmed", text)


def _is_dealing(opened: AuthorisedMatch) -> bool:
    """The service cannot deal to three. If they play on with real tiles, an official records."""
    is_taken_over = opened.caller.is_official and opened.loaded.audit.fold.lacks_a_player()
    return opened.entry.is_dealt_here and not is_taken_over


def _require_no_move_of_three(opened: AuthorisedMatch, events: Sequence[PlayEvent]) -> None:
    if has_refused_move(opened.loaded.audit, events):
        raise InvalidError("moves_with_three", RULES["moves_with_three"])


def _require_same_sheet(audit: MatchState, seen: int) -> None:
    """A penalty leaves the play as it was, but not the totals that a player is agreeing to."""
    if audit.agreement.changed_at > seen:
        text = Text(
            "The sheet has changed since you read it. Check it again before you confirm.",
            "成绩单刚刚有了变动，请重新核对后再确认。",
        )
        raise ConflictError("version_conflict", text, version=audit.version)
