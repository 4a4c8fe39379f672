"""The tokens that one browser has signed in with.

They share one signed cookie, so that a cookie is no way round the limit on guessing tokens. A
second cookie names the chosen one of several. It grants nothing, so scripts may set it.
"""

from datetime import timedelta
from hashlib import sha256

from flask import Flask, Response, after_this_request, current_app, g, request, session
from flask.sessions import SecureCookieSessionInterface

from service.api.context import installation
from service.application.installation import Installation, kept_secret
from service.auth.principals import EVERYONE, Caller
from service.auth.tokens import SuspendedError

# No other site can make a browser send this header, since CORS never allows it.
ACTING_HEADER = "Caishen-As"
MAX_TOKENS = 12


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        """The page's own origin tells of a TLS proxy that sends no X-Forwarded-Proto."""
        return request.is_secure or (request.origin or "").startswith("https://")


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

    def adopt_restored_keys() -> None:
        """The backup's phones stay signed in, and this browser gets its cookie under those keys."""
        configure(app, installed)
        session.modified = bool(session)

    app.extensions["on_restored"] = adopt_restored_keys


def held() -> dict[str, Caller]:
    """By token, those that work: the highest role first, and within a role the newest."""
    if "held" not in g:
        live = [(token, each) for token, each in _unrevoked().items() if isinstance(each, Caller)]
        g.held = dict(sorted(live, key=lambda pair: EVERYONE.index(pair[1].role)))
    callers: dict[str, Caller] = g.held
    return callers


def suspensions() -> list[SuspendedError]:
    """One for each token that waits for the director's review."""
    return [each for each in _unrevoked().values() if isinstance(each, SuspendedError)]


def add(token: str) -> None:
    """Also chooses it. When the cookie is full, the oldest table's card makes way."""
    others = {other: holder for other, holder in _holders().items() if other != token}
    by_importance = sorted(others, key=lambda other: others[other].scope.match_id is not None)
    kept = by_importance[: MAX_TOKENS - 1]
    _store([token, *(other for other in others if other in kept)])
    is_card = token in held() and held()[token].role == "recorder"
    if not (is_card and request.cookies.get(choice_cookie())):
        choose(newest_person())


def remove(author: str | None) -> None:
    """Without an author, every token goes."""
    _store([token for token, each in _holders().items() if author not in (None, each.author)])


def newest_person() -> Caller | None:
    """Who is chosen by default. A recorder's card is the table's and nobody's own, and a director
    who also plays sees their own matches as a player until they choose otherwise."""
    people = (each for each in _holders().values() if each.role != "recorder")
    newest = next((each for each in people if each in held().values()), None)
    return None if newest is None or newest.role == "director" else newest


def choice_cookie() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}-as"


def choose(caller: Caller | None) -> None:
    @after_this_request
    def remember(response: Response) -> Response:
        if len(_unrevoked()) < 2:
            response.delete_cookie(choice_cookie())
        else:
            lifetime = current_app.permanent_session_lifetime
            author = "" if caller is None else caller.author
            secure = current_app.session_interface.get_cookie_secure(current_app)
            response.set_cookie(choice_cookie(), author, lifetime, secure=secure, samesite="Lax")
        return response


def _store(kept: list[str]) -> None:
    if kept:
        session["tokens"] = kept
        session.permanent = True
    else:
        session.clear()
    g.pop("unrevoked", None)
    g.pop("held", None)


def _holders() -> dict[str, Caller]:
    found = _unrevoked().items()
    return {token: each if isinstance(each, Caller) else each.holder for token, each in found}


def _unrevoked() -> dict[str, Caller | SuspendedError]:
    """By token, newest first."""
    if "unrevoked" not in g:
        found = {token: _look_up(token) for token in session.get("tokens", ())}
        g.unrevoked = {token: each for token, each in found.items() if each is not None}
    unrevoked: dict[str, Caller | SuspendedError] = g.unrevoked
    return unrevoked


def _look_up(token: str) -> Caller | SuspendedError | None:
    try:
        return installation().authenticate(token)
    except SuspendedError as suspension:
        return suspension
