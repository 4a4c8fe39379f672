"""How a tournament follows its matches: in their own transactions, so that no crash parts them."""

from datetime import datetime

from sqlalchemy import Connection, select

from events.store.tables import StoredRow
from events.text import Text
from events.tournament import Cause, Edition, Pin, Rescored
from replays.engine.version import ENGINE_VERSION
from replays.tournament import editions, revisions
from replays.tournament.state import Round
from service.application.installation import Installation
from service.application.tournaments import loading, uptime
from service.application.tournaments.authorised import entry_of
from service.application.tournaments.loading import Loaded
from service.db.sql import now, table_of
from service.errors import ConflictError
from service.projections import tournaments
from service.projections.catalog import MATCHES, MatchSummary
from service.projections.summary import FoldedSummary, result_of

SERVICE = "service"
ROWS = table_of(StoredRow)


def is_concerned(entry: MatchSummary, summary: FoldedSummary) -> bool:
    return entry.tournament_id is not None and result_of(entry) != result_of(summary)


def match_changed(
    connection: Connection, installation: Installation, entry: MatchSummary, summary: FoldedSummary
) -> None:
    """Call once the catalog has gone from `entry` to `summary`."""
    if entry.tournament_id is None or not is_concerned(entry, summary):
        return
    tournaments.lock(connection, entry.tournament_id)
    loaded = loading.load(connection, installation, entry.tournament_id)
    place = loaded.tournament.tables.get(entry.id)
    if place is None:
        return
    if summary.player_ids != entry.player_ids:
        _require_one_seat_each(connection, loaded, place[0], entry.id)
    if place[0].closed is None:
        return
    if summary.last_ruling != entry.last_ruling:
        publish_edition(connection, loaded, "ruling")
    else:
        # A sheet typed in hand by hand disagrees with its totals until its last hand is in.
        is_play = 1 in (summary.hands - entry.hands, summary.finished_hands - entry.finished_hands)
        publish_edition(connection, loaded, "record", may_wait=True, is_play=is_play)


def publish_edition(
    connection: Connection,
    loaded: Loaded,
    cause: Cause,
    *,
    may_wait: bool = False,
    is_play: bool = False,
    rescored: tuple[Rescored, ...] = (),
) -> Loaded:
    """Adds an edition to a locked tournament, unless the latest one still holds."""
    tournament = loaded.tournament
    if not tournament.closed_rounds:
        return loaded
    results = loading.results_of(connection, tournament.id)
    placings, latest = editions.placings(tournament, results), tournament.latest_edition
    if latest is not None and latest.round == tournament.closed_rounds:
        if latest.placings == placings and cause != "ruling" and not rescored:
            return loaded
        if may_wait and (is_play or latest.provisional) and editions.can_wait(latest, placings):
            return loaded
    heads = _heads(connection, tournament.id)
    edition = Edition(
        number=len(tournament.editions) + 1,
        round=tournament.closed_rounds,
        cause=cause,
        pins=tuple(heads[match] for match in editions.counted_matches(tournament)),
        placings=placings,
        shifts=editions.shifts(tournament, results),
        engine=ENGINE_VERSION,
        rescored=rescored,
        at=now(),
    )
    return loading.store(connection, loaded, [revisions.stored_form(latest, edition)], SERVICE)


def bell_has_rung(
    installation: Installation, entry: MatchSummary, moment: datetime | None = None
) -> bool:
    """Whether the time is up at this match's table."""
    found = entry.tournament_id and loading.snapshot(installation, entry.tournament_id)
    if not found or entry.id not in found.tournament.tables:
        return False
    each, table = found.tournament.tables[entry.id]
    return each.clock.has_rung(min(moment or now(), now()) - uptime.drift(each.clock), table)


def _require_one_seat_each(connection: Connection, loaded: Loaded, each: Round, match: str) -> None:
    """Checked under the tournament's lock, since two tables can name one substitute at once."""
    results = loading.results_of(connection, loaded.tournament.id)
    elsewhere = {p for other in each.matches if other != match for p in results[other].player_ids}
    for player in results[match].player_ids:
        if player in elsewhere:
            raise already_seated(loaded.tournament.labels[player])
        entry_of(loaded.tournament, player)


def already_seated(name: str) -> ConflictError:
    text = Text(f"{name} already has a seat in this round.", f"{name}本轮已有座位。")
    return ConflictError("already_seated", text)


def _heads(connection: Connection, tournament_id: str) -> dict[str, Pin]:
    rows = select(ROWS.c.hash).where(ROWS.c.stream == MATCHES.c.id)
    head = rows.order_by(ROWS.c.position.desc()).limit(1).scalar_subquery()
    query = select(MATCHES.c.id, MATCHES.c.version, head)
    found = connection.execute(query.where(MATCHES.c.tournament_id == tournament_id))
    return {row.id: Pin(*row) for row in found}
