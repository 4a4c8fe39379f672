"""Who sits where: fixed plans, Swiss rounds and cuts. Players are integers from 0.

Work is bounded by counts and never by time, so the same arguments give the same seating anywhere.
"""

from replays.tournament.seating.chance import Seed
from replays.tournament.seating.fixed import fixed_plan
from replays.tournament.seating.limits import MAX_PLAYERS, MAX_ROUNDS, SeatingError
from replays.tournament.seating.ranked import cut_round, swiss_round
from replays.tournament.seating.rounds import History, Quality, Round, Table, Teams, quality
from replays.tournament.seating.threes import fixed_plan_with_threes, swiss_round_with_threes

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
    "fixed_plan_with_threes",
    "quality",
    "swiss_round",
    "swiss_round_with_threes",
]
