"""Finds out who is calling before any route runs, and holds them to the route's roles."""

from flask import current_app, g, request

from events.text import Text
from service.access import tokens
from service.access.callers import PUBLIC, Caller, Role
from service.access.throttle import Throttle
from service.api.blueprint import roles_of
from service.api.bodies import refuse_nul
from service.api.context import installation
from service.errors import UnauthenticatedError
from service.web import keyring

FAILED_SIGN_INS_A_MINUTE = 30


def presented_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Guard:
    def __init__(self, requests_a_minute: int) -> None:
        self._requests = Throttle(requests_a_minute, "too_many_requests")
        self._failures = Throttle(FAILED_SIGN_INS_A_MINUTE, "too_many_failed_sign_ins")

    def admit(self) -> None:
        if request.endpoint is None:
            return  # Flask answers 404 or 405
        address = request.remote_addr or ""
        refuse_nul(request.path)
        roles = roles_of(current_app.view_functions[request.endpoint])
        g.caller = caller = self._identify(address, roles)
        if caller.role != "director":
            self._requests.count(address if caller is PUBLIC else caller.author)
        if caller.role not in roles:
            raise caller.refusal()
        for _, value in request.args.items(multi=True):
            refuse_nul(value)

    def _identify(self, address: str, roles: tuple[Role, ...]) -> Caller:
        token = presented_token()
        if token is None:
            return keyring.acting(roles)
        caller = tokens.authenticate(installation(), token)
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
