"""Turns a token into a cookie, chooses among those in it, and takes one out again."""

from flask import Blueprint, redirect, request
from werkzeug.wrappers import Response

from service.api.blueprint import allow
from service.api.context import caller
from service.api.guard import presented_token
from service.auth.principals import EVERYONE, TOKEN_HOLDERS
from service.web import acting, choice, keyring
from service.web.account import account
from service.web.homes import home_of
from service.web.rendering import render

blueprint = Blueprint("sign_in", __name__)
blueprint.add_app_template_global(account)


@blueprint.get("/sign-in")
@allow(*EVERYONE)
def form() -> str:
    return render("sign_in.html")


@blueprint.post("/sign-in")
@allow(*TOKEN_HOLDERS)
def sign_in() -> dict[str, str]:
    """The token comes as a Bearer header, which the guard has checked and no other site can set."""
    token = presented_token()
    if token is not None:
        keyring.add(token)
    return {"home": home_of(caller())}


@blueprint.post("/sign-out")
@allow(*TOKEN_HOLDERS)
def sign_out() -> tuple[str, int]:
    choice.sign_out(request.args.get("author"))
    return "", 204


@blueprint.get("/act-as/<author>")
@allow(*EVERYONE)
def act_as(author: str) -> Response:
    """Chooses one of the browser's tokens, and goes to where that token lands."""
    chosen = acting.named(author)
    keyring.choose(chosen)
    return redirect(home_of(chosen))
