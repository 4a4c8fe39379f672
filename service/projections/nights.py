"""A projection that says which tournament streams are club nights."""

from service.db.projection_tables import StoredNight
from service.db.sql import upsert
from service.projections import catalog
from service.projections.changes import Changes


def project(changes: Changes) -> None:
    rows = [
        {"id": night.id, "day": night.setup.date, "closed": night.finished}
        | {"played": catalog.played_at(night.setup.date, created)}
        for night in (change.after for change in changes.tournaments.values())
        if night.is_night and (created := night.events[0].at)
    ]
    upsert(changes.session, StoredNight, rows, ("day", "played", "closed"))
