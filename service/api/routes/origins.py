"""The other sites whose pages may call the API."""

from typing import Annotated

from marshmallow import Schema
from msgspec import Meta

from service.api.blueprint import Blueprint, allow
from service.api.context import installation
from service.api.fields import field_for
from service.auth import origins

blueprint = Blueprint("origins", "The other sites whose pages may call the API with a token.")

Origin = Annotated[str, Meta(max_length=300)]


class OriginsSchema(Schema):
    origins = field_for(
        Annotated[list[Origin], Meta(max_length=origins.MAX_ORIGINS)],
        "Each is a scheme, a host and perhaps a port, or `*` for any site.",
        required=True,
    )


@blueprint.get("/origins")
@allow("director")
@blueprint.response(200, OriginsSchema)
def list_origins() -> dict[str, list[str]]:
    """List the allowed origins"""
    with installation().database.read() as session:
        return {"origins": origins.allowed(session)}


@blueprint.put("/origins")
@allow("director")
@blueprint.arguments(OriginsSchema, example={"origins": ["https://club.example.org"]})
@blueprint.response(200, OriginsSchema)
def set_origins(body: dict[str, list[str]]) -> dict[str, list[str]]:
    """Replace the allowed origins"""
    with installation().database.write() as session:
        return {"origins": origins.replace(session, body["origins"])}
