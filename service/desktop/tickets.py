"""Tickets that sign a browser in as the director, once and for a short time.

A ticket is an empty file in the data folder, named by its hash. Whoever can write there holds the
database anyway, so a second start needs no secret to get one.
"""

import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

TICKET_SECONDS = 120  # an old laptop may take a minute to start its browser


def issue(data: Path) -> str:
    ticket = secrets.token_urlsafe(24)
    path = _path(data, ticket)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    for unused in path.parent.iterdir():
        with suppress(OSError):
            if not _is_fresh(unused):
                unused.unlink()
    path.touch()
    return ticket


def redeem(data: Path, ticket: str) -> bool:
    """Of two who bring the same ticket, only one can remove its file."""
    path = _path(data, ticket)
    try:
        is_fresh = _is_fresh(path)
        path.unlink()
    except OSError:
        return False
    return is_fresh


def _is_fresh(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) <= TICKET_SECONDS


def _path(data: Path, ticket: str) -> Path:
    return data / "tickets" / sha256(ticket.encode(errors="surrogatepass")).hexdigest()
