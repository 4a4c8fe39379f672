"""The events of a tournament's own stream. What happens at a table is in that table's match."""

from collections.abc import Sequence
from datetime import date as Date  # noqa: N812
from typing import Annotated, Any, Final, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from events.play import (
    MAX_POINTS,
    Base,
    HandCount,
    Hex32,
    Name,
    Ordinal,
    Payments,
    Points,
    Prose,
    TimeLimit,
)
from events.review import Attributed

STREAM_KIND: Final = "tournament"

# A number, or a fraction such as "7/3". Either is counted exactly as written.
Exact = (
    Annotated[int, Meta(ge=-(10**6), le=10**6)]
    | Annotated[float, Meta(ge=-(10**6), le=10**6)]
    | Annotated[str, Meta(pattern="^-?[0-9]{1,6}(/[1-9][0-9]{0,2})?$")]
)
Title = Annotated[str, Meta(min_length=1, max_length=80, pattern=r"\S")]
Minutes = Annotated[int, Meta(ge=1, le=1440)]
TableCount = Annotated[int, Meta(ge=1, le=200)]
Four = tuple[Name, Name, Name, Name]
Table = Annotated[tuple[Name, ...], Meta(min_length=3, max_length=4)]
# The name and the id that a match has for the North seat of a table of three.
NO_PLAYER: Final = ""
Method = Literal["fixed", "swiss", "cut"]
Criterion = Literal[
    "points",
    "score",
    "first_places",
    "best_match",
    "head_to_head",
    "opponents",
    "fewest_penalties",
    "last_round",
    "lot",
]
Decider = Criterion | Literal["cut", "final_points", "final_score"]
Cause = Literal[
    "round_closed", "ruling", "record", "penalty", "forfeit", "roster", "setup", "engine"
]

_Item = TypeVar("_Item")


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Setup(Part, frozen=True):
    """`rounds` are played by everyone. Each of `cuts` is one more, for that many of the best.

    `date` is the day of play. Without one, each round is played on the day that it is opened.
    """

    name: Title
    rules: Name | dict[str, Any] = "club"
    base: Base = 1
    rounds: Annotated[int, Meta(ge=1, le=30)] = 4
    seating: Literal["fixed", "swiss"] = "fixed"
    cuts: Annotated[
        tuple[Annotated[int, Meta(ge=4, le=500, multiple_of=4)], ...], Meta(max_length=8)
    ] = ()
    carry_over: bool = False
    hands: HandCount | None = None
    minutes: Minutes | None = None
    dealing: Literal["table", "service"] = "table"
    time_limit: TimeLimit | None = None
    ranking_points: tuple[Exact, Exact, Exact, Exact] = (4, 3, 2, 1)
    bye_points: Exact | None = None
    bye_score: Points = 0
    forfeit_points: Exact = 0
    ranked_by: Annotated[tuple[Criterion, ...], Meta(min_length=1, max_length=9)] = (
        "points",
        "score",
        "first_places",
        "best_match",
        "head_to_head",
    )
    team_best: Annotated[int, Meta(ge=1, le=500)] | None = None
    separate_teams: bool = True
    tables_of_three: bool = False
    standings: Literal["shown", "hidden_until_end", "hidden"] = "shown"
    published: bool = False
    carry_warnings: bool = False
    date: Date | None = None


# The fields of a setup that a club night has a use for.
NIGHT_OPTIONS: Final = frozenset(
    {"name", "date", "rules", "base", "hands", "dealing", "time_limit", "tables_of_three"}
    | {"ranking_points", "ranked_by", "team_best", "standings", "published"}
)


class Configured(Attributed, frozen=True):
    """Starts the stream, or replaces the setup. Only `rescore` reprices the opened rounds."""

    setup: Setup
    rescore: bool = False


class Entered(Attributed, frozen=True):
    """Adds a player or corrects their entry. `tag` is what the club tells namesakes apart by.

    A `stand_in` only substitutes, and no plan seats them.
    """

    player: Name
    name: Title
    team: Title | None = None
    tag: Title | None = None
    filler: bool = False
    stand_in: bool = False


class Removed(Attributed, frozen=True):
    """Strikes out an entry that has no result. The others keep their numbers."""

    player: Name


class Withdrew(Attributed, frozen=True):
    """Out of all unopened rounds. Results stay, but a disqualified player has no rank."""

    player: Name
    reason: Prose = ""
    disqualified: bool = False


class Returned(Attributed, frozen=True):
    player: Name


class Suspended(Attributed, frozen=True):
    """A ruling in `match` suspends the player or, once `lifted`, no longer does."""

    player: Name
    match: Name
    lifted: bool = False


class Seating(Part, frozen=True):
    """Each table is in seat order, and one of three has no North.

    The `absent` were left out by hand, and score nothing.
    """

    tables: tuple[Table, ...]
    byes: tuple[Name, ...] = ()
    absent: tuple[Name, ...] = ()


class Recipe(Part, frozen=True):
    """With the earlier rounds, all that a plan depends on. Only `fixed` ignores players' order."""

    method: Method
    seed: Name
    round: Ordinal
    players: tuple[Name, ...]
    rounds: Ordinal = 1
    places: Ordinal = 4
    teams: tuple[tuple[Name, Name], ...] = ()
    shuffled: bool = False
    tables_of_three: bool = False


class Planned(Attributed, frozen=True):
    """Replaces the seating of every round from the recipe's on."""

    recipe: Recipe
    seatings: tuple[Seating, ...]


class Reseated(Attributed, frozen=True):
    round: Ordinal
    seating: Seating


class Opened(Attributed, frozen=True):
    """`matches` has one id for each table."""

    round: Ordinal
    matches: tuple[Name, ...]


class Cancelled(Attributed, frozen=True):
    """Takes back the opening of a round in which nothing was played."""

    round: Ordinal
    reason: Prose


class Uptime(Part, frozen=True):
    """A reading of a computer's steady clock. Only readings of one `boot` compare."""

    boot: Name
    seconds: float


class Timed(Attributed, frozen=True):
    """`extend` adds `minutes` for one `table`, or for all."""

    round: Ordinal
    action: Literal["start", "pause", "extend"]
    minutes: Minutes | None = None
    table: Ordinal | None = None
    uptime: Uptime | None = None


class ClockSet(Attributed, frozen=True):
    """The computer's time was set forward by `seconds`, or the computer was restarted."""

    round: Ordinal
    seconds: Annotated[float, Meta(ge=-(10**10), le=10**10)]
    uptime: Uptime


class Closed(Attributed, frozen=True):
    """`decision` says why the round closed although the `unsettled` tables were not settled."""

    round: Ordinal
    decision: Prose | None = None
    unsettled: tuple[Ordinal, ...] = ()


class Forfeited(Attributed, frozen=True):
    """If it emptied a seat, it did so by the `ruling` at that step of `match`."""

    round: Ordinal
    player: Name
    reason: Prose
    match: Name | None = None
    ruling: Ordinal | None = None


class Penalised(Attributed, frozen=True):
    """Takes away score, ranking points or both, from `round` on. It moves no table's places."""

    player: Name
    reason: Prose
    round: Annotated[int, Meta(ge=0, le=10**6)]
    score: Annotated[int, Meta(ge=0, le=MAX_POINTS)] = 0
    points: Exact = 0


class Revoked(Attributed, frozen=True):
    """Takes back the penalty or forfeit at `step`."""

    step: Ordinal
    reason: Prose


class Casual(Attributed, frozen=True):
    """A game outside any round."""

    match: Name


class NightSetUp(Attributed, frozen=True):
    """Makes the stream a club night, or changes how many `tables` its room has.

    A night is one round, which is open from the start and gains its tables one by one.
    """

    tables: TableCount | None = None


class Arrived(Attributed, frozen=True):
    player: Name


class Departed(Attributed, frozen=True):
    """The player takes no further seat at the night, until they arrive again."""

    player: Name


class TableStarted(Attributed, frozen=True):
    """A night's next game, at this `table` in the room. The `waiting` were left without a seat."""

    match: Name
    players: Table
    table: Ordinal
    waiting: tuple[Name, ...] = ()


class Reopened(Attributed, frozen=True):
    """Takes back the closing of a night. Its editions stay."""


class Annulled(Attributed, frozen=True):
    """Its import was taken back. Nobody is ranked, and it is in no season and no record."""


class Uploaded(Attributed, frozen=True):
    round: Ordinal
    sha256: Hex32
    file: Name | None = None


class Reaudited(Attributed, frozen=True):
    """The matches whose figures came out otherwise, and the streams whose chains are broken."""

    job: Name
    matches: int
    changed: tuple[Name, ...] = ()
    damaged: tuple[Name, ...] = ()


class Pin(Part, frozen=True, gc=False):
    match: Name
    version: Ordinal
    hash: Hex32


class Placing(Part, frozen=True, gc=False):
    player: Name
    rank: int | None
    points: str
    score: int
    decided_by: Decider | None
    provisional: bool


class Shift(Part, frozen=True):
    """The ranking that an opened round would be seated from, where it was seated from another."""

    round: Ordinal
    seed: Name
    players: tuple[Name, ...]


class Rescored(Part, frozen=True):
    """A match's totals by player, and whether they were final, under two engine versions."""

    match: Name
    before: Payments
    after: Payments
    was_settled: bool
    is_settled: bool


class Edition(Attributed, frozen=True):
    """The standings after `round`, and the exact records that they come from."""

    number: Ordinal
    round: Ordinal
    cause: Cause
    pins: tuple[Pin, ...]
    placings: tuple[Placing, ...]
    shifts: tuple[Shift, ...] = ()
    engine: Ordinal = 1
    rescored: tuple[Rescored, ...] = ()

    @property
    def provisional(self) -> bool:
        return any(placing.provisional for placing in self.placings)


class Splice(Part, Generic[_Item], frozen=True):
    """`items` take the place of a list's items from `start` up to `stop`."""

    start: int
    stop: int
    items: tuple[_Item, ...]


class ShiftSplices(Part, frozen=True):
    round: Ordinal
    seed: Name
    players: tuple[Splice[Name], ...]


class Revised(Attributed, frozen=True):
    """A further edition after the same round, as its differences from the one before.

    A placing's `rank` is here the number of rows above it that share its rank.
    """

    number: Ordinal
    round: Ordinal
    cause: Cause
    provisional: bool
    engine: Ordinal
    pins: tuple[Splice[Pin], ...] = ()
    placings: tuple[Splice[Placing], ...] = ()
    shifts: tuple[ShiftSplices, ...] = ()
    rescored: tuple[Rescored, ...] = ()


TournamentEvent = (
    Configured
    | Entered
    | Removed
    | Withdrew
    | Returned
    | Suspended
    | Planned
    | Reseated
    | Opened
    | Cancelled
    | Timed
    | ClockSet
    | Closed
    | Forfeited
    | Penalised
    | Revoked
    | Casual
    | NightSetUp
    | Arrived
    | Departed
    | TableStarted
    | Reopened
    | Annulled
    | Uploaded
    | Reaudited
    | Edition
    | Revised
)

# A stored row's body is a JSON array of events.
decode_events: Final = msgspec.json.Decoder(list[TournamentEvent]).decode


def started_matches(events: Sequence[TournamentEvent]) -> list[str]:
    """Those of rounds, casual games and a club night's tables."""
    single = [event.match for event in events if isinstance(event, Casual | TableStarted)]
    return single + [m for event in events if isinstance(event, Opened) for m in event.matches]
