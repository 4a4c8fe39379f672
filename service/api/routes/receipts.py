"""A receipt for someone who appended nothing themselves."""

from events.proof.signing import Receipt
from service.api.blueprint import Blueprint, allow
from service.api.context import installation
from service.api.fields import schema_of
from service.api.match_schemas import opened
from service.application.matches.reading import exported_rows
from service.auth.principals import EVERYONE

blueprint = Blueprint("receipts", "Proof of how a record stands now.")


@blueprint.get("/matches/<match_id>/receipt")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(Receipt))
def receipt(match_id: str) -> Receipt:
    """Get a receipt for all that your export would hold now

    Keep it: `caishen verify --receipt` then exposes any later change to that part of the record.
    """
    return installation().key.receipt(exported_rows(opened(match_id))[-1])
