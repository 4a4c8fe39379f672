"""After a restore every token waits for the director, who knows which were revoked since."""

from collections.abc import Sequence
from typing import Final

from sqlmodel import Session, col, func, select, update

from service.auth.tokens import Grant, grants, revoke_where
from service.db.paging import Paging
from service.db.tables import StoredToken

MAX_REVIEWED: Final = 10_000


def suspend_all(session: Session) -> None:
    session.exec(update(StoredToken).filter_by(revoked=None).values(suspended=True))


def count_suspended(session: Session, **equal: object) -> int:
    counted = select(func.count()).select_from(StoredToken).filter_by(suspended=True, **equal)
    return session.exec(counted).one()


def suspended_grants(session: Session) -> list[Grant]:
    """Newest first, and no more than one review takes."""
    return grants(session, Paging(MAX_REVIEWED), suspended=True).items


def review(session: Session, keep: Sequence[str], revoke: Sequence[str]) -> int:
    """Keeps and revokes suspended tokens by their ids, and gives the number that still wait."""
    revoke_where(session, col(StoredToken.id).in_(revoke), suspended=True)
    session.exec(update(StoredToken).where(col(StoredToken.id).in_(keep)).values(suspended=False))
    return count_suspended(session)
