"""The list of matches, and the replay viewer."""

from flask import Blueprint, Response, jsonify
from msgspec.structs import replace

from events.text import Language
from replays.match.calls import reported_names
from replays.match.practice import has_bots
from replays.messages import terms
from replays.messages.titles import title_in
from service.api.blueprint import allow, parser
from service.api.context import caller, installation, language
from service.api.match_schemas import PerspectiveSchema, opened
from service.application.matches import reading
from service.application.matches.authorised import open_match
from service.application.matches.listing import Filters, as_seen, stored_matches
from service.auth import policy
from service.auth.principals import EVERYONE
from service.db.paging import Paging
from service.db.sql import now
from service.projections import catalog
from service.web import choice
from service.web.rendering import render

blueprint = Blueprint("matches", __name__)

TERMS = {"evidence": terms.EVIDENCE, "unchecked": terms.UNCHECKED, "incidents": terms.INCIDENTS}


@blueprint.get("/matches")
@allow(*EVERYONE)
def listing() -> str:
    with installation().database.read() as session:
        # With nothing published this refuses the public, who then get the sign-in prompt.
        stored_matches(session, caller(), Filters(), Paging(1, None))
    return render("matches.html", {"otherCards": _matches_of_other_cards()})


@blueprint.get("/matches/<match_id>")
@allow(*EVERYONE)
def viewer(match_id: str) -> str:
    match, spoken = opened(match_id), language()
    data = {
        "match_id": match.entry.id,
        "seat": match.viewer.seat,
        "place": match.own_place,
        "playerName": match.participant and match.participant.person.name,
        "seesAll": match.viewer.sees_all,
        "seesPhotos": policy.lists_photos(match.caller, match.entry),
        "isPublic": match.viewer.public,
        "isDealtHere": match.entry.is_dealt_here,
        "isPractice": has_bots(match.entry.participant_ids),
        "now": now(),
        "terms": viewer_terms(spoken),
    }
    title = title_in(match.entry.title, spoken) or " · ".join(match.entry.players)
    with installation().database.read() as session:
        is_opened = match.entry.published and catalog.opened_by_tournaments(session, [match_id])
    return render(
        "viewer.html",
        data,
        title=title,
        entry=match.entry,
        with_tournament=is_opened,
        at_night=match.is_at_night,
    )


@blueprint.get("/matches/<match_id>/lineup")
@allow(*EVERYONE)
@parser.use_kwargs(PerspectiveSchema, location="query")
def lineup(match_id: str, perspective: reading.Perspective) -> Response:
    """Which of the report's players had each seat in hand n, and whom each incident names."""
    audit = reading.audit_from(opened(match_id), perspective)
    return jsonify(seating=audit.seating, reported=reported_names(audit))


def viewer_terms(spoken: Language) -> dict[str, dict[str, str]]:
    return {
        kind: {code: text.say(spoken) for code, text in words.items()}
        for kind, words in TERMS.items()
    }


def _matches_of_other_cards() -> list[catalog.MatchSummary]:
    """The list is one token's, and a phone may hold a card for each of several tables."""
    found: dict[str, catalog.MatchSummary] = {}
    for card in choice.usable():
        if card.scope.match_id is not None and card != caller():
            entry = as_seen(open_match(installation(), card, card.scope.match_id))
            if not policy.joins_match(caller(), entry):
                found[entry.id] = replace(entry, title=title_in(entry.title, language()))
    return sorted(found.values(), key=lambda entry: (entry.date, entry.created), reverse=True)
