"""A season's criteria: the tournament's tie-breaks, and those for players who play unequally."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import inf

from events.season import Criterion
from events.text import Text
from replays.season.tallies import Tallies, Tally
from replays.tournament import tie_breaks

# Higher is better. The second argument is those who are still level.
Measure = Callable[[Tally, Sequence[Tally], Tallies], float | Fraction]

NAMES: dict[str, Text] = {
    **{str(name): words for name, words in tie_breaks.NAMES.items()},
    "last_round": Text("the latest day", "最近一次成绩"),
    "average": Text("average score", "场均得分"),
    "average_points": Text("average ranking points", "场均名次分"),
    "average_place": Text("average place", "平均名次"),
    "matches": Text("matches played", "场数"),
}


def _head_to_head(tally: Tally, level: Sequence[Tally], tallies: Tallies) -> int:
    """How often they finished above one of the others at a table, less how often below."""
    rivals = {other.player for other in level} - {tally.player}
    return sum(
        (own.score > other.score) - (own.score < other.score)
        for own in tally.matches
        for other in tallies.tables[own.result_id]
        if tallies.person_of(other.player_id) in rivals
    )


def _opponents(tally: Tally, _: Sequence[Tally], tallies: Tallies) -> int:
    tables = (tallies.tables[own.result_id] for own in tally.matches)
    met = (tallies.person_of(other.player_id) for table in tables for other in table)
    return sum(tallies.of[p].units for p in met if p != tally.player and p in tallies.of)


def _latest_day(tally: Tally, level: Sequence[Tally], tallies: Tallies) -> int:
    """Points on the last day on which any of those who are level played."""
    day = max((own.date for other in level for own in other.matches), default=None)
    return sum(tallies.weighted(own)[0] for own in tally.matches if own.date == day)


def _or_last(figure: Fraction | None) -> float | Fraction:
    return -inf if figure is None else figure


_MEASURES: dict[Criterion, Measure] = {
    "points": lambda tally, *_: tally.units,
    "score": lambda tally, *_: tally.score,
    "average": lambda tally, *_: _or_last(tally.average),
    "average_points": lambda tally, *_: _or_last(tally.average_points),
    "average_place": lambda tally, *_: -(tally.average_place or inf),
    "matches": lambda tally, *_: len(tally.matches),
    "first_places": lambda tally, *_: tally.places.count(1),
    "best_match": lambda tally, *_: max((own.score for own in tally.matches), default=-inf),
    "head_to_head": _head_to_head,
    "opponents": _opponents,
    "fewest_penalties": lambda tally, *_: -sum(own.penalty for own in tally.results),
    "last_round": _latest_day,
}


def in_order(
    season_id: str, players: Sequence[Tally], tallies: Tallies
) -> Iterator[tuple[list[Tally], Criterion | None]]:
    """Best first: each player alone with what decided, or a tied group, listed by lot."""

    def lot(tally: Tally) -> int:
        return tie_breaks.lot(season_id, tally.player)

    def measure(name: Criterion, tally: Tally, level: Sequence[Tally]) -> float | Fraction:
        return lot(tally) if name == "lot" else _MEASURES[name](tally, level, tallies)

    return tie_breaks.refined(players, tallies.terms.ranked_by, measure, lot)
