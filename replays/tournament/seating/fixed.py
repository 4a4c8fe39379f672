"""A fixed plan: every round seated in advance, with as few repeat meetings as can be found."""

from collections.abc import Collection, Sequence
from itertools import chain

from replays.tournament.seating.byes import share_byes
from replays.tournament.seating.chance import Chance, Seed
from replays.tournament.seating.costs import Costs
from replays.tournament.seating.drafts import designed, drawn
from replays.tournament.seating.limits import MAX_ROUNDS, check_players, check_rounds
from replays.tournament.seating.rounds import (
    NO_HISTORY,
    NO_TEAMS,
    Draft,
    History,
    Round,
    Teams,
    renamed,
)
from replays.tournament.seating.search import improve
from replays.tournament.seating.seats import seated

_EFFORT = 1_400_000
# A small plan gains more from fresh starts, each with other byes, than from one long search.
_EFFORT_A_TABLE = 3_000
_FEWEST_STARTS, _MOST_STARTS = 2, 24
_DRAFTS_A_START = 4


def fixed_plan(
    players: Sequence[int],
    rounds: int,
    seed: Seed,
    history: History = NO_HISTORY,
    teams: Teams = NO_TEAMS,
    byes_first: Collection[int] = (),
) -> list[Round]:
    """`rounds` new rounds to follow those in `history`, which are not returned.

    Players in `byes_first`, such as unranked fillers, sit out before anyone else does.
    """
    check_players(players)
    check_rounds(rounds)
    roster, played = sorted(players), len(history.rounds)
    unchanged = all(sorted(chain(each.byes, *each.tables)) == roster for each in history.rounds)
    if played and unchanged and played + rounds <= MAX_ROUNDS:
        # If the rounds so far are this seed's own, its later ones were made to fit them.
        whole = _plan(roster, played + rounds, seed, NO_HISTORY, teams, byes_first)
        if [each.tables for each in whole[:played]] == [each.tables for each in history.rounds]:
            return whole[played:]
    return _plan(roster, rounds, seed, history, teams, byes_first)


def _plan(
    roster: list[int],
    rounds: int,
    seed: Seed,
    history: History,
    teams: Teams,
    byes_first: Collection[int],
) -> list[Round]:
    place = {player: index for index, player in enumerate(roster)}
    chance = Chance("fixed", seed)
    costs = Costs(roster, history, teams)
    tables = len(roster) // 4 * rounds
    floor = costs.floor(tables)
    effort = min(tables * _EFFORT_A_TABLE, _EFFORT // _FEWEST_STARTS)

    def first_draft(by_design: bool) -> Draft:
        byes = share_byes((chance.shuffled(roster) for _ in range(rounds)), history, byes_first)
        playing = [[player for player in roster if player not in out] for out in byes]
        draft = designed(playing, history, teams, chance) if by_design else None
        return renamed(draft or drawn(playing, chance), place)

    found = []
    for start in range(min(_EFFORT // effort, _MOST_STARTS)):
        if start % 2:
            draft = first_draft(by_design=False)
        else:
            drafts = (first_draft(by_design=True) for _ in range(_DRAFTS_A_START))
            draft = min(drafts, key=costs.of_plan)
        found.append(improve(draft, costs, chance, effort, floor))
        if found[-1][0] <= floor:
            break
    _, best = min(found, key=lambda each: each[0])
    return [
        Round(final, sorted(set(roster).difference(*final)))
        for final in seated(renamed(best, roster), history, chance)
    ]
