"""Labels that tell namesakes apart, by player."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from events.play import MAX_NAME_LENGTH
from events.tournament import Entered
from replays.match.reseating import name_key


def numbered(entries: Iterable[Entered], numbers: Mapping[str, int]) -> dict[str, str]:
    return {
        entry.player: f"{entry.name} ({numbers[entry.player]})"
        for group in _namesakes(entries)
        for entry in group
    }


def described(entries: Iterable[Entered]) -> dict[str, str]:
    """For the namesakes whose team, or else member number, is theirs alone."""
    labels: dict[str, str] = {}
    for group in _namesakes(entries):
        labels |= _unique({e.player: f"{e.name} (#{e.tag})" for e in group if e.tag})
        # A team that is a bare number would read as somebody's entry number.
        in_teams = [e for e in group if e.team and not name_key(e.team).isdigit()]
        labels |= _unique({e.player: f"{e.name} ({e.team})" for e in in_teams})
    return labels


def _namesakes(entries: Iterable[Entered]) -> list[list[Entered]]:
    by_name = defaultdict(list)
    for entry in entries:
        by_name[name_key(entry.name)].append(entry)
    return [group for group in by_name.values() if len(group) > 1]


def _unique(labels: dict[str, str]) -> dict[str, str]:
    keys = [name_key(label) for label in labels.values()]
    return {
        player: label
        for player, label in labels.items()
        if keys.count(name_key(label)) == 1 and len(label) <= MAX_NAME_LENGTH
    }
