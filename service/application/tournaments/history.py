"""The standings now and at any earlier time, their editions, and the events behind them."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import asdict
from sqlmodel import col, func, select

from events.batches import to_transcript
from events.proof.chain import Row
from events.proof.signing import Receipt
from events.store import streams
from events.store.tables import StoredRow
from events.text import Language, Text
from events.tournament import Cause, Edition, Pin, Placing, Revised, TournamentEvent
from replays.match.state import audit
from replays.messages.tournament_log import cause_name, log_line
from replays.tournament.editions import SeatingWarning, warnings
from replays.tournament.standings import Standings, standings
from service.application.aggregates.tournament import LoadedTournament, Snapshot
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.tournaments.authorised import visit_as_official, visit_results
from service.application.tournaments.edition_changes import EditionChanges, changes_of
from service.errors import NotFoundError
from service.projections.summary import result_of, summarise


class EditionSummary(Struct):
    """The latest is `outdated`, and so `provisional`, while late records await the next."""

    number: int
    round: int
    cause: Cause
    at: datetime | None
    provisional: bool
    outdated: bool
    engine: int
    why: str


class EditionView(EditionSummary):
    """`receipt` is the service's signature on the tournament up to this edition."""

    changes: EditionChanges
    placings: list[Placing]
    names: dict[str, str]
    pins: list[Pin]
    warnings: list[SeatingWarning]
    receipt: Receipt


class TournamentEvents(Struct):
    """`events[0]` is step `after + 1`. `lines` says each event in words."""

    events: list[TournamentEvent]
    lines: list[str]
    version: int


def standings_of(request: CommandContext, through: int | None, at: datetime | None) -> Standings:
    found = visit_results(request)
    if at is not None:
        found = _as_it_stood(request.installation, found, at)
    return (
        found.standings if through is None else standings(found.tournament, found.results, through)
    )


def editions(request: CommandContext) -> list[EditionSummary]:
    found = visit_results(request)
    return [_summary(found, each, request.language) for each in found.tournament.editions.values()]


def edition(request: CommandContext, number: int) -> EditionView:
    found = visit_results(request)
    rows, tournament = found.rows, found.tournament
    each = tournament.edition(number)
    if each is None:
        text = Text(f"There is no edition {number}.", f"没有第 {number} 版成绩。")
        raise NotFoundError("edition_not_found", text)
    step = list(tournament.editions)[number - 1]
    return EditionView(
        **asdict(_summary(found, each, request.language)),
        changes=changes_of(request, found, each),
        placings=list(each.placings),
        names=tournament.labels,
        pins=list(each.pins),
        warnings=warnings(tournament, each, request.language),
        receipt=request.installation.key.receipt(next(r for r in rows if r.version == step)),
    )


def events_after(request: CommandContext, after: int) -> TournamentEvents:
    tournament = visit_as_official(request).tournament
    steps = range(after + 1, tournament.version + 1)
    lines = [log_line(tournament, step, request.language) for step in steps]
    return TournamentEvents(list(tournament.events[after:]), lines, tournament.version)


def _summary(found: Snapshot, each: Edition | Revised, language: Language) -> EditionSummary:
    latest = found.tournament.latest_edition
    outdated = bool(latest and latest.number == each.number and latest.placings != found.placings)
    return EditionSummary(
        number=each.number,
        round=each.round,
        cause=each.cause,
        at=each.at,
        provisional=each.provisional or outdated,
        outdated=outdated,
        engine=each.engine,
        why=cause_name(found.tournament, each.cause).say(language),
    )


def _as_it_stood(installation: Installation, found: Snapshot, at: datetime) -> Snapshot:
    """Only the matches that have grown since are folded again."""
    rows = [*_until(found.rows, at)]
    if not rows:
        text = Text("The tournament did not exist yet at that time.", "那时这项赛事还没有创建。")
        raise NotFoundError("before_the_tournament", text)
    loaded, results = LoadedTournament.folded(found.tournament.id, rows), dict(found.results)
    latest = (
        select(StoredRow.stream, func.max(StoredRow.time))
        .where(col(StoredRow.stream).in_(loaded.tournament.tables))
        .group_by(StoredRow.stream)
    )
    with installation.database.read() as session:
        for match, time in session.exec(latest).all():
            if datetime.fromisoformat(time) > at:
                stored = streams.load(session.connection(), match)
                then = [stored[0], *_until(stored[1:], at)]
                results[match] = result_of(summarise(audit(to_transcript(then))))
    return Snapshot(loaded, results)


def _until(rows: Sequence[Row], at: datetime) -> Iterator[Row]:
    return takewhile(lambda row: datetime.fromisoformat(row.time) <= at, rows)
