"""Checks an edition that an earlier engine version made, as far as today's engine can.

A match that no fix since has touched must give the same figures. For one that a fix may have
touched, the totals are read back from the edition, and all else must follow from them.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from events.play import End, Move, Result, Score
from events.review import Evidence, Ruling, Undo
from events.tournament import Edition, Placing
from replays.audit import Audit
from replays.review.hand_checks import is_complete
from replays.tournament.editions import placings
from replays.tournament.results import MatchResult, Results
from replays.tournament.state import Tournament


def may_have_scored_otherwise(audit: Audit) -> bool:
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
    tournament: Tournament, edition: Edition, results: Results, doubtful: Mapping[str, Audit]
) -> bool:
    """`doubtful` are the matches that the edition's engine may have scored otherwise."""
    then = {row.player: row for row in edition.placings}
    now = {row.player: row for row in placings(tournament, results)}
    if then.keys() != now.keys() or len(then) != len(edition.placings):
        return False
    gains = {player: then[player].score - now[player].score for player in now}
    is_zero_sum = all(_sums_to_zero(each) and _surely_counted(each) for each in doubtful.values())
    if is_zero_sum and sum(gains.values()) != 0:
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


def _surely_counted(audit: Audit) -> bool:
    """Version 1 left a match out while its only hand was unfinished, even after its totals."""
    return len(audit.hands) != 1 or is_complete(audit.hands[0]) or not audit.fold.takes_hands


def _sums_to_zero(audit: Audit) -> bool:
    """Whether every figure does that any version could have counted."""
    written = [table.score.payments for table in audit.hands if table.score]
    for event in audit.transcript.events:
        if isinstance(event, Score | Ruling) and event.payments:
            written.append(event.payments)
        elif isinstance(event, End) and event.totals:
            written.append(event.totals)
    return not any(map(sum, written)) and not sum(audit.written_totals or ())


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
