"""The list of matches. It is derived: write it in the same transaction as the events it sums up."""

from collections.abc import Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import asdict, astuple
from sqlalchemy import (
    ColumnElement,
    Connection,
    Index,
    bindparam,
    exists,
    false,
    func,
    select,
    true,
)
from sqlmodel import Field, SQLModel

from events.batches import to_transcript
from events.proof.chain import Row
from events.proof.export import Origin
from events.store import streams
from events.store.statements import Write, fetch
from events.text import Text
from replays.match.reseating import name_key
from replays.match.state import audit
from service.auth.principals import Caller
from service.db.paging import Page, Paging, page
from service.db.sql import insert_if_absent, table_of
from service.errors import NotFoundError
from service.projections.summary import FoldedSummary, Verdict, summarise

STREAM_KIND = "match"
_who_played = attrgetter("players", "player_ids", "substitute_ids")
_indexed = attrgetter("verdict", "provisional", "rules")
_NARROWEST_FIRST = (
    "id",
    "tournament_id",
    "submission_id",
    "published",
    "provisional",
    "verdict",
    "rules",
)


class StoredMatch(SQLModel, table=True):
    """`summary` holds the whole `FoldedSummary`. What lists filter by is in columns too.

    `names` has the players' names as they are searched, with a space between.
    """

    __tablename__ = "matches"
    __table_args__ = (
        Index("ix_matches_created", "created", "id"),
        *(Index(f"ix_matches_{name}", name, "created", "id") for name in _NARROWEST_FIRST[1:]),
    )

    id: str = Field(primary_key=True)
    created: datetime
    version: int
    verdict: str
    provisional: bool
    rules: str
    summary: bytes
    submission_id: str | None
    tournament_id: str | None
    published: bool
    names: str = Field(sa_column_kwargs={"server_default": ""})


class StoredPlayer(SQLModel, table=True):
    __tablename__ = "match_players"
    __table_args__ = (Index("ix_match_players_player", "player", "created", "match_id"),)

    match_id: str = Field(primary_key=True)
    player: str = Field(primary_key=True)
    created: datetime


class StoredPublication(SQLModel, table=True):
    """The director's decisions, which no stream holds and so no rebuild may lose."""

    __tablename__ = "publications"

    match_id: str = Field(primary_key=True)


class StoredOrigin(SQLModel, table=True):
    """Whose key an imported match came from, which no stream holds either."""

    __tablename__ = "origins"

    match_id: str = Field(primary_key=True)
    public_key: str
    last_step: int


MATCHES = table_of(StoredMatch)
PLAYERS = table_of(StoredPlayer)
PUBLICATIONS = table_of(StoredPublication)
ORIGINS = table_of(StoredOrigin)

_HAS_ORIGIN = ORIGINS.c.match_id == MATCHES.c.id
_LISTED = select(
    *MATCHES.c["id", "created", "summary", "submission_id", "tournament_id", "published"],
    *ORIGINS.c["public_key", "last_step"],
)
_FIND = f"{_LISTED.select_from(MATCHES.outerjoin(ORIGINS, _HAS_ORIGIN))} WHERE matches.id = ?"
_ADVANCE = "UPDATE matches SET version = ?, summary = ? WHERE id = ?"

_UPDATE = MATCHES.update().where(MATCHES.c.id == bindparam("match_id"))
_decode_summary = msgspec.json.Decoder(FoldedSummary).decode


class MatchSummary(FoldedSummary, frozen=True):
    id: str
    created: datetime
    submission_id: str | None
    tournament_id: str | None
    published: bool
    imported: Origin | None = None

    @property
    def is_dealt_here(self) -> bool:
        """An imported match keeps its `dealing`, but it is a record and no longer a table."""
        return self.dealing == "service" and self.submission_id is None

    def after(self, summary: FoldedSummary) -> "MatchSummary":
        return MatchSummary(
            *astuple(summary) + astuple(self)[len(FoldedSummary.__struct_fields__) :]
        )

    def is_reached_by(self, caller: Caller) -> bool:
        """Whether the match is in the caller's scope, published or not."""
        scope = caller.scope
        if scope.match_id is not None:
            return scope.match_id == self.id
        if scope.tournament_id is None:
            return caller.is_official
        players = (None, *(self.player_ids or ()), *self.substitute_ids)
        return scope.player_id in players and scope.tournament_id == self.tournament_id


class Filters(msgspec.Struct, frozen=True):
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


def add(
    connection: Connection,
    matches: Sequence[tuple[Row, FoldedSummary]],
    submission_id: str | None = None,
    tournament_id: str | None = None,
) -> None:
    """Lists new matches, each given by its stream's first row and its summary."""
    origin = {"submission_id": submission_id, "tournament_id": tournament_id, "published": False}
    rows, players = [], []
    for first, summary in matches:
        created = datetime.fromisoformat(first.time)
        rows.append({"id": first.stream, "created": created, **_columns(summary), **origin})
        players += _player_rows(first.stream, created, summary)
    connection.execute(MATCHES.insert(), rows)
    connection.execute(insert_if_absent(connection, PLAYERS), players)


def update(connection: Connection, entry: MatchSummary, summary: FoldedSummary) -> None:
    """Brings a match's row up to date after an append."""
    connection.execute(_UPDATE, {"match_id": entry.id, **_columns(summary)})
    if _who_played(entry) != _who_played(summary):
        _replace_players(connection, entry.id, entry.created, summary)


def advancing(entry: MatchSummary, summary: FoldedSummary) -> Write | None:
    """Stands in for `update` where no index changes. Setting a column rewrites its index."""
    if _indexed(entry) != _indexed(summary) or _who_played(entry) != _who_played(summary):
        return None
    return _ADVANCE, (summary.version, msgspec.json.encode(summary), entry.id)


def rebuild_entry(connection: Connection, match_id: str, submission_id: str | None) -> None:
    """Writes a match's row afresh from its stream. A row that exists keeps its tournament."""
    this = {"match_id": match_id}
    # Updating first locks the row, so that no append slips in between the load and the write.
    listed = connection.execute(_UPDATE, {**this, "submission_id": submission_id}).rowcount
    rows = streams.load(connection, match_id)
    transcript = to_transcript(rows)
    summary = summarise(audit(transcript))
    if listed:
        connection.execute(_UPDATE, {**this, **_columns(summary)})
    else:
        add(connection, [(rows[0], summary)], submission_id)
    _replace_players(connection, match_id, datetime.fromisoformat(rows[0].time), summary)
    published = connection.scalar(select(exists().where(PUBLICATIONS.c.match_id == match_id)))
    connection.execute(_UPDATE, {**this, "published": published})


def publish(connection: Connection, match_id: str, published: bool = True) -> None:
    if published:
        connection.execute(insert_if_absent(connection, PUBLICATIONS), {"match_id": match_id})
    else:
        connection.execute(PUBLICATIONS.delete().where(PUBLICATIONS.c.match_id == match_id))
    connection.execute(_UPDATE, {"match_id": match_id, "published": published})


def note_origin(connection: Connection, match_id: str, origin: Origin) -> None:
    row = {"match_id": match_id, "public_key": origin.public_key, "last_step": origin.version}
    connection.execute(ORIGINS.delete().filter_by(match_id=match_id))
    connection.execute(ORIGINS.insert(), row)


def find(connection: Connection, match_id: str) -> MatchSummary | None:
    found = fetch(connection, _FIND, match_id)
    return _entry(found[0]) if found else None


def visible_entry(connection: Connection, caller: Caller, match_id: str) -> MatchSummary:
    """The match, if the caller may read it. To write, the caller must also reach it."""
    entry = find(connection, match_id)
    if entry is None and caller.role != "public":
        raise NotFoundError("match_not_found", Text("There is no such match.", "没有这场对局。"))
    if entry is None or not (entry.published or entry.is_reached_by(caller)):
        raise caller.refusal()
    return entry


def entries(
    connection: Connection, caller: Caller, wanted: Filters, paging: Paging
) -> Page[MatchSummary]:
    """The matches in the caller's scope or, with `published`, those that anyone may read."""
    equal = list(asdict(wanted).items())
    players = [[key] for key in _player_keys(wanted.player, wanted.player_id)]
    if caller.role == "public":
        if not connection.scalar(select(exists().where(MATCHES.c.published == true()))):
            raise caller.refusal()
        equal.append(("published", True))
    elif not wanted.published:
        scope = caller.scope
        equal += [("id", scope.match_id), ("tournament_id", scope.tournament_id)]
        if scope.tournament_id is not None and scope.player_id is not None:
            players.append([*_player_keys(None, scope.player_id), f"substitute:{scope.player_id}"])
    query = _LISTED.select_from(MATCHES).where(*_conditions(equal, indexed=0 if players else 1))
    order = (MATCHES.c.created, MATCHES.c.id)
    for keys in players:  # a page then walks one player's index, however many others there are
        seats = PLAYERS.alias()
        query = query.join(seats, (seats.c.match_id == MATCHES.c.id) & seats.c.player.in_(keys))
        order = (seats.c.created, seats.c.match_id)
    if wanted.since is not None:
        query = query.where(order[0] >= wanted.since)
    if wanted.until is not None:
        query = query.where(order[0] < wanted.until)
    if wanted.name is not None:
        query = query.where(MATCHES.c.names.contains(_searchable(wanted.name), autoescape=True))
    query = query.outerjoin(ORIGINS, _HAS_ORIGIN)
    return page(connection, query, order, paging, _entry)


def _conditions(equal: list[tuple[str, object]], indexed: int) -> list[ColumnElement[bool]]:
    """Hides all but the first `indexed` from the planner, which without statistics picks badly."""
    tests = [
        MATCHES.c[name] == value
        for name in _NARROWEST_FIRST
        for given, value in equal
        if given == name and value is not None
    ]
    return [*tests[:indexed], *(func.coalesce(test, false()) for test in tests[indexed:])]


def _columns(summary: FoldedSummary) -> dict[str, object]:
    return {
        "version": summary.version,
        "verdict": summary.verdict,
        "provisional": summary.provisional,
        "rules": summary.rules,
        "summary": msgspec.json.encode(summary),
        "names": " ".join(map(_searchable, summary.players)),
    }


def _searchable(name: str) -> str:
    """It has no spaces, so a search never runs on from one name into the next."""
    return name_key(name).replace("\0", "")


def _player_keys(name: str | None, player_id: str | None) -> list[str]:
    keys = []
    if name is not None:
        keys.append(f"name:{name_key(name)}")
    if player_id is not None:
        keys.append(f"id:{player_id}")
    return [key.replace("\0", "")[:200] for key in keys]  # what a PostgreSQL index can hold


def _player_rows(
    match_id: str, created: datetime, summary: FoldedSummary
) -> list[dict[str, object]]:
    seats = zip(summary.players, summary.player_ids or (None,) * 4, strict=True)
    keys = {key for name, player_id in seats for key in _player_keys(name, player_id)}
    keys |= {f"substitute:{player_id}" for player_id in summary.substitute_ids}
    return [{"match_id": match_id, "player": key, "created": created} for key in keys]


def _replace_players(
    connection: Connection, match_id: str, created: datetime, summary: FoldedSummary
) -> None:
    connection.execute(PLAYERS.delete().where(PLAYERS.c.match_id == match_id))
    connection.execute(PLAYERS.insert(), _player_rows(match_id, created, summary))


def _entry(row: Any) -> MatchSummary:
    match_id, created, summary, submission_id, tournament_id, published, key, last_step = row
    if isinstance(created, str):  # as SQLite's own driver gives it
        created = datetime.fromisoformat(created).replace(tzinfo=UTC)
    listed = match_id, created.astimezone(UTC), submission_id, tournament_id, bool(published)
    origin = None if key is None else Origin(key, last_step)
    return MatchSummary(*astuple(_decode_summary(summary)) + listed + (origin,))
