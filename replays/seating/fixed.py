"""A fixed plan: every round seated in advance, with as few repeat meetings as can be found."""

from collections.abc import Collection, Sequence

from replays.seating.byes import share_byes
from replays.seating.chance import Chance, Seed
from replays.seating.costs import Costs
from replays.seating.limits import check_players, check_rounds
from replays.seating.rounds import NO_HISTORY, NO_TEAMS, History, Round, Teams
from replays.seating.search import improve
from replays.seating.seats import seated


def fixed_plan(
    players: Sequence[int],
    rounds: int,
    seed: Seed,
    history: History = NO_HISTORY,
    teams: Teams = NO_TEAMS,
    byes_first: Collection[int] = (),
) -> list[Round]:
    """`rounds` new rounds to follow those in `history`, which are not returned."""
    check_players(players)
    check_rounds(rounds)
    roster = sorted(players)
    chance = Chance("fixed", seed)
    byes = share_byes((chance.shuffled(roster) for _ in range(rounds)), history, byes_first)
    draft = []
    for out in byes:
        order = chance.shuffled(i for i, p in enumerate(roster) if p not in out)
        draft.append([order[i : i + 4] for i in range(0, len(order), 4)])
    _, draft = improve(draft, Costs(roster, history, teams), chance, 200_000)
    named = [[[roster[place] for place in table] for table in tables] for tables in draft]
    return list(map(Round, seated(named, history, chance), byes))
