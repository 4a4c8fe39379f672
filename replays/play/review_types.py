"""The review of a match: what each decision cost, and where each result came from."""

from typing import Final

from msgspec import Struct

from events.play import Chi, Discard, Kong, Pass, Pung, Win
from events.text import Text

# Rises whenever the same record would get another review, so that stored ones are made again.
REVIEW_VERSION: Final = 2

Decided = Discard | Chi | Pung | Kong | Pass | Win


class Choice(Struct, frozen=True):
    """A move on offer, with its expected payment in `points` and its `chance` of winning."""

    move: Decided
    name: Text
    points: float
    chance: float


class Decision(Struct, frozen=True):
    """One seat's choice among several moves, which `choices` lists with the best first.

    `step` is that of the move; for a pass that was not written down, that of the discard.
    `player` is who sat in `seat`, by their place in the match's list. `cost` is the points that
    `played` gave up against `best`. A cost that is `too_close` to call is no `mistake`, and only
    a mistake has a `reason`.
    """

    hand: int
    step: int
    index: int
    seat: int
    player: int
    played: Decided
    best: Decided
    played_name: Text
    best_name: Text
    cost: float
    too_close: bool
    mistake: bool
    reason: Text | None
    choices: list[Choice]


class Split(Struct, frozen=True):
    """`deal` + `draws` + `play` = `result`, in points.

    `deal` is what the starting tiles were worth, `play` is minus the cost of every decision, and
    `draws` is the rest: what the wall and the other seats brought.
    """

    result: int
    deal: float
    draws: float
    play: float


class HandReview(Struct, frozen=True):
    """`splits` is by seat, and null where the record hides any of that seat's turns.

    `players` says who sat in each seat, by their place in the match's list.
    """

    hand: int
    players: list[int]
    decisions: list[Decision]
    splits: list[Split | None]


class HandSplits(Struct, frozen=True):
    """A hand's splits by listed player."""

    hand: int
    splits: list[Split | None]


class PlayerReview(Struct, frozen=True):
    """`split` sums the `hands` that have one. `costliest` holds up to five mistakes."""

    name: str
    decisions: int
    mistakes: int
    hands: int
    split: Split | None
    costliest: list[Decision]


class Review(Struct, frozen=True):
    """Of the finished hands that count. `players` is in the order of the match's list."""

    review_version: int
    players: list[PlayerReview]
    hands: list[HandSplits]
    decisions: list[Decision]
