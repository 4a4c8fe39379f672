"""The hands that a search passes through, each with a first estimate, and the discard to each."""

from math import log
from typing import Final

from events.tiles import KINDS
from replays.play.seat_view import SeatView
from replays.play.values.estimates import Estimates
from replays.play.values.holdings import KEYS, Holding, centrality, tiles_of
from replays.play.values.odds import Odds
from replays.play.values.paces import PACE
from replays.play.values.prospects import Prospect
from replays.rules.shapes import WILD

MOST_DISCARDS: Final = 5  # that are compared after a draw or a claim
_CENTRALITY: Final = [centrality(tile) for tile in range(KINDS)]
_LEAST_CENTRAL_FIRST: Final = [
    sum([1 << tile for tile in range(WILD) if _CENTRALITY[tile] == group]) for group in range(4)
]


class Position:
    """Tiles held between turns, with how many more chis may be made. `searched` is by depth."""

    def __init__(self, holding: Holding, chis: int, estimate: Prospect, when: int) -> None:
        self.holding = holding
        self.chis = chis
        self.estimate = estimate
        self.score = estimate.points[when]
        self.searched: dict[int, Prospect] = {}


class Positions:
    def __init__(self, view: SeatView, odds: Odds) -> None:
        self.odds = odds
        self.required = view.rules.baotou_required
        self.held, self.unseen = list(view.held), list(view.unseen)
        had, unseen = view.held[WILD] + view.floats, view.unseen[WILD]
        chances = [odds.drawn[WILD] * max(0, unseen - max(0, n - had)) for n in range(4)]
        self.estimates = Estimates(view.rules, odds, chances)
        self._when = max(0, min(1, odds.rounds - 1))
        self._known: dict[int, Position] = {}
        self._kept: dict[int, Position | None] = {}

    def copies(self, holding: Holding, tile: int) -> int:
        """The unseen copies of a tile, less any drawn on the way to this holding."""
        return max(0, self.unseen[tile] - max(0, holding.count(tile) - self.held[tile]))

    def at(self, holding: Holding, chis: int) -> Position:
        key = holding.key * 8 + chis
        position = self._known.get(key)
        if position is None:
            position = Position(holding, chis, self._estimate(holding, chis), self._when)
            self._known[key] = position
        return position

    def after_discard(self, holding: Holding, chis: int) -> Position | None:
        """Where the likeliest of the discards that set no goal back leads. None if all do."""
        key = holding.key * 8 + chis
        if key in self._kept:
            return self._kept[key]
        best: Position | None = None
        for tile in tiles_of(self._discards(holding)):
            position = self._known.get((holding.key - KEYS[tile]) * 8 + chis)
            if position is None:
                position = self.at(holding.changed(tile, -1), chis)
            if best is None or position.score > best.score:
                best = position
        self._kept[key] = best
        return best

    def wants_sets(self, holding: Holding) -> bool:
        return holding.to_sets <= holding.to_pairs + 1

    def wants_pairs(self, holding: Holding) -> bool:
        return holding.to_pairs <= holding.to_sets + (1 if holding.to_pairs <= 2 else 0)

    def wants_baotou(self, holding: Holding) -> bool:
        return holding.wild > 0 and (self.required or holding.to_sets <= 2)

    def _discards(self, holding: Holding) -> int:
        loose = ~(holding.near() | holding.paired())
        discards = 0
        if self.wants_sets(holding):
            spare = holding.spare(holding.win) if holding.to_sets > 0 else 0
            if self.wants_baotou(holding):
                for_baotou = holding.spare(holding.ready)
                discards = _likeliest(for_baotou, loose)
                spare = 0 if self.required else spare
            discards |= _likeliest(spare, loose)
        if self.wants_pairs(holding) and (holding.to_pairs > 0 or holding.wild > 0):
            odd = holding.odd()
            if holding.to_pairs <= holding.to_sets:
                discards |= self._hardest_to_pair(holding, odd)
            if not odd & discards:
                discards |= _first(odd & holding.spare(holding.win) or odd, 1)
        return discards

    def _hardest_to_pair(self, holding: Holding, odd: int) -> int:
        hardest, least = 0, 1.0
        for tile in tiles_of(odd):
            chance = self.odds.drawn[tile] * self.copies(holding, tile)
            if chance < least:
                hardest, least = 1 << tile, chance
        return hardest

    def _estimate(self, holding: Holding, chis: int) -> Prospect:
        estimates, wild = self.estimates, holding.wild
        if holding.to_baotou() <= 0:
            return estimates.ready(holding.to_ready_pairs <= 0, wild, 0, 0)
        as_sets = self._as_sets(holding, chis)
        if not self.wants_pairs(holding):
            return as_sets
        as_pairs = estimates.pairs(holding.to_pairs, wild, self._draws(holding, holding.odd()))
        return as_pairs if as_pairs.points[self._when] > as_sets.points[self._when] else as_sets

    def _as_sets(self, holding: Holding, chis: int) -> Prospect:
        estimates, wild = self.estimates, holding.wild
        if wild > 0 and (self.required or holding.to_sets <= 1):
            wins = 0.0 if self.required else self._draws(holding, holding.useful(holding.win))
            useful = holding.useful(holding.ready)
            draw, claim = self._draws(holding, useful), self._claims(holding, useful, chis)
            return estimates.waiting(holding.to_ready, wild, wins, draw, claim)
        if holding.to_sets == 1:
            wins = self._draws(holding, holding.useful(holding.win))
            return estimates.waiting(holding.to_ready, wild, wins, 0.0, 0.0)
        features, weights, pace = self.features(holding, chis), PACE[pace_group(holding)], 0.0
        for place in range(len(weights)):
            pace += weights[place] * features[place]
        return estimates.far(holding.to_sets, holding.to_ready, wild, pace)

    def features(self, holding: Holding, chis: int) -> list[float]:
        """What the pace of a hand that is not yet waiting is estimated from."""
        useful = holding.useful(holding.win)
        draw = self._draws(holding, useful) + 0.01
        claims = log(1 + self._claims(holding, useful, chis) / draw)
        has_lone_tile = holding.win.weakest < 2  # where a set must be started from one tile
        return [
            1.0,
            log(draw),
            claims,
            float(has_lone_tile),
            log(draw) if has_lone_tile else 0.0,
            float(holding.to_ready - holding.to_sets),
            float(min(3, _count(holding.paired()))),
            _count(holding.near() & ~useful) / 10,
            float(min(chis, 2)),
            float(holding.to_pairs <= holding.to_sets),
            float(max(0, holding.wild - 1)),
            float(max(0, holding.to_sets - 4)),
        ]

    def _draws(self, holding: Holding, tiles: int) -> float:
        return self._sum(holding, tiles, self.odds.drawn)

    def _claims(self, holding: Holding, tiles: int, chis: int) -> float:
        odds, paired = self.odds, holding.paired()
        chance = odds.feeders * self._sum(holding, tiles & paired, odds.discarded)
        if chis > 0:
            chance += self._sum(holding, tiles & holding.runs() & ~paired, odds.discarded)
        return chance

    def _sum(self, holding: Holding, tiles: int, chances: list[float]) -> float:
        total = 0.0
        for tile in tiles_of(tiles):
            total += chances[tile] * self.copies(holding, tile)
        return total


def pace_group(holding: Holding) -> int:
    """Two, three and more draws from a win, each without and with a wildcard."""
    return 2 * (min(holding.to_sets, 4) - 2) + min(holding.wild, 1)


def _count(tiles: int) -> int:
    count = 0
    while tiles:
        tiles &= tiles - 1
        count += 1
    return count


def _likeliest(spare: int, loose: int) -> int:
    """A tile with no neighbours goes first, if there is one."""
    return _first(spare & loose, 1) if spare & loose else _first(spare, MOST_DISCARDS)


def _first(tiles: int, most: int) -> int:
    """So many of these tiles, the least central first."""
    chosen = 0
    for group in _LEAST_CENTRAL_FIRST:
        rest = tiles & group
        while rest and most:
            chosen |= rest & -rest
            rest &= rest - 1
            most -= 1
    return chosen
