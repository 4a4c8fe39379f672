"""Puts tallies in order, and says which criterion settled each one's place."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

from events.text import Text
from events.tournament import Decider
from replays.tournament.tallies import Tallies, Tally

# Higher is better. The second argument is those who are still level.
Measure = Callable[[Tally, Sequence[Tally], Tallies], float]
_Player = TypeVar("_Player")
_Name = TypeVar("_Name")

NAMES: dict[Decider, Text] = {
    "cut": Text("the cut", "晋级"),
    "final_points": Text("ranking points since the cut", "晋级后名次分"),
    "final_score": Text("score since the cut", "晋级后得分"),
    "points": Text("ranking points", "名次分"),
    "score": Text("total score", "总得分"),
    "first_places": Text("first places", "第一名次数"),
    "best_match": Text("best match", "单场最高分"),
    "head_to_head": Text("head to head", "相互战绩"),
    "opponents": Text("opponents' points", "对手分"),
    "fewest_penalties": Text("fewest penalties", "罚分较少"),
    "last_round": Text("the latest round", "最近一轮成绩"),
    "lot": Text("lot", "抽签"),
}


def _head_to_head(tally: Tally, level: Sequence[Tally], _: Tallies) -> int:
    """How often they finished above one of the others at a table, less how often below."""
    rivals = {other.player for other in level}
    balance = 0
    for match in tally.matches:
        own = match.official_totals[match.player_ids.index(tally.player)]
        for player, total in zip(match.player_ids, match.official_totals, strict=True):
            if player in rivals and player not in match.departed:
                balance += (own > total) - (own < total)
    return balance


def _opponents(tally: Tally, _: Sequence[Tally], tallies: Tallies) -> int:
    met = (player for match in tally.matches for player in match.players)
    return sum(tallies.of[player].units for player in met if player != tally.player)


def _best_match(tally: Tally, *_: object) -> float:
    scores = (line.score for line in tally.lines if line.kind == "played")
    return max(scores, default=float("-inf"))


def _last_round(tally: Tally, _: Sequence[Tally], tallies: Tallies) -> float:
    return sum(line.points for line in tally.lines if line.round == len(tallies.rounds))


def lot(stream: str, player: str) -> int:
    """A fixed draw for a tournament or a season."""
    return int.from_bytes(sha256(f"{stream} {player}".encode()).digest())


_MEASURES: dict[Decider, Measure] = {
    "cut": lambda tally, *_: tally.stage,
    "final_points": lambda tally, *_: tally.stage and tally.stage_units,
    "final_score": lambda tally, *_: tally.stage and tally.stage_score,
    "points": lambda tally, *_: tally.units,
    "score": lambda tally, *_: tally.score,
    "first_places": lambda tally, *_: tally.places[0],
    "best_match": _best_match,
    "head_to_head": _head_to_head,
    "opponents": _opponents,
    "fewest_penalties": lambda tally, *_: -tally.penalty_score,
    "last_round": _last_round,
    "lot": lambda tally, _, tallies: lot(tallies.tournament.id, tally.player),
}


def in_order(
    players: Sequence[Tally], tallies: Tallies
) -> Iterator[tuple[list[Tally], Decider | None]]:
    """Best first: each player alone with what decided, or a tied group, listed by lot."""
    setup = tallies.tournament.setup
    criteria: list[Decider] = ["cut"]
    if not setup.carry_over:
        since: dict[str, Decider] = {"points": "final_points", "score": "final_score"}
        criteria += [since[name] for name in setup.ranked_by if name in since]
    return refined(
        players,
        [*criteria, *setup.ranked_by],
        lambda name, tally, level: _MEASURES[name](tally, level, tallies),
        lambda tally: lot(tallies.tournament.id, tally.player),
    )


def refined(
    level: Sequence[_Player],
    criteria: Sequence[_Name],
    measure: Callable[[_Name, _Player, Sequence[_Player]], float | Fraction],
    draw: Callable[[_Player], int],
) -> Iterator[tuple[list[_Player], _Name | None]]:
    """Applies each criterion in turn to those whom the earlier ones leave level."""
    if not criteria:
        yield sorted(level, key=draw, reverse=True), None
        return
    measured = [(measure(criteria[0], player, level), player) for player in level]
    measured.sort(key=itemgetter(0), reverse=True)
    for _, pairs in groupby(measured, key=itemgetter(0)):
        group = [player for _, player in pairs]
        if len(group) == 1:
            yield group, criteria[0]
        else:
            yield from refined(group, criteria[1:], measure, draw)
