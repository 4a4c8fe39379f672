"""A fold that can go on while others still read the one that it came from.

Only the last hand and its players ever change. What their lists hold does not, and is shared.
"""

from typing import Any, TypeVar

from replays.engine.fold import Fold
from replays.engine.hand_state import HandState
from replays.engine.player import Player

_State = TypeVar("_State")


def fork(fold: Fold) -> Fold:
    twin = _copied(fold, Fold(fold.rules, fold.base))
    if (table := fold.table) is not None:
        hand = _copied(table, HandState(table.rules, table.number, table.start, table.stakes))
        hand.players = [_copied(player, Player(player.seat)) for player in table.players]
        twin.table = twin.hands[-1] = hand
    return twin


def _copied(source: Any, blank: _State) -> _State:
    """`copy.copy` cannot make a compiled class whose constructor takes arguments."""
    for name, value in source.__getstate__().items():
        is_mutable = isinstance(value, (list, set, dict, bytearray))
        setattr(blank, name, value.copy() if is_mutable else value)
    return blank
