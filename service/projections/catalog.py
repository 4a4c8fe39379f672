"""The catalog: a projection that lists every match with its summary."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date, datetime
from typing import Any

import msgspec
from msgspec.structs import astuple
from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, exists, func, or_, select, update
from sqlmodel.sql.expression import Select

from events.proof.export import Origin
from events.store.bulk import Values
from events.store.tables import FEED
from replays.match.reseating import name_key
from replays.tournament.results import MatchResult, Results
from service.db.projection_tables import StoredMatch, StoredPlayer, StoredTournament
from service.db.sql import insert_all, upsert
from service.db.tables import StoredLink, StoredOrigin, StoredPublication
from service.projections.changes import Changes
from service.projections.summary import FoldedSummary

_LISTED = ("id", "created", "submission_id", "tournament_id", "published")
SUMMARIES = Select[*tuple[Any, ...]](
    *(getattr(StoredMatch, name) for name in (*_LISTED, "played", "summary")),
    col(StoredOrigin.public_key),
    col(StoredOrigin.last_step),
).outerjoin(StoredOrigin, col(StoredOrigin.match_id) == StoredMatch.id)
_BY_ID = SUMMARIES.where(StoredMatch.id == bindparam("id"))
_TOURNAMENT_VERSION = select(func.max(FEED.c.last_step)).where(
    FEED.c.stream == StoredMatch.tournament_id
)
_WITH_TOURNAMENT_VERSION = _BY_ID.add_columns(_TOURNAMENT_VERSION.scalar_subquery())
# A tournament's matches add up to its standings, so they stay closed while those are hidden.
OPENS_MATCHES = col(StoredTournament.published) & ~col(StoredTournament.hides_standings)
_OF_TOURNAMENT = select(StoredMatch.id, StoredMatch.summary).filter_by(
    tournament_id=bindparam("id")
)
_PLAYERS = select(StoredPlayer.match_id, StoredPlayer.player, StoredPlayer.played).where(
    col(StoredPlayer.match_id).in_(bindparam("matches", expanding=True))
)
_UPDATE = update(StoredMatch).where(col(StoredMatch.id) == bindparam("match"))
_DERIVED = ("played", "version", "verdict", "provisional", "rules", "summary", "names")
_DERIVED_COLUMNS = Select[*tuple[Any, ...]](
    *(getattr(StoredMatch, name) for name in ("id", *_DERIVED))
).where(col(StoredMatch.id).in_(bindparam("matches", expanding=True)))

_decode_summary = msgspec.json.Decoder(FoldedSummary).decode
_decode_result = msgspec.json.Decoder(MatchResult).decode


class MatchSummary(FoldedSummary, frozen=True):
    id: str
    created: datetime
    submission_id: str | None
    tournament_id: str | None
    published: bool
    date: date
    imported: Origin | None = None

    @property
    def is_dealt_here(self) -> bool:
        """An imported match keeps its `dealing`, but it is a record and no longer a table."""
        return self.dealing == "service" and self.submission_id is None

    def after(self, summary: FoldedSummary) -> "MatchSummary":
        return MatchSummary(
            *astuple(summary) + astuple(self)[len(FoldedSummary.__struct_fields__) :]
        )


def project(changes: Changes) -> None:
    session = changes.session
    fresh: dict[str, Values] = {}
    players: set[tuple[str, str, datetime]] = set()
    listed: list[str] = []
    for match, change in changes.matches.items():
        before, after = change.before.summary if change.before else None, change.after.summary
        created = datetime.fromisoformat(change.first_row.time)
        played = played_at(change.after.date, created)
        columns = _columns(after)
        is_redated = change.before is None or change.before.date != change.after.date
        if is_redated:
            columns["played"] = played
        if before is None:
            source = {"submission_id": change.submission_id, "published": False}
            fresh[match] = {"id": match, "created": created, **source, **columns}
        else:  # setting a column rewrites its index, even to the same value
            changed = dict(columns.items() - _columns(before).items())
            session.connection().execute(_UPDATE, {"match": match, **changed})
        keys = set(_keys(after))
        if before is None or is_redated or keys != set(_keys(before)):
            listed.append(match)
            players.update((match, key, played) for key in keys)
    if fresh:
        _write_matches(session, fresh)
    if listed:
        _replace_players(session, listed, players)


def _write_matches(session: Session, rows: dict[str, Values]) -> None:
    """Writes only the rows that are new or differ, which in a rebuild are few."""
    found = session.connection().execute(_DERIVED_COLUMNS, {"matches": list(rows)})
    stored = {match: dict(zip(_DERIVED, values, strict=True)) for match, *values in found}
    changed = [rows[match] for match in stored if not stored[match].items() <= rows[match].items()]
    upsert(session, StoredMatch, changed, _DERIVED)
    insert_all(session, StoredMatch, [row for match, row in rows.items() if match not in stored])


def _replace_players(
    session: Session, match_ids: list[str], players: set[tuple[str, str, datetime]]
) -> None:
    """Writes only the matches that differ, which in a rebuild are few."""
    stored = set(map(tuple, session.connection().execute(_PLAYERS, {"matches": match_ids})))
    if stale := {match for match, _, _ in stored - players}:
        session.exec(delete(StoredPlayer).where(col(StoredPlayer.match_id).in_(stale)))
    missing = sorted(row for row in players if row[0] in stale or row not in stored)
    rows = [{"match_id": match, "player": key, "played": played} for match, key, played in missing]
    insert_all(session, StoredPlayer, rows)


def relink(session: Session, match_ids: Collection[str]) -> None:
    """Copies into these matches' rows what their streams lack: publication, and the source file."""
    is_published = or_(
        exists().where(col(StoredPublication.match_id) == StoredMatch.id),
        col(StoredMatch.id).in_(opened_by_tournaments(session, match_ids)),
    )
    source = select(StoredLink.submission_id).filter_by(match_id=StoredMatch.id, is_new=True)
    submission_id = source.scalar_subquery()
    is_stale = or_(
        col(StoredMatch.published) != is_published,
        col(StoredMatch.submission_id).is_distinct_from(submission_id),
    )
    these = update(StoredMatch).where(col(StoredMatch.id).in_(match_ids), is_stale)
    session.exec(these.values(published=is_published, submission_id=submission_id))


def opened_by_tournaments(session: Session, match_ids: Collection[str]) -> list[str]:
    """Those that have ended in a published tournament."""
    query = (
        select(StoredMatch.id, StoredMatch.summary)
        .join(StoredTournament, col(StoredTournament.id) == StoredMatch.tournament_id)
        .where(OPENS_MATCHES, col(StoredMatch.id).in_(match_ids))
    )
    return [match for match, summary in session.exec(query) if _decode_summary(summary).ended]


def find(session: Session, match_id: str) -> MatchSummary | None:
    found = session.connection().execute(_BY_ID, {"id": match_id}).first()
    return None if found is None else summary_of(found)


def find_with_tournament_version(
    session: Session, match_id: str
) -> tuple[MatchSummary, int] | None:
    """The version, 0 outside a tournament, tells whether a cached one is current."""
    found = session.connection().execute(_WITH_TOURNAMENT_VERSION, {"id": match_id}).first()
    return None if found is None else (summary_of(found[:-1]), found[-1] or 0)


def results_of(session: Session, tournament_id: str) -> Results:
    found = session.connection().execute(_OF_TOURNAMENT, {"id": tournament_id}).all()
    return {match: _decode_result(summary) for match, summary in found}


def summary_of(row: Sequence[Any]) -> MatchSummary:
    """Reads a row of `SUMMARIES`."""
    *listed, played, summary, public_key, last_step = row
    imported = Origin(public_key, last_step) if public_key else None
    rest = (*listed, played.astimezone(UTC).date(), imported)
    return MatchSummary(*astuple(_decode_summary(summary)) + rest)


def searchable(name: str) -> str:
    """A name with no spaces, so that a search never runs on from one name into the next."""
    return name_key(name).replace("\0", "")


def player_keys(name: str | None, player_id: str | None) -> list[str]:
    keys = []
    if name is not None:
        keys.append(f"name:{name_key(name)}")
    if player_id is not None:
        keys.append(f"id:{player_id}")
    return [key.replace("\0", "")[:200] for key in keys]  # what a PostgreSQL index can hold


def participant_keys(player_id: str) -> list[str]:
    """The keys of a player's matches, whether or not they are credited with them."""
    return [*player_keys(None, player_id), f"substitute:{player_id}"]


def played_at(day: date | None, created: datetime) -> datetime:
    """A record with no date was played on the day that it was stored."""
    local = created.astimezone()
    # A day at the calendar's very end would not survive a database's change of zone.
    day = min(max(day or local.date(), date(2, 1, 1)), date(9998, 1, 1))
    return datetime.combine(day, local.time(), UTC)


def _keys(summary: FoldedSummary) -> Iterator[str]:
    for name, player_id in zip(summary.players, summary.player_ids or (None,) * 4, strict=True):
        yield from player_keys(name or None, player_id or None)
    yield from (f"substitute:{player_id}" for player_id in summary.substitute_ids)


def _columns(summary: FoldedSummary) -> dict[str, object]:
    return {
        "version": summary.version,
        "verdict": summary.verdict,
        "provisional": summary.provisional,
        "rules": summary.rules,
        "summary": msgspec.json.encode(summary),
        "names": " ".join(map(searchable, summary.players)),
    }
