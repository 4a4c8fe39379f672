"""A projection that lists the seasons."""

from datetime import date

from sqlmodel import Session, col, delete, select

from service.db.projection_tables import StoredSeason
from service.db.sql import upsert
from service.projections.changes import Changes

_DERIVED = ("name", "first", "last", "published")


def project(changes: Changes) -> None:
    for season in changes.seasons.values():
        if season.removed:
            changes.session.exec(delete(StoredSeason).filter_by(id=season.id))
        else:
            row = {"id": season.id} | {name: getattr(season.terms, name) for name in _DERIVED}
            upsert(changes.session, StoredSeason, [row], _DERIVED)


def covering(session: Session, day: date) -> StoredSeason | None:
    """Of the seasons that take in this day, the one that began last, and then the shortest."""
    query = select(StoredSeason).where(StoredSeason.first <= day, StoredSeason.last >= day)
    order = col(StoredSeason.first).desc(), col(StoredSeason.last), col(StoredSeason.id)
    return session.exec(query.order_by(*order).limit(1)).first()
