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

Index = Annotated[int, Meta(ge=0, le=MAX_MATCH_EVENTS)]
RulingKind = Literal[
    "let_stand",
    "adopt_computed",
    "adopt_table",
    "adopt_stated",
    "adopt_evidence",
    "amend",
    "swap_seats",
    "penalty",
    "dead_hand",
    "void_hand",
    "void_match",
    "end_match",
    "revoke",
]


class Signed(BaseEvent, frozen=True, kw_only=True):
    by: Name | None = None


class Dispute(Signed, frozen=True):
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


class Ruling(Signed, frozen=True):
    """A referee's decision. `step` and `index` pin `hand`, whose number a correction can move."""

    kind: RulingKind
    reason: Prose
    hand: Ordinal | None = None
    step: Ordinal | None = None
    index: Index = 0
    seat: Seat | None = None
    seats: tuple[Seat, Seat] | None = None
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)] | None = None
    payments: Payments | None = None
    edits: Annotated[tuple[Edit, ...], Meta(max_length=100)] = ()
    finding: Name | None = None
    dispute: Ordinal | None = None
    incident: Ordinal | None = None
    evidence: Ordinal | None = None
    ruling: Ordinal | None = None


class Undo(Signed, frozen=True):
    """A recorder takes back entries of their own."""

    steps: Annotated[tuple[Ordinal, ...], Meta(min_length=1, max_length=MAX_MATCH_EVENTS)]


class Confirm(Signed, frozen=True):
    """One player agrees to the sheet, or without `seat` the whole table does."""

    seat: Seat | None = None


class Evidence(Signed, frozen=True):
    """A second record of the same match, in this match's seats. It never counts by itself."""

    events: Annotated[tuple[PlayEvent, ...], Meta(max_length=MAX_MATCH_EVENTS)]
    file: Prose | None = None
    first_hand: Ordinal = 1


class Substitution(Signed, frozen=True):
    """From `hand` on, `name` plays for the player listed at `seat`. If `credited`, the seat's
    whole result becomes theirs."""

    seat: Seat
    name: Name
    hand: Ordinal
    player_id: Name | None = None
    credited: bool = False


ReviewEvent = Dispute | Ruling | Undo | Confirm | Evidence | Substitution
