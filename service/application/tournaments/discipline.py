"""Penalties that belong to no match, forfeits, and taking either back."""

from msgspec.structs import replace
from sqlmodel import Session

from events.review import Ruling, Substitution
from events.text import Text
from events.tournament import Exact, Forfeited, Penalised, Revoked
from replays.match.forfeits import emptying, giving_back
from replays.match.reseating import name_key
from replays.messages.tournament_log import losses
from replays.tournament.state import Tournament
from replays.tournament.tallies import exact
from replays.views.penalty_log import PenaltyLog, penalty_log
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches import appending, refereeing
from service.application.matches.recording import attributed
from service.application.matches.sanctioning import ruled_matches
from service.application.tournaments.appending import Changed, append
from service.application.tournaments.authorised import (
    entry_of,
    opened_round,
    require_rounds,
    visit_as_official,
)
from service.errors import ConflictError, InvalidError, NotFoundError
from service.projections import catalog


def penalise(
    request: CommandContext,
    player: str,
    reason: str,
    score: int = 0,
    points: Exact = 0,
    round: int | None = None,
    again: bool = False,
) -> Changed:
    """Without `round`, the penalty belongs to the latest one opened.

    One like a penalty that stands is refused, unless it is given `again` for a further offence.
    """
    if exact(points) < 0 or not (score or exact(points)):
        text = Text(
            "Give the score or the ranking points that the player loses, above 0.",
            "请填写要扣除的得分或名次分，须大于 0。",
        )
        raise InvalidError("invalid_penalty", text)

    def decide(session: Session, tournament: Tournament) -> list[Penalised]:
        entry_of(tournament, player)
        number = len(tournament.opened) if round is None else opened_round(tournament, round).number
        penalty = Penalised(player, reason, number, score, points)
        if not again:
            _require_unlike_standing(tournament, penalty)
            _require_unlike_rulings(session, request.installation, tournament, penalty)
        return [penalty]

    return append(request, ["penalty", player, reason, score, points, round], decide)


def forfeit(request: CommandContext, event: Forfeited, hand: int | None = None) -> Changed:
    """Empties the player's seat from `hand`, by default the hand in play or the next."""

    def decide(session: Session, tournament: Tournament) -> list[Forfeited]:
        require_rounds(tournament)
        entry_of(tournament, event.player)
        each = opened_round(tournament, event.round)
        results = catalog.results_of(session, tournament.id)
        match = next((m for m in each.matches if event.player in results[m].players), None)
        if match is None and event.player not in (*each.listed, *each.seating.absent):
            text = Text("That player is not in this round.", "这名选手没有参加本轮。")
            raise ConflictError("not_in_round", text)
        given = [(other.round, other.player) for other in tournament.forfeits.values()]
        if (event.round, event.player) in given:
            return []
        if match is not None:
            audit = request.installation.load(LoadedMatch, match).audit
            if ruling := emptying(audit, event.player, event.reason, hand):
                ruled = refereeing.rule(request._replace(stream=match, key=None), ruling)
                return [replace(event, match=match, ruling=ruled.step)]
        return [event]

    return append(request, [event, hand], decide)


def revoke(request: CommandContext, event: Revoked) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Revoked]:
        if event.step not in tournament.penalties and event.step not in tournament.forfeits:
            text = Text(
                "No penalty or forfeit stands at that step.", "这一步没有仍然有效的处罚或弃权。"
            )
            raise NotFoundError("penalty_not_found", text)
        given = tournament.forfeits.get(event.step)
        if given and given.match and given.ruling:
            _give_seat_back(request._replace(stream=given.match, key=None), given.ruling, event)
        return [event]

    return append(request, event, decide)


def _give_seat_back(at_table: CommandContext, step: int, event: Revoked) -> None:
    audit = at_table.installation.load(LoadedMatch, at_table.stream).audit
    match giving_back(audit, step, event.reason):
        case Ruling() as revocation:
            refereeing.rule(at_table, revocation)
        case Substitution() as returning:
            change = appending.Change([attributed(returning, at_table.caller)])
            appending.append(at_table, None, lambda _: change)


def log(request: CommandContext) -> PenaltyLog:
    tournament = visit_as_official(request).tournament
    audits = ruled_matches(request.installation, tournament.id, tournament.match_ids)
    return penalty_log(tournament, audits, request.language)


def _require_unlike_standing(tournament: Tournament, penalty: Penalised) -> None:
    """Two officials may word one offence differently, or price it differently."""
    for step, first in tournament.penalties.items():
        same_price = (first.score, exact(first.points)) == (penalty.score, exact(penalty.points))
        same_reason = name_key(first.reason) == name_key(penalty.reason)
        same_round = (first.player, first.round) == (penalty.player, penalty.round)
        if same_round and (same_price or same_reason):
            lost = losses(first.score, first.points)
            raise _already_given(tournament.labels[first.player], lost, first, step=step)


def _require_unlike_rulings(
    session: Session, installation: Installation, tournament: Tournament, penalty: Penalised
) -> None:
    """The same penalty may have been given at the player's table."""
    results = catalog.results_of(session, tournament.id)
    for match in tournament.opened[penalty.round - 1].matches if penalty.round else ():
        players = results[match].player_ids
        if penalty.player in players:
            audit = installation.load(LoadedMatch, match).audit
            for step, first in audit.decisions.penalties:
                if (players[first.seat or 0], first.points) == (penalty.player, penalty.score):
                    name, lost = tournament.labels[penalty.player], losses(penalty.score, 0)
                    raise _already_given(name, lost, first, step=step, match=match)


def _already_given(
    name: str, lost: Text, first: Penalised | Ruling, **where: object
) -> ConflictError:
    text = Text(
        f"{name} has already lost {lost.en}, for “{first.reason}”. "
        "Give another penalty only for a further offence.",
        f"{name}已因“{first.reason}”被扣除{lost.zh}。只有另有犯规时才应再次处罚。",
    )
    given = {**where, "reason": first.reason, "by": first.by, "at": first.at}
    return ConflictError("already_settled", text, penalty=given)
