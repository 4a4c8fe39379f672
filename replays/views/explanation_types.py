"""A hand's explanation, as the API and the pages show it."""

from msgspec import Struct

from events.tiles import Tile
from replays.views.group_types import Diagnosis, TileGroup
from replays.views.report_types import HandReport


class Factor(Struct):
    """`steps` are addresses: "90", or "95.2" for a move that a ruling put in."""

    name: str
    title: str
    factor: int
    rule: str
    steps: list[str]


class Liability(Struct):
    claimer: int
    feeder: int
    steps: list[str]
    text: str


class Transfer(Struct):
    payer: int
    payee: int
    points: int
    text: str


class LikelySlip(Struct):
    code: str
    text: str


class Explanation(Struct):
    """`slip` is the likeliest single change that gives the table's figure, where that differs.

    `why` says why the winning tiles are not baotou.
    """

    result: HandReport
    groups: list[TileGroup]
    winning_tile: Tile | None
    factors: list[Factor]
    capped_from: int | None
    base: int
    dealer_factor: int | None
    liabilities: list[Liability]
    transfers: list[Transfer]
    slip: LikelySlip | None
    other_slips: list[LikelySlip]
    why: Diagnosis | None = None
