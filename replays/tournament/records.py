"""How each player fared in each hand, and the record that their hands add up to."""

from collections.abc import Iterator

from msgspec import Struct

from replays.engine.hand_state import OVER, HandState
from replays.match.state import MatchState
from replays.rules.payments import liable_shares


class HandResult(Struct, frozen=True, gc=False):
    """One seat's part in one hand. `multiplier` and the three flags after it describe a win."""

    hand: int
    seat: int
    player_id: str
    gain: int
    won: bool = False
    multiplier: int = 0
    has_pattern: bool = False
    baotou: bool = False
    floated: bool = False
    liable: bool = False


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


def hand_results(audit: MatchState) -> tuple[HandResult, ...]:
    """A hand counts for whoever sat there, whoever is credited with the match."""
    if audit.decisions.voided_by is not None or not audit.transcript.match.player_ids:
        return ()
    played = (table for table in audit.hands if table.phase == OVER and not table.voided)
    return tuple(result for table in played for result in _results_of(audit, table))


def _results_of(audit: MatchState, table: HandState) -> Iterator[HandResult]:
    gains, is_won = audit.decisions.official(table), table.outcome == "win"
    for seat, player in enumerate(audit.ids(table.number)):
        if not player or seat == table.empty:
            continue
        played = table.number, seat, player, gains[seat]
        if is_won and table.winner == seat:
            patterns = dict(table.readings[0].patterns) if table.readings else {}
            flags = bool(table.readings), "baotou" in patterns, "float" in patterns
            yield HandResult(*played, True, table.multiplier, *flags)
        else:
            pays = is_won and gains[seat] < 0
            liable = pays and bool(liable_shares(table.winner, seat, table.links))
            yield HandResult(*played, liable=liable)
