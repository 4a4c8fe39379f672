"""Follows the feed, so that a request waiting here learns what another process has written."""

from events.store import feed
from service.application.installation import Installation
from service.auth import tokens

POLL_SECONDS = 0.05
ENTRIES_A_POLL = 1000


class FeedFollower:
    """Call `poll` every POLL_SECONDS. A revocation wakes every waiter, to check its own token."""

    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        with installation.database.read() as session:
            self._position = feed.head(session.connection())
            self._last_revocation = tokens.last_revocation(session)

    def poll(self) -> None:
        notifications = self._installation.notifications
        with self._installation.database.read() as session:
            entries = feed.entries(session.connection(), self._position, ENTRIES_A_POLL)
            revoked = tokens.last_revocation(session)
        for entry in entries:
            notifications.wake(entry.stream, entry.last_step)
            self._position = entry.position
        if revoked != self._last_revocation:
            self._last_revocation = revoked
            notifications.wake_all()
