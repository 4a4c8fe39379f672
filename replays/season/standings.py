"""A season's table of players and of teams."""

import datetime
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from events.season import Criterion, Placing
from replays.season.tallies import Tallies, Tally, puts_score_first
from replays.season.tie_breaks import in_order
from replays.tournament.standings import TeamStanding


class Person(NamedTuple):
    name: str
    team: str | None = None


class SeasonStanding(Struct, gc=False):
    """Last, with no `rank`, come those who have played too few `matches`.

    `counted` of the matches are in the figures. `points` rounds `exact_points`, and has
    `attendance_points` for `days` of play in it. `score` is whole unless a weight divides it.
    `places` counts firsts to fourths.
    """

    rank: int | None
    player: str
    name: str
    team: str | None
    matches: int
    counted: int
    days: int
    points: float
    exact_points: str
    attendance_points: float
    score: int | float
    exact_score: str
    average: float | None
    average_points: float | None
    average_place: float | None
    places: list[int]
    decided_by: Criterion | None
    provisional: bool
    rating: int | None = None
    rating_provisional: bool | None = None


class SeasonTeam(TeamStanding):
    score: int | float  # type: ignore[assignment]


class DoubtfulDay(Struct):
    """These `players` have a ledger's row that may be the same play as their matches that day."""

    date: datetime.date
    players: list[str]


class SeasonTable(NamedTuple):
    """`hidden_events` counts those that hide their standings, be they in the table or not."""

    rows: list[SeasonStanding]
    teams: list[SeasonTeam]
    provisional: bool
    hidden_events: int
    doubtful_days: list[DoubtfulDay]


def rows_of(season_id: str, tallies: Tallies, people: Mapping[str, Person]) -> list[SeasonStanding]:
    """Somebody whose only table has no result yet is left out."""
    listed = [t for t in tallies.of.values() if t.counted]
    least = max(tallies.terms.min_matches, 1)
    rows: list[SeasonStanding] = []
    for is_ranked in (True, False):
        players = [tally for tally in listed if (len(tally.matches) >= least) == is_ranked]
        for group, decider in in_order(season_id, players, tallies):
            placed = (len(rows) + 1, decider) if is_ranked else (None, None)
            rows += [_row(tallies, tally, people[tally.player], *placed) for tally in group]
    return rows


def teams_of(tallies: Tallies, rows: list[SeasonStanding]) -> list[SeasonTeam]:
    """By the sums of their best players, among whom may be some with too few matches for a rank."""
    members: dict[str, list[Tally]] = defaultdict(list)
    for row in rows:
        if row.team:
            members[row.team].append(tallies.of[row.player])

    def figures(*counted: Tally) -> tuple[int, int]:
        units, score = sum(t.units for t in counted), sum(t.score for t in counted)
        return (score, units) if puts_score_first(tallies.terms) else (units, score)

    most = tallies.terms.team_best
    best = {team: sorted(own, key=figures, reverse=True)[:most] for team, own in members.items()}
    totals = {team: figures(*counted) for team, counted in sorted(best.items())}
    order = sorted(totals.values(), reverse=True)
    teams = []
    for team in sorted(totals, key=totals.__getitem__, reverse=True):
        points = tallies.points(sum(tally.units for tally in best[team]))
        teams.append(
            SeasonTeam(
                rank=order.index(totals[team]) + 1,
                team=team,
                points=float(points),
                exact_points=str(points),
                score=plain(tallies.score(sum(tally.score for tally in best[team]))),
                provisional=any(tally.provisional for tally in members[team]),
                players=[tally.player for tally in best[team]],
            )
        )
    return teams


def doubtful_days(tallies: Tallies, rows: list[SeasonStanding]) -> list[DoubtfulDay]:
    found = defaultdict[datetime.date, dict[str, None]](dict)
    for row in (row for row in rows if row.provisional):
        for result in tallies.of[row.player].matches:
            if result.provisional and not result.match_id:
                found[result.date][row.player] = None
    return [DoubtfulDay(day, list(players)) for day, players in sorted(found.items())]


def placings_of(rows: list[SeasonStanding]) -> tuple[Placing, ...]:
    """What an edition keeps of the table."""
    return tuple(
        Placing(
            r.player,
            r.name,
            r.team,
            r.rank,
            r.matches,
            r.exact_points,
            r.exact_score,
            r.provisional,
        )
        for r in rows
    )


def plain(figure: Fraction) -> int | float:
    return int(figure) if figure.denominator == 1 else float(figure)


def _row(
    tallies: Tallies, tally: Tally, person: Person, rank: int | None, decider: Criterion | None
) -> SeasonStanding:
    points, score = tallies.points(tally.units), tallies.score(tally.score)
    teams = tallies.terms.teams
    return SeasonStanding(
        rank=rank,
        player=tally.player,
        name=person.name,
        team=person.team if teams is None else teams.get(tally.player),
        matches=len(tally.matches),
        counted=len(tally.best),
        days=tally.days,
        points=float(points),
        exact_points=str(points),
        attendance_points=tally.days * tallies.attendance_units / tallies.scale,
        score=plain(score),
        exact_score=str(score),
        average=_rounded(tally.average),
        average_points=_rounded(tally.average_points),
        average_place=_rounded(tally.average_place),
        places=[tally.places.count(place) for place in (1, 2, 3, 4)],
        decided_by=decider,
        provisional=tally.provisional,
    )


def _rounded(figure: Fraction | None) -> float | None:
    return None if figure is None else float(figure)
