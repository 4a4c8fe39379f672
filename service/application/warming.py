"""Fills the caches after a start, so that the first reader does not wait for years of results."""

from sqlmodel import col, select

from service.application.aggregates.season import LoadedSeason
from service.application.installation import Installation
from service.application.seasons.tables import table_of
from service.db.projection_tables import StoredSeason

SEASONS = 4

_LATEST = select(StoredSeason.id).order_by(col(StoredSeason.last).desc()).limit(SEASONS)


def warm_up(installation: Installation) -> None:
    with installation.database.read() as session:
        for season in session.exec(_LATEST).all():
            loaded = installation.repository.load(session, LoadedSeason, season)
            table_of(installation, session, loaded, with_hidden=False)
    installation.club_sums.current()
