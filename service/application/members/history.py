"""A member's results one by one, newest first, without those of events that hide theirs."""

import datetime
from collections import defaultdict
from fractions import Fraction

from msgspec import Struct
from sqlmodel import col, select

from replays.season.results import Kind
from service.application.context import CommandContext
from service.application.members.authorised import visit_member
from service.db.result_tables import StoredResult, StoredResultEvent
from service.projections import results

MAX_RESULTS = 500


class MemberResult(Struct):
    """`event` is null for a casual game, and `match` where there is no record to replay.

    `player` is the id that it was played under. Only the kind `played` has a `place`, among
    `players`. `others` names the rest of them, best placed first.
    """

    id: str
    date: datetime.date
    kind: Kind
    event: str | None
    event_kind: str | None
    event_name: str | None
    match: str | None
    player: str
    place: int | None
    players: int
    points: float
    score: int
    totals_only: bool
    ended: bool
    provisional: bool
    others: list[str]


class MemberResults(Struct):
    """`next` is the `offset` of the next page, or null on the last."""

    results: list[MemberResult]
    next: int | None


def member_results(request: CommandContext, member: str, limit: int, offset: int) -> MemberResults:
    members = visit_member(request, member)
    ids = members.ids_of(member)
    query = (
        select(StoredResult.result_id, StoredResult.player_id)
        .where(col(StoredResult.player_id).in_(ids), ~col(StoredResult.hidden))
        .where(StoredResult.kind != "pending")
        .order_by(*(each.desc() for each in results.ORDER_OF_PLAY), StoredResult.player_id)
    )
    with request.installation.database.read() as session:
        keys = session.exec(query.offset(offset).limit(limit + 1)).all()
        is_listed = col(StoredResult.result_id).in_({result for result, _ in keys})
        rows = results.find(session, is_listed, ~col(StoredResult.hidden))
        its_event = col(StoredResultEvent.id).in_({row.event_id for row in rows})
        events = {
            each.id: each for each in session.exec(select(StoredResultEvent).where(its_event))
        }
    others = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.place or 0):
        details = members.details.get(members.person_of(row.player_id))
        if details and row.place and row.player_id not in ids:
            others[row.result_id].append(details.name)
    by_key = {(row.result_id, row.player_id): row for row in rows}
    listed = []
    for row in filter(None, map(by_key.get, keys[:limit])):
        event = events.get(row.event_id or "")
        listed.append(
            MemberResult(
                id=row.result_id,
                date=row.date,
                kind=row.kind,
                event=row.event_id,
                event_kind=event.kind if event else None,
                event_name=event.name if event else None,
                match=row.match_id,
                player=row.player_id,
                place=row.place,
                players=row.players,
                points=float(Fraction(row.points)),
                score=row.score,
                totals_only=row.totals_only,
                ended=row.ended,
                provisional=row.provisional,
                others=others[row.result_id] if row.match_id or row.place else [],
            )
        )
    return MemberResults(listed, offset + limit if len(keys) > limit else None)
