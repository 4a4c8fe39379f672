"""Taking back one's own entries."""

from collections.abc import Sequence

from events.play import PlayEvent
from events.review import Undo
from events.text import Text
from replays.audit import Audit
from replays.directives import Removed
from service.asking import Request
from service.errors import ConflictError, ForbiddenError
from service.matches import hand_limits, prying
from service.matches.appending import Appended, Change, append, require_version
from service.matches.opening import Opened
from service.matches.recording import require_recorder, require_unconfirmed, signed

_CLOSES_THE_MATCH = ("end_match", "void_match")


def undo(request: Request, expected_version: int, steps: Sequence[int] | None) -> Appended:
    """Without `steps`, takes back the caller's latest entry that still stands."""

    def decide(opened: Opened) -> Change:
        require_recorder(opened)
        require_unconfirmed(opened)
        require_version(opened.loaded, expected_version)
        own = _own_steps(opened)
        chosen = sorted(set(steps or _latest_entry(opened, own)))
        if not chosen or not own.issuperset(chosen):
            text = Text(
                "You can undo only your own entries that still stand.",
                "只能撤回自己录入且尚未撤回的记录。",
            )
            raise ForbiddenError("not_your_entry", text)
        if _is_ruled_on(opened.loaded.audit, chosen):
            text = Text(
                "A referee has ruled on that entry since. Ask the referee to correct it.",
                "裁判已对这条记录作出裁定，请找裁判更正。",
            )
            raise ConflictError("ruled_since", text)
        prying.require_blind_undo(opened, chosen[0])
        hand_limits.require_room_without(opened.loaded.audit, chosen)
        return Change([signed(Undo(tuple(chosen)), opened.caller)])

    return append(request, ["undo", expected_version, steps], decide)


def _is_ruled_on(audit: Audit, steps: Sequence[int]) -> bool:
    """Whether a later ruling is about one of these steps' hands, or closed the match."""
    record, on_hand = audit.record, audit.decisions.last_ruling_on
    closings = [
        step for step, ruling in audit.rulings.standing() if ruling.kind in _CLOSES_THE_MATCH
    ]
    hands = ((step, record.hand_at(record.positions[step])) for step in steps)
    return any(max([*closings, on_hand.get(hand, 0)]) > step for step, hand in hands)


def _own_steps(opened: Opened) -> set[int]:
    loaded = opened.loaded
    removed = {at for at, entry in loaded.audit.record.entries if isinstance(entry, Removed)}
    return {
        step
        for step, (event, row) in enumerate(zip(loaded.events, loaded.row_of_step, strict=True), 1)
        if row.author == opened.caller.author
        and isinstance(event, PlayEvent)
        and step not in removed
    }


def _latest_entry(opened: Opened, own: set[int]) -> list[int]:
    """One request's rows share their time, even where they span two hands."""
    rows = opened.loaded.row_of_step
    latest = rows[max(own, default=1) - 1].time
    return [step for step in own if rows[step - 1].time == latest]
