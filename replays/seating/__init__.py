"""Who sits where: fixed plans, Swiss rounds and cuts. Players are integers from 0.

Work is bounded by counts and never by time, so the same arguments give the same seating anywhere.
"""

from replays.seating.chance import Seed
from replays.seating.fixed import fixed_plan
from replays.seating.limits import MAX_PLAYERS, MAX_ROUNDS, SeatingError
from replays.seating.ranked import cut_round, swiss_round
from replays.seating.rounds import History, Quality, Round, Table, Teams, quality

__all__ = [
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "History",
    "Quality",
    "Round",
    "SeatingError",
    "Seed",
    "Table",
    "Teams",
    "cut_round",
    "fixed_plan",
    "quality",
    "swiss_round",
]
