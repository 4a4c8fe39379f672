"""The director's page of backups and the app's controls, and the link that the app opens."""

from flask import Blueprint
from marshmallow import Schema, fields

from events.text import Text
from service.api.blueprint import allow, parser
from service.api.context import installation, language, request
from service.api.routes.backups import MAX_BACKUP_BYTES, folder
from service.api.routes.desktop import app_network, is_at_the_app
from service.auth import tokens
from service.auth.principals import EVERYONE
from service.desktop import tickets
from service.errors import ForbiddenError
from service.web import keyring
from service.web.rendering import render

blueprint = Blueprint("manage", __name__)
blueprint.add_app_template_global(app_network)

OWN_COMPUTER = Text("This computer", "本机")
SPENT = Text(
    "This link works only once, and only for two minutes. Double-click Caishen again to sign in.",
    "此链接只能使用一次，且两分钟内有效。请再次双击财神图标，即可登录。",
)


class WelcomeSchema(Schema):
    ticket = fields.String(required=True)


@blueprint.app_template_global()
def backup_failure() -> str | None:
    failure = folder().failure
    return failure.say(language()) if failure else None


@blueprint.get("/manage")
@allow("director")
def show() -> str:
    data = {"is_app": app_network() is not None, "max_backup_bytes": MAX_BACKUP_BYTES}
    return render("manage.html", data)


@blueprint.get("/welcome")
@allow(*EVERYONE)
def welcome() -> str:
    return render("welcome.html")


@blueprint.post("/welcome")
@allow(*EVERYONE)
def redeem() -> dict[str, str]:
    """The token is made here and goes straight into the cookie, so no address ever holds it."""
    ticket = parser.parse(WelcomeSchema)["ticket"]
    network = app_network()
    is_redeemed = (
        is_at_the_app()
        and keyring.ACTING_HEADER in request.headers
        and tickets.redeem(installation().settings.data, ticket)
    )
    if not any(each.role == "director" for each in keyring.held().values()):
        if not is_redeemed:
            raise ForbiddenError("invalid_ticket", SPENT)
        with installation().database.write() as session:
            token = tokens.issue(session, "director", OWN_COMPUTER.say(language())).token
        keyring.add(token)
    return {"home": "/manage" if network and network.former_port else "/"}
