"""Which rulings stand, and which are malformed."""

from collections.abc import Sequence

from events.review import Dispute, Evidence, Ruling, RulingKind
from events.transcript import Event

_NEEDS: dict[RulingKind, tuple[str, ...]] = {
    "adopt_computed": ("hand",),
    "adopt_table": ("hand",),
    "adopt_stated": ("hand", "payments"),
    "adopt_totals": ("totals",),
    "adopt_evidence": ("evidence",),
    "amend": ("edits",),
    "swap_seats": ("seats",),
    "sanction": ("seat", "offence", "sanction", "hand"),
    "warning": ("seat",),
    "penalty": ("seat", "points"),
    "dead_hand": ("hand", "seat"),
    "empty_seat": ("hand", "seat"),
    "void_hand": ("hand",),
    "revoke": ("ruling",),
}
# A figure or an edit that its kind would ignore is a mistake, not an extra.
_EXCLUSIVE = ("payments", "totals", "edits", "seats", "points", "ruling", "offence", "sanction")
_TARGETS = {"dispute": Dispute, "evidence": Evidence, "ruling": Ruling}


def malformation(ruling: Ruling, step: int, events: Sequence[Event]) -> str | None:
    """What is wrong with the ruling as written, as a case of `invalid_ruling`."""
    needs = _NEEDS.get(ruling.kind, ())
    for name in needs:
        if getattr(ruling, name) in (None, ()):
            return f"needs:{name}"
    for name in _EXCLUSIVE:
        if name not in needs and getattr(ruling, name) not in (None, ()):
            return f"takes_no:{name}"
    if ruling.serious and ruling.kind != "warning":
        return "takes_no:serious"
    if ruling.through is not None and ruling.kind != "dead_hand":
        return "takes_no:through"
    excludes = ruling.sanction is not None and ruling.sanction.excluded_from is not None
    if excludes != (ruling.empty_from is not None):
        return "needs:empty_from" if excludes else "takes_no:empty_from"
    for name, kind in _TARGETS.items():
        target = getattr(ruling, name)
        if target is not None and not (target < step and isinstance(events[target - 1], kind)):
            return f"no_such:{name}"
    subjects = (ruling.finding, ruling.dispute, ruling.incident, ruling.evidence)
    if ruling.kind == "let_stand" and not any(subjects):
        return "needs:finding"
    if sum(ruling.payments or ruling.totals or ()) != 0:
        return "unbalanced"
    if ruling.seats is not None and ruling.seats[0] == ruling.seats[1]:
        return "same_seat"
    if any((edit.op == "remove") == bool(edit.events) for edit in ruling.edits):
        return "edit_events"
    return None


class Rulings:
    """A match's rulings by step. Revoking a revocation brings the first ruling back."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.written = {step: e for step, e in enumerate(events, 1) if type(e) is Ruling}
        self.invalid: dict[int, str] = {}
        self.revoked_by: dict[int, int] = {}
        for step, ruling in reversed(self.written.items()):
            case = malformation(ruling, step, events)
            if case is not None:
                self.invalid[step] = case
            elif ruling.ruling is not None and step not in self.revoked_by:
                self.revoked_by[ruling.ruling] = step

    def standing(self) -> list[tuple[int, Ruling]]:
        return [
            (step, ruling)
            for step, ruling in self.written.items()
            if step not in self.revoked_by and step not in self.invalid
        ]
