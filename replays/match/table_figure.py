"""The figure that a table saw for a hand, whatever has been corrected since."""

from collections.abc import Sequence

from events.play import Exhausted, Result, Win
from events.transcript import Event
from replays.engine.addresses import index_of
from replays.engine.directives import Removed
from replays.engine.fold import Fold
from replays.engine.hand_state import HandState
from replays.match.corrections import Corrections
from replays.match.record import Record
from replays.match.rulings import Rulings


def written_or_computed(table: HandState) -> list[int]:
    return table.payments if table.score is None else list(table.score.payments)


def has_own_price(table: HandState) -> bool:
    """Whether its computed figure stands on the play, and is not just its written score."""
    return table.is_priced and (table.outcome != "win" or bool(table.readings))


def table_figure(
    table: HandState, record: Record, corrections: Corrections, events: Sequence[Event]
) -> list[int] | None:
    """Its written score, or else the price that it had when it was entered, if it had one."""
    if table.score is not None:
        return list(table.score.payments)
    version = _ending_step(table, record)
    if version:
        earlier = Corrections(events[:version], Rulings(events[:version]))
        fold = Fold(table.rules, table.stakes[0].base, earlier.vacancies())
        hands = fold.run(earlier.entries()).hands
        hand = corrections.identity(table.start)
        table = next((each for each in hands if earlier.identity(each.start) == hand), table)
    return table.payments if table.is_priced else None


def _ending_step(table: HandState, record: Record) -> int:
    """The step at which the table itself last entered an ending for the hand, or 0."""
    for position in reversed(record.span(table.number)):
        address, entry = record.entries[position]
        event = entry.event if isinstance(entry, Removed) else entry
        if isinstance(event, Result | Win | Exhausted) and not index_of(address):
            return address
    return 0
