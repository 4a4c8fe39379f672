"""Finds the ledger's rows that may be the same play as matches which were recorded later."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from replays.season.imports import Imports
from replays.season.results import Result

LEAST_SHARED_PLAYERS = 2


class Tables:
    """The ended matches among some results, by day and person."""

    def __init__(self, results: Iterable[Result], person_of: Callable[[str], str]) -> None:
        self._person_of = person_of
        self._played = defaultdict[tuple[datetime.date, str], list[Result]](list)
        for result in results:
            if result.match_id and result.ended and result.kind == "played":
                self._played[result.date, person_of(result.player_id)].append(result)

    def of(self, day: datetime.date, player: str) -> list[Result]:
        return self._played.get((day, self._person_of(player)), [])

    def shared(self, day: datetime.date, players: Collection[str]) -> set[str]:
        """The matches of that day in which some of these players met."""
        seated = defaultdict[str, set[str]](set)
        for player in players:
            for result in self.of(day, player):
                seated[result.result_id].add(self._person_of(player))
        least = min(LEAST_SHARED_PLAYERS, len(players))
        return {match for match, people in seated.items() if len(people) >= least}


def is_doubtful(imports: Imports, number: int, tables: Tables) -> bool:
    """Whether this result's players met in a match that nobody has told apart from it."""
    if number not in imports.versions:
        return False
    entry = imports.current(number)
    shared = tables.shared(entry.date, entry.players)
    return any(not imports.tells_apart(entry, match) for match in shared)
