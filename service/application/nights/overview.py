"""A club night at a glance, the members to tick, and the list of nights."""

import datetime
from collections import Counter
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct
from sqlmodel import col, func, select

from events.tournament import Setup
from replays.tournament import nights
from replays.tournament.results import TableStatus
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.members import likeness
from service.application.members.enrolment import members_of
from service.application.nights.attendance import entered_as
from service.application.nights.authorised import night_of, visit_night
from service.application.nights.proposals import Proposed, propose
from service.application.tournaments import setup
from service.application.tournaments.overview import round_view
from service.auth import policy
from service.auth.principals import Caller
from service.db.paging import Page, Paging, page
from service.db.projection_tables import StoredEntrant, StoredNight, StoredTournament

# A regular is one who came to many of this many nights before.
RECENT_NIGHTS = 12


class Attendee(Struct):
    """`table` is where they are playing. One who has left may still be finishing a game."""

    id: str
    name: str
    present: bool
    table: int | None
    games: int


class Game(Struct):
    """`number` counts the night's games, and `table` is the one in the room.

    `players` are in the order of the draw. `totals` is null while the standings are hidden.
    """

    number: int
    table: int
    match: str
    players: list[str]
    status: TableStatus | None
    ended: bool
    hands: int
    totals: list[int] | None


class NightView(Struct):
    """`waiting` are the free players, first in line first. Only officials get `proposed`.

    `tables` is how many the room has. `games` leaves out those taken back or voided.
    """

    id: str
    revision: str
    state: Literal["open", "closed"]
    setup: Setup
    tables: int | None
    people: list[Attendee]
    waiting: list[str]
    games: list[Game]
    proposed: list[Proposed]


class Invitee(Struct):
    """`names` are all that they go by, and `forms` are those simplified, in pinyin and as initials.

    `recent` is how many of the last 12 nights they came to.
    """

    id: str
    name: str
    number: str | None
    team: str | None
    names: list[str]
    forms: list[str]
    recent: int


class ListedNight(Struct):
    id: str
    name: str
    date: datetime.date
    closed: bool
    published: bool
    players: int


def overview(request: CommandContext) -> NightView:
    found, installation = visit_night(request), request.installation
    tournament, results = found.tournament, found.results
    night, proposed = night_of(tournament), []
    if policy.runs_tournament(request.caller, tournament):
        with installation.database.read() as session:
            proposed = propose(session, members_of(installation, session), tournament, results)
    tables = zip(round_view(found, request.caller, 1).tables, night.starts.values(), strict=True)
    games = [
        Game(
            v.table,
            s.table,
            s.match,
            v.players,
            v.status,
            v.ended,
            v.hands,
            v.totals,
        )
        for v, s in tables
        if not results[s.match].voided
    ]
    played = Counter(player for game in games for player in game.players)
    at = {player: start.table for player, start in nights.seated(tournament, results).items()}
    return NightView(
        id=tournament.id,
        revision=found.revision,
        state="closed" if tournament.finished else "open",
        setup=tournament.setup,
        tables=night.tables,
        people=[
            Attendee(p, tournament.labels[p], p in night.present, at.get(p), played[p])
            for p in tournament.players
        ],
        waiting=[] if tournament.finished else list(nights.queue(tournament, results)),
        games=games,
        proposed=proposed,
    )


def invitees(request: CommandContext, like: str = "") -> list[Invitee]:
    """Every member, or those whom `like` may mean, regulars first.

    Tonight's ticks do not change the order.
    """
    policy.require(policy.runs_club, request.caller)
    tournament = visit_night(request).tournament
    latest = (
        select(StoredNight.id)
        .where(StoredNight.id != tournament.id)
        .order_by(col(StoredNight.played).desc())
        .limit(RECENT_NIGHTS)
    )
    query = select(StoredEntrant.player_id).where(col(StoredEntrant.tournament_id).in_(latest))
    with request.installation.database.read() as session:
        members = members_of(request.installation, session)
        recent = Counter(map(members.person_of, session.exec(query)))
    found = []
    for person in members.people:
        details, own = members.details[person], entered_as(tournament, members, person)
        names = members.names_of(person)
        if like.strip() and not any(likeness.resembles(name, like) for name in names):
            continue
        forms = [form for name in names for form in likeness.search_forms(name)]
        found.append(
            Invitee(own, details.name, details.number, details.team, names, forms, recent[person])
        )
    return sorted(found, key=lambda each: -each.recent)


def listed(installation: Installation, caller: Caller, paging: Paging) -> Page[ListedNight]:
    """The nights in the caller's scope, and the published ones, by their day of play."""
    players = select(func.count()).where(StoredEntrant.tournament_id == StoredNight.id)
    query = (
        select(StoredNight, StoredTournament, players.scalar_subquery())
        .join(StoredTournament)
        .where(setup.in_scope(caller))
    )

    def build(row: Any) -> ListedNight:
        night, named, count = row
        return ListedNight(night.id, named.name, night.day, night.closed, named.published, count)

    with installation.database.read() as session:
        if caller.role == "public" and session.exec(query.limit(1)).first() is None:
            raise policy.refusal(caller)
        order, key = (col(StoredNight.played), col(StoredNight.id)), attrgetter("played", "id")
        return page(session, query, order, paging, build, lambda row: key(row[0]))
