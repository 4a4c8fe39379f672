"""What the room needs: an address that phones can reach, QR codes, and the projector's view."""

from typing import Annotated

import segno
from flask import current_app
from marshmallow import Schema
from msgspec import Meta
from msgspec.structs import replace

from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import Typed, field_for, schema_of
from service.api.routes.desktop import app_network
from service.api.tournament_schemas import AT, OverviewSchema
from service.application.tournaments.authorised import visit
from service.application.tournaments.overview import Overview, overview
from service.auth.principals import EVERYONE, OFFICIALS, Caller, Scope
from service.runtime.lan_addresses import Room, room

blueprint = Blueprint("room", "Addresses that phones can reach, QR codes, and the projector.")

MAX_CODES = 50
Address = Annotated[str, Meta(pattern="^[!-~]+$", max_length=400)]


class QrLinksSchema(Schema):
    links = field_for(Annotated[list[Address], Meta(max_length=MAX_CODES)], required=True)


class QrCodesSchema(Schema):
    codes = Typed(list[list[str]], required=True)


@blueprint.get("/room")
@allow(*OFFICIALS)
@blueprint.response(200, schema_of(Room))
def addresses() -> Room:
    """List the addresses at which other devices may reach the service"""
    listener = current_app.extensions.get("listener")
    found = room(listener.host, listener.port) if listener else room("127.0.0.1", 0)
    return replace(found, has_switch=app_network() is not None)


@blueprint.post("/qr-codes")
@allow(*OFFICIALS)
@blueprint.arguments(QrLinksSchema, as_kwargs=True, example={"links": ["http://192.168.1.8:8000/"]})
@blueprint.response(200, QrCodesSchema)
def qr_codes(links: list[str]) -> dict[str, list[list[str]]]:
    """Draw links as QR codes, each as rows of 1 for dark and 0 for light, with no border

    The links travel in the body, so that a token in one reaches no log.
    """
    matrices = (segno.make_qr(link, error="m").matrix for link in links)
    return {"codes": [["".join(map(str, row)) for row in matrix] for matrix in matrices]}


@blueprint.get(f"{AT}/screen")
@allow(*EVERYONE)
@blueprint.response(200, OverviewSchema)
def screen(tournament_id: str) -> Overview:
    """Get the overview as the whole room may see it, even when the director asks

    Only the latest opened round and the next have their tables.
    """
    request = request_for(tournament_id)
    onlooker = Caller("public", "public", "", Scope(tournament_id=visit(request).tournament.id))
    return overview(request._replace(caller=onlooker), "screen")
