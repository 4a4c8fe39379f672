"""The director's review of the tokens that a restore suspended."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint

from service.api.blueprint import allow
from service.api.context import installation
from service.auth.suspension import suspended_grants
from service.auth.tokens import Grant
from service.web.account import reach_of
from service.web.rendering import render

blueprint = Blueprint("link_review", __name__)


class Group(NamedTuple):
    """The tokens of one match, or of one tournament, or with no `reach` of everything."""

    reach: str
    grants: list[Grant]


@blueprint.get("/links/review")
@allow("director")
def show() -> str:
    with installation().database.read() as session:
        grants = suspended_grants(session)
    by_scope: defaultdict[tuple[str | None, str | None], list[Grant]] = defaultdict(list)
    members = []
    for grant in grants:
        if grant.role == "player" and not (grant.match_id or grant.tournament_id):
            members.append(grant)
        else:
            by_scope[grant.match_id, grant.tournament_id].append(grant)
    officials: list[Group] = []
    tournaments: list[Group] = []
    tables: list[Group] = []
    for (match_id, tournament_id), own in by_scope.items():
        section = tables if match_id else tournaments if tournament_id else officials
        section.append(Group(reach_of(match_id, tournament_id), own))
    groups = {"officials": officials, "tournaments": tournaments, "tables": tables}
    return render("link_review.html", None, members=Group("", members), **groups)
