"""The prospect of discarding nothing but honours until there are ten."""

from events.tiles import FIRST_HONOUR, KINDS
from replays.play.seat_view import SeatView
from replays.play.values.holdings import Holding
from replays.play.values.odds import Odds
from replays.rules.scoring import Facts, Reading
from replays.rules.shapes import WILD


def chase(view: SeatView, odds: Odds, rest: Holding, discard: int) -> tuple[float, float] | None:
    """Points and chance after this discard, or after a pass (-1). None if it is out of reach.

    A chase that runs out of honours is taken to win nothing.
    """
    if not view.rules.ten_honours or view.honours is None or 0 <= discard < FIRST_HONOUR:
        return None
    needed = 10 - view.honours - (discard >= 0)
    if not 0 <= needed <= odds.rounds or view.honours >= 10:
        return None
    white = view.discarded_wildcard or discard == WILD
    facts = Facts("ten_honours", wildcards=rest.wild, white=white)
    payout = Reading(view.rules, facts).multiplier * odds.payout
    draw = sum([odds.drawn[tile] * view.unseen[tile] for tile in range(FIRST_HONOUR, KINDS)])
    stocks = [0.0] * (sum(rest.counts()[FIRST_HONOUR:]) + 1)  # the chance of holding so many
    stocks[-1] = going = 1.0
    points = 0.0
    for now in range(needed):
        points += going * odds.loss[now]
        going *= odds.survival[now]
        more = [*stocks[1:], 0.0]
        stocks = [draw * stocks[n] + (1 - draw) * more[n] for n in range(len(stocks))]
    chance = going * sum(stocks)
    return points + chance * payout + (going - chance) * odds.losses_from(needed), chance
