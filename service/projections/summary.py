"""What projections keep of a match. It imports no SQL, so that a child process can make it."""

import datetime
from typing import Literal

from msgspec import Struct, convert

from events.batches import to_transcript
from events.proof.chain import Row
from replays.engine.hand_state import HandState
from replays.match import state as match_state
from replays.match.conduct import lost_seats, suspended_ids
from replays.match.state import MatchState
from replays.tournament.records import HandResults, hand_results
from replays.tournament.results import MatchResult

Verdict = Literal["clean", "flagged"]


class FoldedSummary(Struct, frozen=True, gc=False):
    players: tuple[str, ...]
    player_ids: tuple[str, ...] | None
    title: str | None
    rules: str
    dealing: Literal["table", "service"]
    verdict: Verdict
    provisional: bool
    ended: bool
    hands: int
    totals: tuple[int, ...]
    official_totals: tuple[int, ...]
    version: int
    scores: tuple[int, ...]
    finished_hands: int
    voided: bool
    confirmed: bool
    open_disputes: int
    last_ruling: int
    seats: tuple[int, ...]
    substitute_ids: tuple[str, ...]
    empty_seats: tuple[int, ...]
    lost_seats: tuple[int, ...]

    @property
    def participant_ids(self) -> tuple[str, ...]:
        return (*(self.player_ids or ()), *self.substitute_ids)


class MatchFigures(Struct, frozen=True, gc=False):
    """`date` is the day of play, where the record gives one."""

    summary: FoldedSummary
    hands: tuple[HandResults, ...]
    suspended: tuple[str, ...]
    date: datetime.date | None
    has_moves: bool = False


def figures_of(audit: MatchState) -> MatchFigures:
    return MatchFigures(
        summarise(audit),
        hand_results(audit),
        suspended_ids(audit),
        audit.transcript.date,
        any(map(has_moves, audit.hands)),
    )


def verify(rows: list[Row]) -> MatchFigures:
    return figures_of(match_state.audit(to_transcript(rows)))


def verify_each(matches: list[list[Row]]) -> list[MatchFigures]:
    return [verify(rows) for rows in matches]


def has_moves(table: HandState) -> bool:
    return table.evidence not in ("none", "score", "result")


def summarise(audit: MatchState) -> FoldedSummary:
    match = audit.transcript.match
    return FoldedSummary(
        players=tuple(audit.players),
        player_ids=match.player_ids and tuple(each.id or "" for each in audit.lineup.credited),
        title=match.title,
        rules=audit.rules.preset,
        dealing=match.dealing,
        verdict=audit.verdict,
        provisional=audit.provisional,
        ended=audit.ended,
        hands=len(audit.hands),
        totals=tuple(audit.totals),
        official_totals=tuple(audit.official_totals),
        version=audit.version,
        scores=tuple(audit.scores),
        finished_hands=audit.finished_hands,
        voided=audit.decisions.voided_by is not None,
        confirmed=audit.is_confirmed,
        open_disputes=len(audit.open_disputes),
        last_ruling=max(audit.rulings.written, default=0),
        seats=tuple(audit.seats),
        substitute_ids=audit.lineup.uncredited_ids if audit.fold.reviews else (),
        empty_seats=tuple(audit.empty_seats.left),
        lost_seats=lost_seats(audit),
    )


def result_of(summary: FoldedSummary) -> MatchResult:
    """For a tournament's match, which always has `player_ids`."""
    return convert(summary, MatchResult, from_attributes=True)
