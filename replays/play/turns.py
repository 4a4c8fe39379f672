"""Finds the decisions in a recorded hand, each with what its seat could see."""

from collections.abc import Iterator
from typing import NamedTuple

from events.play import Chi, Discard, Draw, Kong, Move, Pass, Pung
from replays.engine import dealing, recovery, wins
from replays.engine.hand_state import BEFORE_DEAL, DISCARDED, KONGED, OVER, HandState
from replays.engine.legal import choices
from replays.match.record import Record
from replays.play.seat_view import SeatView, is_known, seat_view
from replays.rules.wall import RESERVE


class Turn(NamedTuple):
    """`played` is one of `moves`."""

    address: int
    view: SeatView
    moves: list[Move]
    played: Move


class RecordedHand:
    """`dealt` is each seat's view of the deal, or None if the record ever hides its tiles."""

    def __init__(self, record: Record, hand: int) -> None:
        self.turns: list[Turn] = []
        self.dealt: list[SeatView | None] = [None] * 4
        self._passes: dict[int, int] = {}  # the addresses of those written for the latest discard
        fold, span, has_begun = record.fold_before(hand), record.span(hand), False
        for address, entry in record.entries[span.start : span.stop]:
            table = fold.table if len(fold.hands) == hand else None
            if table and isinstance(entry, Move) and not fold.is_refused(address, entry):
                if table.phase == BEFORE_DEAL and table.wall is not None:
                    dealing.start_play(table, [None, None, None, None])
                if table.phase not in (BEFORE_DEAL, OVER):
                    self._take(table, address, entry, not has_begun)
                has_begun = True
            fold.apply(address, entry)

    def _take(self, table: HandState, address: int, move: Move, is_first: bool) -> None:
        for seat in range(4):
            if not is_known(table, seat):
                self.dealt[seat] = None
            elif is_first:
                self.dealt[seat] = seat_view(table, seat)
        if table.phase == DISCARDED and isinstance(move, Pass):
            self._passes[move.seat] = address
        elif table.phase == DISCARDED:
            self.turns += sorted(self._answers(table, address, move), key=lambda t: t.view.seat)
            self._passes = {}
        elif table.phase != KONGED and move.seat == table.turn:
            self.turns += _turn(table, address, move)

    def _answers(self, table: HandState, address: int, move: Move) -> Iterator[Turn]:
        """Who did not claim has passed, unless a claim that outranks theirs came first."""
        is_drawn = isinstance(move, Draw) and move.seat == recovery.next_to_draw(table)
        for seat in range(4):
            if seat == move.seat and not isinstance(move, Draw):
                yield from _turn(table, address, move)
            elif is_drawn or isinstance(move, Chi) or seat in self._passes:
                yield from _turn(table, self._passes.get(seat, table.river[-1].address), Pass(seat))


def _turn(table: HandState, address: int, move: Move) -> list[Turn]:
    """None for a foul, a forced move, a dead hand, or tiles that are not known."""
    player = table.players[move.seat]
    if player.dead or move.seat == table.empty or not is_known(table, move.seat):
        return []
    moves = choices(table, player)
    if wins.has_ten_honours(table, player):
        moves.append(Pass(move.seat))
    elif table.phase == DISCARDED and table.left <= RESERVE:
        return []
    played = [offered for offered in moves if _is_same(offered, move)]
    if len(moves) < 2 or len(played) != 1:
        return []
    return [Turn(address, seat_view(table, move.seat), moves, played[0])]


def _is_same(offered: Move, move: Move) -> bool:
    if isinstance(offered, Chi) and isinstance(move, Chi):
        return offered.tile == move.tile and set(offered.own) == set(move.own)
    if isinstance(offered, Kong) and isinstance(move, Kong):
        return offered.kind == move.kind and move.tile in (offered.tile, None)
    if isinstance(offered, Discard | Pung) and isinstance(move, Discard | Pung):
        return type(offered) is type(move) and offered.tile == move.tile
    return type(offered) is type(move)
