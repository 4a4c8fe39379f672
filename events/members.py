"""The events of the members' stream. A member's id is their player id in matches and entries."""

from typing import Annotated, Final

import msgspec
from msgspec import Meta

from events.play import Name
from events.review import Attributed
from events.tournament import Part, Title

STREAM_KIND: Final = "members"
# An installation has one such stream. No generated id looks like this one.
STREAM: Final = "members"
MAX_SPELLINGS: Final = 20


class Details(Part, frozen=True):
    """`number` is the club's member number. `spellings` are other ways to write the name."""

    name: Title
    number: Title | None = None
    team: Title | None = None
    spellings: Annotated[tuple[Title, ...], Meta(max_length=MAX_SPELLINGS)] = ()


class Enrolled(Attributed, frozen=True):
    """Adds a member, or brings back a removed one. `tournament` is the one whose entry did so."""

    member: Name
    details: Details
    tournament: Name | None = None


class Amended(Attributed, frozen=True):
    """Replaces a member's details. `tournament` is the one whose corrected entry did so."""

    member: Name
    details: Details
    tournament: Name | None = None


class Unenrolled(Attributed, frozen=True):
    """Removes a member who has no result."""

    member: Name


class Merged(Attributed, frozen=True):
    """`member`, with all who were merged into them, is the same person as `into`."""

    member: Name
    into: Name


class Parted(Attributed, frozen=True):
    """Takes back the merge of `member`. Those who were merged into them stay so."""

    member: Name


class Distinguished(Attributed, frozen=True):
    """The two are different people, however alike their names are."""

    member: Name
    other: Name


MemberEvent = Enrolled | Amended | Unenrolled | Merged | Parted | Distinguished

# A stored row's body is a JSON array of events.
decode_events: Final = msgspec.json.Decoder(list[MemberEvent]).decode
