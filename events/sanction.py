"""The offences of the rulebook, and the parts of a sanction, as a ruling stores them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.play import MAX_POINTS

Offence = Literal[
    "late",
    "late_over_10",
    "late_over_15",
    "cheating",
    "passing_information",
    "unsporting_conduct",
    "own_tiles_knocked_over",
    "own_tiles_shown",
    "others_tiles_exposed",
    "wall_wrecked",
    "wrong_tile_count",
    "wrong_tile_count_on_purpose",
    "out_of_order",
    "wrong_draw",
    "wrong_draw_mattered",
    "wrong_draw_kept",
    "call_withdrawn",
    "win_withdrawn",
    "false_win",
    "wrong_meld",
    "wrong_meld_played_on",
    "not_called_aloud",
    "defying_referee",
]
WarningLevel = Literal["warning", "serious"]
DeadFor = Literal["hand", "match"]


class Sanction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one offence costs. `dead` says for how long the player cannot win.

    `excluded_from` the match, they lose it and their seat is emptied. Excluded from the
    tournament, they are suspended as well.
    """

    warning: WarningLevel | None = None
    points: Annotated[int, Meta(ge=0, le=MAX_POINTS)] = 0
    dead: DeadFor | None = None
    void_hand: bool = False
    excluded_from: Literal["match", "tournament"] | None = None
