"""The events of a season's stream. Its results are in the streams of what was played in it."""

from datetime import date as Date  # noqa: N812
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, field

from events import tournament
from events.play import Hex32, Name, Ordinal
from events.review import Attributed
from events.tournament import Exact, Part, Title

STREAM_KIND: Final = "season"

Criterion = Literal[tournament.Criterion, "average", "average_points", "average_place", "matches"]
Count = Annotated[int, Meta(ge=1, le=100_000)]


class Terms(Part, frozen=True):
    """A season takes in the days from `first` to `last`, both included.

    `weights` multiply points and score. A key is an event's id, or else one of the kinds
    `tournament`, `night`, `ledger` and `casual`. A weight of 0 leaves the results out.
    `teams` gives each player's team. Without it, they play for their present team as members.
    """

    name: Title
    first: Date = field(name="from")
    last: Date = field(name="to")
    ranked_by: Annotated[tuple[Criterion, ...], Meta(min_length=1, max_length=13)] = (
        "points",
        "score",
    )
    best: Count | None = None
    min_matches: Annotated[int, Meta(ge=0, le=100_000)] = 0
    attendance_points: Exact = 0
    weights: Annotated[dict[Name, Exact], Meta(max_length=2000)] = field(default_factory=dict)
    team_best: Count | None = None
    teams: Annotated[dict[Name, Title], Meta(max_length=5000)] | None = None
    published: bool = False


class Configured(Attributed, frozen=True):
    """Starts the stream, or replaces the terms."""

    terms: Terms


class Removed(Attributed, frozen=True):
    """Takes the season off every list. What was played in it stays."""


class Seeded(Attributed, frozen=True):
    """A final was made for these players, the best first."""

    tournament: Name
    players: tuple[Name, ...]


class Pin(Part, frozen=True, gc=False, omit_defaults=True):
    """One version of another stream. A match's has the `date` under which it was counted."""

    stream: Name
    version: Ordinal
    hash: Hex32
    date: Date | None = None


class Placing(Part, frozen=True, gc=False):
    """`points` and `score` are exact."""

    player: Name
    name: str
    team: str | None
    rank: int | None
    matches: int
    points: str
    score: str
    provisional: bool


class Edition(Attributed, frozen=True):
    """The table at one moment, and the exact records that it comes from.

    `pins` are those that earlier editions lack or have otherwise. `merged` gives the person
    for each player id that was counted as another's. It is `final` once the season is over
    and no result is provisional.
    """

    number: Ordinal
    engine: Ordinal
    final: bool
    pins: tuple[Pin, ...]
    merged: dict[Name, Name]
    placings: tuple[Placing, ...]


SeasonEvent = Configured | Removed | Seeded | Edition

# A stored row's body is a JSON array of events.
decode_events: Final = msgspec.json.Decoder(list[SeasonEvent]).decode
