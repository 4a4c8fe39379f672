"""Finds a match for a caller, and says how much of it they may see."""

from typing import NamedTuple

from sqlalchemy import Connection

from replays.audit import Audit
from replays.secrecy import REFEREE, Viewer
from service import catalog
from service.access.callers import Caller
from service.installation import Installation
from service.matches.loading import Loaded
from service.summary import summarise


class Opened(NamedTuple):
    entry: catalog.Entry
    loaded: Loaded
    caller: Caller
    viewer: Viewer

    @property
    def seen(self) -> Audit:
        return self.loaded.seen_by(self.viewer)


def viewer_of(entry: catalog.Entry, caller: Caller) -> Viewer:
    """Outside their scope, even a referee is one of the public."""
    if not entry.is_reached_by(caller):
        return Viewer(public=True)
    return REFEREE if caller.is_official else Viewer(seat=entry.seat_of(caller))


def open_in(
    connection: Connection, installation: Installation, caller: Caller, match_id: str
) -> Opened:
    entry = catalog.visible_entry(connection, caller, match_id)
    loaded = installation.matches.load(connection, match_id, entry.version)
    if loaded.version > entry.version:  # it grew between the two reads
        entry = entry.after(summarise(loaded.audit))
    return Opened(entry, loaded, caller, viewer_of(entry, caller))


def open_as_left(
    installation: Installation, caller: Caller, match_id: str, version: int | None
) -> Opened | None:
    """The match as this process last appended to it, if that was at `version`. It may be stale."""
    loaded = installation.matches.kept(match_id)
    if loaded is None or loaded.entry is None or loaded.version != version:
        return None
    return Opened(loaded.entry, loaded, caller, viewer_of(loaded.entry, caller))


def open_match(installation: Installation, caller: Caller, match_id: str) -> Opened:
    with installation.database.read() as connection:
        return open_in(connection, installation, caller, match_id)
