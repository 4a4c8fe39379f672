"""Taking back one's own entries."""

from collections.abc import Sequence

from events.play import Hand, Incident, PlayEvent
from events.review import Undo
from events.text import Text
from replays.engine.directives import Removed
from replays.match.state import MatchState
from service.application.context import CommandContext
from service.application.matches import hand_limits, redaction
from service.application.matches.appending import Appended, Change, append, require_version
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.closing import closed_stage, is_closed
from service.application.matches.recording import attributed, require_recorder, require_unconfirmed
from service.errors import ConflictError, ForbiddenError

_CLOSES_THE_MATCH = ("end_match", "void_match")
_NOT_YOURS = Text(
    "You can undo only your own entries that still stand.", "只能撤回自己录入且尚未撤回的记录。"
)
_RULED_SINCE = Text(
    "A referee has ruled on that entry since. Ask the referee to correct it.",
    "裁判已对这条记录作出裁定，请找裁判更正。",
)


def undo(request: CommandContext, expected_version: int, steps: Sequence[int] | None) -> Appended:
    """Without `steps`, takes back the caller's latest entry that still stands.

    That passes over a call which has been ruled on.
    """

    def decide(opened: AuthorisedMatch) -> Change:
        require_recorder(opened)
        require_unconfirmed(opened)
        require_version(opened.loaded, expected_version)
        audit, own = opened.loaded.audit, _own_steps(opened)
        chosen = sorted(set(steps or _latest_entry(opened, own - ruled_calls(audit))))
        if not chosen or not own.issuperset(chosen):
            raise ForbiddenError("not_your_entry", _NOT_YOURS)
        if refused := refusal(opened, chosen, is_closed(opened)):
            raise refused
        chosen += _hand_opened_after(audit, chosen[-1])
        redaction.require_blind_undo(opened, chosen[0])
        hand_limits.require_room_without(audit, chosen)
        return Change([attributed(Undo(tuple(chosen)), opened.caller)])

    return append(request, ["undo", expected_version, steps], decide)


def refusal(
    opened: AuthorisedMatch, steps: Sequence[int], is_round_closed: bool
) -> ConflictError | None:
    """Why these steps of the caller's own, in order, can no longer be taken back."""
    audit = opened.loaded.audit
    if _is_ruled_on(audit, [*steps, *_hand_opened_after(audit, steps[-1])]):
        return ConflictError("ruled_since", _RULED_SINCE)
    play = {step for step in steps if not isinstance(opened.loaded.events[step - 1], Incident)}
    if is_round_closed and not opened.caller.is_official and not play <= audit.late_steps:
        closed = closed_stage(opened)
        text = Text(
            f"{closed.en}, so only a referee can change what was entered before then.",
            f"{closed.zh}，此前录入的内容只能由裁判更改。",
        )
        return ConflictError("round_closed", text)
    return None


def ruled_calls(audit: MatchState) -> set[int]:
    """The steps of each call that a ruling has answered, and of any hand that it opened."""
    calls = {step for step, _, _ in audit.fold.incidents if step in audit.decisions.closed_by}
    return calls | {step - 1 for step in calls if _is_opened_by_a_call(audit, step - 1)}


def _is_opened_by_a_call(audit: MatchState, step: int) -> bool:
    match audit.transcript.events[step - 1 : step + 1]:
        case [Hand(dealer=None), Incident()]:
            return True
    return False


def _hand_opened_after(audit: MatchState, step: int) -> list[int]:
    """A hand that holds only calls goes with the entry before it, which it would cut short."""
    start = audit.hands[-1].start if audit.hands else 0
    if start <= step or not _is_opened_by_a_call(audit, start):
        return []
    later = audit.record.entries[audit.record.positions[step] + 1 :]
    play = [at for at, each in later if isinstance(each, PlayEvent) and type(each) is not Incident]
    return [start] if play == [start] else []


def _is_ruled_on(audit: MatchState, steps: Sequence[int]) -> bool:
    """Whether a later ruling answered one of these steps, is about its hand or closed the match."""
    record, on_hand = audit.record, audit.decisions.last_ruling_on
    if any(step in audit.decisions.closed_by for step in steps):
        return True
    closings = [
        step for step, ruling in audit.rulings.standing() if ruling.kind in _CLOSES_THE_MATCH
    ]
    hands = ((step, record.hand_at(record.positions[step])) for step in steps)
    return any(max([*closings, on_hand.get(hand, 0)]) > step for step, hand in hands)


def _own_steps(opened: AuthorisedMatch) -> set[int]:
    loaded = opened.loaded
    removed = {at for at, entry in loaded.audit.record.entries if isinstance(entry, Removed)}
    return {
        step
        for step, (event, row) in enumerate(zip(loaded.events, loaded.row_of_step, strict=True), 1)
        if row.author == opened.caller.author
        and isinstance(event, PlayEvent)
        and step not in removed
    }


def _latest_entry(opened: AuthorisedMatch, own: set[int]) -> list[int]:
    """One request's rows share their time, even where they span two hands."""
    rows = opened.loaded.row_of_step
    latest = rows[max(own, default=1) - 1].time
    return [step for step in own if rows[step - 1].time == latest]
