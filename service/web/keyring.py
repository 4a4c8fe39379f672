"""The tokens that one browser has signed in with, and which of them a request acts as.

They share one signed cookie, so that a cookie is no way round the limit on guessing tokens.
"""

from datetime import timedelta
from hashlib import sha256

from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin

from events.text import Text
from service import catalog
from service.access import tokens
from service.access.callers import EVERYONE, PUBLIC, Caller, Role
from service.api.context import installation
from service.errors import ForbiddenError, UnauthenticatedError
from service.installation import Installation, kept_secret
from service.web.homes import home_of

# No other site can make a browser send this header, since the service allows no CORS.
ACTING_HEADER = "Caishen-As"
MAX_TOKENS = 12


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Scripts send no cookie, and need not wait for a signer to be set up."""
        has_cookies = "HTTP_COOKIE" in request.environ
        return super().open_session(app, request) if has_cookies else self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.accessed or session.modified:
            super().save_session(app, session, response)


def configure(app: Flask, installed: Installation) -> None:
    # Cookies ignore the port, so two installations on one laptop need different names.
    fingerprint = sha256(installed.key.public_key.encode()).hexdigest()[:8]
    app.session_interface = _Sessions()
    app.config.update(
        SECRET_KEY=kept_secret(installed.database, "cookie_key"),
        SESSION_COOKIE_NAME=f"caishen-{fingerprint}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,  # a slow answer would undo a later sign-out
        PERMANENT_SESSION_LIFETIME=timedelta(days=90),
    )


def held() -> dict[str, Caller]:
    """By token, without revoked ones: the highest role first, and within a role the newest."""
    if "held" not in g:
        found = {t: tokens.authenticate(installation(), t) for t in session.get("tokens", ())}
        live = [(token, caller) for token, caller in found.items() if caller is not None]
        g.held = dict(sorted(live, key=lambda pair: EVERYONE.index(pair[1].role)))
    callers: dict[str, Caller] = g.held
    return callers


def add(token: str) -> None:
    others = [other for other in held() if other != token]
    session["tokens"] = [token, *others][:MAX_TOKENS]
    session.permanent = True


def remove(author: str | None) -> None:
    """Without an author, every token goes."""
    kept = [token for token, caller in held().items() if author not in (None, caller.author)]
    if kept:
        session["tokens"] = kept
    else:
        session.clear()


def acting(roles: tuple[Role, ...]) -> Caller:
    """A page's scripts name their token. Otherwise the one that suits the address best is taken."""
    named = request.headers.get(ACTING_HEADER)
    if named is not None:
        return _named(named)
    callers = list(held().values())
    if callers and request.method not in ("GET", "HEAD"):
        raise ForbiddenError(
            "cross_site_request",
            Text(
                "This request did not come from one of Caishen's own pages.",
                "该请求不是从本系统的页面发出的，已被拒绝。",
            ),
        )
    if len(callers) > 1:
        callers.sort(key=lambda c: (c.role not in roles, not _reaches(c), not _is_home(c)))
    return callers[0] if callers else PUBLIC


def _named(author: str) -> Caller:
    for caller in (PUBLIC, *held().values()):
        if caller.author == author:
            return caller
    raise UnauthenticatedError(
        "signed_out",
        Text(
            "You have signed out, or your link was revoked. Sign in again.",
            "你已退出登录，或登录链接已被撤销，请重新登录。",
        ),
    )


def _is_home(caller: Caller) -> bool:
    return home_of(caller) == request.path


def _reaches(caller: Caller) -> bool:
    address = request.view_args or {}
    if "match_id" in address:
        with installation().database.read() as connection:
            entry = catalog.find(connection, address["match_id"])
        return entry is not None and entry.is_reached_by(caller)
    return "tournament_id" not in address or caller.reaches_tournament(address["tournament_id"])
