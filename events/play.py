"""The events of play: what a table, a transcriber or the dealing service records."""

from collections.abc import Iterable
from datetime import date as Date  # noqa: N812
from datetime import datetime
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, field

from events.tiles import Tile

MAX_POINTS = 10**12
MAX_BASE = 10**6
DEFAULT_HANDS = 8
MAX_HANDS = 200
MAX_NAME_LENGTH = 100
MAX_TEXT_LENGTH = 2000
MAX_MATCH_EVENTS = 50_000
# A hand played to its last tile, with every pass written down, has under 500.
MAX_HAND_EVENTS = 1000

Seat = Annotated[int, Meta(ge=0, le=3)]
Die = Annotated[int, Meta(ge=1, le=6)]
Count = Annotated[int, Meta(ge=0, le=99)]
Ordinal = Annotated[int, Meta(ge=1, le=10**6)]
Points = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
Payments = tuple[Points, Points, Points, Points]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Prose = Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]
Hex32 = Annotated[str, Meta(pattern="^[0-9a-fA-F]{64}$", max_length=64)]
Tiles = Annotated[tuple[Tile, ...], Meta(max_length=34)]
Seconds = Annotated[float, Meta(ge=0, le=10**7)]
Base = Annotated[int, Meta(ge=1, le=MAX_BASE)]
HandCount = Annotated[int, Meta(ge=1, le=MAX_HANDS)]
TimeLimit = Annotated[float, Meta(ge=0.1, le=86_400)]
Shape = Literal["standard", "seven_pairs", "ten_honours"]
KongKind = Literal["concealed", "exposed", "added"]

_Item = TypeVar("_Item")


def four(by_seat: Iterable[_Item]) -> tuple[_Item, _Item, _Item, _Item]:
    """An item for each seat, as an event's field holds them."""
    east, south, west, north = by_seat
    return east, south, west, north


class BaseEvent(
    Struct,
    tag_field="type",
    tag=str.lower,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,  # a misspelt "baotou" must not quietly halve a score
    gc=False,
):
    at: datetime | None = None
    video: Seconds | None = None
    note: Prose | None = None


class Match(BaseEvent, frozen=True):
    """Starts a match. `rules` is a preset's name, or `preset` and overrides.

    `date` is the day of play.
    """

    players: tuple[Name, Name, Name, Name]
    format: Literal[1] | None = None
    rules: Name | dict[str, Any] | None = None
    base: Base | None = None
    title: Name | None = None
    player_ids: tuple[Name, Name, Name, Name] | None = None
    dealing: Literal["table", "service"] = "table"
    hands: HandCount | None = None
    time_limit: TimeLimit | None = None
    date: Date | None = None


class Hand(BaseEvent, frozen=True):
    """Starts a hand. `dealer` is null only where the record, a sheet say, does not name one."""

    dealer: Seat | None
    streak: Ordinal | None = None
    commitment: Hex32 | None = None


class Shuffle(BaseEvent, frozen=True):
    """The wall's seed; null where it is withheld from the reader."""

    seed: Hex32 | None


class Dice(BaseEvent, frozen=True):
    """The dealer's roll."""

    dice: tuple[Die, Die]


class Deal(BaseEvent, frozen=True):
    """The starting tiles by seat, null where not seen. The dealer's last is their first draw."""

    hands: tuple[Tiles | None, Tiles | None, Tiles | None, Tiles | None]


class Flip(BaseEvent, frozen=True):
    """The tile turned up to name the wildcard."""

    tile: Tile


class Draw(BaseEvent, frozen=True):
    """A draw or a kong's replacement, with its tile if it was seen."""

    seat: Seat
    tile: Tile | None = None


class Discard(BaseEvent, frozen=True):
    """A discard. `float` says whether the player announced a float."""

    seat: Seat
    tile: Tile
    announced: bool | None = field(default=None, name="float")


class Chi(BaseEvent, frozen=True):
    """Claims the discard for a run, `with` the player's own two tiles."""

    seat: Seat
    tile: Tile
    own: tuple[Tile, Tile] = field(name="with")


class Pung(BaseEvent, frozen=True):
    """Claims the discard for a triplet."""

    seat: Seat
    tile: Tile


class Kong(BaseEvent, frozen=True):
    """Four alike. Only a concealed kong may leave its tile out."""

    seat: Seat
    kind: KongKind
    tile: Tile | None = None

    def __post_init__(self) -> None:
        if self.tile is None and self.kind != "concealed":
            raise ValueError("Object missing required field `tile`")


class Pass(BaseEvent, frozen=True):
    """A declined claim."""

    seat: Seat


class Win(BaseEvent, frozen=True):
    """A declared win. `hand` is the concealed tiles shown, without the winning `tile`."""

    seat: Seat
    tile: Tile | None = None
    hand: Tiles | None = None


class Exhausted(BaseEvent, frozen=True):
    """The hand ended without a winner."""


class Result(BaseEvent, frozen=True):
    """A whole hand in one event. `replacement: false` says that a float followed the last kong."""

    winner: Seat | None
    hand: Tiles | None = None
    tile: Tile | None = None
    shape: Shape | None = None
    quads: Count = 0
    baotou: bool | None = None
    white: bool = False
    wildcards: Count | None = None
    kongs: Count = 0
    floats: Count = 0
    replacement: bool | None = None
    links: Annotated[tuple[tuple[Seat, Seat], ...], Meta(max_length=12)] = ()

    def __post_init__(self) -> None:
        if (self.hand is None) != (self.tile is None):
            missing = "hand" if self.hand is None else "tile"
            raise ValueError(f"Object missing required field `{missing}`")


class Score(BaseEvent, frozen=True):
    """What the table wrote down: a claim to check, never an input to scoring.

    `dealer` and `streak` are those that the table's phone showed. `computed` says that the
    payments were the phone's too, so that they prove nothing without the hand's result.
    """

    payments: Payments
    multiplier: Annotated[int, Meta(ge=0, le=MAX_POINTS)] | None = None
    dealer: Seat | None = None
    streak: Ordinal | None = None
    computed: bool = False


class Incident(BaseEvent, frozen=True):
    """Something that the table notes for the referee, with the penalty it wrote down."""

    kind: Literal["false_win", "dead_hand", "late", "other"]
    seat: Seat | None = None
    points: Annotated[int, Meta(ge=0, le=MAX_POINTS)] | None = None


class End(BaseEvent, frozen=True):
    """Ends the match, with the totals that the table wrote down.

    `handed_in` says that the totals came apart from the hands, which may still be entered.
    """

    totals: Payments | None = None
    handed_in: bool = False


Move = Draw | Discard | Chi | Pung | Kong | Pass | Win
PlayEvent = Hand | Shuffle | Dice | Deal | Flip | Move | Exhausted | Result | Score | Incident | End
