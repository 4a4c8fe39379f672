"""Roles, scopes and the caller that every use case is given."""

from typing import Final, Literal, get_args

from msgspec import Struct

from events.text import Text
from service.errors import UnauthenticatedError

Role = Literal["director", "referee", "recorder", "player", "spectator", "public"]

EVERYONE: Final[tuple[Role, ...]] = get_args(Role)
PARTICIPANTS: Final[tuple[Role, ...]] = ("director", "referee", "recorder", "player")
TOKEN_HOLDERS: Final[tuple[Role, ...]] = (*PARTICIPANTS, "spectator")
OFFICIALS: Final[tuple[Role, ...]] = ("director", "referee")


class Scope(Struct, frozen=True):
    """What a token is limited to. The empty scope is the whole installation.

    With `match_id` and `seat`, `player_id` says which of those who have had that seat it is for.
    """

    match_id: str | None = None
    seat: int | None = None
    tournament_id: str | None = None
    player_id: str | None = None


EVERYTHING: Final = Scope()


class Caller(Struct, frozen=True):
    """`author` goes into the hash chain: it names one token for good and reveals nothing of it.

    For a member's link or a tournament player's, `player_ids` are all the ids of that person.
    """

    role: Role
    author: str
    label: str
    scope: Scope = EVERYTHING
    player_ids: tuple[str, ...] = ()

    @property
    def is_member(self) -> bool:
        """Whether this is a member's lasting link, which is good wherever they play."""
        return self.role == "player" and self.scope.match_id is self.scope.tournament_id is None

    @property
    def is_official(self) -> bool:
        return self.role in OFFICIALS


PUBLIC: Final = Caller("public", "public", "")


def signed_out() -> UnauthenticatedError:
    text = Text(
        "You have signed out, or your link was revoked. Sign in again.",
        "你已退出登录，或登录链接已被撤销，请重新登录。",
    )
    return UnauthenticatedError("signed_out", text)
