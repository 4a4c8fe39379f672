"""The expected payment of each move that a seat is offered."""

from typing import Final

from events.play import Discard, Draw, Kong, Move, Pass, Win
from replays.play.seat_view import SeatView, after, with_claim
from replays.play.values.holdings import Holding, holding_of, tiles_of
from replays.play.values.odds import Odds
from replays.play.values.positions import Position
from replays.play.values.search import FLOAT, KONG, Search
from replays.play.values.ten_honours import chase
from replays.rules.shapes import WILD

CONTENDERS: Final = 4  # the most lines that are searched in full
CONTENDING: Final = 0.2  # a line that trails by this share of the best one's stake is not


class Value:
    """`rest` is what the seat would hold after the move, and after a claim's best `discard`."""

    def __init__(self, points: float, chance: float, rest: Holding, discard: int = -1) -> None:
        self.points = points
        self.chance = chance
        self.rest = rest
        self.discard = discard
        self.ten_honours = False


class _Line:
    """A move, with one of the discards that may follow it."""

    def __init__(
        self,
        number: int,
        search: Search,
        position: Position,
        chain: int,
        discard: int = -1,
        is_kong: bool = False,
    ) -> None:
        self.number = number
        self.search = search
        self.position = position
        self.chain = chain
        self.is_kong = is_kong
        self.value = Value(0.0, 0.0, position.holding, discard)

    def look(self, level: int) -> None:
        """At level 0 takes the estimate, and at 2 searches in full."""
        search, position, when = self.search, self.position, int(self.is_kong)
        depth = level + 1 if level and position.holding.to_win() <= 1 else level
        if self.is_kong:
            found = search.after_kong(position, max(depth, 1), self.chain)
        elif level == 2:
            found = search.in_full(position, depth, self.chain)
        else:
            found = search.value(position, depth, self.chain)
        self.value.points, self.value.chance = found.points[when], found.wins[when]


class Valuation:
    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.holding = holding_of(list(view.held))
        self.chain = view.kongs * KONG + view.floats * FLOAT
        self._searches: dict[tuple[SeatView, int], Search] = {}

    def values(self, moves: list[Move], played: int) -> list[Value]:
        lines: list[_Line] = []
        for number, move in enumerate(moves):
            lines += self._lines(number, move)
        if lines:
            _search(lines, played, lines[0].search.odds.payout)
        values: list[Value] = []
        for number, move in enumerate(moves):
            if isinstance(move, Win):
                payout = self._search_for(self.view, 3).odds.payout
                values.append(Value(float(self.view.multiplier * payout), 1.0, self.holding))
            else:
                best = max([line for line in lines if line.number == number], key=_line_points)
                if isinstance(move, Discard | Pass):
                    self._consider_ten_honours(best.search.odds, best.value)
                values.append(best.value)
        return values

    def _consider_ten_honours(self, odds: Odds, value: Value) -> None:
        found = chase(self.view, odds, value.rest, value.discard)
        if found is not None and found[0] > value.points:
            value.points, value.chance = found
            value.ten_honours = True

    def _lines(self, number: int, move: Move) -> list[_Line]:
        view = self.view
        if isinstance(move, Win | Draw):
            return []
        rest = after(view, self.holding, move)
        if isinstance(move, Pass):
            search = self._search_for(view, view.waiting)
            return [_Line(number, search, _at(search, rest), self.chain)]
        if isinstance(move, Discard):
            return [
                self._discard(number, self._search_for(view, 3), self.holding, view.role(move.tile))
            ]
        view = with_claim(view, move)
        if isinstance(move, Kong):
            search = self._search_for(view, 0)
            return [_Line(number, search, _at(search, rest), self.chain + KONG, is_kong=True)]
        search, held = self._search_for(view, 3), rest.held() | (1 << WILD if rest.wild else 0)
        return [self._discard(number, search, rest, tile) for tile in tiles_of(held)]

    def _discard(self, number: int, search: Search, holding: Holding, tile: int) -> _Line:
        rest = holding.changed(tile, -1)
        chain = self.chain + FLOAT if tile == WILD and rest.to_baotou() <= 0 else 0
        return _Line(number, search, _at(search, rest), chain, tile)

    def _search_for(self, view: SeatView, waiting: int) -> Search:
        search = self._searches.get((view, waiting))
        if search is None:
            search = Search(view, Odds(view, waiting, view.left, list(view.links)))
            self._searches[view, waiting] = search
        return search


def value_moves(view: SeatView, moves: list[Move], played: Move | None = None) -> list[Value]:
    """`played` is searched in full even if it looks poor, so that a cost never rests on a guess."""
    return Valuation(view).values(moves, -1 if played is None else moves.index(played))


def best_move(view: SeatView, moves: list[Move]) -> Move:
    """The `expert` bot's choice. Of equals it takes the first, so a win before playing on."""
    if len(moves) == 1:
        return moves[0]
    points = [value.points for value in value_moves(view, moves)]
    return moves[points.index(max(points))]


def _search(lines: list[_Line], played: int, payout: int) -> None:
    """Looks deeper at fewer and fewer lines, and always at the move that was played."""
    for line in lines:
        line.look(0)
    dropped: list[_Line] = []
    for depth, most, margin in ((1, 2 * CONTENDERS, 2 * CONTENDING), (2, CONTENDERS, CONTENDING)):
        ranked = sorted(lines, key=_line_points, reverse=True)
        best = ranked[0].value
        floor = best.points - margin * max(best.chance, 0.02) * payout
        lines = []
        for place, line in enumerate(ranked):
            contends = place < most and line.value.points >= floor
            (lines if contends or line.is_kong or line.chain else dropped).append(line)
        for line in lines:
            line.look(depth)
    top = max([line.value.points for line in lines])
    for line in dropped:
        line.value.points = min(line.value.points, top - 1e-6)
    own = [line for line in dropped if line.number == played]
    if own and played not in [line.number for line in lines]:
        max(own, key=_line_points).look(2)


def _at(search: Search, holding: Holding) -> Position:
    return search.positions.at(holding, max(0, search.odds.chi_room))


def _line_points(line: _Line) -> float:
    return line.value.points
