"""Rounds seated from the standings: Swiss, and the cut."""

from collections.abc import Collection, Sequence
from itertools import product

from replays.tournament.seating.byes import share_byes
from replays.tournament.seating.chance import Chance, Seed
from replays.tournament.seating.costs import Costs
from replays.tournament.seating.limits import check_places, check_players
from replays.tournament.seating.rounds import NO_HISTORY, NO_TEAMS, History, Round, Teams, renamed
from replays.tournament.seating.search import improve
from replays.tournament.seating.seats import seated

_EFFORT = 40_000
_REACH = 8  # how many tables down a better-placed player is looked for


def swiss_round(
    ranking: Sequence[int],
    seed: Seed,
    history: History = NO_HISTORY,
    teams: Teams = NO_TEAMS,
    byes_first: Collection[int] = (),
) -> Round:
    """Tables of neighbours in `ranking`, which has the leader first, as do the tables.

    A bye goes to the lowest placed of those whose turn it is.
    """
    check_players(ranking)
    chance = Chance("swiss", seed, len(history.rounds))
    [byes] = share_byes([ranking[::-1]], history, byes_first)
    roster = [player for player in ranking if player not in byes]
    costs = Costs(roster, history, teams)
    _, draft = improve([_from_the_top(len(roster), costs)], costs, chance, _EFFORT)
    _draw_together(draft[0], costs)
    [final] = seated(renamed(draft, roster), history, chance)
    return Round(final, byes)


def cut_round(
    ranking: Sequence[int], places: int, seed: Seed, history: History = NO_HISTORY
) -> Round:
    """The top `places`, dealt to tables back and forth so that their ranks add up alike.

    Those who miss the cut are out of the round, and have no bye.
    """
    check_players(ranking)
    check_places(places, len(ranking))
    count = places // 4
    tables = [
        [ranking[rank] for rank in (top, 2 * count - 1 - top, 2 * count + top, places - 1 - top)]
        for top in range(count)
    ]
    [final] = seated([tables], history, Chance("cut", seed, len(history.rounds)))
    return Round(final, [])


def _from_the_top(players: int, costs: Costs) -> list[list[int]]:
    """Fills each table with the best-placed players who clash least with those already at it."""
    waiting = list(range(players))
    tables = []
    while waiting:
        table = [waiting.pop(0)]
        for _ in range(3):
            clashes = list(map(sum, zip(*(costs.joining[p] for p in table), strict=True)))
            table.append(min(waiting, key=clashes.__getitem__))
            waiting.remove(table[-1])
        tables.append(table)
    return tables


def _draw_together(tables: list[list[int]], costs: Costs) -> None:
    """Undoes needless moves of the search: lifts better-placed players wherever that is free."""
    tables.sort(key=min)
    for index, upper in enumerate(tables):
        below = tables[index + 1 : index + 1 + _REACH]
        while any(_lift(upper, lower, costs) for lower in below):
            pass
    tables.sort(key=min)


def _lift(upper: list[int], lower: list[int], costs: Costs) -> bool:
    if max(upper) < min(lower):
        return False
    before = costs.of((upper, lower))
    for high, low in product(range(4), repeat=2):
        if lower[low] < upper[high]:
            upper[high], lower[low] = lower[low], upper[high]
            if costs.of((upper, lower)) <= before:
                return True
            upper[high], lower[low] = lower[low], upper[high]
    return False
