"""First drafts of a plan, for local search to start from."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, islice

from replays.tournament.seating.chance import Chance
from replays.tournament.seating.designs import Design, design_for
from replays.tournament.seating.rounds import Draft, History, Teams, pairs_at, renamed

# Teams are placed in one of so many ways, few enough for a later plan to find which it was.
_TEAM_PLACINGS = 256


def drawn(playing: Sequence[Sequence[int]], chance: Chance) -> Draft:
    """Tables drawn by lot, given who plays in each round."""
    return [_fitted([], players, chance) for players in playing]


def designed(
    playing: Sequence[Sequence[int]], history: History, teams: Teams, chance: Chance
) -> Draft | None:
    """The unplayed rounds of the design that the tournament began with, if there is one."""
    opening: Sequence[Sequence[int]] = (
        history.rounds[0].tables if history.rounds else _fitted([], playing[0], chance)
    )
    design = design_for(4 * len(opening))
    if design is None or any(len(table) < 4 for table in opening):
        return None
    players = sorted(chain(*opening))
    if any(teams.get(player) is not None for player in players):
        at_point = _placed_by_team(design, players, teams, history, chance)
    else:
        at_point = _placed_by_opening(design, opening)
    rounds = [tables for tables in renamed(design.rounds, at_point) if _mostly_new(tables, history)]
    while len(rounds) < len(playing):
        rounds += renamed(design.rounds, chance.shuffled(players))
    return [_fitted(tables, now, chance) for tables, now in zip(rounds, playing, strict=False)]


def _placed_by_opening(design: Design, opening: Sequence[Sequence[int]]) -> list[int]:
    """The player at each point, such that the design's first round is `opening`.

    It depends on nothing but who sat with whom, so any later plan, whatever its seed, arrives at
    the same design and can go on with the rounds that are left.
    """
    tables = sorted(map(sorted, opening))
    chance = Chance(*chain(*tables))
    players = [player for table in chance.shuffled(tables) for player in chance.shuffled(table)]
    return [player for _, player in sorted(zip(chain(*design.rounds[0]), players, strict=True))]


def _placed_by_team(
    design: Design, players: list[int], teams: Teams, history: History, chance: Chance
) -> list[int]:
    members: defaultdict[Hashable, list[int]] = defaultdict(list)
    for player in players:
        members[teams.get(player)].append(player)
    squads = [[player] for player in members.pop(None, [])] + list(members.values())
    if not history.rounds:
        return _packed(design, squads, chance.below(_TEAM_PLACINGS))
    return max(
        (_packed(design, squads, placing) for placing in range(_TEAM_PLACINGS)),
        key=lambda at_point: sum(
            pair in history.meetings
            for pair in pairs_at(chain(*renamed(design.rounds[:2], at_point)))
        ),
    )


def _packed(design: Design, squads: list[list[int]], placing: int) -> list[int]:
    """The player at each point, with each team inside one of the design's groups if it fits."""
    chance = Chance("teams", placing)
    grouping = design.groupings[placing % len(design.groupings)]
    rooms = [chance.shuffled(group) for group in chance.shuffled(grouping)]
    at_point = {}
    for squad in sorted(chance.shuffled(squads), key=len, reverse=True):
        for player, room in zip(squad, _rooms_for(len(squad), rooms), strict=False):
            at_point[room.pop()] = player
    return [at_point[point] for point in range(len(at_point))]


def _rooms_for(count: int, rooms: list[list[int]]) -> list[list[int]]:
    """A room for each of `count` players: the emptiest, and then the next."""
    emptiest = sorted(rooms, key=len, reverse=True)
    return list(islice((room for room in emptiest for _ in room), count))


def _mostly_new(tables: list[list[int]], history: History) -> bool:
    met = Counter(pair in history.meetings for pair in pairs_at(tables))
    return met[False] > met[True]


def _fitted(tables: Iterable[list[int]], players: Sequence[int], chance: Chance) -> list[list[int]]:
    """Full tables of just these players, keeping as much of `tables` as can be kept."""
    present, count = set(players), len(players) // 4
    kept = [[player for player in table if player in present] for table in tables]
    kept = sorted(kept + [[]] * count, key=len, reverse=True)[:count]
    waiting = iter(chance.shuffled(sorted(present.difference(*kept))))
    return chance.shuffled([*table, *islice(waiting, 4 - len(table))] for table in kept)
