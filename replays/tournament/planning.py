"""Who is to be seated in a round, and the seating that a recipe gives."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from msgspec.structs import replace

from events.tournament import Method, Recipe, Seating
from replays.tournament import seating
from replays.tournament.results import Results
from replays.tournament.standings import placed_in_order
from replays.tournament.state import Round, Tournament
from replays.tournament.tallies import Tallies


def method_of(tournament: Tournament, number: int) -> Method:
    return "cut" if tournament.cut_of(number) else tournament.setup.seating


def present(tournament: Tournament) -> list[str]:
    """All but the withdrawn and stand-ins, with fillers only where they complete a table."""
    here = [entry for p, entry in tournament.players.items() if tournament.is_due(p)]
    players = [entry.player for entry in here if not entry.filler]
    fillers = [entry.player for entry in here if entry.filler]
    lacking = -len(players) % 4
    return players + fillers[:lacking] if lacking <= len(fillers) else players


def ranking_before(
    tournament: Tournament, results: Results, number: int, players: Sequence[str]
) -> tuple[str, ...]:
    wanted = set(players)
    placed = placed_in_order(Tallies(tournament, results, number - 1))
    return tuple(tally.player for tally, _, _ in placed if tally.player in wanted)


def recipe_for(tournament: Tournament, results: Results, seed: str) -> Recipe:
    """For the first unopened round: with a fixed plan, for all that are left before a cut."""
    number, setup = len(tournament.opened) + 1, tournament.setup
    method, players = method_of(tournament, number), tuple(present(tournament))
    entries = [tournament.players[player] for player in players if setup.separate_teams]
    teams = tuple((entry.player, entry.team) for entry in entries if entry.team)
    recipe = Recipe(
        method, seed, number, players, teams=teams, tables_of_three=setup.tables_of_three
    )
    if method == "fixed":
        return replace(recipe, rounds=setup.rounds - number + 1)
    ranking = ranking_before(tournament, results, number, players)
    if method == "cut":
        return Recipe(method, seed, number, ranking, places=tournament.cut_of(number) or 4)
    # Tables in the order of the standings would give hidden standings away.
    return replace(recipe, players=ranking, shuffled=tournament.hides_standings)


def seatings_from(tournament: Tournament, recipe: Recipe) -> tuple[Seating, ...]:
    earlier = tuple(each.seating for each in tournament.opened[: recipe.round - 1])
    return _seatings(recipe, earlier, tuple(tournament.entries))


def is_stale(tournament: Tournament, results: Results, each: Round) -> bool:
    """Whether the roster, the ranking or the choice of byes that it rests on has changed."""
    if each.matches:
        return False
    listed = each.listed
    if not listed.isdisjoint(tournament.withdrawn):
        return True
    recipe, players = each.recipe, present(tournament)
    if each.by_hand or recipe is None:
        listed.update(each.seating.absent)
        unlisted = [p for p in players if p not in listed and not tournament.players[p].filler]
        return bool(unlisted) and not tournament.cut_of(each.number)
    if len(listed) % 4 and recipe.tables_of_three != tournament.setup.tables_of_three:
        return True
    if recipe.method == "fixed":
        return listed != set(players)
    counted = recipe.places if recipe.method == "cut" else None
    ranking = ranking_before(tournament, results, each.number, players)
    return ranking[:counted] != recipe.players[:counted]


def quality_of(tournament: Tournament) -> seating.Quality:
    """Of the rounds that everyone plays."""
    plan = [each.seating for n, each in tournament.rounds.items() if not tournament.cut_of(n)]
    teams = [(p, entry.team) for p, entry in tournament.players.items() if entry.team]
    return _quality(tuple(plan), tuple(tournament.numbers.items()), tuple(teams))


@lru_cache(maxsize=8)  # the console asks again after every hand
def _quality(
    plan: tuple[Seating, ...],
    roster: tuple[tuple[str, int], ...],
    teams: tuple[tuple[str, str], ...],
) -> seating.Quality:
    numbers = dict(roster)
    by_number = {numbers[player]: team for player, team in teams}
    return seating.quality([_numbered(each, numbers) for each in plan], by_number)


@lru_cache(maxsize=64)
def _seatings(
    recipe: Recipe, earlier: tuple[Seating, ...], roster: tuple[str, ...]
) -> tuple[Seating, ...]:
    numbers = {player: number for number, player in enumerate(roster)}
    history = seating.History(_numbered(each, numbers) for each in earlier)
    players = [numbers[player] for player in recipe.players]
    teams = {numbers[player]: team for player, team in recipe.teams}
    if recipe.method == "fixed":
        plan = seating.fixed_plan_with_threes if recipe.tables_of_three else seating.fixed_plan
        rounds = plan(players, recipe.rounds, recipe.seed, history, teams)
    elif recipe.method == "swiss":
        swiss = seating.swiss_round_with_threes if recipe.tables_of_three else seating.swiss_round
        rounds = [swiss(players, recipe.seed, history, teams)]
    else:
        rounds = [seating.cut_round(players, recipe.places, recipe.seed, history)]
    named = []
    for each in rounds:
        tables = [tuple(roster[player] for player in table) for table in each.tables]
        if recipe.shuffled:
            tables.sort(key=lambda table: sha256(f"{recipe.seed} {min(table)}".encode()).digest())
        named.append(Seating(tuple(tables), tuple(roster[player] for player in each.byes)))
    return tuple(named)


def _numbered(named: Seating, numbers: dict[str, int]) -> seating.Round:
    tables = [tuple(numbers[player] for player in table) for table in named.tables]
    return seating.Round(tables, [numbers[player] for player in named.byes])
