"""What the routes of a match share: their query strings, their header and their answer."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from events.play import MAX_BASE
from replays.views.effects import Effect
from service.api.context import caller, installation
from service.api.fields import CommandSchema, one_of, schema_of, whole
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
        validate=validate.Regexp(r"^[ -~]{1,255}$"),
        metadata={"description": "A repeat with the same key and body gets the first answer."},
    )

    @post_load
    def key_alone(self, data: dict[str, str], **_: Any) -> str | None:
        return data.get("key")


class PerspectiveSchema(CommandSchema):
    commands = {"perspective": Perspective}

    recorded = fields.String(
        data_key="view",
        post_load=lambda view: view == "recorded",
        validate=one_of(["corrected", "recorded"]),
        metadata={"description": "`recorded` leaves out every ruling."},
    )
    version = whole(1, description="The match as it stood at this version.")
    rules = fields.String(
        post_load=lambda rules: Options.parse(rules).rules,
        metadata={"description": "What if: a preset, or a JSON object of `preset` and overrides."},
    )
    base = whole(1, MAX_BASE, "What if: another base.")


def opened(match_id: str) -> AuthorisedMatch:
    return open_match(installation(), caller(), match_id)
