"""What each player has from each round.

Ranking points are whole numbers of one small unit here: as exact as fractions, and much faster.
"""

from collections.abc import Container
from fractions import Fraction
from math import lcm
from typing import Literal

from msgspec import Struct

from events.tournament import Exact, Setup
from replays.tournament.results import MatchResult, Results
from replays.tournament.state import Round, Tournament

_SHARED_BY = lcm(1, 2, 3, 4)


def exact(value: Exact) -> Fraction:
    return Fraction(str(value))


class Line(Struct, gc=False):
    """One player's round. `score` is after the match's penalties; `pending` has no result yet."""

    round: int
    kind: Literal["played", "bye", "forfeit", "void", "pending"]
    table: int | None = None
    place: int | None = None
    points: float = 0
    score: int = 0


class Tally:
    """`stage` counts the cuts made, and the `stage_` figures run from the last of them.

    `earned` has the exact points of each of the `lines`, in units.
    """

    def __init__(self, player: str) -> None:
        self.player = player
        self.lines: list[Line] = []
        self.earned: list[int] = []
        self.matches: list[MatchResult] = []
        self.units = self.score = 0
        self.penalty_units = self.penalty_score = 0
        self.stage = self.stage_units = self.stage_score = 0
        self.places = [0, 0, 0, 0]
        self.provisional = False

    def add(self, units: int, score: int) -> None:
        self.units += units
        self.score += score
        self.stage_units += units
        self.stage_score += score


class Tallies:
    """Everyone's tally after round `through`. One ranking point is `scale` units.

    With `only`, nothing but those matches is counted.
    """

    def __init__(
        self,
        tournament: Tournament,
        results: Results,
        through: int,
        only: Container[str] | None = None,
    ) -> None:
        self.tournament = tournament
        self.results = results
        self.rounds = tournament.opened[:through]
        self.penalties = {s: p for s, p in tournament.penalties.items() if p.round <= through}
        values = [penalty.points for penalty in self.penalties.values()]
        for each in self.rounds:
            setup = _setup_of(each)
            values += [*setup.ranking_points, setup.bye_points or 0, setup.forfeit_points]
        self.scale = _SHARED_BY * lcm(*(exact(value).denominator for value in set(values)))
        self.of = {player: Tally(player) for player in tournament.players}
        if only is not None:
            for each in self.rounds:
                if any(match in only for match in each.matches):
                    self._add_round(each, only)
            return
        self._penalise(0)
        for each in self.rounds:
            self._make_cut(each)
            self._add_round(each)
            self._penalise(each.number)

    def points(self, units: int) -> Fraction:
        return Fraction(units, self.scale)

    def _units(self, value: Exact) -> int:
        return int(exact(value) * self.scale)

    def _penalise(self, number: int) -> None:
        for penalty in self.penalties.values():
            if penalty.round == number:
                tally, units = self.of[penalty.player], self._units(penalty.points)
                tally.add(-units, -penalty.score)
                tally.penalty_units += units
                tally.penalty_score += penalty.score

    def _make_cut(self, each: Round) -> None:
        """Two rounds in a row for as many players are one stage."""
        cut_of = self.tournament.cut_of
        if cut_of(each.number) in (None, cut_of(each.number - 1)):
            return
        for match in each.matches:
            for player in self.results[match].players:
                tally = self.of[player]
                tally.stage, tally.stage_units, tally.stage_score = each.number, 0, 0

    def _add_round(self, each: Round, only: Container[str] | None = None) -> None:
        setup, number = _setup_of(each), each.number
        prizes = [self._units(points) for points in setup.ranking_points]
        bye = sum(prizes) // 4 if setup.bye_points is None else self._units(setup.bye_points)
        forfeit = self._units(setup.forfeit_points)
        forfeiters = {f.player for f in self.tournament.forfeits.values() if f.round == number}
        at_tables: set[str] = set()
        for table, match in enumerate(each.matches, 1):
            if only is not None and match not in only:
                continue
            result = self.results[match]
            if result.voided and self.tournament.is_night:
                continue  # its players are free for another game, so they are owed nothing
            at_tables.update(result.players)
            unranked = forfeiters | departed if (departed := result.departed) else forfeiters
            if result.counts and not result.voided:
                self._add_match(number, table, result, prizes, unranked, forfeit)
                continue
            for player in result.players:
                self.of[player].provisional |= not result.voided
                if player in unranked:
                    self._add(player, Line(number, "forfeit", table), forfeit)
                elif result.voided:
                    self._add(player, Line(number, "void", table), bye)
                else:
                    self._add(player, Line(number, "pending", table), 0)
        if only is not None:
            return
        for player in forfeiters - at_tables:
            self._add(player, Line(number, "forfeit"), forfeit)
        for player in set(each.seating.byes) - at_tables - forfeiters:
            self._add(player, Line(number, "bye", score=setup.bye_score), bye)

    def _add_match(
        self,
        number: int,
        table: int,
        result: MatchResult,
        prizes: list[int],
        forfeiters: set[str],
        forfeit: int,
    ) -> None:
        """Whoever forfeits keeps their score, and the others take the places from the first."""
        seats = list(zip(result.players, result.official_totals, result.scores, strict=False))
        order = sorted([total for p, total, _ in seats if p not in forfeiters], reverse=True)
        unsettled = not result.settled
        for player, total, before_penalties in seats:
            tally = self.of[player]
            tally.provisional |= unsettled
            tally.penalty_score += before_penalties - total
            if player in forfeiters:
                self._add(player, Line(number, "forfeit", table, score=total), forfeit)
                continue
            above, tied = order.index(total), order.count(total)
            units = prizes[above] if tied == 1 else sum(prizes[above : above + tied]) // tied
            tally.lines.append(Line(number, "played", table, above + 1, units / self.scale, total))
            tally.earned.append(units)
            tally.add(units, total)
            tally.places[above] += 1
            tally.matches.append(result)

    def _add(self, player: str, line: Line, units: int) -> None:
        line.points = units / self.scale
        self.of[player].lines.append(line)
        self.of[player].earned.append(units)
        self.of[player].add(units, line.score)


def _setup_of(opened: Round) -> Setup:
    assert opened.setup is not None
    return opened.setup
