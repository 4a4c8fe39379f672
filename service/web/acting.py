"""Which of a browser's tokens a request acts as."""

from flask import request

from events.text import Text
from service.api.context import installation
from service.auth import policy
from service.auth.principals import PUBLIC, Caller, Role, signed_out
from service.errors import ForbiddenError
from service.projections import catalog
from service.web import choice, keyring
from service.web.homes import home_of


def caller_for(roles: tuple[Role, ...]) -> Caller:
    """A page's scripts name their token. Otherwise the one that suits the address best is taken."""
    author = request.headers.get(keyring.ACTING_HEADER)
    if author is not None:
        return named(author)
    if not keyring.held():
        return PUBLIC
    if request.method not in ("GET", "HEAD"):
        raise ForbiddenError(
            "cross_site_request",
            Text(
                "This request did not come from one of Caishen's own pages.",
                "该请求不是从本系统的页面发出的，已被拒绝。",
            ),
        )
    usable = choice.usable()
    if len(usable) < 2:
        return usable[0] if usable else PUBLIC
    return max(usable, key=lambda each: _suitability(each, roles))


def named(author: str) -> Caller:
    for caller in (PUBLIC, *keyring.held().values()):
        if caller.author == author:
            return caller
    waiting = (each for each in keyring.suspensions() if each.holder.author == author)
    raise next(waiting, signed_out())


def _suitability(caller: Caller, roles: tuple[Role, ...]) -> tuple[bool, ...]:
    is_home = home_of(caller) == request.path
    is_recording = is_home and caller.role == "recorder"
    fits = caller.role in roles, _reaches(caller), is_recording, choice.is_chosen(caller), is_home
    return *fits, bool(caller.player_ids)  # such a link also opens that person's past


def _reaches(caller: Caller) -> bool:
    """A table's card reaches only its match, so it never narrows a list or a player's page."""
    address = request.view_args or {}
    if "match_id" in address:
        with installation().database.read() as session:
            entry = catalog.find(session, address["match_id"])
        return entry is not None and policy.joins_match(caller, entry)
    if "tournament_id" in address:
        return caller.is_member or policy.joins_tournament(caller, address["tournament_id"])
    if "member_id" in address:
        return policy.reads_member(caller, address["member_id"])
    return caller.scope.match_id is None
