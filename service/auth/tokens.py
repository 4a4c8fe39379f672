"""Issuing, finding and revoking tokens. Only a token's hash is ever stored."""

import hmac
import secrets
from collections.abc import Collection
from datetime import datetime
from hashlib import sha256
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select, update
from sqlmodel.sql.expression import Select

from events.text import Text
from service.auth.principals import EVERYTHING, Caller, Role, Scope
from service.db.database import Database
from service.db.paging import Page, Paging, page
from service.db.projection_tables import StoredMember
from service.db.sql import new_id, now
from service.db.tables import StoredToken
from service.errors import InvalidError, NotFoundError, UnauthenticatedError

PREFIX = "cs_"
CONFIGURED_DIRECTOR = Caller("director", "director", "")

_PLAYER_ITSELF, _SAME_PERSON = aliased(StoredMember), aliased(StoredMember)
_MATCH, _SEAT, _TOURNAMENT, _PLAYER = Scope.__struct_fields__
_OF_A_CALLER = ("id", "role", "label", "revoked", "suspended", *Scope.__struct_fields__)
# A row for each member who is the same person as the token's player.
_BY_DIGEST = (
    Select[*tuple[Any, ...]](*(getattr(StoredToken, name) for name in _OF_A_CALLER))
    .add_columns(col(_SAME_PERSON.id).label("same_person"))
    .select_from(StoredToken)
    .outerjoin(_PLAYER_ITSELF, col(_PLAYER_ITSELF.id) == StoredToken.player_id)
    .outerjoin(_SAME_PERSON, col(_SAME_PERSON.person_id) == _PLAYER_ITSELF.person_id)
    .where(col(StoredToken.digest) == bindparam("digest"))
)
LAST_REVOKED = select(func.max(StoredToken.revoked))
_SCOPES: dict[Role, tuple[set[str], ...]] = {
    "director": (set(),),
    "referee": (set(), {_MATCH}, {_TOURNAMENT}),
    "recorder": ({_MATCH}, {_TOURNAMENT}),
    "player": ({_MATCH, _SEAT}, {_MATCH, _SEAT, _PLAYER}, {_TOURNAMENT, _PLAYER}, {_PLAYER}),
    "spectator": (set(), {_TOURNAMENT}),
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


def issue(session: Session, role: Role, label: str = "", scope: Scope = EVERYTHING) -> Issued:
    """Makes a token inside the caller's transaction."""
    _check_scope(role, scope)
    token = PREFIX + secrets.token_urlsafe(24)
    stored = StoredToken(
        id=new_id(),
        digest=_digest(token),
        role=role,
        label=label,
        created=now(),
        revoked=None,
        suspended=False,
        **asdict(scope),
    )
    session.add(stored)
    return Issued(**asdict(_grant(stored)), token=token)


def authenticate(database: Database, token: str, director_token: str | None) -> Caller | None:
    """None for an unknown or revoked token. Raises SuspendedError for one that awaits review."""
    digest = _digest(token)
    if director_token is not None and hmac.compare_digest(digest, _digest(director_token)):
        return CONFIGURED_DIRECTOR
    rows = database.rows(_BY_DIGEST, digest=digest)
    if not rows or rows[0].revoked:
        return None
    stored = cast(StoredToken, rows[0])  # it has the same attributes, and loads far sooner
    if stored.suspended:
        raise SuspendedError(_caller(stored))
    if stored.player_id is None or stored.match_id is not None:
        return _caller(stored)
    same = {row.same_person or stored.player_id for row in rows}
    return replace(_caller(stored), player_ids=tuple(sorted(same)))


def holder(session: Session, author: str) -> Caller | None:
    """Whose token this is or was. It proves nothing, so never act as them."""
    stored = _stored(session, author)
    return None if stored is None else _caller(stored)


def revoke(session: Session, token_id: str) -> None:
    if session.get(StoredToken, token_id) is None:
        raise NotFoundError("token_not_found", Text("There is no such token.", "没有这个令牌。"))
    revoke_where(session, id=token_id)


def revoke_where(session: Session, *conditions: ColumnElement[bool], **equal: object) -> None:
    live = update(StoredToken).where(*conditions).filter_by(revoked=None, **equal)
    session.exec(live.values(revoked=now(), suspended=False))


def last_revocation(session: Session) -> datetime | None:
    return session.connection().scalar(LAST_REVOKED)


def revoked_among(session: Session, authors: Collection[str]) -> set[str]:
    by_id = {author.partition(":")[2]: author for author in authors}
    query = select(StoredToken.id).where(col(StoredToken.revoked).is_not(None))
    found = session.exec(query.where(col(StoredToken.id).in_(by_id))) if by_id else ()
    return {by_id[token_id] for token_id in found}


def grants(session: Session, paging: Paging, **equal: object) -> Page[Grant]:
    """`equal` filters by any of a grant's columns."""
    query = select(StoredToken).filter_by(**equal)
    return page(session, query, (col(StoredToken.created), col(StoredToken.id)), paging, _grant)


def has_director(session: Session) -> bool:
    return bool(grants(session, Paging(1), role="director", revoked=None, suspended=False).items)


def _stored(session: Session, author: str) -> StoredToken | None:
    return session.get(StoredToken, author.partition(":")[2])


def _caller(stored: StoredToken) -> Caller:
    scope = Scope(stored.match_id, stored.seat, stored.tournament_id, stored.player_id)
    return Caller(cast(Role, stored.role), _author(stored), stored.label, scope)


def _grant(stored: StoredToken) -> Grant:
    return Grant(**stored.model_dump(exclude={"digest"}), author=_author(stored))


def _author(stored: StoredToken) -> str:
    return f"{stored.role}:{stored.id}"


def _digest(token: str) -> str:
    # 192 random bits cannot be guessed, so a slow hash would add nothing.
    return sha256(token.encode(errors="surrogatepass")).hexdigest()


def _check_scope(role: Role, scope: Scope) -> None:
    given = {name for name, value in asdict(scope).items() if value is not None}
    if given not in _SCOPES.get(role, ()):
        raise InvalidError(
            "invalid_scope",
            Text(
                "A player's token needs `match_id` and `seat`, or `player_id` with or without "
                "`tournament_id`. "
                "A recorder's needs `match_id` or `tournament_id`, a referee's may have one of "
                "them, a spectator's may have `tournament_id`, and a director's takes none.",
                "选手令牌须填写 `match_id` 和 `seat`，或 `player_id`（可另填 `tournament_id`）；"
                "记录员令牌须填写 `match_id` 或 `tournament_id`；"
                "裁判令牌可选填其中之一；观众令牌可选填 `tournament_id`；主管令牌不能限定范围。",
            ),
        )
