"""How each player fared in the hands of a match, and the record that those add up to."""

from msgspec import Struct

from replays.engine.hand_state import OVER, HandState
from replays.match.state import MatchState
from replays.rules.payments import liable_shares


class HandResults(Struct, gc=False):
    """One player's hands in one match, summed. `best_hand` is 0 until they win one."""

    player_id: str
    hands: int = 0
    wins: int = 0
    known_wins: int = 0
    baotou: int = 0
    floats: int = 0
    liable_hands: int = 0
    liability_paid: int = 0
    best_hand: int = 0
    best_multiplier: int = 0
    best_score: int = 0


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


def hand_results(audit: MatchState) -> tuple[HandResults, ...]:
    """A hand counts for whoever sat there, whoever is credited with the match."""
    if audit.decisions.voided_by is not None or not audit.transcript.match.player_ids:
        return ()
    results: dict[str, HandResults] = {}
    for table in audit.hands:
        if table.phase == OVER and not table.voided:
            gains = audit.decisions.official(table)
            for seat, player in enumerate(audit.ids(table.number)):
                if player and seat != table.empty:
                    _add(results.setdefault(player, HandResults(player)), table, seat, gains[seat])
    return tuple(results.values())


def _add(own: HandResults, table: HandState, seat: int, gain: int) -> None:
    own.hands += 1
    if table.outcome != "win":
        return
    if table.winner == seat:
        patterns = dict(table.readings[0].patterns) if table.readings else {}
        if not own.wins or (table.multiplier, gain) > (own.best_multiplier, own.best_score):
            own.best_hand, own.best_multiplier, own.best_score = (
                table.number,
                table.multiplier,
                gain,
            )
        own.wins += 1
        own.known_wins += bool(table.readings)
        own.baotou += "baotou" in patterns
        own.floats += "float" in patterns
    elif gain < 0 and liable_shares(table.winner, seat, table.links):
        own.liable_hands += 1
        own.liability_paid -= gain
