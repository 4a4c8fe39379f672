"""The access policy: who may do what to a match, a tournament or the whole club.

A route's roles say who may ask at all. Whether a token's scope covers the thing asked for is
decided here. Lists of matches and tournaments apply the same scopes in their queries.
"""

from collections.abc import Callable, Collection
from typing import Protocol, TypeVarTuple

from events.text import Text
from service.auth.principals import EVERYTHING, Caller
from service.errors import ForbiddenError, NotFoundError, ServiceError, UnauthenticatedError

_Subject = TypeVarTuple("_Subject")


class MatchFacts(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def tournament_id(self) -> str | None: ...
    @property
    def published(self) -> bool: ...
    @property
    def participant_ids(self) -> Collection[str]: ...


class TournamentFacts(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def published(self) -> bool: ...
    @property
    def hides_standings(self) -> bool: ...
    @property
    def match_ids(self) -> Collection[str]: ...
    @property
    def players(self) -> Collection[str]: ...


def require(
    permission: Callable[[Caller, *_Subject], bool], caller: Caller, *subject: *_Subject
) -> None:
    if not permission(caller, *subject):
        raise refusal(caller)


def refusal(caller: Caller) -> ServiceError:
    """The error for something that this caller may not do: 401 without a token, else 403."""
    if caller.role == "public":
        return UnauthenticatedError(
            "token_required",
            Text(
                "Sign in first. A program sends its token as `Authorization: Bearer TOKEN`.",
                "请先登录。程序调用时，请在请求头中加上 `Authorization: Bearer 令牌`。",
            ),
        )
    return ForbiddenError(
        "forbidden", Text("Your token does not allow this.", "你的令牌无权进行此操作。")
    )


def not_found(caller: Caller, code: str, text: Text) -> ServiceError:
    """The public is not told whether an unpublished thing exists."""
    return refusal(caller) if caller.role == "public" else NotFoundError(code, text)


def runs_club(caller: Caller) -> bool:
    """An official with no limit, who may start matches, upload files and look players up."""
    return caller.is_official and caller.scope == EVERYTHING


def joins_match(caller: Caller, match: MatchFacts) -> bool:
    """Whether the match is in the caller's scope, which any write to it needs."""
    scope = caller.scope
    if caller.role == "spectator":
        return False
    if scope.match_id is not None:
        return scope.match_id == match.id
    if caller.is_member:
        return is_among(caller, match.participant_ids)
    if scope.tournament_id is None:
        return caller.is_official
    is_seated = scope.player_id is None or scope.player_id in match.participant_ids
    return is_seated and scope.tournament_id == match.tournament_id


def reads_match(caller: Caller, match: MatchFacts) -> bool:
    return match.published or joins_match(caller, match)


def is_among(caller: Caller, players: Collection[str]) -> bool:
    """Whether a member's link or a tournament player's belongs to one of these players."""
    return any(each in players for each in caller.player_ids)


def looks_back_on(caller: Caller, match: MatchFacts, is_entered: bool, is_hidden: bool) -> bool:
    """For a finished match: one's own, or any of one's events whose standings are not hidden."""
    return is_among(caller, match.participant_ids) or (is_entered and not is_hidden)


def reads_member(caller: Caller, member_id: str) -> bool:
    return runs_club(caller) or is_among(caller, [member_id])


def spectates(caller: Caller, tournament_id: str | None) -> bool:
    """Whether the caller is a spectator of this tournament or, given None, of the whole club."""
    return caller.role == "spectator" and caller.scope.tournament_id in (None, tournament_id)


def follows_club(caller: Caller) -> bool:
    """Whether every event of the club is in the caller's scope, and so in their feed."""
    return runs_club(caller) or spectates(caller, None)


def spectates_match(caller: Caller, match: MatchFacts, hides_standings: bool) -> bool:
    """A spectator reads it as if it were published, unless its result would tell hidden ranks."""
    return spectates(caller, match.tournament_id) and not hides_standings


def plays_match(caller: Caller, match: MatchFacts) -> bool:
    return caller.role == "player" and joins_match(caller, match)


def records_match(caller: Caller, match: MatchFacts) -> bool:
    return caller.role != "player" and joins_match(caller, match)


def referees_match(caller: Caller, match: MatchFacts) -> bool:
    """Outside their scope, even a referee is one of the public."""
    return caller.is_official and joins_match(caller, match)


def attaches_photos(caller: Caller, match: MatchFacts) -> bool:
    return (caller.is_official or caller.role == "recorder") and joins_match(caller, match)


def lists_photos(caller: Caller, match: MatchFacts) -> bool:
    """Publishing a match opens its photos to nobody."""
    return attaches_photos(caller, match) or plays_match(caller, match)


def sees_photo(caller: Caller, match: MatchFacts, sender: str, is_withheld: bool) -> bool:
    """One that can show tiles still in play is for referees and its sender."""
    is_trusted = referees_match(caller, match) or sender == caller.author
    return is_trusted or (not is_withheld and lists_photos(caller, match))


def joins_tournament(caller: Caller, tournament_id: str) -> bool:
    return runs_club(caller) or caller.scope.tournament_id == tournament_id


def runs_tournament(caller: Caller, tournament: TournamentFacts) -> bool:
    return caller.is_official and joins_tournament(caller, tournament.id)


def reads_tournament(caller: Caller, tournament: TournamentFacts) -> bool:
    """A table's own links admit to its tournament, and a player's to all that they entered."""
    return (
        tournament.published
        or joins_tournament(caller, tournament.id)
        or spectates(caller, tournament.id)
        or caller.scope.match_id in tournament.match_ids
        or is_among(caller, tournament.players)
    )


def sees_standings(caller: Caller, tournament: TournamentFacts) -> bool:
    """For a caller who may read the tournament."""
    return runs_tournament(caller, tournament) or not tournament.hides_standings
