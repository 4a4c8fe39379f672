"""Follows the feed, so that a request waiting here learns what another process has written."""

from collections.abc import Callable

from sqlalchemy import select

from events.store import feed
from service.application.installation import Installation
from service.auth import tokens

POLL_SECONDS = 0.05
ENTRIES_A_POLL = 1000

_LATEST = select(feed.HEAD.scalar_subquery(), tokens.LAST_REVOKED.scalar_subquery())


class FeedFollower:
    """Call `poll` every POLL_SECONDS. A revocation wakes every waiter, to check its own token.

    `on_change` is called after new entries or a revocation, whichever process wrote them.
    """

    def __init__(self, installation: Installation, on_change: Callable[[], object]) -> None:
        self._installation, self._on_change = installation, on_change
        [(self._position, self._last_revocation)] = installation.database.rows(_LATEST)

    def poll(self) -> None:
        notifications = self._installation.notifications
        [(head, revoked)] = self._installation.database.rows(_LATEST)
        if (head, revoked) == (self._position, self._last_revocation):
            return
        with self._installation.database.read() as session:
            entries = feed.entries(session.connection(), self._position, ENTRIES_A_POLL)
        for entry in entries:
            notifications.wake(entry.stream, entry.last_step)
            self._position = entry.position
        if revoked != self._last_revocation:
            self._last_revocation = revoked
            notifications.wake_all()
        self._on_change()
