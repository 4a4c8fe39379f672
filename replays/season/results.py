"""What each player has from a tournament, a casual game or a row of a ledger, in one form."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.imports import Entry
from replays.tournament.results import MatchResult, Results
from replays.tournament.state import Tournament
from replays.tournament.tallies import Tallies, exact

Kind = Literal["played", "forfeit", "bye", "void", "pending", "penalty"]

FIRST_PRIZE, LAST_PRIZE = 4, 1


class When(NamedTuple):
    """The day of play, and a number that orders that day's results."""

    date: datetime.date
    sequence: int


class Result(Struct, frozen=True, gc=False):
    """One player's share of a result. Only the kind `played` has a `place`, among `players`.

    `points` is a whole number or a fraction such as "7/2". `score` is after `penalty`.
    Fillers and the disqualified are not `ranked`. A match in play has not `ended`.
    """

    result_id: str
    player_id: str
    date: datetime.date
    sequence: int
    kind: Kind
    points: str
    score: int
    place: int | None = None
    players: int = 0
    penalty: int = 0
    event_id: str | None = None
    match_id: str | None = None
    totals_only: bool = False
    ended: bool = True
    provisional: bool = False
    ranked: bool = True
    hidden: bool = False


def of_totals(
    result_id: str, event_id: str | None, when: When, scores: Mapping[str, int]
) -> list[Result]:
    """Places players by score. They get 4, 3, 2 and 1 points, and those who tie share theirs.

    With more than four players, the points fall in equal steps from 4 to 1.
    """
    order = sorted(scores.values(), reverse=True)
    rows = []
    for player, score in scores.items():
        above, tied = order.index(score), order.count(score)
        points = _points(above, tied, len(order))
        row = Result(result_id, player, *when, "played", points, score, above + 1, len(order))
        rows.append(replace(row, event_id=event_id, totals_only=True))
    return rows


@lru_cache(maxsize=4096)
def _points(above: int, tied: int, players: int) -> str:
    step = Fraction(FIRST_PRIZE - LAST_PRIZE, max(players, 4) - 1)
    return str(FIRST_PRIZE - step * (above + Fraction(tied - 1, 2)))


def of_ledger(ledger_id: str, entries: Iterable[Entry]) -> Iterator[Result]:
    for entry in entries:
        scores = dict(zip(entry.players, entry.scores, strict=True))
        when = When(entry.date, entry.result)
        yield from of_totals(f"{ledger_id}:{entry.result}", ledger_id, when, scores)


def of_casual_game(match_id: str, when: When, match: MatchResult) -> list[Result]:
    """Whoever left the table keeps their score, and gets no place and no points."""
    if match.voided or not match.counts:
        return []
    scores = {p: total for p, total in zip(match.players, match.official_totals, strict=False) if p}
    left = match.departed & scores.keys()
    rows = of_totals(match_id, None, when, {p: s for p, s in scores.items() if p not in left})
    rows += [Result(match_id, p, when.date, when.sequence, "forfeit", "0", scores[p]) for p in left]
    return [_at_table(row, match_id, match) for row in rows]


def of_tournament(
    tournament: Tournament, results: Results, times: Mapping[str, When], is_whole: bool = True
) -> list[Result]:
    """Each player's rows add up to their line in the standings.

    Unless it `is_whole`, there are only the rows of the matches in `results`.
    """
    tallies = Tallies(tournament, results, len(tournament.opened), None if is_whole else results)
    rows = [*_lines(tallies, times), *(_penalties(tallies, times) if is_whole else ())]
    event = {"event_id": tournament.id, "hidden": tournament.hides_standings}
    return [replace(row, ranked=tournament.is_ranked(row.player_id), **event) for row in rows]


def _lines(tallies: Tallies, times: Mapping[str, When]) -> Iterator[Result]:
    for player, tally in tallies.of.items():
        for line, units in zip(tally.lines, tally.earned, strict=True):
            if not (matches := tallies.rounds[line.round - 1].matches):
                continue
            match = matches[(line.table or 1) - 1]
            result_id = match if line.table else f"{tallies.tournament.id}:round:{line.round}"
            points = str(tallies.points(units))
            row = Result(
                result_id, player, *times[match], line.kind, points, line.score, line.place
            )
            yield _at_table(row, match, tallies.results[match]) if line.table else row


def _penalties(tallies: Tallies, times: Mapping[str, When]) -> Iterator[Result]:
    """Each is dated like its round. Before any table is started there is nothing to take from."""
    starts = [times[each.matches[0]] for each in tallies.rounds if each.matches]
    for step, penalty in tallies.penalties.items() if starts else ():
        when = starts[max(penalty.round, 1) - 1]
        figures = str(-exact(penalty.points)), -penalty.score
        result_id = f"{tallies.tournament.id}:penalty:{step}"
        yield Result(result_id, penalty.player, *when, "penalty", *figures, penalty=penalty.score)


def _at_table(row: Result, match_id: str, match: MatchResult) -> Result:
    seat, is_counted = match.player_ids.index(row.player_id), match.counts and not match.voided
    return replace(
        row,
        match_id=match_id,
        players=len(match.players) if is_counted else 0,
        penalty=match.scores[seat] - match.official_totals[seat] if is_counted else 0,
        totals_only=is_counted and not match.hands,
        ended=match.ended or match.voided,
        provisional=not (match.settled or match.voided),
    )
