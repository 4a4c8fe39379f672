"""A member's record over all the club's events, beside the club's own figures.

It is the same for every reader, so an event that hides its standings is in none of its figures.
"""

import datetime
from fractions import Fraction
from operator import add
from typing import Any

from msgspec import Struct
from sqlalchemy import String, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import Select

from replays.tournament.members import Members
from replays.tournament.records import HandRecord
from service.application.context import CommandContext
from service.application.members.authorised import visit_member
from service.application.members.counting import (
    IS_PLACED,
    IS_PLAYED,
    IS_SHOWN,
    PLACE_COUNTS,
    SEATS,
    count_of,
)
from service.application.ratings import Rating
from service.application.tournaments.players import name_best_hand
from service.db.projection_tables import StoredEntrant, StoredPlacing, StoredTournament
from service.db.result_tables import StoredResult, StoredResultEvent
from service.projections import hand_results

_Query = Select[*tuple[Any, ...]]

_IDS = bindparam("ids", expanding=True, type_=String)
_IS_OWN = col(StoredResult.player_id).in_(_IDS)
_OTHER, _PLACE = aliased(StoredResult), col(StoredResult.place)
_HIDES = col(StoredTournament.hides_standings)
_HAS_PLACING = (col(StoredPlacing.tournament_id) == StoredEntrant.tournament_id) & (
    col(StoredPlacing.player_id) == StoredEntrant.player_id
)
_TOTALS = (
    _Query(
        col(StoredResult.points),
        func.count(),
        func.sum(StoredResult.score),
        count_of(IS_PLAYED),
        count_of(col(StoredResult.provisional) & (col(StoredResult.kind) != "pending")),
        count_of(IS_PLAYED & col(StoredResult.totals_only)),
        *PLACE_COUNTS,
    )
    .where(_IS_OWN, IS_SHOWN)
    .group_by("points")
)
_OPPONENTS = (
    _Query(
        col(_OTHER.player_id),
        func.count(),
        count_of(col(_OTHER.place) > _PLACE),
        count_of(col(_OTHER.place) < _PLACE),
        func.sum(col(StoredResult.score) - col(_OTHER.score)),
    )
    .join_from(StoredResult, _OTHER, col(_OTHER.result_id) == StoredResult.result_id)
    .where(_IS_OWN, IS_PLACED, col(_OTHER.kind) == "played")
    .where(col(_OTHER.player_id) != StoredResult.player_id)
    .group_by(col(_OTHER.player_id))
)
_ENTRIES = (
    _Query(
        *(col(StoredResultEvent.id), col(StoredResultEvent.name), col(StoredResultEvent.kind)),
        *(col(StoredEntrant.player_id), col(StoredTournament.finished), _HIDES),
        *(col(StoredPlacing.rank), col(StoredPlacing.ranked)),
    )
    .join_from(StoredEntrant, StoredTournament)
    .join(StoredResultEvent, col(StoredResultEvent.id) == StoredTournament.id)
    .outerjoin(StoredPlacing, _HAS_PLACING & ~_HIDES)
    .where(col(StoredEntrant.player_id).in_(_IDS))
    .where((col(StoredResultEvent.kind) != "night") | _HIDES)
    .order_by(col(StoredTournament.created).desc())
)
_FIRST_DAYS = (
    select(StoredResult.event_id, func.min(StoredResult.date))
    .where(_IS_OWN)
    .group_by(col(StoredResult.event_id))
)


class Figures(Struct):
    """`places` counts the firsts to fourths at a table. Totals alone give no `hands`."""

    places: list[int]
    hands: HandRecord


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
    with installation.database.read() as session:
        totals, places = _totals_and_places(session, ids)
        own = Figures(places, hand_results.open_record(session, ids))
        opponents, entries = _opponents(session, members, ids), _entries(session, ids)
    name_best_hand(installation, own.hands, request.language)
    club, ratings = installation.club_sums.current(), installation.ratings.current().daily(person)
    return MemberRecord(
        id=person,
        name=details.name,
        number=details.number,
        team=details.team,
        totals=totals,
        own=own,
        club=Figures(club.places, hand_results.record_from(club.hands)),
        rating=ratings[-1] if ratings else None,
        ratings=ratings,
        opponents=opponents,
        entries=entries,
    )


def _totals_and_places(session: Session, ids: list[str]) -> tuple[Totals, list[int]]:
    rows = session.connection().execute(_TOTALS, {"ids": ids})
    totals, points, places = Totals(), Fraction(), [0] * SEATS
    for value, count, score, played, provisional, totals_only, *placed in rows:
        places = list(map(add, places, placed))
        points += Fraction(value) * count
        totals.score += int(score)
        totals.matches += played
        totals.provisional += provisional
        totals.totals_only += totals_only
    totals.points = float(points)
    return totals, places


def _opponents(session: Session, members: Members, ids: list[str]) -> list[Opponent]:
    """Those met most often first."""
    rows = session.connection().execute(_OPPONENTS, {"ids": ids}).all()
    found: dict[str, Opponent] = {}
    for player, matches, ahead, behind, lead in rows:
        if (person := members.person_of(player)) in members.details and person != ids[0]:
            details = members.details[person]
            each = found.setdefault(person, Opponent(person, details.name, details.number))
            each.matches += matches
            each.ahead += ahead
            each.behind += behind
            each.lead += int(lead)
    return sorted(found.values(), key=lambda each: (-each.matches, each.name, each.id))


def _entries(session: Session, ids: list[str]) -> list[Entry]:
    connection = session.connection()
    days = dict(session.exec(_FIRST_DAYS, params={"ids": ids}).all())
    entries = [Entry(*row) for row in connection.execute(_ENTRIES, {"ids": ids}).all()]
    for each in entries:
        each.date = days.get(each.event)
        each.rank = each.rank if each.date else None  # before any result, all share first place
    return sorted(entries, key=lambda each: each.date or datetime.date.max, reverse=True)
