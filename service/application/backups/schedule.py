"""Makes a backup after each round, and on each day that the server runs."""

import time
from datetime import date

from sqlalchemy import Connection

from events import tournament
from events.store import feed, streams
from service.application.backups.folder import BackupFolder, Occasion
from service.application.installation import Installation
from service.errors import UnavailableError

CHECK_SECONDS = 1
RETRY_SECONDS = 60


class BackupSchedule:
    """Call `poll` every CHECK_SECONDS. It reads the feed, so no command waits for a backup.

    It starts from the newest backup's position, and so makes up for one that a kill prevented.
    """

    def __init__(self, installation: Installation, folder: BackupFolder) -> None:
        self._installation, self._folder = installation, folder
        kept = folder.listed()
        self._position = kept[0].position if kept else 0
        self._day = next((one.created.date() for one in kept if one.occasion == "daily"), None)
        self._retry_at = 0.0

    def poll(self) -> None:
        if self._folder.failure and time.monotonic() < self._retry_at:
            return
        with self._installation.database.read() as session:
            head = feed.head(session.connection())
            has_round_ended = _has_round_ended(session.connection(), self._position, head)
        if not has_round_ended or self._made("round"):
            self._position = head
        # An empty installation's backups would push out those that it is about to be restored from.
        if head and self._day != (today := date.today()) and self._made("daily"):
            self._day = today

    def _made(self, occasion: Occasion) -> bool:
        try:
            self._folder.make(occasion)
        except UnavailableError:  # the folder keeps the cause, for the director's pages
            self._retry_at = time.monotonic() + RETRY_SECONDS
            return False
        return True


def _has_round_ended(connection: Connection, after: int, head: int) -> bool:
    for start in range(after, head, 1000):
        first_steps: dict[str, int] = {}
        for entry in feed.entries(connection, start, 1000):
            if entry.kind == tournament.STREAM_KIND:
                first_steps.setdefault(entry.stream, entry.first_step)
        for stream, step in first_steps.items():
            for row in streams.load(connection, stream, step - 1):
                events = tournament.decode_events(row.body)
                if any(isinstance(event, tournament.Closed) for event in events):
                    return True
    return False
