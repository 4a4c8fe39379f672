"""Issuing, finding and revoking tokens. Only a token's hash is ever stored."""

import hmac
import secrets
from datetime import datetime
from functools import cache
from hashlib import sha256
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, Index, false, select
from sqlmodel import Field, SQLModel

from events.store.statements import fetch
from events.text import Text
from service.application.installation import Installation
from service.auth.known import revoking
from service.auth.principals import EVERYTHING, Caller, Role, Scope, signed_out
from service.db.paging import Page, Paging, page
from service.db.sql import new_id, now, table_of
from service.errors import InvalidError, NotFoundError, UnauthenticatedError

PREFIX = "cs_"
CONFIGURED_DIRECTOR = Caller("director", "director", "")


class StoredToken(SQLModel, table=True):
    __tablename__ = "tokens"
    __table_args__ = (
        Index("ix_tokens_created", "created", "id"),
        Index("ix_tokens_role", "role", "created", "id"),
    )

    id: str = Field(primary_key=True)
    digest: str = Field(unique=True)
    role: str
    label: str
    match_id: str | None = Field(index=True)
    seat: int | None
    tournament_id: str | None = Field(index=True)
    player_id: str | None
    created: datetime
    revoked: datetime | None
    suspended: bool = Field(index=True, sa_column_kwargs={"server_default": false()})


TOKENS = table_of(StoredToken)
_LIVE = select(TOKENS).where(TOKENS.c.revoked.is_(None), ~TOKENS.c.suspended)
_BY_DIGEST = (
    "SELECT id, role, label, suspended, match_id, seat, tournament_id, player_id FROM tokens "
    "WHERE digest = ? AND revoked IS NULL"
)
_IF_REVOKED = "SELECT 1 FROM tokens WHERE id = ? AND revoked IS NOT NULL"

_MATCH, _SEAT, _TOURNAMENT, _PLAYER = Scope.__struct_fields__
_SCOPES: dict[Role, tuple[set[str], ...]] = {
    "director": (set(),),
    "referee": (set(), {_MATCH}, {_TOURNAMENT}),
    "recorder": ({_MATCH}, {_TOURNAMENT}),
    "player": ({_MATCH, _SEAT}, {_MATCH, _SEAT, _PLAYER}, {_TOURNAMENT, _PLAYER}),
}


class Grant(Struct, frozen=True):
    """All that is kept of a token. `author` is how the record names whoever used it.

    A `suspended` token came back with a restore, and is refused until the director reviews it.
    """

    id: str
    role: Role
    label: str
    author: str
    match_id: str | None
    seat: int | None
    tournament_id: str | None
    player_id: str | None
    created: datetime
    revoked: datetime | None
    suspended: bool


class Issued(Grant, frozen=True):
    """`token` cannot be shown again."""

    token: str


class SuspendedError(UnauthenticatedError):
    def __init__(self, holder: Caller) -> None:
        text = Text(
            "Caishen was restored from a backup. This link works again once the director has "
            "reviewed the links, so keep it.",
            "系统刚从备份恢复。赛事主管复核登录链接后，此链接即可继续使用，请保留。",
        )
        if holder.role == "director":
            text = Text(
                "Caishen was restored from a backup. Sign in with the new director's link from "
                "the window that runs Caishen, and review the links.",
                "系统刚从备份恢复。请用运行本程序的窗口里显示的新主管链接登录，然后复核登录链接。",
            )
        super().__init__("token_suspended", text)
        self.holder = holder


def issue(connection: Connection, role: Role, label: str = "", scope: Scope = EVERYTHING) -> Issued:
    """Makes a token inside the caller's transaction."""
    _check_scope(role, scope)
    token = PREFIX + secrets.token_urlsafe(24)
    row: dict[str, Any] = {"id": new_id(), "role": role, "label": label, **asdict(scope)}
    row |= {"created": now(), "revoked": None, "suspended": False}
    connection.execute(TOKENS.insert(), {**row, "digest": _digest(token)})
    return Issued(**row, author=_author(role, row["id"]), token=token)


def authenticate(installation: Installation, token: str) -> Caller | None:
    """None for an unknown or revoked token. Raises SuspendedError for one that awaits review."""
    digest = _digest(token)
    configured = installation.settings.director_token
    if configured is not None and hmac.compare_digest(digest, _configured_digest(configured)):
        return CONFIGURED_DIRECTOR
    known = installation.callers.by_digest(installation.database)
    if digest not in known:
        with installation.database.read() as connection:
            found = fetch(connection, _BY_DIGEST, digest)
        if not found:
            return None
        token_id, role, label, suspended, *scope = found[0]
        caller = Caller(role, _author(role, token_id), label, Scope(*scope))
        if suspended:
            raise SuspendedError(caller)
        known[digest] = caller
    return known[digest]


def holder(connection: Connection, author: str) -> Caller | None:
    """Whose token this is or was. It proves nothing, so never act as them."""
    row = connection.execute(select(TOKENS).filter_by(id=_id_in(author))).first()
    if row is None:
        return None
    scope = Scope(row.match_id, row.seat, row.tournament_id, row.player_id)
    return Caller(row.role, _author(row.role, row.id), row.label, scope)


def require_unrevoked(connection: Connection, caller: Caller) -> None:
    """For a request that has waited since it was let in."""
    if fetch(connection, _IF_REVOKED, _id_in(caller.author)):
        raise signed_out()


def revoke(installation: Installation, token_id: str) -> None:
    this = TOKENS.c.id == token_id
    with revoking(installation.database) as connection:
        if connection.scalar(select(TOKENS.c.id).where(this)) is None:
            text = Text("There is no such token.", "没有这个令牌。")
            raise NotFoundError("token_not_found", text)
        revoke_where(connection, this)


def grants(connection: Connection, paging: Paging, **equal: object) -> Page[Grant]:
    """`equal` filters by any of a grant's columns."""
    query = select(TOKENS).filter_by(**equal)
    return page(connection, query, (TOKENS.c.created, TOKENS.c.id), paging, _grant)


def revoke_where(connection: Connection, *conditions: ColumnElement[bool]) -> None:
    """Only inside `revoking`."""
    live = TOKENS.update().where(TOKENS.c.revoked.is_(None), *conditions)
    connection.execute(live.values(revoked=now(), suspended=False))


def has_director(connection: Connection) -> bool:
    return connection.execute(_LIVE.where(TOKENS.c.role == "director").limit(1)).first() is not None


def _grant(row: Any) -> Grant:
    columns = row._asdict()
    del columns["digest"]
    return Grant(**columns, author=_author(row.role, row.id))


def _author(role: str, token_id: str) -> str:
    return f"{role}:{token_id}"


def _id_in(author: str) -> str:
    return author.partition(":")[2]


def _digest(token: str) -> str:
    # 192 random bits cannot be guessed, so a slow hash would add nothing.
    return sha256(token.encode(errors="surrogatepass")).hexdigest()


_configured_digest = cache(_digest)


def _check_scope(role: Role, scope: Scope) -> None:
    given = {name for name, value in asdict(scope).items() if value is not None}
    if given not in _SCOPES.get(role, ()):
        raise InvalidError(
            "invalid_scope",
            Text(
                "A player's token needs `match_id` and `seat`, or `tournament_id` and `player_id`. "
                "A recorder's needs `match_id` or `tournament_id`, a referee's may have one of "
                "them, and a director's takes none.",
                "选手令牌须填写 `match_id` 和 `seat`，或 `tournament_id` 和 `player_id`；"
                "记录员令牌须填写 `match_id` 或 `tournament_id`；"
                "裁判令牌可选填其中之一；主管令牌不能限定范围。",
            ),
        )
