"""A match's photos: what each is of, and whether it could still give tiles away."""

from datetime import datetime

from msgspec import Struct

from events.review import Photo
from replays.engine.addresses import address_of
from replays.match.secrecy import finished_hands
from replays.match.state import MatchState


class AttachedPhoto(Struct):
    """A ruling's photo has the ruling's `hand`, if any. With neither, it is of the paper sheet.

    `withheld` keeps it from the players until its hand is over.
    """

    step: int
    sha256: str
    hand: int | None
    ruling: int | None
    by: str | None
    at: datetime | None
    withheld: bool


def attached_photos(audit: MatchState) -> list[AttachedPhoto]:
    """In the order in which they were attached. `audit` must have all its secrets."""
    numbers = {table.start: table.number for table in audit.hands}
    listed = []
    for step, photo in audit.fold.reviews:
        if not isinstance(photo, Photo):
            continue
        hand = numbers.get(address_of(photo.step or 0, photo.index), photo.hand)
        ruling = photo.ruling if photo.ruling in audit.rulings.written else None
        if ruling is not None:
            hand = audit.decisions.hand_of.get(ruling, audit.rulings.written[ruling].hand)
        shows = hand or _hand_under_way(audit, ruling or step)
        withheld = not audit.ended and shows > finished_hands(audit)
        listed.append(AttachedPhoto(step, photo.sha256, hand, ruling, photo.by, photo.at, withheld))
    return listed


def last_photographable_hand(audit: MatchState) -> int:
    """A table that records only results photographs a hand before the record has it."""
    if audit.ended and not audit.fold.takes_hands:
        return len(audit.hands)
    return audit.current_hand


def _hand_under_way(audit: MatchState, step: int) -> int:
    """The hand whose tiles were on the table at this step: after one has ended, the next."""
    positions = audit.record.positions
    hand = audit.record.hand_at(positions[step])
    if hand == 0:
        return 1
    ended_at = positions.get(audit.hands[hand - 1].ended_at)
    return hand + (ended_at is not None and ended_at < positions[step])
