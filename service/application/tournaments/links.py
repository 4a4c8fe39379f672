"""Sign-in links. A token is shown once, so printing again issues fresh ones."""

from collections.abc import Sequence

from msgspec import Struct
from sqlmodel import Session

from service.application.context import CommandContext
from service.application.matches.creating import Created
from service.application.tournaments.authorised import (
    entry_of,
    match_at,
    opened_round,
    visit_as_official,
)
from service.auth import tokens
from service.auth.principals import Scope


class Link(Struct):
    """`link` is relative, because only the caller knows an address that phones can reach."""

    token: str
    link: str


class PlayerLink(Link):
    player: str
    name: str


class Card(Struct):
    """`seats` are in the order of the draw, and each is good for this match only."""

    table: int | None
    match: str
    recorder: Link
    seats: list[PlayerLink]


def sign_in(token: str) -> str:
    return f"/sign-in#{token}"


def player_link(token: str, player: str, name: str) -> PlayerLink:
    return PlayerLink(token, sign_in(token), player, name)


def card_of(
    table: int | None, created: Created, players: Sequence[str], labels: dict[str, str]
) -> Card:
    seat_tokens = [token for token in created.seat_tokens if token is not None]
    return _card(table, created.id, created.recorder_token, seat_tokens, players, labels)


def fresh_cards(request: CommandContext, number: int, only: int | None, revoke: bool) -> list[Card]:
    found = visit_as_official(request)
    each, labels = opened_round(found.tournament, number), found.tournament.labels
    cards = []
    with request.installation.database.write() as session:
        for table in range(1, len(each.matches) + 1) if only is None else [only]:
            match = match_at(each, table)
            if revoke:
                for role in ("recorder", "player"):
                    tokens.revoke_where(session, role=role, match_id=match)
            cards.append(fresh_card(session, table, match, found.results[match].players, labels))
    return cards


def fresh_card(
    session: Session,
    table: int | None,
    match: str,
    players: Sequence[str],
    labels: dict[str, str],
) -> Card:
    recorder = tokens.issue(session, "recorder", "", Scope(match)).token
    seats = [
        tokens.issue(session, "player", labels[player], Scope(match, seat, player_id=player)).token
        for seat, player in enumerate(players)
    ]
    return _card(table, match, recorder, seats, players, labels)


def player_links(
    request: CommandContext, players: Sequence[str] | None, revoke: bool
) -> list[PlayerLink]:
    """Each is good for the whole tournament: the player's page, and their seat at every table."""
    tournament = visit_as_official(request).tournament
    links = []
    with request.installation.database.write() as session:
        for player in dict.fromkeys(tournament.players if players is None else players):
            entry_of(tournament, player)
            if revoke:
                tokens.revoke_where(session, tournament_id=tournament.id, player_id=player)
            name, scope = tournament.labels[player], Scope(None, None, tournament.id, player)
            token = tokens.issue(session, "player", name, scope).token
            links.append(player_link(token, player, name))
    return links


def _card(
    table: int | None,
    match: str,
    recorder: str,
    seats: Sequence[str],
    players: Sequence[str],
    labels: dict[str, str],
) -> Card:
    links = [player_link(token, p, labels[p]) for token, p in zip(seats, players, strict=True)]
    return Card(table, match, Link(recorder, sign_in(recorder)), links)
