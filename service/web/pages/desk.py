"""The referee's desk, one match's file, and its audit report for printing."""

from flask import Blueprint

from replays.match.calls import reported_names
from replays.messages import terms
from replays.messages.options import house_rule_words
from replays.messages.titles import title_in
from replays.views.report_types import Report
from service.api.blueprint import allow
from service.api.context import installation, language, request_for
from service.api.match_schemas import opened
from service.application.matches import photos, reading
from service.application.matches.desk import case_file
from service.application.tournaments import discipline
from service.auth import policy
from service.auth.principals import OFFICIALS
from service.db.sql import now
from service.web.authors import author_name
from service.web.rendering import render

blueprint = Blueprint("desk", __name__)


@blueprint.get("/desk")
@allow(*OFFICIALS)
def docket() -> str:
    return render("desk/docket.html")


@blueprint.get("/desk/<match_id>")
@allow(*OFFICIALS)
def case(match_id: str) -> str:
    match = opened(match_id)
    match.require(policy.referees_match)
    spoken, entry = language(), match.entry
    incidents = {kind: words.say(spoken) for kind, words in terms.INCIDENTS.items()}
    name = title_in(entry.title, spoken) or " · ".join(entry.players)
    data = {"match_id": match_id, "incidents": incidents}
    return render("desk/case.html", data, entry=entry, name=name, at_night=match.is_at_night)


@blueprint.get("/desk/<match_id>/report")
@allow(*OFFICIALS)
def audit_report(match_id: str) -> str:
    match = opened(match_id)
    file = case_file(installation(), match, language())
    differing = (hand for hand in file.report.hands if hand.claimed not in (None, hand.payments))
    return render(
        "desk/audit.html",
        entry=match.entry,
        file=file,
        report=file.report,
        house_rules=house_rule_words(file.report.house_rules, language()),
        slips={h.hand: reading.explanation(match.seen, h.hand, language()).slip for h in differing},
        photos=photos.visible(match),
        reported=reported_names(match.seen),
        unchecked=_unchecked(file.report),
        public_key=installation().key.public_key,
        printed=now(),
        terms=terms,
        author_name=author_name,
    )


@blueprint.get("/tournaments/<tournament_id>/penalty-log")
@allow(*OFFICIALS)
def penalty_log(tournament_id: str) -> str:
    return render(
        "desk/penalty_log.html",
        tournament_id=tournament_id,
        log=discipline.log(request_for(tournament_id)),
        printed=now(),
        author_name=author_name,
    )


def _unchecked(report: Report) -> dict[str, list[int]]:
    """Each thing that could not be checked, with the hands in which it could not."""
    hands: dict[str, list[int]] = {what: [] for what in report.unchecked}
    for hand in report.hands:
        for what in hand.unchecked:
            hands.setdefault(what, []).append(hand.hand)
    return hands
