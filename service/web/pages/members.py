"""The director's list of members, and each member's own page."""

from flask import Blueprint

from events.members import STREAM
from service.api.blueprint import allow
from service.api.context import caller, request_for
from service.application.members.authorised import visit_member
from service.auth import policy
from service.auth.principals import OFFICIALS
from service.web.rendering import render

blueprint = Blueprint("members", __name__)


@blueprint.get("/members")
@allow("director")
def directory() -> str:
    return render("members/directory.html")


@blueprint.get("/members/<member_id>")
@allow(*OFFICIALS, "player")
def member(member_id: str) -> str:
    members = visit_member(request_for(STREAM), member_id)
    name = members.details[members.person_of(member_id)].name
    is_own = caller().is_member and policy.is_among(caller(), [member_id])
    return render("members/member.html", {"member": member_id, "isOwn": is_own}, name=name)
