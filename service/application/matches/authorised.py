"""Finds a match for a caller, and says how much of it they may see."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlmodel import Session, select

from events.text import Text
from replays.match.secrecy import REFEREE, Viewer
from replays.match.state import MatchState
from replays.tournament.state import Round, Tournament
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import LoadedTournament
from service.application.installation import Installation
from service.application.matches.participation import Participant
from service.auth import policy
from service.auth.principals import Caller
from service.db.projection_tables import StoredEntrant, StoredTournament
from service.errors import ForbiddenError
from service.projections import catalog


@dataclass
class AuthorisedMatch:
    """A match that the caller may read. `entry` is its summary in the catalog."""

    installation: Installation
    entry: catalog.MatchSummary
    loaded: LoadedMatch
    caller: Caller
    tournament_version: int

    def __post_init__(self) -> None:
        is_player = policy.plays_match(self.caller, self.entry)
        self.participant = Participant(self.loaded.audit, self.caller) if is_player else None
        # Not a `cached_property`, which before Python 3.12 has all threads share one lock.
        self._tournament: Tournament | None = None

    def require(self, permission: Callable[[Caller, policy.MatchFacts], bool]) -> None:
        policy.require(permission, self.caller, self.entry)

    @property
    def tournament(self) -> Tournament | None:
        """The one that the match belongs to."""
        if self._tournament is None and (tournament_id := self.entry.tournament_id):
            loaded = self.installation.load(
                LoadedTournament, tournament_id, self.tournament_version
            )
            self._tournament = loaded.tournament
        return self._tournament

    @property
    def is_at_night(self) -> bool:
        return self.tournament is not None and self.tournament.is_night

    @property
    def place(self) -> tuple[Round, int] | None:
        """The match's round and table, if it counts in a tournament."""
        return self.tournament.tables.get(self.entry.id) if self.tournament else None

    @property
    def viewer(self) -> Viewer:
        if self.participant is not None:
            return Viewer(seat=None if self.is_disqualified else self.participant.seat)
        if policy.referees_match(self.caller, self.entry):
            return REFEREE
        return Viewer(public=not policy.joins_match(self.caller, self.entry))

    @property
    def seen(self) -> MatchState:
        return self.loaded.seen_by(self.viewer)

    @property
    def own_place(self) -> int | None:
        """Which of the report's players a player confirms for."""
        return None if self.participant is None else self.participant.place

    @property
    def is_disqualified(self) -> bool:
        if self.participant is None or self.tournament is None:
            return False
        left = self.tournament.withdrawn.get(self.participant.person.id or "")
        return left is not None and left.disqualified

    def require_party_to(self, hand: int | None) -> None:
        """A player disputes only what they sat for or are credited with."""
        if self.participant is not None and not self.participant.is_party_to(hand):
            text = Text(
                "You did not play this, and its result is not yours.",
                "这不是你打的，成绩也不计在你名下。",
            )
            raise ForbiddenError("not_your_hand", text)


def open_match(installation: Installation, caller: Caller, match_id: str) -> AuthorisedMatch:
    with installation.database.read() as session:
        found = catalog.find_with_tournament_version(session, match_id)
        if found is None:
            text = Text("There is no such match.", "没有这场对局。")
            raise policy.not_found(caller, "match_not_found", text)
        entry, tournament_version = found
        if not (policy.reads_match(caller, entry) or _is_open_to(session, caller, entry)):
            raise policy.refusal(caller)
        loaded = installation.repository.load(session, LoadedMatch, match_id, entry.version)
    if loaded.version > entry.version:  # it grew between the two reads
        entry = entry.after(loaded.figures.summary)
    return AuthorisedMatch(installation, entry, loaded, caller, tournament_version)


def _is_open_to(session: Session, caller: Caller, entry: catalog.MatchSummary) -> bool:
    """Whether a caller outside its scope may read it, as if it were published."""
    hidden = select(StoredTournament.hides_standings).filter_by(id=entry.tournament_id)
    is_hidden = bool(session.exec(hidden).first())
    if not (caller.player_ids and (entry.ended or entry.voided)):
        return policy.spectates_match(caller, entry, is_hidden)
    entrants = select(StoredEntrant.player_id).filter_by(tournament_id=entry.tournament_id)
    is_entered = policy.is_among(caller, session.exec(entrants).all())
    return policy.looks_back_on(caller, entry, is_entered, is_hidden)
