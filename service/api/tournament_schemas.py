"""What the routes of a tournament share."""

from typing import Annotated, Any, get_args

import msgspec
from marshmallow import Schema
from msgspec import Meta

from events.play import MAX_TEXT_LENGTH
from service.api.fields import Typed, schema_of
from service.application.tournaments.appending import Changed
from service.application.tournaments.overview import Overview

AT = "/tournaments/<tournament_id>"
SAMPLE_IDS = ["3f9a1c07be52d846", "81d04e6b27c9f5a3", "c65b92f0d13a7e48", "0e47a8d35f6c19b2"]

Json = dict[str, Any]
Reason = Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEXT_LENGTH)]
ChangedSchema = schema_of(Changed)
OverviewSchema = schema_of(Overview)


def body_of(struct: type[msgspec.Struct], name: str, partial: bool = False) -> type[Schema]:
    """A request schema with a Struct's fields. It fills in no defaults."""
    members = {
        member.name: Typed(
            member.type,
            required=member.required and not partial,
            allow_none=type(None) in get_args(member.type),
        )
        for member in msgspec.structs.fields(struct)
    }
    return Schema.from_dict(dict(members), name=name)
