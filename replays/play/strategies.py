"""The bots by name. `efficient` and `expert` are given only what their seat can see."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, get_args

from events.play import Move
from replays.engine.hand_state import HandState
from replays.play import bots, efficient
from replays.play.seat_view import seat_view
from replays.play.values.valuation import best_move

Bot = Literal["simple", "efficient", "expert"]
BOTS: tuple[Bot, ...] = get_args(Bot)


def expert_move(table: HandState, moves: list[Move]) -> Move:
    """The move that the review values highest, of those that `dealer.offers` gave one seat."""
    return best_move(seat_view(table, moves[0].seat), moves)


def seated(names: Sequence[Bot]) -> Callable[[HandState, list[Move], Random], Move]:
    """A policy for `simulate_match`, with a bot in each seat."""

    def choose(table: HandState, moves: list[Move], random: Random) -> Move:
        seat = moves[0].seat
        if names[seat] == "simple":
            return bots.choose(table, moves, random)
        if names[seat] == "efficient":
            return efficient.choose(seat_view(table, seat), moves)
        return expert_move(table, moves)

    return choose
