"""A substitute takes a seat. It is an event of the match, which the tournament follows."""

from msgspec.structs import asdict, replace
from sqlmodel import Session

from events.review import Substitution
from events.text import Text
from events.tournament import NO_PLAYER, Entered
from replays.tournament.state import Tournament
from service.application.context import CommandContext
from service.application.matches import appending
from service.application.matches.appending import Appended, Change
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.recording import attributed
from service.application.matches.round_seats import already_seated
from service.application.tournaments.appending import append
from service.application.tournaments.authorised import (
    entry_of,
    match_at,
    opened_round,
    visit_as_official,
)
from service.application.tournaments.links import PlayerLink, player_link
from service.auth import tokens
from service.auth.principals import Scope
from service.errors import ConflictError


class Substituted(Appended):
    """`link` is the substitute's, for that seat."""

    link: PlayerLink


def substitute(
    request: CommandContext,
    number: int,
    table: int,
    seat: int,
    player: str,
    hand: int | None = None,
    credited: bool | None = None,
    stays: bool = False,
) -> Substituted:
    """From `hand` on, by default the next. Only who plays from the first is credited by default."""
    found = visit_as_official(request)
    each = opened_round(found.tournament, number)
    match = match_at(each, table)
    entry_of(found.tournament, player)
    name = found.tournament.labels[player]

    def decide(opened: AuthorisedMatch) -> Change:
        first, ids = hand or _next_hand(opened), opened.entry.player_ids or ()
        takes_credit = ids[seat] == NO_PLAYER or (first == 1 if credited is None else credited)
        seated = opened.loaded.audit.decisions.seated(first)
        others = [p for n, p in enumerate(opened.loaded.audit.ids(first)) if seated[n] != seat]
        others += [p for n, p in enumerate(ids) if n != seat]
        if player in others:
            raise already_seated(name, found.tournament.is_night)
        event = Substitution(seat, name, first, player, takes_credit)
        return Change([attributed(event, opened.caller)])

    at_table = request._replace(stream=match)
    with request.installation.unit_of_work() as work:
        answer = appending.append(at_table, ["substitute", seat, player, hand, credited], decide)
        _mark_stand_in(request, player, stays)
        scope = Scope(match, seat, player_id=player)
        token = tokens.issue(work.session, "player", name, scope).token
    return Substituted(**asdict(answer), link=player_link(token, player, name))


def _mark_stand_in(request: CommandContext, player: str, stays: bool) -> None:
    """Somebody whom no round has taken in was entered only to substitute, unless they stay."""

    def decide(_: Session, tournament: Tournament) -> list[Entered]:
        entry, rounds = entry_of(tournament, player), tournament.rounds.values()
        takes_part = any(player in each.listed or player in each.seating.absent for each in rounds)
        stand_in = not stays and (entry.stand_in or not (takes_part or entry.filler))
        return [] if stand_in == entry.stand_in else [replace(entry, stand_in=stand_in)]

    append(request._replace(key=None), ["stand_in", player], decide)


def _next_hand(opened: AuthorisedMatch) -> int:
    """A dealt table deals at once, so a hand in which nobody has discarded is still to come."""
    audit = opened.loaded.audit
    if audit.ended:
        text = Text(
            "The match is over. Say from which hand the substitute played.",
            "本场已经结束，请写明替补从第几局开始上场。",
        )
        raise ConflictError("hand_needed", text)
    if opened.entry.is_dealt_here and audit.fold.lacks_a_player():
        return audit.current_hand
    playing = audit.fold.in_play()
    return len(audit.hands) + (playing is None or bool(playing.river))
