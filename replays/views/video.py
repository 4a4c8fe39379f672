"""Links from a match's steps to their moments in its video."""

from urllib.parse import urlsplit

from events.play import BaseEvent
from events.review import Recording, ReviewEvent
from replays.engine.directives import Removed
from replays.match.state import MatchState

# These take the time in the query. A plain video file takes it as a W3C media fragment.
_PLAYER_SITES = ("bilibili.com", "b23.tv", "youtube.com", "youtu.be")


def recording_of(audit: MatchState) -> Recording | None:
    recordings = (each for _, each in reversed(audit.fold.reviews) if isinstance(each, Recording))
    latest = next(recordings, None)
    return latest if latest and latest.url else None


def moments(audit: MatchState) -> list[float | None]:
    """By position in the record: its own `video`, or else the last one before it in its hand.

    What is said afterwards, such as a ruling, has a moment only if it gives one.
    """
    starts, latest = set(audit.record.hand_starts), None
    found: list[float | None] = []
    for position, (_, entry) in enumerate(audit.record.entries):
        event = entry.event if isinstance(entry, Removed) else entry
        own = event.video if isinstance(event, BaseEvent) else None
        if isinstance(entry, ReviewEvent | Removed):
            found.append(own)
            continue
        if own is not None or position in starts:
            latest = own
        found.append(latest)
    return found


def link_to(url: str, seconds: float) -> str:
    parts, time = urlsplit(url), f"t={int(seconds)}"
    if not f".{parts.hostname}".endswith(tuple(f".{site}" for site in _PLAYER_SITES)):
        return parts._replace(fragment=time).geturl()
    kept = [pair for pair in parts.query.split("&") if pair and not pair.startswith("t=")]
    return parts._replace(query="&".join([*kept, time])).geturl()
