"""The standings of players and of teams."""

from collections import defaultdict

from msgspec import Struct

from events.tournament import Decider
from replays.tournament.reconciliation import Reconciliation, reconcile
from replays.tournament.results import Results
from replays.tournament.state import Tournament
from replays.tournament.tallies import Line, Tallies, Tally
from replays.tournament.tie_breaks import in_order


class Standing(Struct, gc=False):
    """`points` rounds `exact_points`. Last, with no `rank`, come fillers, the disqualified, and
    stand-ins and withdrawn players who have no result."""

    rank: int | None
    player: str
    number: int
    name: str
    team: str | None
    points: float
    exact_points: str
    score: int
    decided_by: Decider | None
    provisional: bool
    places: list[int]
    penalty_points: float
    penalty_score: int
    made_cut: bool
    filler: bool
    withdrawn: bool
    rounds: list[Line]


class TeamStanding(Struct):
    """`players` are the members who count."""

    rank: int
    team: str
    points: float
    exact_points: str
    score: int
    provisional: bool
    players: list[str]


class Standings(Struct):
    """After `round`, which may still be in play."""

    round: int
    provisional: bool
    rows: list[Standing]
    teams: list[TeamStanding]
    reconciliation: Reconciliation


def standings(tournament: Tournament, results: Results, through: int | None = None) -> Standings:
    through = len(tournament.opened) if through is None else min(through, len(tournament.opened))
    tallies = Tallies(tournament, results, through)
    rows = [_row(tallies, *placed) for placed in placed_in_order(tallies)]
    provisional = any(row.provisional for row in rows)
    return Standings(through, provisional, rows, _teams(tallies), reconcile(tallies))


def placed_in_order(tallies: Tallies) -> list[tuple[Tally, int | None, Decider | None]]:
    """Everyone, with their rank and what decided it."""
    tournament = tallies.tournament
    ranked = {
        player: tally
        for player, tally in tallies.of.items()
        if tournament.is_ranked(player) and (tally.lines or tournament.is_due(player))
    }
    placed: list[tuple[Tally, int | None, Decider | None]] = []
    for group, decider in in_order(list(ranked.values()), tallies):
        rank = len(placed) + 1
        placed += [(tally, rank, decider) for tally in group]
    return placed + [(t, None, None) for p, t in tallies.of.items() if p not in ranked]


def _row(tallies: Tallies, tally: Tally, rank: int | None, decider: Decider | None) -> Standing:
    tournament, player = tallies.tournament, tally.player
    entry = tournament.players[player]
    return Standing(
        rank=rank,
        player=player,
        number=tournament.numbers[player],
        name=tournament.labels[player],
        team=entry.team,
        points=tally.units / tallies.scale,
        exact_points=str(tallies.points(tally.units)),
        score=tally.score,
        decided_by=decider,
        provisional=tally.provisional,
        places=tally.places,
        penalty_points=tally.penalty_units / tallies.scale,
        penalty_score=tally.penalty_score,
        made_cut=tally.stage > 0,
        filler=entry.filler,
        withdrawn=player in tournament.withdrawn,
        rounds=tally.lines,
    )


def _teams(tallies: Tallies) -> list[TeamStanding]:
    """Over the rounds that everyone plays, by points and score in the players' own order."""
    tournament, setup = tallies.tournament, tallies.tournament.setup
    team_of = {p: e.team for p, e in tournament.players.items() if e.team}
    if team_of and len(tallies.rounds) > setup.rounds:
        tallies = Tallies(tournament, tallies.results, setup.rounds)
    members: dict[str, list[Tally]] = defaultdict(list)
    for player in filter(tournament.is_ranked, team_of):
        members[team_of[player]].append(tallies.of[player])

    def figures(*counted: Tally) -> tuple[int, int]:
        units, score = sum(t.units for t in counted), sum(t.score for t in counted)
        return (score, units) if setup.ranked_by[0] == "score" else (units, score)

    best = {
        team: sorted(all_of, key=figures, reverse=True)[: setup.team_best]
        for team, all_of in members.items()
    }
    totals = {team: figures(*counted) for team, counted in best.items()}
    order = sorted(totals.values(), reverse=True)
    rows = []
    for team in sorted(best, key=totals.__getitem__, reverse=True):
        points = tallies.points(sum(tally.units for tally in best[team]))
        rows.append(
            TeamStanding(
                rank=order.index(totals[team]) + 1,
                team=team,
                points=float(points),
                exact_points=str(points),
                score=sum(tally.score for tally in best[team]),
                provisional=any(tally.provisional for tally in members[team]),
                players=[tally.player for tally in best[team]],
            )
        )
    return rows
