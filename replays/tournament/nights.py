"""Who is playing at a club night, who is free, and whose turn it is."""

from collections import Counter
from typing import NamedTuple

from events.tournament import TableStarted
from replays.tournament.results import MatchResult, Results
from replays.tournament.state import Tournament


class Turn(NamedTuple):
    """A free player's claim to a seat. The least goes first, so waits are counted downwards."""

    waits_since_playing: int
    games: int
    waits_tonight: int


def games(tournament: Tournament, results: Results) -> list[tuple[TableStarted, MatchResult]]:
    """In the order of their starts, without those that were taken back or voided."""
    starts = tournament.night.starts.values() if tournament.night else ()
    return [(each, results[each.match]) for each in starts if not results[each.match].voided]


def in_play(tournament: Tournament, results: Results) -> list[TableStarted]:
    return [start for start, result in games(tournament, results) if not result.ended]


def seated(tournament: Tournament, results: Results) -> dict[str, TableStarted]:
    """Each player's game in play. Whoever has left their seat for good is in none."""
    return {
        player: start
        for start in in_play(tournament, results)
        for player in set(results[start.match].players) - results[start.match].departed
    }


def current_game(tournament: Tournament, results: Results, player: str) -> TableStarted | None:
    return None if tournament.finished else seated(tournament, results).get(player)


def queue(tournament: Tournament, results: Results) -> dict[str, Turn]:
    """The free players, first in line first. Arrival settles the order of equal turns."""
    if tournament.night is None:
        return {}
    played, since, waits = Counter[str](), Counter[str](), Counter[str]()
    present = tournament.night.present
    for start, result in games(tournament, results):
        played.update(result.players)
        waits.update(start.waiting)
        number = tournament.tables[start.match][1]
        since.update(player for player in start.waiting if number > present.get(player, 0))
        for player in result.players:
            since[player] = 0
    busy = seated(tournament, results).keys() | tournament.withdrawn.keys()
    turns = {p: Turn(-since[p], played[p], -waits[p]) for p in present if p not in busy}
    return dict(sorted(turns.items(), key=lambda pair: pair[1]))
