"""Rounds with tables of three in place of byes. Their empty seat is North."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, permutations, product

from replays.tournament.seating.chance import Chance, Seed
from replays.tournament.seating.costs import Costs
from replays.tournament.seating.fixed import fixed_plan
from replays.tournament.seating.ranked import swiss_round
from replays.tournament.seating.rounds import Draft, History, Round, Table, Teams, renamed
from replays.tournament.seating.search import improve
from replays.tournament.seating.seats import seated

# Three share the first three places' points, so taking turns matters more than a repeat meeting.
_UNEVEN_TURNS = 50
_EFFORT = 100_000


def tables_of_three(players: int) -> int:
    """How many seat everybody. None is needed for a multiple of four, and none helps five."""
    count = -players % 4
    return count if 3 * count <= players else 0


def fixed_plan_with_threes(
    players: Sequence[int], rounds: int, seed: Seed, history: History, teams: Teams
) -> list[Round]:
    """Each round's byes make a table, filled up with a player from each of some others."""
    plan = fixed_plan(players, rounds, seed, history, teams)
    count = tables_of_three(len(players))
    if not count:
        return plan
    draft: Draft = []
    for each in plan:
        tables = [list(table) for table in each.tables]
        lent = [table.pop() for table in tables[len(tables) - count + 1 :]]
        draft.append([*tables, [*each.byes, *lent]])
    chance = Chance("threes", seed)
    return _with_seats(_improved(draft, sorted(players), history, teams, chance), history, chance)


def swiss_round_with_threes(
    ranking: Sequence[int], seed: Seed, history: History, teams: Teams
) -> Round:
    """The tables of three go to the lowest placed of those whose turn it is."""
    count = tables_of_three(len(ranking))
    if not count:
        return swiss_round(ranking, seed, history, teams)
    turns, lowest_first = _turns_taken(history), ranking[::-1]
    due = sorted(lowest_first, key=turns.__getitem__)[: 3 * count]
    short = [player for player in ranking if player in due]
    others = [player for player in ranking if player not in due]
    threes = [short[start : start + 3] for start in range(0, len(short), 3)]
    chance = Chance("threes", seed)
    [last] = _with_seats(_improved([threes], short, history, teams, chance), history, chance)
    return Round((swiss_round(others, seed, history, teams).tables if others else []) + last.tables)


def _turns_taken(history: History) -> Counter[int]:
    tables = (table for each in history.rounds for table in each.tables)
    return Counter(player for table in tables if len(table) == 3 for player in table)


def _improved(
    draft: Draft, roster: list[int], history: History, teams: Teams, chance: Chance
) -> Draft:
    """Settles who sits at the tables of three, and then rearranges the full tables round them."""
    draft = renamed(draft, {player: place for place, player in enumerate(roster)})
    costs, earlier = Costs(roster, history, teams), _turns_taken(history)
    costs.add(draft)
    turns = Counter(place for table in chain(*draft) if len(table) == 3 for place in table)
    turns.update({place: earlier[player] for place, player in enumerate(roster)})
    is_improving = True
    while is_improving:
        is_improving = False
        for tables in draft:
            for here, seat in product([table for table in tables if len(table) == 3], range(3)):
                is_improving |= _swap_if_better(tables, here, seat, costs, turns)
    fours = _tables_of(4, draft)
    if len(fours[0]) > 1:
        costs.remove(fours)
        _, fours = improve(fours, costs, chance, _EFFORT)
    return renamed([a + b for a, b in zip(fours, _tables_of(3, draft), strict=True)], roster)


def _tables_of(size: int, draft: Draft) -> Draft:
    return [[table for table in tables if len(table) == size] for tables in draft]


def _swap_if_better(
    tables: list[list[int]], here: list[int], seat: int, costs: Costs, turns: Counter[int]
) -> bool:
    one = here[seat]

    def change(there: list[int], other: int) -> int:
        meetings = sum(
            costs.joining[stayer][comer] - costs.parting[stayer][leaver]
            for table, leaver, comer in ((here, one, other), (there, other, one))
            for stayer in table
            if stayer != leaver
        )
        return meetings + (len(there) == 4) * _UNEVEN_TURNS * (turns[other] - turns[one] + 1)

    swaps = ((change(t, other), t, other) for t in tables if t is not here for other in t)
    least, there, other = min(swaps, key=lambda swap: swap[0], default=(0, here, one))
    if least >= 0:
        return False
    costs.exchange(here, seat, there, there.index(other))
    if len(there) == 4:
        turns.update({one: -1, other: 1})
    return True


def _with_seats(draft: Draft, history: History, chance: Chance) -> list[Round]:
    fours = seated(_tables_of(4, draft), history, chance)
    earlier = (each.tables for each in history.rounds)
    taken = Counter(place for table in chain(*earlier, *fours) for place in enumerate(table))

    def in_rarest_seats(players: list[int]) -> Table:
        orders = permutations(chance.shuffled(players))
        table = min(orders, key=lambda order: sum(taken[place] for place in enumerate(order)))
        taken.update(enumerate(table))
        return table

    return [
        Round([*full, *map(in_rarest_seats, threes)])
        for full, threes in zip(fours, _tables_of(3, draft), strict=True)
    ]
