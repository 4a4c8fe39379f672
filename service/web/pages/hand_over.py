"""Carries a sign-in from WeChat, which can neither download nor print, to the phone's browser.

WeChat passes on nothing but the address. A short-lived ticket goes after its `#`, which no
request carries, and only this installation can read the token in it.
"""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec
from flask import Blueprint
from marshmallow import Schema, fields, validate
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from events.text import Text
from service.api.blueprint import allow, parser
from service.api.context import caller, installation, request
from service.application.installation import kept_secret
from service.auth.principals import EVERYONE
from service.errors import ForbiddenError
from service.web import keyring
from service.web.rendering import render

blueprint = Blueprint("hand_over", __name__)

TICKET_SECONDS = 120
OWN_ADDRESS = r"/(?![/\\])[!-~]{0,2000}\Z"  # "//host" and "/\host" would lead to another site
NO_LONGER_VALID = Text(
    "This address no longer works. Go back to the page in WeChat, and tap there again.",
    "此网址已失效。请回到微信里原来的页面，重新点一次。",
)


class Ticket(msgspec.Struct, frozen=True, array_like=True):
    token: str | None
    address: str
    file_name: str | None
    expires: int


class DestinationSchema(Schema):
    address = fields.String(required=True, validate=validate.Regexp(OWN_ADDRESS))
    # Null for a page, and empty where the service names the file.
    file_name = fields.String(load_default=None, validate=validate.Length(max=200))


class TicketSchema(Schema):
    ticket = fields.String(required=True)


@blueprint.get("/hand-over")
@allow(*EVERYONE)
def show() -> str:
    return render("hand_over.html", minutes=TICKET_SECONDS // 60)


@blueprint.post("/hand-over/tickets")
@allow(*EVERYONE)
def issue() -> dict[str, str]:
    """Only the acting token goes along, whichever others the browser holds."""
    token = next((token for token, held in keyring.held().items() if held == caller()), None)
    expires = int(time.time()) + TICKET_SECONDS
    ticket = Ticket(token, expires=expires, **parser.parse(DestinationSchema))
    return {"ticket": urlsafe_b64encode(_box().encrypt(msgspec.json.encode(ticket))).decode()}


@blueprint.post("/hand-over")
@allow(*EVERYONE)
def redeem() -> dict[str, str | None]:
    ticket = _valid(parser.parse(TicketSchema)["ticket"])
    # Without the header, a form on another site could sign this browser in as a stranger.
    if ticket is None or keyring.ACTING_HEADER not in request.headers:
        raise ForbiddenError("invalid_ticket", NO_LONGER_VALID)
    if ticket.token is not None:
        keyring.add(ticket.token)
    return {"address": ticket.address, "file_name": ticket.file_name}


def _valid(sealed: str) -> Ticket | None:
    try:
        ticket = msgspec.json.decode(_box().decrypt(urlsafe_b64decode(sealed)), type=Ticket)
    except (CryptoError, ValueError):
        return None
    is_revoked = ticket.token and installation().authenticate(ticket.token) is None
    return None if is_revoked or time.time() > ticket.expires else ticket


def _box() -> SecretBox:
    return SecretBox(kept_secret(installation().database, "hand_over_key"))
