"""What each person has from a season.

Figures are whole numbers of small units here: as exact as fractions, and much faster.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm
from operator import attrgetter
from typing import Final

from events.season import Terms
from replays.season.results import Result
from replays.tournament.tallies import exact

CASUAL: Final = "casual"
KINDS: Final = ("tournament", "night", "ledger", CASUAL)


def weight_of(terms: Terms, event_id: str | None, kind: str) -> Fraction:
    return exact(terms.weights.get(event_id or CASUAL, terms.weights.get(kind, 1)))


def puts_score_first(terms: Terms) -> bool:
    """Whether score comes before points, in choosing the best matches and in ranking teams."""
    sums = (c for c in terms.ranked_by if c in ("points", "average_points", "score", "average"))
    return next(sums, None) in ("score", "average")


class Tallies:
    """Everyone's tally. A weight of 1 is `weight_scale`, and one ranking point is `scale` units.

    `kinds` gives each event's kind, and `merged` the person for an id that is another's.
    Whoever has the same results as in the `earlier` tallies is not added up again.
    """

    def __init__(
        self,
        terms: Terms,
        results: Iterable[Result],
        kinds: Mapping[str, str],
        merged: Mapping[str, str],
        earlier: "Tallies | None" = None,
    ) -> None:
        self.terms, self.kinds, self.merged = terms, kinds, merged
        weights = {e: weight_of(terms, e, kind) for e, kind in [*kinds.items(), (None, CASUAL)]}
        self.weight_scale = lcm(*(weight.denominator for weight in weights.values()))
        self.weights = {e: int(weight * self.weight_scale) for e, weight in weights.items()}
        first, last, weighs = terms.first, terms.last, self.weights
        self.results = [r for r in results if first <= r.date <= last and weighs[r.event_id]]
        points = {each: Fraction(each) for each in set(map(attrgetter("points"), self.results))}
        attendance = exact(terms.attendance_points)
        point_scale = lcm(attendance.denominator, *(p.denominator for p in points.values()))
        self.units = {each: int(value * point_scale) for each, value in points.items()}
        self.scale = point_scale * self.weight_scale
        self.attendance_units = int(attendance * self.scale)
        by_id: dict[str, list[Result]] = defaultdict(list)
        for result in self.results:
            if result.ranked:
                by_id[result.player_id].append(result)
        by_person: dict[str, list[Result]] = defaultdict(list)
        for player, own in by_id.items():
            by_person[self.person_of(player)] += own
        kept = earlier.of if earlier and self._counts_like(earlier) else {}
        self.of: dict[str, Tally] = {
            person: kept[person]
            if person in kept and kept[person].results == own
            else Tally(person, own, self)
            for person, own in by_person.items()
        }

    def _counts_like(self, other: "Tallies") -> bool:
        scales = [(each.terms, each.scale, each.weight_scale) for each in (self, other)]
        return scales[0] == scales[1] and other.weights.items() <= self.weights.items()

    @property
    def provisional(self) -> bool:
        return any(tally.provisional for tally in self.of.values())

    def person_of(self, player: str) -> str:
        return self.merged.get(player, player)

    def weighted(self, result: Result) -> tuple[int, int]:
        """Its points in units, and its score times `weight_scale`."""
        weight = self.weights[result.event_id]
        return self.units[result.points] * weight, result.score * weight

    def points(self, units: int) -> Fraction:
        return Fraction(units, self.scale)

    def score(self, weighted: int) -> Fraction:
        return Fraction(weighted, self.weight_scale)

    @cached_property
    def tables(self) -> dict[str, list[Result]]:
        """Those who were placed against each other, by result id."""
        found = defaultdict(list)
        for result in self.results:
            if result.place:
                found[result.result_id].append(result)
        return found


class Tally:
    """`matches` are those played, and `best` the ones that count.

    `counted` adds penalties, and byes, voids and forfeits for as long as there is room for them.
    In an average, a match of weight 2 is two matches. `average_points` is from play alone.
    """

    def __init__(self, player: str, results: list[Result], tallies: Tallies) -> None:
        self.player, self.results = player, results
        self.matches = self.best = [r for r in results if r.place]
        others = [r for r in results if not r.place] if len(self.best) < len(results) else []
        unplayed = [r for r in others if r.kind in ("bye", "void", "forfeit")]
        if most := tallies.terms.best:
            self.best = _best(self.matches, most, tallies)
            unplayed = _best(unplayed, most - len(self.best), tallies)
        added = [*unplayed, *(r for r in others if r.kind == "penalty")]
        self.counted = self.best + added
        self.days = len({r.date for r in self.matches})
        weights, units = tallies.weights, tallies.units
        played = sum([units[r.points] * weights[r.event_id] for r in self.best])
        self.units = played + sum(tallies.weighted(r)[0] for r in added)
        self.units += self.days * tallies.attendance_units
        self.score = sum([r.score * weights[r.event_id] for r in self.counted])
        self.places = [r.place or 0 for r in self.matches]
        self.provisional = any(map(attrgetter("provisional"), results))
        weight = sum([weights[r.event_id] for r in self.best])
        self.average = _ratio(self.score, weight)
        self.average_points = _ratio(played * tallies.weight_scale, weight * tallies.scale)
        self.average_place = _ratio(sum(self.places), len(self.places))


def _ratio(total: int, count: int) -> Fraction | None:
    return Fraction(total, count) if count else None


def _best(results: list[Result], most: int, tallies: Tallies) -> list[Result]:
    if len(results) <= most:
        return results
    by_score = puts_score_first(tallies.terms)

    def merit(result: Result) -> tuple[object, ...]:
        points, score = tallies.weighted(result)
        first, second = (score, points) if by_score else (points, score)
        return first, second, tallies.weights[result.event_id], result.date, result.result_id

    return sorted(results, key=merit, reverse=True)[:most]
