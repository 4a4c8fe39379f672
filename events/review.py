"""The events of review: what people say about a record, and how it is corrected."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.play import (
    MAX_MATCH_EVENTS,
    MAX_POINTS,
    BaseEvent,
    Hex32,
    Name,
    Ordinal,
    Payments,
    PlayEvent,
    Prose,
    Seat,
)
from events.sanction import Offence, Sanction

MAX_LISTED_HANDS = 32

Figure = Annotated[int, Meta(ge=-(10**18), le=10**18)]
Figures = tuple[Figure, Figure, Figure, Figure]
Steps = Annotated[tuple[Ordinal, ...], Meta(min_length=1, max_length=MAX_MATCH_EVENTS)]
Index = Annotated[int, Meta(ge=0, le=MAX_MATCH_EVENTS)]
_URL = r"^https?://[A-Za-z0-9.:_-]+([/?#]\S*)?$"
WebAddress = Annotated[str, Meta(pattern=_URL, max_length=1000)]
Offset = Annotated[float, Meta(ge=-(10**7), le=10**7)]
RulingKind = Literal[
    "let_stand",
    "adopt_computed",
    "adopt_table",
    "adopt_stated",
    "adopt_totals",
    "adopt_evidence",
    "amend",
    "swap_seats",
    "sanction",
    "warning",
    "penalty",
    "dead_hand",
    "empty_seat",
    "void_hand",
    "void_match",
    "end_match",
    "revoke",
]


class Attributed(BaseEvent, frozen=True, kw_only=True):
    by: Name | None = None


class Dispute(Attributed, frozen=True):
    """A challenge to a hand or a step. `photo` is the SHA-256 of an uploaded picture."""

    reason: Prose
    hand: Ordinal | None = None
    step: Ordinal | None = None
    index: Index = 0
    photo: Hex32 | None = None


class Edit(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Inserts `events` after a step, puts them in its place, or removes it."""

    op: Literal["insert", "replace", "remove"]
    step: Ordinal
    index: Index = 0
    events: Annotated[tuple[PlayEvent, ...], Meta(max_length=1000)] = ()


class LaterHand(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a ruling decides for a hand that follows the one it corrects.

    The hand that starts at `step` and `index` keeps the `kept` payments, or without them is priced
    anew, under `dealer` if one is given.
    """

    step: Ordinal
    index: Index = 0
    kept: Payments | None = None
    dealer: Seat | None = None


class HandFigures(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What counts for a hand. Each seat here is a place in the match's `players`."""

    payments: Figures
    dealer: Seat | None = None
    streak: Ordinal | None = None
    winner: Seat | None = None
    multiplier: Figure = 0
    liable: Annotated[tuple[Seat, ...], Meta(max_length=3)] = ()
    voided: bool = False


class ChangedHand(Struct, frozen=True, forbid_unknown_fields=True):
    """`before` is null for a hand that was put in, and `after` for one that was taken out."""

    hand: Ordinal
    before: HandFigures | None
    after: HandFigures | None


class Outcome(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a match's official figures changed. `more_hands` changed too, and are not listed."""

    totals_before: Figures
    totals: Figures
    hands: Annotated[tuple[ChangedHand, ...], Meta(max_length=MAX_LISTED_HANDS)] = ()
    more_hands: Index = 0


class Ruling(Attributed, frozen=True):
    """A referee's decision. `step` and `index` pin `hand`, whose number a correction can move.

    A `sanction` that excludes its player empties their seat from hand `empty_from`.
    `outcome` records what it changed when it was made. It is never an input to scoring.
    """

    kind: RulingKind
    reason: Prose
    hand: Ordinal | None = None
    step: Ordinal | None = None
    index: Index = 0
    seat: Seat | None = None
    seats: tuple[Seat, Seat] | None = None
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)] | None = None
    payments: Payments | None = None
    totals: Payments | None = None
    edits: Annotated[tuple[Edit, ...], Meta(max_length=100)] = ()
    finding: Name | None = None
    dispute: Ordinal | None = None
    incident: Ordinal | None = None
    evidence: Ordinal | None = None
    ruling: Ordinal | None = None
    later: Annotated[tuple[LaterHand, ...], Meta(max_length=MAX_MATCH_EVENTS)] = ()
    outcome: Outcome | None = None
    serious: bool = False
    through: Literal["match"] | None = None
    offence: Offence | None = None
    sanction: Sanction | None = None
    empty_from: Ordinal | None = None


class Undo(Attributed, frozen=True):
    """A recorder takes back entries of their own."""

    steps: Steps


class Late(Attributed, frozen=True):
    """Marks entries that arrived after the match's round had closed."""

    steps: Steps


class Confirm(Attributed, frozen=True):
    """One player agrees to the sheet, or without `seat` the whole table does."""

    seat: Seat | None = None


class Evidence(Attributed, frozen=True):
    """A second record of the same match. It never counts by itself.

    `players` says which of the match's players sits in each of its seats. Without that, its seats
    are the match's own.
    """

    events: Annotated[tuple[PlayEvent, ...], Meta(max_length=MAX_MATCH_EVENTS)]
    file: Prose | None = None
    first_hand: Ordinal = 1
    players: tuple[Seat, Seat, Seat, Seat] | None = None

    def __post_init__(self) -> None:
        if self.players is not None and len(set(self.players)) < 4:
            raise ValueError("`players` must name each player once")


class Substitution(Attributed, frozen=True):
    """From `hand` on, `name` plays for the player listed at `seat`. If `credited`, the seat's
    whole result becomes theirs."""

    seat: Seat
    name: Name
    hand: Ordinal
    player_id: Name | None = None
    credited: bool = False


class Photo(Attributed, frozen=True):
    """A picture of `hand`, for the `ruling` at that step, or with neither of the paper sheet.

    `step` and `index` pin a hand that had begun, whose number a correction can move.
    """

    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
    hand: Ordinal | None = None
    ruling: Ordinal | None = None
    step: Ordinal | None = None
    index: Index = 0


class Recording(Attributed, frozen=True):
    """Where the match's video is from now on, or null for nowhere.

    `offset` is added to each event's `video`, for a copy that was cut differently.
    """

    url: WebAddress | None
    offset: Offset = 0


ReviewEvent = Dispute | Ruling | Undo | Late | Confirm | Evidence | Substitution | Photo | Recording
