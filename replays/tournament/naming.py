"""The names by which a file may call a match's players."""

from collections.abc import Iterable, Sequence
from itertools import islice, product

from events.tournament import NO_PLAYER
from replays.match.lineup import Person
from replays.match.reseating import seat_map
from replays.match.state import MatchState
from replays.messages.terms import EMPTY_SEAT
from replays.tournament.state import Tournament

MAX_LINEUPS = 64

_NO_NAMES = ("", "0", "1", "2", "3", "4", "东", "南", "西", "北", "E", "S", "W", "N")


def is_nameless(players: Sequence[str]) -> bool:
    return all(player in _NO_NAMES for player in players)


def ways_to_name(audit: MatchState, tournament: Tournament | None) -> list[list[str]]:
    """By the first hand's seats: anyone who had the seat, as the match or the roster names them."""
    occupants = [audit.lineup.occupants(player) for player in audit.decisions.seated(1)]
    ways: list[list[str]] = []
    for lineup in islice(product(*occupants), MAX_LINEUPS):
        ways += _on_roster(lineup, tournament) if tournament else []
        ways.append([person.name for person in lineup])
    return [list(way) for way in dict.fromkeys(map(tuple, ways))]


def seats_named(names: Sequence[str], ways: Iterable[Sequence[str]]) -> list[int] | None:
    """The first hand's seat for each of the names."""
    return next(filter(None, (seat_map(names, way) for way in ways)), None)


def _on_roster(lineup: Sequence[Person], tournament: Tournament) -> list[list[str]]:
    ids = [person.id or NO_PLAYER for person in lineup]
    if not all(player in tournament.players for player in ids if player != NO_PLAYER):
        return []
    names = {player: tournament.players[player].name for player in ids if player != NO_PLAYER}
    return [
        [way.get(player, nobody) for player in ids]
        for way in (tournament.labels, tournament.numbered_labels, names)
        for nobody in (NO_PLAYER, EMPTY_SEAT.en, EMPTY_SEAT.zh)
    ]
