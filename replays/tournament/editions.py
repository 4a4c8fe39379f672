"""What an edition of the standings holds, and what it says about rounds already seated."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from events.text import Language, Text, listed
from events.tournament import Edition, Placing, Seating, Shift
from replays.tournament.planning import ranking_before, seatings_from
from replays.tournament.results import Results
from replays.tournament.standings import placed_in_order
from replays.tournament.state import Tournament
from replays.tournament.tallies import Tallies

MOST_NAMED = 12


class SeatingWarning(Struct):
    """`players` would have been at another table, or on the other side of the cut."""

    round: int
    kind: Literal["seating", "cut"]
    players: list[str]
    message: str


def counted_matches(tournament: Tournament) -> list[str]:
    closed = tournament.opened[: tournament.closed_rounds]
    return [match for each in closed for match in each.matches]


def placings(
    tournament: Tournament, results: Results, through: int | None = None
) -> tuple[Placing, ...]:
    """By default after the last closed round. Somebody who has nothing yet is left out."""
    tallies = Tallies(tournament, results, through or tournament.closed_rounds)
    tallies.of = {p: t for p, t in tallies.of.items() if t.lines or t.units or t.score}
    return tuple(
        Placing(t.player, rank, str(tallies.points(t.units)), t.score, decider, t.provisional)
        for t, rank, decider in placed_in_order(tallies)
    )


def can_wait(latest: Edition, now: tuple[Placing, ...]) -> bool:
    """Whether the standings are still provisional, and no figure published as final has moved."""
    figures = {row.player: (row.points, row.score) for row in now}
    final = [row for row in latest.placings if not row.provisional]
    return any(row.provisional for row in now) and all(
        figures.get(row.player) == (row.points, row.score) for row in final
    )


def shifts(tournament: Tournament, results: Results) -> tuple[Shift, ...]:
    found = []
    for each in tournament.opened:
        if each.recipe is not None and each.recipe.method != "fixed":
            ranking = ranking_before(tournament, results, each.number, each.recipe.players)
            if ranking != each.recipe.players:
                found.append(Shift(each.number, each.recipe.seed, ranking))
    return tuple(found)


def warnings(tournament: Tournament, edition: Edition, language: Language) -> list[SeatingWarning]:
    """Seats each shifted round again from its seed, to see whether the shift would have told."""
    found, played = [], len(tournament.opened)
    for shift in edition.shifts:
        recipe = tournament.opened[shift.round - 1].recipe if shift.round <= played else None
        if recipe is None or (recipe.seed, {*recipe.players}) != (shift.seed, {*shift.players}):
            continue  # that opening was cancelled
        [was] = seatings_from(tournament, recipe)
        [would_be] = seatings_from(tournament, replace(recipe, players=shift.players))
        before, after = _company(was), _company(would_be)
        crossing = before.keys() ^ after.keys() if recipe.method == "cut" else set()
        moved = crossing or {p for p in recipe.players if before.get(p) != after.get(p)}
        if moved:
            players = [player for player in shift.players if player in moved]
            text = (
                _cut_text(tournament, shift.round, players, set(after))
                if crossing
                else _seating_text(tournament, shift.round, players)
            )
            kind: Literal["seating", "cut"] = "cut" if crossing else "seating"
            found.append(SeatingWarning(shift.round, kind, players, text.say(language)))
    return found


def seating_changes(
    tournament: Tournament, previous: Edition, edition: Edition, language: Language
) -> list[str]:
    """The warnings that are new in `edition`, and those that it has lifted."""
    if previous.shifts == edition.shifts:
        return []
    before, after = (warnings(tournament, each, language) for each in (previous, edition))
    lifted = {each.round for each in before} - {each.round for each in after}
    return [each.message for each in after if each not in before] + [
        Text(
            f"Round {number} would now be seated just as it was played.",
            f"按现在的成绩，第 {number} 轮的排座与实际一致。",
        ).say(language)
        for number in sorted(lifted)
    ]


def _company(seating: Seating) -> dict[str, frozenset[str]]:
    return {player: frozenset(table) for table in seating.tables for player in table}


def _cut_text(tournament: Tournament, number: int, players: list[str], through: set[str]) -> Text:
    up = [tournament.labels[player] for player in players if player in through]
    down = [tournament.labels[player] for player in players if player not in through]
    return Text(
        f"By these standings {', '.join(up)} would have made the cut for round {number} in place "
        f"of {', '.join(down)}. The round stays as it was played.",
        f"按现在的成绩，第 {number} 轮应由{'、'.join(up)}而不是{'、'.join(down)}晋级。"
        "该轮已经开赛，维持不变。",
    )


def _seating_text(tournament: Tournament, number: int, players: list[str]) -> Text:
    who = first_few([Text(tournament.labels[p], tournament.labels[p]) for p in players])
    return Text(
        f"By these standings {len(players)} players would have had other opponents in round "
        f"{number}: {who.en}. The round stays as it was played.",
        f"按现在的成绩，第 {number} 轮有 {len(players)} 名选手的对手会不同：{who.zh}。"
        "该轮已经开赛，维持不变。",
    )


def first_few(players: list[Text]) -> Text:
    named, more = listed(players[:MOST_NAMED]), len(players) - MOST_NAMED
    return Text(f"{named.en} and {more} more", f"{named.zh}，另有 {more} 人") if more > 0 else named
