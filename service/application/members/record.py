"""A member's record over all the club's events, beside the club's own figures.

It is the same for every reader, so an event that hides its standings is in none of its figures.
"""

import datetime
from fractions import Fraction
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import Select

from replays.tournament.members import Members
from service.application.context import CommandContext
from service.application.members.authorised import visit_member
from service.application.members.figures import (
    IS_AT_A_TABLE,
    IS_PLAYED,
    IS_SHOWN,
    Figures,
    club_figures,
    count_of,
    own_figures,
)
from service.application.ratings import Rating
from service.application.tournaments.players import name_best_hand
from service.db.projection_tables import StoredEntrant, StoredPlacing, StoredTournament
from service.db.result_tables import StoredResult, StoredResultEvent

_Query = Select[*tuple[Any, ...]]


class Totals(Struct):
    """`points` and `score` take in byes and penalties. `provisional` results may yet change."""

    matches: int = 0
    points: float = 0
    score: int = 0
    provisional: int = 0
    totals_only: int = 0


class Opponent(Struct):
    """Of their `matches` together, the member was placed `ahead` in some and `behind` in some.

    `lead` is the member's score in them, less the opponent's.
    """

    id: str
    name: str
    number: str | None
    matches: int = 0
    ahead: int = 0
    behind: int = 0
    lead: int = 0


class Entry(Struct):
    """`player` is the id entered. There is no `rank` while it is `hidden` or a round is open."""

    event: str
    name: str
    kind: str
    player: str
    finished: bool
    hidden: bool
    rank: int | None
    of: int | None
    date: datetime.date | None = None


class MemberRecord(Struct):
    """`id` is the person's, and so another than was asked for after a merge.

    `ratings` has the last of each day. `entries` are their tournaments, and any club night that
    hides its standings, newest first.
    """

    id: str
    name: str
    number: str | None
    team: str | None
    totals: Totals
    own: Figures
    club: Figures
    rating: Rating | None
    ratings: list[Rating]
    opponents: list[Opponent]
    entries: list[Entry]


def member_record(request: CommandContext, member: str) -> MemberRecord:
    installation, members = request.installation, visit_member(request, member)
    ids = members.ids_of(member)
    person, details = ids[0], members.details[ids[0]]
    is_own = col(StoredResult.player_id).in_(ids)
    with installation.database.read() as session:
        totals = _totals(session, is_own)
        own = own_figures(session, ids)
        opponents, entries = _opponents(session, members, ids), _entries(session, ids)
    name_best_hand(installation, own.hands, request.language)
    history = installation.ratings.current().history(person)
    ratings = list({each.date: each for each in history}.values())
    return MemberRecord(
        id=person,
        name=details.name,
        number=details.number,
        team=details.team,
        totals=totals,
        own=own,
        club=club_figures(installation),
        rating=ratings[-1] if ratings else None,
        ratings=ratings,
        opponents=opponents,
        entries=entries,
    )


def _totals(session: Session, is_own: ColumnElement[bool]) -> Totals:
    query = _Query(
        col(StoredResult.points),
        func.count(),
        func.sum(StoredResult.score),
        count_of(IS_PLAYED),
        count_of(col(StoredResult.provisional) & (col(StoredResult.kind) != "pending")),
        count_of(IS_PLAYED & col(StoredResult.totals_only)),
    )
    rows = session.connection().execute(query.where(is_own, IS_SHOWN).group_by("points"))
    totals, points = Totals(), Fraction()
    for value, count, score, played, provisional, totals_only in rows:
        points += Fraction(value) * count
        totals.score += int(score)
        totals.matches += played
        totals.provisional += provisional
        totals.totals_only += totals_only
    totals.points = float(points)
    return totals


def _opponents(session: Session, members: Members, ids: list[str]) -> list[Opponent]:
    """Those met most often first."""
    other, place = aliased(StoredResult), col(StoredResult.place)
    query = (
        _Query(
            col(other.player_id),
            func.count(),
            count_of(place < col(other.place)),
            count_of(place > col(other.place)),
            func.sum(col(StoredResult.score) - col(other.score)),
        )
        .join_from(StoredResult, other, col(other.result_id) == StoredResult.result_id)
        .where(col(StoredResult.player_id).in_(ids), IS_AT_A_TABLE, col(other.kind) == "played")
        .group_by(col(other.player_id))
    )
    found: dict[str, Opponent] = {}
    for player, matches, ahead, behind, lead in session.connection().execute(query):
        if (person := members.person_of(player)) in members.details and person != ids[0]:
            details = members.details[person]
            each = found.setdefault(person, Opponent(person, details.name, details.number))
            each.matches += matches
            each.ahead += ahead
            each.behind += behind
            each.lead += int(lead)
    return sorted(found.values(), key=lambda each: (-each.matches, each.name, each.id))


def _entries(session: Session, ids: list[str]) -> list[Entry]:
    event, hidden = StoredResultEvent, col(StoredTournament.hides_standings)
    is_placed = (col(StoredPlacing.tournament_id) == StoredEntrant.tournament_id) & (
        col(StoredPlacing.player_id) == StoredEntrant.player_id
    )
    query = (
        _Query(
            *(col(event.id), col(event.name), col(event.kind), col(StoredEntrant.player_id)),
            *(col(StoredTournament.finished), hidden),
            *(col(StoredPlacing.rank), col(StoredPlacing.ranked)),
        )
        .join_from(StoredEntrant, StoredTournament)
        .join(event, col(event.id) == StoredTournament.id)
        .outerjoin(StoredPlacing, is_placed & ~hidden)
        .where(col(StoredEntrant.player_id).in_(ids), (col(event.kind) != "night") | hidden)
        .order_by(col(StoredTournament.created).desc())
    )
    played = select(StoredResult.event_id, func.min(StoredResult.date))
    played = played.where(col(StoredResult.player_id).in_(ids))
    days = dict(session.exec(played.group_by(col(StoredResult.event_id))).all())
    entries = [Entry(*row) for row in session.connection().execute(query)]
    for each in entries:
        each.date = days.get(each.event)
        each.rank = each.rank if each.date else None  # before any result, all share first place
    return sorted(entries, key=lambda each: each.date or datetime.date.max, reverse=True)
