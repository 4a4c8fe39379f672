"""Finds a match for a caller, and says how much of it they may see."""

from dataclasses import dataclass

from sqlalchemy import Connection

from events.text import Text
from replays.match.secrecy import REFEREE, Viewer
from replays.match.state import MatchState
from service.application.installation import Installation
from service.application.matches.loading import Loaded
from service.application.matches.participation import Participant
from service.application.tournaments.loading import snapshot
from service.auth.principals import Caller
from service.errors import ForbiddenError
from service.projections import catalog
from service.projections.summary import summarise


@dataclass
class AuthorisedMatch:
    installation: Installation
    entry: catalog.MatchSummary
    loaded: Loaded
    caller: Caller

    def __post_init__(self) -> None:
        self._is_reached = self.entry.is_reached_by(self.caller)
        is_player = self._is_reached and self.caller.role == "player"
        self.participant = Participant(self.loaded.audit, self.caller) if is_player else None
        # Not a `cached_property`, which before Python 3.12 has all threads share one lock.
        self._disqualified: bool | None = None

    @property
    def viewer(self) -> Viewer:
        """Outside their scope, even a referee is one of the public."""
        if not self._is_reached:
            return Viewer(public=True)
        if self.participant is None:
            return REFEREE if self.caller.is_official else Viewer()
        return Viewer(seat=None if self.is_disqualified else self.participant.seat)

    @property
    def seen(self) -> MatchState:
        return self.loaded.seen_by(self.viewer)

    @property
    def own_place(self) -> int | None:
        """Which of the report's players a player confirms for."""
        return None if self.participant is None else self.participant.place

    @property
    def is_disqualified(self) -> bool:
        """Reads the tournament, so do not ask while holding a connection."""
        if self._disqualified is None:
            self._disqualified = self._look_up_disqualification()
        return self._disqualified

    def require_party_to(self, hand: int | None) -> None:
        """A player disputes only what they sat for or are credited with."""
        if self.participant is not None and not self.participant.is_party_to(hand):
            text = Text(
                "You did not play this, and its result is not yours.",
                "这不是你打的，成绩也不计在你名下。",
            )
            raise ForbiddenError("not_your_hand", text)

    def _look_up_disqualification(self) -> bool:
        if self.participant is None or self.entry.tournament_id is None:
            return False
        found = snapshot(self.installation, self.entry.tournament_id)
        left = found.tournament.withdrawn.get(self.participant.person.id or "") if found else None
        return left is not None and left.disqualified


def open_in(
    connection: Connection, installation: Installation, caller: Caller, match_id: str
) -> AuthorisedMatch:
    entry = catalog.visible_entry(connection, caller, match_id)
    loaded = installation.matches.load(connection, match_id, entry.version)
    if loaded.version > entry.version:  # it grew between the two reads
        entry = entry.after(summarise(loaded.audit))
    return AuthorisedMatch(installation, entry, loaded, caller)


def open_as_left(
    installation: Installation, caller: Caller, match_id: str, version: int | None
) -> AuthorisedMatch | None:
    """The match as this process last appended to it, if that was at `version`. It may be stale."""
    loaded = installation.matches.kept(match_id)
    if loaded is None or loaded.entry is None or loaded.version != version:
        return None
    return AuthorisedMatch(installation, loaded.entry, loaded, caller)


def open_match(installation: Installation, caller: Caller, match_id: str) -> AuthorisedMatch:
    with installation.database.read() as connection:
        return open_in(connection, installation, caller, match_id)
