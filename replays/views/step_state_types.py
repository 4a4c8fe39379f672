"""The table at one step, as the API and the replay viewers show it."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from events.play import Exhausted, Move
from events.sanction import WarningLevel
from events.tiles import Tile
from events.transcript import Event
from replays.views.report_types import FindingReport, HandReport

Phase = Literal["before_deal", "drew", "claimed", "discarded", "konged", "over"]


class MeldState(Struct):
    """The first tile is the one claimed from `feeder`. An unseen concealed kong's are null."""

    kind: str
    tiles: list[Tile | None]
    feeder: int | None


class DiscardState(Struct):
    tile: Tile
    floated: bool
    claimed_by: int | None


class Jump(Struct):
    step: int
    index: int
    url: str


class Jumps(Struct):
    """The nearest step of each kind in one direction."""

    step: Jump | None
    hand: Jump | None
    claim: Jump | None
    finding: Jump | None
    ruling: Jump | None


class Jumping(Struct):
    next: Jumps
    previous: Jumps


class State(Struct):
    """Lists of four are by seat. `hands` holds the known tiles, or null where none is;
    `concealed` counts them all. `claims[claimer][feeder]` counts toward liability.
    `phase` is what the seat in `last_mover` did last. `removed_by` is the step that took this
    one out of the record. `scores` is the official total so far of whoever sits in each seat,
    before penalties. `version` and `ended` are the whole match's. `video_url` opens the match's
    video at this step, which is `video` seconds in. `warnings` has each seat's worst so far.
    """

    step: int
    index: int
    version: int
    ended: bool
    event: Event
    did: str
    removed_by: int | None
    findings: list[FindingReport]
    players: list[str]
    scores: list[int]
    next: str | None
    previous: str | None
    jumps: Jumping
    hand: int | None = None
    turn: int = 0
    dealer: int | None = None
    streak: int | None = None
    phase: Phase = "before_deal"
    last_mover: int | None = None
    wall: int = 136
    dice: tuple[int, int] | None = None
    commitment: str | None = None
    seed: str | None = None
    wildcard: Tile | None = None
    circle: int | None = None
    hands: list[list[Tile] | None] = []
    concealed: list[int] = []
    drawn: Tile | None = None
    melds: list[list[MeldState]] = []
    discards: list[list[DiscardState]] = []
    chains: list[list[Literal["kong", "float"]]] = []
    claims: list[list[int]] = []
    dead: list[int] = []
    warnings: list[WarningLevel | None] = []
    empty_seat: int | None = None
    result: HandReport | None = None
    legal_actions: list[Move | Exhausted] = []
    deadline: datetime | None = None
    video: float | None = None
    video_url: str | None = None
