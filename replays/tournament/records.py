"""How one player fared, hand by hand, over any number of matches."""

from collections.abc import Iterable

from msgspec import Struct

from events.text import Language
from replays.engine.hand_state import OVER, HandState
from replays.match.state import MatchState
from replays.messages.patterns import hand_name
from replays.rules.payments import liable_shares


class BestHand(Struct):
    match: str
    hand: int
    name: str | None
    multiplier: int
    score: int


class HandRecord(Struct):
    """`win_rate` is of hands played. The other rates are of the wins whose pattern is known."""

    hands: int = 0
    wins: int = 0
    known_wins: int = 0
    baotou: int = 0
    floats: int = 0
    win_rate: float | None = None
    baotou_rate: float | None = None
    float_rate: float | None = None
    best_hand: BestHand | None = None
    liable_hands: int = 0
    liability_paid: int = 0


def hand_record(
    player: str, matches: Iterable[tuple[str, MatchState]], language: Language
) -> HandRecord:
    """A hand counts for whoever sat there, whoever is credited with the match."""
    record = HandRecord()
    for match, audit in matches:
        for table in audit.hands if audit.decisions.voided_by is None else ():
            sitting = audit.ids(table.number)
            if table.phase == OVER and not table.voided and player in sitting:
                _count(record, match, audit, table, sitting.index(player), language)
    if record.hands:
        record.win_rate = record.wins / record.hands
    if record.known_wins:
        record.baotou_rate = record.baotou / record.known_wins
        record.float_rate = record.floats / record.known_wins
    return record


def _count(
    record: HandRecord,
    match: str,
    audit: MatchState,
    table: HandState,
    seat: int,
    language: Language,
) -> None:
    record.hands += 1
    gain = audit.decisions.official(table)[seat]
    if table.outcome != "win":
        return
    if table.winner != seat:
        if gain < 0 and liable_shares(table.winner, seat, table.links):
            record.liable_hands += 1
            record.liability_paid -= gain
        return
    record.wins += 1
    name = None
    if table.readings:
        patterns = dict(table.readings[0].patterns)
        record.known_wins += 1
        record.baotou += "baotou" in patterns
        record.floats += "float" in patterns
        name = hand_name(table.readings).say(language)
    best = record.best_hand
    if best is None or (table.multiplier, gain) > (best.multiplier, best.score):
        record.best_hand = BestHand(match, table.number, name, table.multiplier, gain)
