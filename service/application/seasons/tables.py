"""A season's table, worked out from the `results` projection and kept until that changes."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace
from sqlmodel import Session, select

from events.members import STREAM as MEMBERS
from events.season import Criterion
from events.text import Text
from events.tournament import Entered
from replays.season.results import Kind, Result
from replays.season.standings import (
    DoubtfulDay,
    Person,
    SeasonStanding,
    SeasonTable,
    SeasonTeam,
    doubtful_days,
    plain,
    rows_of,
    teams_of,
)
from replays.season.tallies import CASUAL, Tallies, weight_of
from replays.tournament import labels
from replays.tournament.members import Members
from service.application.aggregates.members import LoadedMembers
from service.application.aggregates.season import LoadedSeason
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.members.enrolment import members_of
from service.application.seasons.authorised import visit
from service.auth import policy
from service.db.database import is_write
from service.db.result_tables import StoredResultEvent
from service.errors import NotFoundError
from service.projections import results


class SeasonStandings(Struct):
    """It is `final` once the last day is past, unless it is `provisional`.

    `hidden_events` hide their standings. They are left out, which makes the table provisional,
    unless it `includes_hidden`.
    """

    name: str
    first: date = field(name="from")
    last: date = field(name="to")
    ranked_by: tuple[Criterion, ...]
    provisional: bool
    final: bool
    hidden_events: int
    includes_hidden: bool
    doubtful_days: list[DoubtfulDay]
    rows: list[SeasonStanding]
    teams: list[SeasonTeam]


class SeasonLine(Struct):
    """One result. `points` and `score` are after its `weight`."""

    date: date
    event: str | None
    event_name: str | None
    match: str | None
    kind: Kind
    place: int | None
    players: int
    weight: float
    points: float
    score: int | float
    counted: bool
    totals_only: bool
    provisional: bool


class SeasonLines(Struct):
    """The latest first. Those `counted`, with the attendance points, add up to the player's row."""

    player: str
    lines: list[SeasonLine]


class Tallied(NamedTuple):
    """`hidden` are the events that hide their standings, and would count."""

    tallies: Tallies
    members: Members
    hidden: set[str]


def standings(request: CommandContext, as_public: bool = False) -> SeasonStandings:
    """With each player's rating at the end of the season's last day."""
    table, ratings = unrated(request, as_public), request.installation.ratings.current()

    def rated(row: SeasonStanding) -> SeasonStanding:
        found = ratings.of(row.player, table.last)
        if found is None:
            return row
        return replace(row, rating=found.rating, rating_provisional=found.provisional)

    return replace(table, rows=[rated(row) for row in table.rows])


def unrated(request: CommandContext, as_public: bool = False) -> SeasonStandings:
    installation, with_hidden = request.installation, sees_hidden(request, as_public)
    with installation.database.read() as session:
        loaded = visit(request, session)
        table = table_of(installation, session, loaded, with_hidden)
    terms, is_partial = loaded.season.terms, bool(table.hidden_events) and not with_hidden
    provisional = table.provisional or is_partial
    return SeasonStandings(
        name=terms.name,
        first=terms.first,
        last=terms.last,
        ranked_by=terms.ranked_by,
        provisional=provisional,
        final=terms.last < date.today() and not provisional,
        hidden_events=table.hidden_events,
        includes_hidden=bool(table.hidden_events) and with_hidden,
        doubtful_days=table.doubtful_days,
        rows=table.rows,
        teams=table.teams,
    )


def lines_of(request: CommandContext, player: str, as_public: bool = False) -> SeasonLines:
    with request.installation.database.read() as session:
        loaded, with_hidden = visit(request, session), sees_hidden(request, as_public)
        tallies = tallied(request.installation, session, loaded, with_hidden).tallies
        names = dict(session.exec(select(StoredResultEvent.id, StoredResultEvent.name)).all())
    tally = tallies.of.get(tallies.person_of(player))
    if tally is None:
        text = Text("This player has no result in the season.", "这名选手在本赛季没有成绩。")
        raise NotFoundError("player_not_found", text)
    counted = set(tally.counted)

    def line(result: Result) -> SeasonLine:
        units, score = tallies.weighted(result)
        return SeasonLine(
            date=result.date,
            event=result.event_id,
            event_name=names.get(result.event_id or ""),
            match=result.match_id,
            kind=result.kind,
            place=result.place,
            players=result.players,
            weight=tallies.weights[result.event_id] / tallies.weight_scale,
            points=units / tallies.scale,
            score=plain(tallies.score(score)),
            counted=result in counted,
            totals_only=result.totals_only,
            provisional=result.provisional,
        )

    latest = sorted(tally.results, key=lambda r: (r.date, r.sequence, r.result_id), reverse=True)
    return SeasonLines(tally.player, [line(result) for result in latest])


def sees_hidden(request: CommandContext, as_public: bool = False) -> bool:
    return policy.runs_club(request.caller) and not as_public


def table_of(
    installation: Installation, session: Session, loaded: LoadedSeason, with_hidden: bool
) -> SeasonTable:
    terms = loaded.season.terms
    # Read first, so that what follows is never older than the key that it is kept under.
    key = (
        results.revision(session, terms.first, terms.last),
        installation.repository.load(session, LoadedMembers, MEMBERS).version,
    )
    for sees, (kept_key, kept) in list(loaded.tables.items()):
        if kept_key == key and (sees == with_hidden or not kept.hidden_events):
            return kept
    table = ranked(loaded.stream, tallied(installation, session, loaded, with_hidden))
    if not is_write(session):
        loaded.tables[with_hidden] = key, table
    return table


def tallied(
    installation: Installation, session: Session, loaded: LoadedSeason, with_hidden: bool
) -> Tallied:
    terms = loaded.season.terms
    found = installation.results.between(session, terms.first, terms.last)
    kinds = dict(session.exec(select(StoredResultEvent.id, StoredResultEvent.kind)).all())
    hidden = {result.event_id or CASUAL for result in found if result.hidden}
    if hidden and not with_hidden:
        found = [result for result in found if not result.hidden]
    members = members_of(installation, session)
    merged = {member: members.person_of(member) for member in members.merged_into}
    counting = {event for event in hidden if weight_of(terms, event, kinds[event])}
    loaded.tallies = tallies = Tallies(terms, found, kinds, merged, loaded.tallies)
    return Tallied(tallies, members, counting)


def ranked(season_id: str, found: Tallied) -> SeasonTable:
    tallies = found.tallies
    rows = rows_of(season_id, tallies, _people(found.members, tallies.of))
    teams, doubtful = teams_of(tallies, rows), doubtful_days(tallies, rows)
    return SeasonTable(rows, teams, tallies.provisional, len(found.hidden), doubtful)


def _people(members: Members, players: Collection[str]) -> dict[str, Person]:
    """Namesakes are told apart as in a tournament."""
    known = {player: members.details[player] for player in players if player in members.details}
    apart = labels.described(Entered(p, d.name, d.team, d.number) for p, d in known.items())
    people = {p: Person(apart.get(p, d.name), d.team) for p, d in known.items()}
    return {player: people.get(player) or Person(player) for player in players}
