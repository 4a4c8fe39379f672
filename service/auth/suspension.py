"""After a restore every token waits for the director, who knows which were revoked since."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, exists, func, select, true

from service.application.installation import Installation
from service.auth.known import revoking
from service.auth.tokens import TOKENS, Grant, grants, revoke_where
from service.db.paging import Paging

MAX_REVIEWED: Final = 10_000

_WAITING: Final = (TOKENS.c.suspended == true()) & TOKENS.c.revoked.is_(None)


def suspend_all(connection: Connection) -> None:
    connection.execute(TOKENS.update().filter_by(revoked=None).values(suspended=True))


def count_suspended(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(_WAITING)).scalar_one()


def is_suspended(connection: Connection, match_id: str) -> bool:
    """Whether any of the match's own tokens waits."""
    return bool(connection.scalar(select(exists().where(_WAITING, TOKENS.c.match_id == match_id))))


def suspended_grants(connection: Connection) -> list[Grant]:
    """Newest first, and no more than one review takes."""
    return grants(connection, Paging(MAX_REVIEWED), suspended=True, revoked=None).items


def review(installation: Installation, keep: Sequence[str], revoke: Sequence[str]) -> int:
    """The number of tokens that still wait."""
    with revoking(installation.database) as connection:
        revoke_where(connection, _WAITING, TOKENS.c.id.in_(revoke))
        kept = TOKENS.update().where(_WAITING, TOKENS.c.id.in_(keep))
        connection.execute(kept.values(suspended=False))
        return count_suspended(connection)
