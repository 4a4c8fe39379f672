"""The process manager that publishes an edition of the standings when one is due.

It runs in the unit of work that gave the cause, so no crash parts a ruling from its edition.
"""

from typing import NamedTuple

from sqlmodel import Session, col, select

from events import tournament as t
from events.store.tables import StoredRow
from replays.engine.version import ENGINE_VERSION
from replays.tournament import editions, revisions
from replays.tournament.state import Tournament
from service.application.aggregates.tournament import LoadedTournament
from service.application.unit_of_work import UnitOfWork
from service.db.projection_tables import StoredMatch
from service.db.sql import now
from service.projections import catalog
from service.projections.changes import Changes, MatchChange

SERVICE = "service"
CAUSES: dict[type[t.TournamentEvent], t.Cause] = {
    t.Closed: "round_closed",
    t.Penalised: "penalty",
    t.Revoked: "penalty",
    t.Suspended: "penalty",
    t.Forfeited: "forfeit",
    t.Entered: "roster",
    t.Removed: "roster",
    t.Withdrew: "roster",
    t.Returned: "roster",
    t.Configured: "setup",
    t.Annulled: "ruling",
    t.Reaudited: "record",
}


class Occasion(NamedTuple):
    """Why an edition may be due. A late record `may_wait`, so that editions do not multiply."""

    cause: t.Cause
    may_wait: bool = False
    is_play: bool = False
    rescored: tuple[t.Rescored, ...] = ()


def publish_due_editions(work: UnitOfWork, changes: Changes) -> None:
    """At most one for each tournament, however many of its streams changed."""
    for tournament_id, matches in changes.by_tournament.items():
        change = changes.tournaments.get(tournament_id)
        events = change.events if change and change.since else []
        if causes := [CAUSES[type(event)] for event in events if type(event) in CAUSES]:
            publish_edition(work, tournament_id, Occasion(causes[-1]))
        elif occasion := _late_occasion(changes.load_tournament(tournament_id), matches):
            publish_edition(work, tournament_id, occasion)


def publish_edition(work: UnitOfWork, tournament_id: str, occasion: Occasion) -> None:
    """Adds an edition, unless the latest one still holds."""
    loaded = work.load(LoadedTournament, tournament_id)
    tournament = loaded.tournament
    if not tournament.closed_rounds:
        return
    results = catalog.results_of(work.session, tournament.id)
    placings, latest = editions.placings(tournament, results), tournament.latest_edition
    if latest is not None and latest.round == tournament.closed_rounds:
        if latest.placings == placings and occasion.cause != "ruling" and not occasion.rescored:
            return
        is_unsettled = occasion.is_play or latest.provisional
        if occasion.may_wait and is_unsettled and editions.can_wait(latest, placings):
            return
    heads = _heads(work.session, tournament.id)
    edition = t.Edition(
        number=len(tournament.editions) + 1,
        round=tournament.closed_rounds,
        cause=occasion.cause,
        pins=tuple(heads[match] for match in editions.counted_matches(tournament)),
        placings=placings,
        shifts=editions.shifts(tournament, results),
        engine=ENGINE_VERSION,
        rescored=occasion.rescored,
        at=now(),
    )
    work.save(loaded, loaded.with_events([revisions.stored_form(latest, edition)], SERVICE))


def _late_occasion(tournament: Tournament, matches: dict[str, MatchChange]) -> Occasion | None:
    """What the changes to matches of closed rounds call for."""
    late = [
        (change.before.summary, change.after.summary)
        for match, change in matches.items()
        if change.before and match in tournament.tables and tournament.tables[match][0].closed
    ]
    if any(before.last_ruling != after.last_ruling for before, after in late):
        return Occasion("ruling")
    # A sheet typed in hand by hand disagrees with its totals until its last hand is in.
    is_play = all(
        1 in (after.hands - before.hands, after.finished_hands - before.finished_hands)
        for before, after in late
    )
    return Occasion("record", may_wait=True, is_play=is_play) if late else None


def _heads(session: Session, tournament_id: str) -> dict[str, t.Pin]:
    hashes = select(StoredRow.hash).where(StoredRow.stream == StoredMatch.id)
    head = hashes.order_by(col(StoredRow.position).desc()).limit(1).scalar_subquery()
    query = select(StoredMatch.id, StoredMatch.version, head)
    found = session.exec(query.where(StoredMatch.tournament_id == tournament_id))
    return {match: t.Pin(match, version, last) for match, version, last in found}
