"""Checks an edition that an earlier engine version made, as far as today's engine can.

A match that no fix since has touched must give the same figures. For one that a fix may have
touched, the totals are read back from the edition, and all else must follow from them.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction

from msgspec.structs import replace

from events.play import End, Move, Result, Score
from events.review import Evidence, Ruling, Undo
from events.tournament import Edition, Placing
from replays.match.hand_checks import is_complete
from replays.match.state import MatchState
from replays.tournament.editions import placings
from replays.tournament.results import MatchResult, Results
from replays.tournament.state import Tournament
from replays.tournament.tallies import Tallies


def may_have_scored_otherwise(audit: MatchState) -> bool:
    """Version 2 changed corrected, flagged and unfinished hands, and results that follow moves."""
    events = audit.transcript.events
    is_corrected = any(
        isinstance(event, Undo | Evidence)
        or (isinstance(event, Ruling) and event.kind != "penalty")
        for event in events
    )
    is_mixed = all(any(isinstance(event, kind) for event in events) for kind in (Move, Result))
    return (
        bool(audit.findings) or is_corrected or is_mixed or not all(map(is_complete, audit.hands))
    )


def could_follow(
    tournament: Tournament, edition: Edition, results: Results, doubtful: Mapping[str, MatchState]
) -> bool:
    """`doubtful` are the matches that the edition's engine may have scored otherwise."""
    then = {row.player: row for row in edition.placings}
    now = {row.player: row for row in placings(tournament, results)}
    if then.keys() != now.keys() or len(then) != len(edition.placings):
        return False
    gains = {player: then[player].score - now[player].score for player in now}
    if not _is_ranked_in_order(tournament, edition, results):
        return False
    if all(map(_surely_counted, doubtful.values())):
        leeway = 2 * sum(map(_imbalance, doubtful.values()))
        if abs(sum(gains.values())) > leeway or _points(then.values()) != _points(now.values()):
            return False
    moved = {player for player in now if gains[player] or then[player].points != now[player].points}
    changed = [match for match in doubtful if not moved.isdisjoint(results[match].player_ids)]
    seats = Counter(player for match in changed for player in results[match].player_ids)
    read_back, unknown = dict(results), set[str]()
    for match in changed:
        result = results[match]
        if all(seats[p] == 1 for p in result.player_ids) and _surely_counted(doubtful[match]):
            read_back[match] = _with_gains(result, gains)
        else:
            unknown.update(result.player_ids)
    flagged = {player for match in doubtful for player in results[match].player_ids}
    expected = placings(tournament, read_back)
    return _comparable(edition.placings, flagged, unknown) == _comparable(
        expected, flagged, unknown
    )


def _surely_counted(audit: MatchState) -> bool:
    """Version 1 left a match out while its only hand was unfinished, even after its totals."""
    return len(audit.hands) != 1 or is_complete(audit.hands[0]) or not audit.fold.takes_hands


def _imbalance(audit: MatchState) -> int:
    """By how much, in all, the figures that any version could have counted miss zero."""
    written = [table.score.payments for table in audit.hands if table.score]
    for event in audit.transcript.events:
        if isinstance(event, Score | Ruling) and event.payments:
            written.append(event.payments)
        elif isinstance(event, End) and event.totals:
            written.append(event.totals)
    return sum(abs(sum(figures)) for figures in [*written, audit.written_totals or []])


def _points(rows: Iterable[Placing]) -> Fraction:
    return sum((Fraction(row.points) for row in rows), Fraction())


def _is_ranked_in_order(tournament: Tournament, edition: Edition, results: Results) -> bool:
    """Whether the ranks count up, and those who made no cut stand by the first criterion."""
    ranked = [row for row in edition.placings if row.rank is not None]
    ranks = [1, *(row.rank for row in ranked)]
    if any(ranks[place] not in (place, ranks[place - 1]) for place in range(1, len(ranks))):
        return False
    tallies, first = Tallies(tournament, results, edition.round), tournament.setup.ranked_by[0]
    uncut = [row for row in ranked if not tallies.of[row.player].stage]
    figures = [Fraction(getattr(row, first)) for row in uncut if first in ("points", "score")]
    return figures == sorted(figures, reverse=True)


def _with_gains(result: MatchResult, gains: Mapping[str, int]) -> MatchResult:
    def raised(figures: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(x + gains[p] for x, p in zip(figures, result.player_ids, strict=True))

    totals = raised(result.official_totals)
    return replace(result, scores=raised(result.scores), official_totals=totals)


def _comparable(
    rows: Collection[Placing], flagged: set[str], unknown: set[str]
) -> list[Placing] | set[Placing]:
    """Where some players' figures cannot be told, neither can anybody's rank."""
    rows = [replace(row, provisional=True) if row.player in flagged else row for row in rows]
    if not unknown:
        return rows
    return {replace(row, rank=None, decided_by=None) for row in rows if row.player not in unknown}
