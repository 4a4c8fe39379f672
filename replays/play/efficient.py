"""The `efficient` bot: the nearest win with the most useful tiles, declared at once."""

from events.play import Chi, Discard, Kong, Move, Pass, Pung, Win
from replays.play.seat_view import SeatView, after
from replays.play.values.holdings import (
    Holding,
    centrality,
    distance,
    holding_of,
    tiles_of,
    useful_tiles,
)
from replays.rules.shapes import WILD


def choose(view: SeatView, moves: list[Move]) -> Move:
    """It claims only to come nearer, and makes a kong of its own when that sets nothing back."""
    if isinstance(moves[0], Win):
        return moves[0]
    holding, required = holding_of(list(view.held)), view.rules.baotou_required
    if isinstance(moves[-1], Pass):
        claims = [move for move in moves if isinstance(move, Chi | Pung)]
        ranks = [_best_rank(view, after(view, holding, claim)) for claim in claims]
        is_nearer = bool(ranks) and min(ranks)[0] < distance(holding, required)
        return claims[ranks.index(min(ranks))] if is_nearer else moves[-1]
    discards = [move for move in moves if isinstance(move, Discard)]
    ranks = [_rank(view, holding, view.role(discard.tile)) for discard in discards]
    for move in moves:
        if (
            isinstance(move, Kong)
            and distance(after(view, holding, move), required) <= min(ranks)[0]
        ):
            return move
    return discards[ranks.index(min(ranks))]


def useful_copies(view: SeatView, holding: Holding) -> int:
    useful = useful_tiles(holding, view.rules.baotou_required)
    return sum([view.unseen[tile] for tile in tiles_of(useful)])


def _best_rank(view: SeatView, holding: Holding) -> tuple[int, int, int]:
    held = holding.held() | (1 << WILD if holding.wild else 0)
    return min([_rank(view, holding, tile) for tile in tiles_of(held)])


def _rank(view: SeatView, holding: Holding, discard: int) -> tuple[int, int, int]:
    """Lower is better. Of equals, the tile that could make fewest runs goes first."""
    rest = holding.changed(discard, -1)
    worth = 4 if discard == WILD else centrality(discard)
    return distance(rest, view.rules.baotou_required), -useful_copies(view, rest), worth
