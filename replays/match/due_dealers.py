"""Who dealt a hand whose record names no dealer, once the hand before has lost its ending."""

from collections.abc import Mapping, Sequence

from events.play import Exhausted, Hand, Result, Win
from replays.engine.addresses import Address, step_of
from replays.engine.directives import DueDealer, Entry, Removed


def with_due_dealers(
    entries: Sequence[tuple[Address, Entry]], dead_hands: Mapping[tuple[Address, int], int]
) -> list[tuple[Address, Entry]]:
    """`dead_hands` gives the step of each such ruling, by the hand's start and the seat."""
    found: list[tuple[Address, Entry]] = []
    start = 0
    # The hand's endings: the step that entered each, the step that undid it, and who deals next.
    endings: list[tuple[int, int, int | None]] = []
    for address, entry in entries:
        event = entry.event if isinstance(entry, Removed) else entry
        step = step_of(address)
        if isinstance(entry, Hand):
            due = [seat for entered, undone, seat in endings if entered < step < undone]
            if due and entry.dealer is None:
                found.append((found[-1][0], DueDealer(due[-1])))
            start, endings = address, []
        elif isinstance(event, Result | Win | Exhausted):
            winner = _winner(event)
            dead_since = 0 if winner is None else dead_hands.get((start, winner), 0)
            undone = entry.by_step if isinstance(entry, Removed) else dead_since
            endings.append((step, undone, winner))
        found.append((address, entry))
    return found


def _winner(ending: Result | Win | Exhausted) -> int | None:
    if isinstance(ending, Exhausted):
        return None
    return ending.seat if isinstance(ending, Win) else ending.winner
