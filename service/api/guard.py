"""Finds out who is calling before any route runs, and holds them to the route's roles."""

from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from flask import abort, current_app

from events.text import Text
from service.api.bodies import refuse_nul
from service.api.context import request
from service.application.installation import Installation
from service.auth import policy
from service.auth.principals import PUBLIC, Caller, Role
from service.auth.throttle import Throttle
from service.errors import UnauthenticatedError
from service.runtime.exchange import BodyNeeded

FAILED_SIGN_INS_A_MINUTE = 30


def presented_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _require_body() -> None:
    """Asks the gateway for a large body, now that its sender and its limit are known."""
    exchange, limit = request.exchange, request.max_content_length or 0
    if (request.content_length or 0) > limit:
        abort(413)
    if exchange and exchange.body_error:
        raise exchange.body_error
    if exchange and not exchange.has_body and request.method not in ("GET", "HEAD"):
        raise BodyNeeded(limit)


class Guard:
    """`from_cookies` finds the caller of a request that has no Authorization header."""

    def __init__(
        self, installation: Installation, from_cookies: Callable[[tuple[Role, ...]], Caller]
    ) -> None:
        self._from_cookies = from_cookies
        self._installation = installation
        self._requests = Throttle(installation.settings.requests_a_minute, "too_many_requests")
        self._failures = Throttle(FAILED_SIGN_INS_A_MINUTE, "too_many_failed_sign_ins")

    def admit(self) -> None:
        rule = request.url_rule
        # Static files are everybody's. Reading the cookie would tie a cached copy to it.
        if rule is None or rule.rule.startswith("/static/"):
            return
        view, address = current_app.view_functions[rule.endpoint], request.remote_addr or ""
        if hasattr(view, "body_limit"):
            request.max_content_length = view.body_limit(self._installation.settings)
        refuse_nul(request.path)
        roles = getattr(view, "roles", ())
        request.caller = caller = self._identify(address, roles)
        if caller.role != "director":
            key = address if caller is PUBLIC else caller.author
            request.count = partial(self._requests.count, key)
        if not (request.exchange and request.exchange.is_resumed):
            request.count()
        if caller.role not in roles:
            raise policy.refusal(caller)
        refuse_nul(unquote(request.query_string))
        _require_body()

    def _identify(self, address: str, roles: tuple[Role, ...]) -> Caller:
        token = presented_token()
        if token is None:
            return self._from_cookies(roles)
        caller = self._installation.authenticate(token)
        if caller is not None:
            return caller
        # Only failures are counted and refused, because a whole venue shares one address.
        self._failures.count(address)
        raise UnauthenticatedError(
            "invalid_token",
            Text(
                "This token is unknown or has been revoked. Ask the director for a new one.",
                "令牌无效或已被撤销，请向赛事主管索取新的令牌。",
            ),
        )
