"""Finds the turn again after a move that does not fit it."""

from msgspec.structs import replace

from events.play import Draw, Move
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import CLAIMED, DISCARDED, DREW, KONGED, OVER, HandState
from replays.engine.knowledge import forget
from replays.engine.player import Player


def next_to_draw(table: HandState) -> int:
    if table.phase == DISCARDED:
        return (table.turn + 1) % 4
    return table.turn if table.phase == KONGED else NOBODY


def is_to_discard(table: HandState, seat: int) -> bool:
    return table.turn == seat and (table.phase == DREW or table.phase == CLAIMED)


def flag_out_of_turn(table: HandState, move: Move) -> bool:
    """Flags the move, and says whether it can still be taken as recorded."""
    if table.phase == OVER:
        table.slip(Finding("out_of_turn", move.seat, "over"))
        table.moves_after_end += 1
        table.moved_after_score = table.score is not None
        return False
    if _repeats(table.last_move, move):
        table.slip(Finding("out_of_turn", move.seat, "repeat"))
        return False
    # One miswritten seat also makes the next move look wrong.
    if not table.turn_in_doubt:
        drawer = next_to_draw(table)
        case = "discard_due" if drawer == NOBODY else "draw_due"
        due = table.turn if drawer == NOBODY else drawer
        table.slip(Finding("out_of_turn", move.seat, case, other=due))
    return True


def lose_wall(table: HandState) -> None:
    """Draws or claims may be missing or doubled, so neither the wall nor liability is sure."""
    table.wall = None
    table.unchecked.update(("wall_count", "liability"))


def hand_turn_to(table: HandState, seat: int, extra_tiles: int) -> None:
    """Forgets every hand that may have moved unrecorded before the turn reached `seat`."""
    drawer = next_to_draw(table)
    due = table.turn if drawer == NOBODY else drawer
    for skipped in range((seat - due) % 4):
        doubt(table, table.players[(due + skipped) % 4], 0)
    doubt(table, table.players[seat], extra_tiles)
    lose_wall(table)


def doubt(table: HandState, player: Player, extra_tiles: int) -> None:
    forget(table, player, player.resting_size() + extra_tiles)
    player.chain_in_doubt = True
    player.size_in_doubt = True
    if table.circle == player.seat:
        table.circle = NOBODY


def _repeats(last: Move | None, move: Move) -> bool:
    if last is None or type(move) is Draw:
        return False
    return replace(last, at=move.at, video=move.video, note=move.note) == move
