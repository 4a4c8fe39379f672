"""The table recorder."""

from flask import Blueprint, Response, redirect
from werkzeug.wrappers import Response as AnyResponse

from service.api.blueprint import allow
from service.api.context import caller
from service.api.match_schemas import opened
from service.auth import policy
from service.auth.principals import OFFICIALS
from service.web.rendering import render

blueprint = Blueprint("recorder", __name__)

KEPT_SECONDS = 12 * 3600


@blueprint.get("/matches/<match_id>/record")
@allow("recorder", *OFFICIALS)
def show(match_id: str) -> AnyResponse:
    """The page holds no score, so the browser may keep it and open it again with no network."""
    match = opened(match_id)
    entry = match.entry
    policy.require(policy.joins_match, caller(), entry)
    if entry.is_dealt_here:
        return redirect(f"/matches/{entry.id}")
    data = {"match_id": entry.id, "tournament_id": entry.tournament_id}
    headers = {
        "Cache-Control": f"private, max-age={KEPT_SECONDS}",
        "Vary": "Cookie, Authorization, Accept-Language",
    }
    return Response(render("recorder.html", data, at_night=match.is_at_night), headers=headers)
