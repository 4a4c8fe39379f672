"""Lists of matches, as a caller may see them."""

from datetime import UTC, date, datetime, time

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, false, func
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select

from service.application.installation import Installation
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.auth import policy
from service.auth.principals import Caller
from service.db.paging import Page, Paging, page
from service.db.projection_tables import MATCH_FILTERS, StoredMatch, StoredPlayer, StoredTournament
from service.projections import catalog
from service.projections.summary import Verdict, summarise

# Past this a page is returned short, with its `next`.
PAGES_SEARCHED = 20


class Filters(Struct, frozen=True):
    player: str | None = None
    name: str | None = None
    player_id: str | None = None
    verdict: Verdict | None = None
    provisional: bool | None = None
    rules: str | None = None
    submission_id: str | None = None
    tournament_id: str | None = None
    published: bool | None = None
    since: datetime | None = None
    until: datetime | None = None
    first_day: date | None = None
    last_day: date | None = None


def as_seen(opened: AuthorisedMatch) -> catalog.MatchSummary:
    return replace(opened.entry, **asdict(summarise(opened.seen)))


def list_matches(
    installation: Installation, caller: Caller, wanted: Filters, paging: Paging
) -> Page[catalog.MatchSummary]:
    """The catalog's verdicts are a referee's, so for anyone else they are filtered as seen."""
    sees_all = policy.runs_club(caller) or (caller.is_official and not wanted.published)
    stored = wanted if sees_all else replace(wanted, verdict=None, provisional=None)
    fitting: list[catalog.MatchSummary] = []
    cursor = paging.cursor
    for _ in range(PAGES_SEARCHED):
        rest = Paging(paging.limit - len(fitting), cursor)
        with installation.database.read() as session:
            found = stored_matches(session, caller, stored, rest)
        seen = (_entry_for(installation, caller, entry) for entry in found.items)
        fitting += [
            entry
            for entry in seen
            if wanted.verdict in (None, entry.verdict)
            and wanted.provisional in (None, entry.provisional)
        ]
        cursor = found.next
        if cursor is None or len(fitting) == paging.limit:
            break
    return Page(fitting, cursor)


def _entry_for(
    installation: Installation, caller: Caller, entry: catalog.MatchSummary
) -> catalog.MatchSummary:
    """A finding in a hand in play can rest on hidden tiles."""
    if entry.ended or policy.referees_match(caller, entry):
        return entry
    return as_seen(open_match(installation, caller, entry.id))


def stored_matches(
    session: Session, caller: Caller, wanted: Filters, paging: Paging
) -> Page[catalog.MatchSummary]:
    """The matches in the caller's scope or, with `published`, those that anyone may read."""
    equal = list(asdict(wanted).items())
    players = [[key] for key in catalog.player_keys(wanted.player, wanted.player_id)]
    if caller.role == "public":
        if not session.exec(select(StoredMatch.id).filter_by(published=True).limit(1)).first():
            raise policy.refusal(caller)
        equal.append(("published", True))
    elif not wanted.published:
        scope = caller.scope
        equal += [("id", scope.match_id), ("tournament_id", scope.tournament_id)]
        if caller.is_member:
            players.append(
                [k for each in caller.player_ids for k in catalog.participant_keys(each)]
            )
        elif scope.tournament_id is not None and scope.player_id is not None:
            players.append(catalog.participant_keys(scope.player_id))
    query = catalog.SUMMARIES.where(*_conditions(equal, indexed=0 if players else 1))
    if caller.role == "spectator":
        hidden = select(StoredTournament).filter_by(hides_standings=True)
        is_hidden = hidden.where(StoredTournament.id == StoredMatch.tournament_id).exists()
        query = query.where(col(StoredMatch.published) | ~is_hidden)
    order = (col(StoredMatch.played), col(StoredMatch.id))
    for keys in players:  # a page then walks one player's index, however many others there are
        seats = aliased(StoredPlayer)
        query = query.join(seats, col(seats.match_id) == StoredMatch.id)
        query = query.where(col(seats.player).in_(keys))
        order = (col(seats.played), col(seats.match_id))
    if wanted.since is not None:
        query = query.where(StoredMatch.created >= wanted.since)
    if wanted.until is not None:
        query = query.where(StoredMatch.created < wanted.until)
    if wanted.first_day is not None:
        query = query.where(order[0] >= datetime.combine(wanted.first_day, time.min, UTC))
    if wanted.last_day is not None:
        query = query.where(order[0] <= datetime.combine(wanted.last_day, time.max, UTC))
    if wanted.name is not None:
        part = catalog.searchable(wanted.name)
        query = query.where(col(StoredMatch.names).contains(part, autoescape=True))
    return page(session, query, order, paging, catalog.summary_of, lambda row: (row.played, row.id))


def _conditions(equal: list[tuple[str, object]], indexed: int) -> list[ColumnElement[bool]]:
    """Hides all but the first `indexed` from the planner, which without statistics picks badly."""
    tests = [
        getattr(StoredMatch, name) == value
        for name in ("id", *MATCH_FILTERS)
        for given, value in equal
        if given == name and value is not None
    ]
    return [*tests[:indexed], *(func.coalesce(test, false()) for test in tests[indexed:])]
