"""What a transaction's appends did to their streams: the input of every projection."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from sqlmodel import Session, col, select

from events.proof.chain import Row
from events.tournament import TournamentEvent
from replays.season.imports import Imports
from replays.season.state import Season
from replays.tournament.members import Members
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
class MembersChange:
    """With no `before`, the members' rows are written afresh."""

    before: Members | None
    after: Members

    @property
    def regrouped(self) -> set[str]:
        """The members whose person has changed, or may have."""
        before, after = self.before, self.after
        if before is None:
            return set(after.details)
        merged = {*before.merged_into, *after.merged_into}
        return {each for each in merged if before.person_of(each) != after.person_of(each)}

    @property
    def changed(self) -> set[str]:
        before, after = self.before or Members(), self.after
        amended = {each for each, now in after.details.items() if before.details.get(each) != now}
        return amended | (before.removed ^ after.removed) | self.regrouped


@dataclass
class ImportsChange:
    """With no `before`, every ledger's results are written afresh."""

    before: Imports | None
    after: Imports


Change = MatchChange | TournamentChange | MembersChange | ImportsChange | Season


@dataclass
class Changes:
    """Each stream's change, by its id. Each `load_` gives a stream as it now stands.

    `result_days` are those on which the projections so far have changed an ended result.
    """

    session: Session
    load_tournament: Callable[[str], Tournament]
    load_members: Callable[[], Members]
    load_imports: Callable[[], Imports]
    matches: dict[str, MatchChange] = field(default_factory=dict)
    tournaments: dict[str, TournamentChange] = field(default_factory=dict)
    members: MembersChange | None = None
    imports: ImportsChange | None = None
    seasons: dict[str, Season] = field(default_factory=dict)
    result_days: set[date] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(
            self.matches or self.tournaments or self.members or self.seasons or self.imports
        )

    def add(self, stream: str, change: Change) -> None:
        """A stream's second change is merged with its first."""
        if isinstance(change, MatchChange):
            self.matches.setdefault(stream, change).after = change.after
        elif isinstance(change, MembersChange):
            self.members = MembersChange((self.members or change).before, change.after)
        elif isinstance(change, ImportsChange):
            self.imports = ImportsChange((self.imports or change).before, change.after)
        elif isinstance(change, Season):
            self.seasons[stream] = change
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
