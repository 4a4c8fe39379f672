"""Ratings: openskill's Plackett-Luce model with its default settings, run in order of play."""

import datetime
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from operator import attrgetter

from msgspec import Struct, msgpack
from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
START, SCALE = 1500, 40
# A newcomer's sigma is 8.3, and falls to this in about 20 matches.
CERTAIN_SIGMA = 6.0

_date_of = attrgetter("date")


class Game(Struct, frozen=True, gc=False, array_like=True):
    """A match or a ledger's row. `places` has each person's place, from first to last."""

    result_id: str
    date: datetime.date
    places: dict[str, int]
    provisional: bool


class Estimate(Struct, frozen=True, gc=False, array_like=True):
    """A person's skill after a game. `unsettled` says that a game of theirs awaits a referee."""

    result_id: str
    date: datetime.date
    mu: float
    sigma: float
    unsettled: bool

    @property
    def rating(self) -> int:
        return round(START + SCALE * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.unsettled or self.sigma > CERTAIN_SIGMA


Histories = Mapping[str, list[Estimate]]


def rate(latest: Mapping[str, Estimate], games: Iterable[Game]) -> dict[str, list[Estimate]]:
    """What these games add to each history, going on from each person's `latest` estimate."""
    skills = {person: _MODEL.rating(each.mu, each.sigma) for person, each in latest.items()}
    unsettled = {person for person, each in latest.items() if each.unsettled}
    added: dict[str, list[Estimate]] = {}
    for game in games:
        if len(game.places) < 2:
            continue
        teams = [[skills.get(person) or _MODEL.rating()] for person in game.places]
        rated = _MODEL.rate(teams, ranks=list(game.places.values()))
        if game.provisional:
            unsettled.update(game.places)
        for person, [skill] in zip(game.places, rated, strict=True):
            skills[person] = skill
            estimate = game.result_id, game.date, skill.mu, skill.sigma, person in unsettled
            added.setdefault(person, []).append(Estimate(*estimate))
    return added


def before(histories: Histories, day: datetime.date) -> dict[str, list[Estimate]]:
    """The histories without that day and those after it."""
    cut = {p: each[: bisect_left(each, day, key=_date_of)] for p, each in histories.items()}
    return {person: history for person, history in cut.items() if history}


def at_end_of(history: list[Estimate], day: datetime.date) -> Estimate | None:
    count = bisect_right(history, day, key=_date_of)
    return history[count - 1] if count else None


def rate_packed(arguments: bytes) -> bytes:
    """`rate` from and to MessagePack, for a child process."""
    latest, games = msgpack.decode(arguments, type=tuple[dict[str, Estimate], list[Game]])
    return msgpack.encode(rate(latest, games))
