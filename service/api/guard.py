"""Finds out who is calling before any route runs, and holds them to the route's roles."""

from urllib.parse import unquote

from flask import Flask

from events.text import Text
from service.api.blueprint import roles_of
from service.api.bodies import refuse_nul
from service.api.context import current_request
from service.api.envelope import CALLER, ROUTE
from service.application.installation import Installation
from service.auth import policy
from service.auth.principals import PUBLIC, Caller, Role
from service.auth.throttle import Throttle
from service.errors import UnauthenticatedError
from service.web import acting

FAILED_SIGN_INS_A_MINUTE = 30


def presented_token() -> str | None:
    scheme, _, token = current_request().environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Guard:
    def __init__(self, app: Flask, installation: Installation) -> None:
        self._views = app.view_functions
        self._installation = installation
        self._requests = Throttle(installation.settings.requests_a_minute, "too_many_requests")
        self._failures = Throttle(FAILED_SIGN_INS_A_MINUTE, "too_many_failed_sign_ins")

    def admit(self) -> None:
        request = current_request()
        rule, environ = request.url_rule, request.environ
        if rule is None:
            return  # Flask answers 404 or 405
        environ[ROUTE] = rule.rule
        address = environ.get("REMOTE_ADDR", "")
        refuse_nul(environ["PATH_INFO"])
        roles = roles_of(self._views[rule.endpoint])
        environ[CALLER] = caller = self._identify(address, roles)
        if caller.role != "director":
            self._requests.count(address if caller is PUBLIC else caller.author)
        if caller.role not in roles:
            raise policy.refusal(caller)
        refuse_nul(unquote(environ.get("QUERY_STRING", "")))

    def _identify(self, address: str, roles: tuple[Role, ...]) -> Caller:
        token = presented_token()
        if token is None:
            return acting.caller_for(roles)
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
