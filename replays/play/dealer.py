"""What a dealing table does by itself. The simulator and the service's live tables both use it."""

from collections.abc import Iterable

from events.play import (
    Chi,
    Deal,
    Dice,
    Discard,
    Draw,
    Exhausted,
    Flip,
    Hand,
    Kong,
    Move,
    Pass,
    PlayEvent,
    Pung,
    Score,
    Shuffle,
    Win,
    four,
)
from events.tiles import TILES
from replays.engine import recovery, turns, wins
from replays.engine.dealers import due_dealers
from replays.engine.findings import NOBODY
from replays.engine.fold import Fold
from replays.engine.hand_state import CLAIMED, DISCARDED, KONGED, OVER, HandState
from replays.engine.legal import choices
from replays.rules import wall

_PRIORITY = (Win, Kong, Pung, Chi)


def opening(fold: Fold, seed: str, dice: tuple[int, int], lot: int) -> list[PlayEvent]:
    """The events that start the next hand. `lot` deals it where the rules allow anyone to."""
    due = due_dealers(fold.table)
    dealer = due[0] if len(due) == 1 else lot
    tiles = wall.broken_wall(seed, dealer, dice)
    hands = four(
        tuple(TILES[kind] for kind in wall.starting_hand(tiles, dealer, seat)) for seat in range(4)
    )
    events: list[PlayEvent] = [
        Hand(dealer, commitment=wall.commitment(seed)),
        Shuffle(seed),
        Dice(dice),
        Deal(hands),
    ]
    if fold.rules.wildcard == "flipped":
        events.append(Flip(TILES[tiles[wall.DEALT_TILES]]))
    return events


def deciders(table: HandState) -> list[int]:
    """Everyone answers a discard, so that waiting shows nothing of who could claim it."""
    if table.empty != NOBODY:
        return []
    if table.phase != DISCARDED:
        return [table.turn] if recovery.is_to_discard(table, table.turn) else []
    may_win = wins.has_ten_honours(table, table.players[table.turn])
    return [seat for seat in range(4) if seat != table.turn or may_win]


def offers(table: HandState, seat: int) -> list[Move]:
    if seat not in deciders(table):
        return []
    moves = choices(table, table.players[seat])
    return [*moves, Pass(seat)] if table.phase == DISCARDED and seat == table.turn else moves


def default_move(table: HandState, seat: int) -> Move:
    """For a player who is absent on their turn: take a win, or discard the tile just drawn."""
    moves = offers(table, seat)
    discards = [move for move in moves if isinstance(move, Discard)]
    drawn = [move for move in discards if TILES.index(move.tile) == table.players[seat].drawn]
    return moves[0] if isinstance(moves[0], Win) else (drawn or discards)[0]


def outcome(table: HandState, answers: Iterable[Move]) -> PlayEvent:
    """What follows once every answer to a discard is in: priority decides, never speed."""
    claims = [answer for answer in answers if not isinstance(answer, Pass)]
    if claims:
        return min(claims, key=lambda claim: _PRIORITY.index(type(claim)))
    return _draw(table) if table.left > wall.RESERVE else Exhausted()


def follow_up(table: HandState) -> PlayEvent | None:
    """The next event of this hand that needs nobody's decision."""
    if table.empty != NOBODY and table.phase != OVER:
        return None
    if table.phase == KONGED:
        return _draw(table)
    if table.phase == CLAIMED and table.left <= wall.RESERVE:
        return Exhausted()
    if table.phase == OVER and table.score is None:
        return Score(four(table.payments), table.multiplier or None)
    return None


def _draw(table: HandState) -> Draw:
    return Draw(recovery.next_to_draw(table), TILES[turns.next_tile(table)])
