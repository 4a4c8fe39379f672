"""Reads a tournament's sanctions, for the next step of the ladder and for the penalty log."""

from collections.abc import Collection

from events.text import Language
from replays.match.conduct import sanctions_given
from replays.match.state import MatchState
from replays.views.sanction_menu import (
    EarlierMatches,
    Occasion,
    PlayerRecord,
    SanctionMenu,
    usual_hand,
)
from service.application.aggregates.match import LoadedMatch
from service.application.installation import Installation
from service.application.matches.authorised import AuthorisedMatch
from service.auth import policy
from service.projections import catalog


def menu(opened: AuthorisedMatch, seat: int, hand: int | None, language: Language) -> SanctionMenu:
    opened.require(policy.referees_match)
    audit = opened.seen
    return PlayerRecord(audit, seat, hand or usual_hand(audit), earlier_matches(opened)).menu(
        language
    )


def earlier_matches(opened: AuthorisedMatch) -> EarlierMatches:
    tournament, place = opened.tournament, opened.place
    if tournament is None or place is None:
        return EarlierMatches()
    this, table = place
    if tournament.is_night:
        games = enumerate(this.matches[: table - 1], 1)
        earlier = {match: Occasion(this.number, game) for game, match in games}
    else:
        rounds = tournament.opened[: this.number - 1]
        earlier = {match: Occasion(each.number, None) for each in rounds for match in each.matches}
    given = [
        (earlier[match], each)
        for match, audit in ruled_matches(opened.installation, tournament.id, earlier).items()
        for each in sanctions_given(audit)
        if each.revoked_by is None
    ]
    return EarlierMatches(given, tournament.setup.carry_warnings)


def ruled_matches(
    installation: Installation, tournament_id: str, matches: Collection[str]
) -> dict[str, MatchState]:
    """Those of the tournament's `matches` that have any ruling, in the same order."""
    with installation.database.read() as session:
        results = catalog.results_of(session, tournament_id)
    ruled = [match for match in matches if results[match].last_ruling]
    return {match: installation.load(LoadedMatch, match).audit for match in ruled}
