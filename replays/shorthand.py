"""Fills in what a recorder at the table leaves out: the start of a hand, and unseen draws."""

from events.play import Discard, Draw, End, Exhausted, Hand, Incident, Kong, PlayEvent, Win
from events.text import ExplainedError, Text
from replays.engine.dealers import due_dealers
from replays.engine.fold import Fold
from replays.engine.recovery import next_to_draw
from replays.engine.table import DISCARDED, Table
from replays.engine.wall import RESERVE

_DURING_A_HAND = ("false_win", "dead_hand")
_ALREADY_BEGUN = Text(
    "This hand has already begun. To change its dealer, undo back to its start.",
    "本局已经开始。如需更换庄家，请先撤回到本局开始之前。",
)


class MisplacedEntryError(ExplainedError):
    """The entry belongs to a moment of the match that has passed."""


def written_out(fold: Fold, event: PlayEvent) -> list[PlayEvent]:
    """The event, after whatever must have come before it."""
    table = fold.in_play()
    is_over = fold.end is not None and not fold.totals_first
    if isinstance(event, Incident):
        # Otherwise a call made before the hand's result is in would fall on the hand before.
        opens = event.kind in _DURING_A_HAND and len(due_dealers(fold.table)) == 1
        return [Hand(None), event] if opens and table is None and not is_over else [event]
    if is_over:
        raise MisplacedEntryError(Text("The match has already ended.", "本场已经结束。"))
    if isinstance(event, End):
        return [event]
    if isinstance(event, Hand):
        if table is not None:
            raise MisplacedEntryError(_ALREADY_BEGUN)
        return [event]
    if table is None:
        return [Hand(None, at=event.at), event]
    return [Draw(next_to_draw(table)), event] if _follows_a_draw(table, event) else [event]


def _follows_a_draw(table: Table, event: PlayEvent) -> bool:
    if isinstance(event, Exhausted):  # the last drawer need not discard
        return table.phase == DISCARDED and table.left == RESERVE + 1
    if isinstance(event, Discard | Win) or (isinstance(event, Kong) and event.kind != "exposed"):
        return next_to_draw(table) == event.seat
    return False
