"""Draws and discards, which are most of any record."""

from typing import Final

from events.play import Discard, Draw
from events.tiles import KIND
from replays.engine import floats, fouls, recovery
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import DISCARDED, DREW, KONGED, Discarded, HandState
from replays.engine.knowledge import gain, give_up
from replays.engine.player import UNSEEN, Player
from replays.rules.wall import RESERVE, replacement_position

_KIND: Final = KIND


def draw(table: HandState, seat: int, event: Draw) -> None:
    fits = recovery.next_to_draw(table) == seat
    if not fits:
        if not recovery.flag_out_of_turn(table, event):
            return
        if recovery.is_to_discard(table, (seat + 3) % 4):
            recovery.doubt(table, table.players[table.turn], 0)  # only a discard is missing
        else:
            recovery.hand_turn_to(table, seat, 0)
    tile = event.tile
    if tile is None and table.evidence == "open":
        table.evidence = "table"
    _draw(table, table.players[seat], UNSEEN if tile is None else _KIND[tile])
    table.turn_in_doubt = not fits


def discard(table: HandState, seat: int, event: Discard) -> None:
    player = table.players[seat]
    fits = recovery.is_to_discard(table, seat)
    if not fits:
        if not recovery.flag_out_of_turn(table, event):
            return
        seize_turn(table, player)
    kind = _KIND[event.tile]
    give_up(table, player, kind)
    if table.circle != NOBODY:
        _check_circle(table, player, kind)
    if player.open_floats and player.unseen == 0:
        floats.settle_open_floats(table, player)
    floated = floats.judge_discard(table, player, kind, event.announced)
    if floated or (kind == table.wildcard and table.rules.circle == "wildcard"):
        table.circle = seat
    elif table.circle == seat:
        table.circle = NOBODY
    table.river.append(Discarded(seat, kind, table.address, table.circle, floated))
    table.phase = DISCARDED
    table.turn = seat
    table.turn_in_doubt = not fits


def seize_turn(table: HandState, player: Player) -> None:
    """Gives the turn to a player who plays from their hand without having drawn or claimed."""
    if recovery.next_to_draw(table) == player.seat:
        recovery.lose_wall(table)
        _draw(table, player, UNSEEN)
    else:
        recovery.hand_turn_to(table, player.seat, 1)


def next_tile(table: HandState) -> int:
    """The tile that the next draw takes, where the wall is known."""
    if table.wall is None or table.left <= 0:
        return UNSEEN
    if table.phase == KONGED:
        return table.wall[replacement_position(table.replacements, table.rules.kong_takes_stack)]
    return table.wall[table.front]


def flag_foul(table: HandState, foul: Finding) -> None:
    if foul.code == "reserve_breach":
        if table.reserve_breached or "wall_count" in table.unchecked:
            return
        table.reserve_breached = True
    table.flag(foul)


def _draw(table: HandState, player: Player, recorded: int) -> None:
    kind = _agreed_tile(table, player.seat, recorded)
    left = table.left
    player.drew_replacement = table.phase == KONGED and table.turn == player.seat
    if player.drew_replacement:
        table.replacements += 1
        table.left = max(0, left - fouls.replacement_cost(table))
    else:
        table.front += 1
        table.left = max(0, left - 1)
    if table.left < RESERVE:
        flag_foul(table, Finding("reserve_breach", player.seat, "draw", figures=[left]))
    gain(table, player, kind)
    player.river_at_draw = len(table.river)
    table.phase = DREW
    table.turn = player.seat


def _agreed_tile(table: HandState, seat: int, recorded: int) -> int:
    dealt = next_tile(table)
    if dealt == UNSEEN:
        return recorded
    if recorded in (dealt, UNSEEN):
        return dealt
    table.slip(Finding("wall_mismatch", seat, "draw", [recorded, dealt]))
    # Once is a miswritten tile. Twice, and this is not the wall that was played.
    if table.wall_contradicted:
        table.wall = None
    table.wall_contradicted = True
    return UNSEEN


def _check_circle(table: HandState, player: Player, kind: int) -> None:
    foul = fouls.discard_foul(table, player, kind)
    if foul is not None:
        table.flag(foul)
    elif player.drawn == UNSEEN and fouls.must_discard_draw(table, player.seat):
        table.unchecked.add("circle_discard")
