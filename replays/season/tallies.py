"""What each person has from a season.

Figures are whole numbers of small units here: as exact as fractions, and much faster.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import compress, count
from math import lcm
from operator import attrgetter, is_not
from typing import Final

from events.season import Terms
from replays.season.results import Result
from replays.tournament.tallies import exact

CASUAL: Final = "casual"
KINDS: Final = ("tournament", "night", "ledger", CASUAL)

_exact = lru_cache(exact)


def weight_of(terms: Terms, event_id: str | None, kind: str) -> Fraction:
    return _exact(terms.weights.get(event_id or CASUAL, terms.weights.get(kind, 1)))


def puts_score_first(terms: Terms) -> bool:
    """Whether score comes before points, in choosing the best matches and in ranking teams."""
    sums = (c for c in terms.ranked_by if c in ("points", "average_points", "score", "average"))
    return next(sums, None) in ("score", "average")


class Tallies:
    """Everyone's tally. A weight of 1 is `weight_scale`, and one ranking point is `scale` units.

    `kinds` gives each event's kind, and `merged` the person for an id that is another's.
    Of the `earlier` tallies, what comes before the first changed result is not gone through again,
    and whoever has the same results is not added up again.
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
        self.weights = {
            e: w.numerator * self.weight_scale // w.denominator for e, w in weights.items()
        }
        self._given = list(results)
        earlier = earlier if earlier and self._weighs_like(earlier) else None
        same = _shared_start(self._given, earlier._given) if earlier else 0
        gone = self._counting(earlier._given[same:]) if earlier else []
        added = self._counting(self._given[same:])
        self.results: list[Result] = _amended(earlier.results if earlier else [], gone, added)
        figures = {*(earlier.units if earlier else ()), *map(attrgetter("points"), added)}
        points = {each: Fraction(each) for each in figures}
        attendance = exact(terms.attendance_points)
        point_scale = lcm(attendance.denominator, *(p.denominator for p in points.values()))
        self.units: dict[str, int] = {each: int(p * point_scale) for each, p in points.items()}
        self.scale: int = point_scale * self.weight_scale
        self.attendance_units = int(attendance * self.scale)
        kept = earlier.of if earlier else {}
        is_rescaled = earlier is not None and earlier.scale != self.scale
        lost, gained = self._by_person(gone), self._by_person(added)
        self.of: dict[str, Tally] = {}
        for person in kept | gained:
            tally = kept.get(person)
            if tally and lost[person] == gained[person] and not is_rescaled:
                self.of[person] = tally
            elif own := _amended(tally.results if tally else [], lost[person], gained[person]):
                self.of[person] = Tally(person, own, self)

    def _weighs_like(self, other: "Tallies") -> bool:
        bases = [(each.terms, each.merged, each.weight_scale) for each in (self, other)]
        return bases[0] == bases[1] and other.weights.items() <= self.weights.items()

    def _counting(self, results: Iterable[Result]) -> list[Result]:
        first, last, weights = self.terms.first, self.terms.last, self.weights
        return [r for r in results if first <= r.date <= last and weights[r.event_id]]

    def _by_person(self, results: Iterable[Result]) -> dict[str, list[Result]]:
        found, merged = defaultdict(list), self.merged
        for result in results:
            if result.ranked:
                found[merged.get(result.player_id, result.player_id)].append(result)
        return found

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


def _shared_start(one: Sequence[Result], other: Sequence[Result]) -> int:
    """How many of the first results are the very same objects."""
    return next(compress(count(), map(is_not, one, other)), min(len(one), len(other)))


def _amended(results: list[Result], gone: list[Result], added: list[Result]) -> list[Result]:
    """`gone` are the last of the results."""
    return results[: len(results) - len(gone)] + added


def _ratio(total: int, divisor: int) -> Fraction | None:
    return Fraction(total, divisor) if divisor else None


def _best(results: list[Result], most: int, tallies: Tallies) -> list[Result]:
    if len(results) <= most:
        return results
    by_score = puts_score_first(tallies.terms)

    def merit(result: Result) -> tuple[object, ...]:
        points, score = tallies.weighted(result)
        first, second = (score, points) if by_score else (points, score)
        return first, second, tallies.weights[result.event_id], result.date, result.result_id

    return sorted(results, key=merit, reverse=True)[:most]
