"""What the routes of a match share: their query strings, their header and their answer."""

from typing import Any

from marshmallow import Schema, fields, validate

from events.play import MAX_BASE
from replays.views.effects import Effect
from service.api.context import caller, installation
from service.api.fields import schema_of, whole
from service.application.imports.options import Options
from service.application.matches.appending import Appended
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.reading import Perspective

AppendedSchema = schema_of(Appended)
EffectSchema = schema_of(Effect)

APPENDED = {
    "version": 3,
    "step": 2,
    "findings": [],
    "official_totals": [0, 0, 0, 0],
    "provisional": False,
    "receipt": {
        "match": "4be0a1937c52d8f6e10b7a24",
        "version": 3,
        "hash": "9e" * 32,
        "signature": "5a" * 64,
    },
}


class IdempotencySchema(Schema):
    key = fields.String(
        data_key="Idempotency-Key",
        load_default=None,
        allow_none=False,
        validate=validate.Regexp(r"^[ -~]{1,255}$"),
        metadata={"description": "A repeat with the same key and body gets the first answer."},
    )


class PerspectiveSchema(Schema):
    view = fields.String(
        validate=validate.OneOf(["corrected", "recorded"]),
        metadata={"description": "`recorded` leaves out every ruling."},
    )
    version = whole(1, metadata={"description": "The match as it stood at this version."})
    rules = fields.String(
        metadata={"description": "What if: a preset, or a JSON object of `preset` and overrides."}
    )
    base = whole(1, MAX_BASE, metadata={"description": "What if: another base."})


def perspective_of(query: dict[str, Any]) -> Perspective:
    rules = Options.parse(query["rules"]).rules if "rules" in query else None
    return Perspective(
        query.get("version"), query.get("view") == "recorded", rules, query.get("base")
    )


def opened(match_id: str) -> AuthorisedMatch:
    return open_match(installation(), caller(), match_id)
