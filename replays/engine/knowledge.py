"""Moves tiles into and out of hands, and forgets what the record contradicts.

Known tiles and copies seen are both lower bounds, which is why a finding is always proved.
"""

from typing import Final

from events.tiles import COPIES, KINDS
from replays.engine.findings import Finding
from replays.engine.hand_state import HandState
from replays.engine.player import UNSEEN, Player
from replays.rules.shapes import WILD

UNCOUNTED: Final = -1000


def gain(table: HandState, player: Player, kind: int) -> None:
    player.drawn = kind
    if player.open_floats:
        player.changes.append((1, kind))
    if kind == UNSEEN:
        player.unseen += 1
    else:
        player.counts[kind] = player.counts[kind] + 1
        see(table, player.seat, kind)


def give_up(table: HandState, player: Player, kind: int) -> None:
    if player.open_floats:
        player.changes.append((-1, kind))
    if player.counts[kind] > 0:
        player.counts[kind] = player.counts[kind] - 1
    elif player.unseen > 0:
        player.unseen -= 1
        see(table, player.seat, kind)
    else:
        table.slip(Finding("tile_not_held", player.seat, kinds=[kind]))
        table.copies_seen[kind] = UNCOUNTED
        forget(table, player, sum(player.counts) - 1)


def reveal(table: HandState, player: Player, kind: int) -> None:
    """One of the player's unseen tiles turns out to be `kind`."""
    player.unseen -= 1
    player.counts[kind] = player.counts[kind] + 1
    see(table, player.seat, kind)


def see(table: HandState, seat: int, kind: int) -> None:
    copies = table.copies_seen[kind] + 1
    table.copies_seen[kind] = copies
    if copies > COPIES:
        table.slip(Finding("fifth_copy", seat, kinds=[kind]))
        # Any of the five may be the miswritten one.
        for player in table.players:
            forget_kind(table, player, kind)
        table.copies_seen[kind] = UNCOUNTED


def could_hold(table: HandState, player: Player, kind: int, copies: int) -> bool:
    missing = copies - player.counts[kind]
    return missing <= 0 or missing <= min(player.unseen, COPIES - table.copies_seen[kind])


def at_best(table: HandState, player: Player) -> list[int]:
    """The hand by role. An unseen tile could be any tile, as a wildcard can."""
    roles = table.by_role(player.counts)
    roles[WILD] += player.unseen
    return roles


def forget_kind(table: HandState, player: Player, kind: int) -> None:
    table.copies_seen[kind] -= player.counts[kind]
    player.unseen += player.counts[kind]
    player.counts[kind] = 0
    if player.drawn == kind:
        player.drawn = UNSEEN


def forget(table: HandState, player: Player, size: int) -> None:
    """From now on the player holds `size` tiles that nobody has seen."""
    for kind in range(KINDS):
        forget_kind(table, player, kind)
    player.unseen = max(0, size)
    player.river_at_draw = len(table.river)
    if player.open_floats:
        player.open_floats = []
        player.chain_in_doubt = True
