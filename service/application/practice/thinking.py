"""A bot's choice, made in a child process from its seat's view alone. It imports no SQL."""

from events.play import Move
from replays.match.practice import SeatBot
from replays.play import efficient
from replays.play.seat_view import SeatView
from replays.play.values.valuation import best_move


def choose(bot: SeatBot, view: SeatView, moves: list[Move]) -> Move:
    return best_move(view, moves) if bot == "expert" else efficient.choose(view, moves)
