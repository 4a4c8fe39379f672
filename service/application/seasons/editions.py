"""Signed editions of a season's table, and the archive from which anyone can recompute them."""

from collections.abc import Collection
from datetime import UTC, date, datetime

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select

from events.imports import STREAM as IMPORTS
from events.proof.chain import Row
from events.proof.export import write_archive
from events.proof.signing import Receipt
from events.season import STREAM_KIND, Edition, Pin, Placing
from events.store import streams
from events.store.errors import VersionConflictError
from events.store.tables import StoredRow, StoredStream
from events.text import Text
from replays.engine.version import ENGINE_VERSION
from replays.match.secrecy import open_version
from replays.season.standings import SeasonTable, placings_of
from replays.season.state import Season
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.seasons import tables
from service.application.seasons.authorised import visit
from service.application.seasons.terms import append
from service.application.tournaments.appending import Changed
from service.auth import policy
from service.db.projection_tables import StoredMatch
from service.db.result_tables import StoredResultEvent
from service.errors import ConflictError, ForbiddenError, NotFoundError


class SeasonEditionSummary(Struct):
    """It is `outdated`, and so no longer `final`, once the table has come out otherwise."""

    number: int
    at: datetime | None
    final: bool
    outdated: bool
    engine: int


class SeasonEditionView(SeasonEditionSummary):
    """`receipt` is the service's signature on the season up to this edition."""

    placings: list[Placing]
    receipt: Receipt


def publish(request: CommandContext) -> Changed:
    """Adds an edition, unless the latest still holds. It is worked out before the lock is taken."""
    with request.installation.database.snapshot() as session:
        loaded = visit(request, session)
        season, found = loaded.season, tables.tallied(request.installation, session, loaded, True)
        counted = found.tallies.results
        played = {result.event_id or result.result_id for result in counted}
        sources = {IMPORTS if found.tallies.kinds.get(s) == "ledger" else s for s in played}
        pins = _heads(session, sources | season.pins.keys())
    if found.hidden:
        text = Text(
            "An event of this season hides its standings. Show them before publishing an edition.",
            "本赛季有活动尚未公开成绩。请先公开，再发布新版成绩。",
        )
        raise ConflictError("standings_hidden", text)
    table, merged = tables.ranked(season.id, found), found.tallies.merged
    if table.doubtful_days:
        day = table.doubtful_days[0].date
        text = Text(
            f"The play of {day} may be counted twice, from a ledger and from matches. "
            "Say which counts, under Old results, before publishing an edition.",
            f"{day} 既有旧账又有对局记录，可能重复计入。请先到“历史成绩”确认，再发布新版成绩。",
        )
        raise ConflictError("counted_twice", text)
    edition = Edition(
        number=len(season.editions) + 1,
        engine=ENGINE_VERSION,
        final=season.terms.last < date.today() and not table.provisional,
        pins=tuple(pin for pin in pins if season.pins.get(pin.stream) != pin),
        merged={r.player_id: merged[r.player_id] for r in counted if r.player_id in merged},
        placings=placings_of(table.rows),
    )

    def decide(_: Session, now: Season) -> list[Edition]:
        latest = now.latest_edition
        if latest and (latest.placings, latest.final) == (edition.placings, edition.final):
            return []
        if len(now.events) != loaded.version:
            raise VersionConflictError
        return [edition]

    return append(request, ["publish"], decide)


def listed(request: CommandContext) -> list[SeasonEditionSummary]:
    with request.installation.database.read() as session:
        loaded = visit(request, session)
        if not loaded.season.editions:
            return []
        table = tables.table_of(request.installation, session, loaded, tables.sees_hidden(request))
    return [_summary(each, table) for each in loaded.season.editions.values()]


def edition(request: CommandContext, number: int) -> SeasonEditionView:
    is_official = tables.sees_hidden(request)
    with request.installation.database.read() as session:
        loaded = visit(request, session)
        table = tables.table_of(request.installation, session, loaded, is_official)
        hidden = set(session.exec(select(StoredResultEvent.id).filter_by(hidden=True)))
    season = loaded.season
    step = next((step for step, each in season.editions.items() if each.number == number), None)
    if step is None:
        text = Text(f"There is no edition {number}.", f"没有第 {number} 版成绩。")
        raise NotFoundError("edition_not_found", text)
    if not is_official and hidden & Season(season.id, season.events[:step]).pins.keys():
        text = Text("The director has hidden the standings for now.", "赛事主管暂未公开成绩。")
        raise ForbiddenError("standings_hidden", text)
    found = season.editions[step]
    receipt = request.installation.key.receipt(loaded.rows[step - 1])
    return SeasonEditionView(
        **asdict(_summary(found, table)), placings=list(found.placings), receipt=receipt
    )


def archive(request: CommandContext) -> bytes:
    """The season up to its latest edition, with every stream as far as that edition counts it."""
    policy.require(policy.runs_club, request.caller)
    installation = request.installation
    with installation.database.read() as session:
        loaded = visit(request, session)
        pins = loaded.season.pins
        query = select(StoredStream.id, StoredStream.kind).where(col(StoredStream.id).in_(pins))
        kinds = dict(session.exec(query).all())
        stored = streams.load_many(session.connection(), list(pins))
    if not loaded.season.editions:
        text = Text("Publish an edition first.", "请先发布一版成绩。")
        raise ConflictError("no_edition", text)
    held: list[tuple[str, list[Row]]] = [
        (STREAM_KIND, [*loaded.rows[: max(loaded.season.editions)]])
    ]
    for stream, pin in pins.items():
        if kinds[stream] == LoadedMatch.kind:
            _require_open(LoadedMatch.folded(stream, stored[stream]), pin)
        held.append((kinds[stream], [row for row in stored[stream] if row.version <= pin.version]))
    return write_archive(held, installation.key)


def _require_open(match: LoadedMatch, pin: Pin) -> None:
    """Archives are made to be handed round, so none holds a hand in play."""
    if pin.version > open_version(match.audit):
        players = [name for name in match.audit.players if name]
        text = Text(
            f"The edition counts a match of {pin.date} with a hand still in play: "
            f"{', '.join(players)}. Finish that hand, or end the match, before making an archive.",
            f"这一版成绩包含 {pin.date} 的一场对局（{'、'.join(players)}），其中还有一局没有打完。"
            "请先打完该局或结束该场，再导出存档。",
        )
        raise ConflictError("hand_in_play", text)


def _summary(each: Edition, table: SeasonTable) -> SeasonEditionSummary:
    outdated = _figures(each.placings) != _figures(placings_of(table.rows))
    final = each.final and not outdated and not table.provisional
    return SeasonEditionSummary(each.number, each.at, final, outdated, each.engine)


def _figures(placings: tuple[Placing, ...]) -> list[tuple[object, ...]]:
    """A member's new name or team outdates no edition."""
    return [(p.player, p.rank, p.matches, p.points, p.score, p.provisional) for p in placings]


def _heads(session: Session, sources: Collection[str]) -> list[Pin]:
    """Of these streams, and of the matches of the tournaments among them."""
    row, other = StoredRow, aliased(StoredRow)
    last = select(func.max(other.position)).where(other.stream == row.stream).scalar_subquery()
    query = (
        select(row.stream, row.position + row.count - 1, row.hash, StoredMatch.played)
        .outerjoin(StoredMatch, col(StoredMatch.id) == row.stream)
        .where(row.position == last)
    )
    played = select(StoredMatch.id).where(col(StoredMatch.tournament_id).in_(sources))
    wanted: list[ColumnElement[bool]] = [col(row.stream).in_(s) for s in (sources, played)]
    found = {
        stream: Pin(stream, version, head, day.astimezone(UTC).date() if day else None)
        for condition in wanted
        for stream, version, head, day in session.exec(query.where(condition))
    }
    return [found[stream] for stream in sorted(found)]
