"""What a transaction's appends did to their streams: the input of every projection."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from sqlmodel import Session, col, select

from events.proof.chain import Row
from events.tournament import TournamentEvent
from replays.tournament.state import Tournament
from service.db.projection_tables import StoredMatch
from service.projections.summary import MatchFigures, result_of


@dataclass
class MatchChange:
    """With no `before`, the match's rows are written afresh."""

    first_row: Row
    before: MatchFigures | None
    after: MatchFigures
    submission_id: str | None = None

    @property
    def moves_result(self) -> bool:
        """Whether a stored match changed in anything that a tournament counts."""
        if self.before is None or not self.after.summary.player_ids:
            return False
        return result_of(self.before.summary) != result_of(self.after.summary)


@dataclass
class TournamentChange:
    """`since` is the version before. From 0, the tournament's rows are written afresh."""

    since: int
    after: Tournament

    @property
    def events(self) -> list[TournamentEvent]:
        return list(self.after.events[self.since :])


@dataclass
class Changes:
    """Each stream's change, by its id. `load_tournament` gives one as it now stands."""

    session: Session
    load_tournament: Callable[[str], Tournament]
    matches: dict[str, MatchChange] = field(default_factory=dict)
    tournaments: dict[str, TournamentChange] = field(default_factory=dict)

    def add(self, stream: str, change: MatchChange | TournamentChange) -> None:
        """A stream's second change is merged with its first."""
        if isinstance(change, MatchChange):
            self.matches.setdefault(stream, change).after = change.after
        else:
            self.tournaments.setdefault(stream, change).after = change.after

    @cached_property
    def by_tournament(self) -> dict[str, dict[str, MatchChange]]:
        """Each tournament that changed or has a changed result, with those matches' changes."""
        found: dict[str, dict[str, MatchChange]] = {each: {} for each in self.tournaments}
        if moved := [match for match, change in self.matches.items() if change.moves_result]:
            query = select(StoredMatch.id, StoredMatch.tournament_id)
            for match, tournament in self.session.exec(query.where(col(StoredMatch.id).in_(moved))):
                if tournament is not None:
                    found.setdefault(tournament, {})[match] = self.matches[match]
        return found
