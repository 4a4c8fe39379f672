"""Who has agreed to the sheet as it now stands."""

from collections.abc import Sequence
from typing import Final, get_args

from events.play import PlayEvent
from events.review import Confirm, Ruling, Substitution, Undo
from replays.engine.addresses import step_of
from replays.engine.directives import Removed
from replays.match.record import Record
from replays.rules.sanctions import SERIOUS, WARNING

_CHANGES_NO_FIGURE = ("let_stand", "end_match", "warning")
_BY_THE_TABLE: Final = frozenset({*get_args(PlayEvent), Undo})


class Agreement:
    """A change to the sheet asks everyone again, but never unlocks one that all confirmed.

    `changed_at` is the last step that took anyone's confirmation away, or would have.
    """

    def __init__(self, record: Record, absent: Sequence[int]) -> None:
        present = {0, 1, 2, 3}.difference(absent)
        self.seats: set[int] = set()
        self.is_locked = False
        self.changed_at = 0
        self._rescorings: set[int] = set()
        for address, entry in record.entries:
            event = entry.event if isinstance(entry, Removed) else entry
            if type(event) in _BY_THE_TABLE:
                if address == step_of(address):
                    self._ask_again(address)
            elif isinstance(event, Confirm):
                self.seats |= present if event.seat is None else {event.seat}
                self.is_locked = self.is_locked or present <= self.seats
            elif isinstance(event, Substitution) and event.credited:
                self.seats.discard(event.seat)
                self.changed_at = address
            elif isinstance(event, Ruling) and self._can_rescore(event):
                self._rescorings.add(address)
                self._ask_again(address)

    def _ask_again(self, step: int) -> None:
        self.seats.clear()
        self.changed_at = step

    def _can_rescore(self, ruling: Ruling) -> bool:
        if ruling.kind == "revoke":
            return ruling.ruling in self._rescorings
        # The table's figure counts anyway, until a ruling says otherwise.
        if ruling.kind == "adopt_table":
            return bool(self._rescorings)
        if ruling.sanction in (WARNING, SERIOUS):
            return False
        return ruling.kind not in _CHANGES_NO_FIGURE
