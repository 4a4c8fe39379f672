"""A search over one seat's own draws and claims, a few useful tiles deep."""

from typing import Final

from events.tiles import FIRST_HONOUR
from replays.play.seat_view import SeatView
from replays.play.values.holdings import REAL_TILES, Holding, tiles_of
from replays.play.values.odds import Odds
from replays.play.values.positions import Position, Positions
from replays.play.values.prospects import Branch, Prospect, prospect
from replays.rules.scoring import read_tiles
from replays.rules.shapes import WILD

# A chain of kongs and floats is one number, and these are what each adds to it.
KONG: Final = 1
FLOAT: Final = 8

# A hand that is not yet waiting gains from more tiles than the search follows. These make up for
# that, so that in play a hand's value does not drift upwards from one turn to the next.
WIDENING: Final = 1.34
WIDENING_IN_FULL: Final = 1.2


class Search:
    """A depth is how many more useful tiles are followed before an estimate is taken."""

    def __init__(self, view: SeatView, odds: Odds) -> None:
        self.rules = view.rules
        self.odds = odds
        self.positions = Positions(view, odds)
        self.estimates = self.positions.estimates
        self.pungs = sum([1 << tile for tile in view.pungs])

    def value(self, position: Position, depth: int, chain: int = 0) -> Prospect:
        holding = position.holding
        is_ready = holding.to_baotou() <= 0
        if depth <= 0:
            if chain and is_ready:
                pairs = holding.to_ready_pairs <= 0
                return self.estimates.ready(pairs, holding.wild, chain % FLOAT, chain // FLOAT)
            return position.estimate
        known = position.searched.get(chain * 8 + depth)
        if known is None:
            draws = self._draws(position, depth, chain, False)
            claims = self._claims(position, depth, chain)
            otherwise = self.value(position, depth) if chain and not is_ready else None
            widening = WIDENING if holding.to_win() > 1 else 1.0
            known = prospect(self.odds, draws, claims, otherwise, widening=widening)
            position.searched[chain * 8 + depth] = known
        return known

    def in_full(self, position: Position, depth: int, chain: int) -> Prospect:
        """As `value`, and with the draws that bring nothing nearer but make the hand wider."""
        holding, positions = position.holding, self.positions
        if chain or holding.to_baotou() <= 0:
            return self.value(position, depth, chain)
        draws = self._draws(position, depth, 0, False)
        is_waiting = holding.to_win() == 1
        # Two estimates err alike, so a wider hand that is not searched counts by its difference.
        plain = None if is_waiting else position.estimate
        tiles = (
            REAL_TILES if holding.to_pairs <= holding.to_sets else holding.near() | holding.held()
        )
        for tile in tiles_of(tiles & ~self._useful(holding)):
            chance = self.odds.drawn[tile] * positions.copies(holding, tile)
            wider = (
                positions.after_discard(holding.changed(tile, 1), position.chis) if chance else None
            )
            if wider is not None and wider.score > position.score:
                then = self.value(wider, 1 if is_waiting else 0)
                draws.append(Branch(chance, then, instead_of=plain))
        widening = 1.0 if is_waiting else WIDENING_IN_FULL
        return prospect(self.odds, draws, self._claims(position, depth, 0), widening=widening)

    def after_kong(self, position: Position, depth: int, chain: int) -> Prospect:
        """`chain` has the kong in it."""
        draws = self._draws(position, depth, chain, True)
        return prospect(self.odds, draws, [], self.value(position, depth), at_once=True)

    def _useful(self, holding: Holding) -> int:
        positions, useful = self.positions, 0
        if positions.wants_sets(holding):
            if holding.to_ready > 0 and not (positions.required and holding.wild):
                useful = holding.useful(holding.win)
            if positions.wants_baotou(holding):
                useful |= holding.useful(holding.ready)
        return useful | holding.odd() if positions.wants_pairs(holding) else useful

    def _draws(self, position: Position, depth: int, chain: int, replacement: bool) -> list[Branch]:
        holding, odds = position.holding, self.odds
        is_ready, fourths = holding.to_baotou() <= 0, self._fourths(holding, depth)
        tiles = self._useful(holding) | fourths
        if is_ready and holding.to_ready_pairs <= 0:
            tiles = REAL_TILES  # a quad may come of any of them
        draws, rest = [], 1.0
        for tile in tiles_of(tiles):
            chance = odds.drawn[tile] * self.positions.copies(holding, tile)
            if chance > 0:
                rest -= chance
                drawn = holding.changed(tile, 1)
                payout = self._payout(holding, drawn, tile, chain, replacement)
                then = self._play_on(drawn, position.chis, depth, chain, is_ready)
                if fourths >> tile & 1:
                    then = _better(then, self._kong(position, tile, depth, chain))
                draws.append(Branch(chance, then, payout))
        chances, had = self.estimates.wild_chances, holding.wild + chain // FLOAT
        if had < len(chances) and chances[had] > 0:
            rest -= chances[had]
            drawn = holding.changed(WILD, 1)
            payout = self._payout(holding, drawn, WILD, chain, replacement)
            then = self._play_on(drawn, position.chis, depth, chain, is_ready)
            draws.append(Branch(chances[had], then, payout))
        if is_ready and rest > 1e-9:
            pairs, kongs, floats = holding.to_ready_pairs <= 0, chain % FLOAT, chain // FLOAT
            payout = self.estimates.payout(pairs, True, holding.wild, kongs, floats, replacement)
            draws.append(Branch(rest, None, payout))
        return draws

    def _claims(self, position: Position, depth: int, chain: int) -> list[Branch]:
        holding, chis, odds, positions = position.holding, position.chis, self.odds, self.positions
        if not positions.wants_sets(holding) or holding.sets == 0:
            return []
        for_baotou = positions.wants_baotou(holding)
        useful = holding.useful(holding.ready) if for_baotou else 0
        if holding.to_sets > 1:
            useful |= holding.useful(holding.win)
        fourths, paired = self._fourths(holding, depth) & ~self.pungs, holding.paired()
        runs, is_ready = holding.runs() if chis > 0 else 0, holding.to_baotou() <= 0
        claims = []
        for tile in tiles_of(useful & (paired | runs) | fourths):
            chance = odds.discarded[tile] * positions.copies(holding, tile)
            if chance <= 0:
                continue
            pung = chi = None
            if fourths >> tile & 1:
                pung = self._kong(position, tile, depth, chain)
            elif paired >> tile & 1:
                melded = holding.melded([tile, tile])
                if _is_nearer(melded, holding, for_baotou):
                    pung = self._play_on(melded, chis, depth, chain, is_ready)
            if pung is not None:
                claims.append(Branch(chance * odds.feeders, pung))
                continue
            for own in _runs_with(holding, tile) if runs >> tile & 1 else []:
                melded = holding.melded(own)
                if _is_nearer(melded, holding, for_baotou):
                    chi = _better(chi, self._play_on(melded, chis - 1, depth, chain, is_ready))
            if chi is not None:
                claims.append(Branch(0.0, chi, chi=chance))
        return claims

    def _play_on(
        self, holding: Holding, chis: int, depth: int, chain: int, was_ready: bool
    ) -> Prospect | None:
        """The best that a discard makes of these tiles."""
        if holding.to_baotou() < 0:
            floated = self.positions.at(holding.changed(WILD, -1), chis)
            return self.value(floated, depth - 1, chain + FLOAT)
        if was_ready or (holding.to_win() <= 0 and holding.wild == 0 and holding.sets == 0):
            return None
        position = self.positions.after_discard(holding, chis)
        return None if position is None else self.value(position, depth - 1)

    def _fourths(self, holding: Holding, depth: int) -> int:
        """The tiles that make a kong. It matters most to a hand whose replacement may win."""
        if holding.to_win() > 1 or depth < 2:
            return 0
        return self.pungs | holding.paired() & holding.odd()

    def _kong(self, position: Position, tile: int, depth: int, chain: int) -> Prospect:
        holding = position.holding
        if self.pungs >> tile & 1:
            rest = position
        else:
            rest = self.positions.at(holding.melded([tile, tile, tile]), position.chis)
        made = self.after_kong(rest, 1, chain + KONG)
        if not self.odds.kong_at_last:
            made.points[-1], made.wins[-1] = self.odds.last, 0.0
        return made

    def _payout(
        self, before: Holding, drawn: Holding, tile: int, chain: int, replacement: bool
    ) -> float:
        if drawn.to_win() > 0 or (
            self.positions.required and drawn.wild and before.to_baotou() > 0
        ):
            return 0.0
        kongs, floats = chain % FLOAT, chain // FLOAT
        if drawn.to_pairs > 0:
            baotou = before.to_ready <= 0
            return self.estimates.payout(False, baotou, drawn.wild, kongs, floats, replacement)
        reading = read_tiles(self.rules, before.counts(), tile, kongs, floats, replacement)
        return 0.0 if reading is None else float(reading.multiplier * self.odds.payout)


def _is_nearer(melded: Holding, before: Holding, for_baotou: bool) -> bool:
    if for_baotou and melded.to_ready < before.to_ready:
        return True
    return 0 < melded.to_sets < before.to_sets


def _runs_with(holding: Holding, tile: int) -> list[list[int]]:
    """Each pair of held tiles that makes a run with this one."""
    first = tile - tile % 9
    pairs = [[tile - 2, tile - 1], [tile - 1, tile + 1], [tile + 1, tile + 2]]
    return [
        own
        for own in pairs
        if first <= own[0]
        and own[1] < min(first + 9, FIRST_HONOUR)
        and holding.count(own[0])
        and holding.count(own[1])
    ]


def _better(one: Prospect | None, other: Prospect | None) -> Prospect | None:
    """Judged in the first round in which either can be reached."""
    if one is None or other is None:
        return one or other
    when = min(1, len(one.points) - 1)
    return one if one.points[when] >= other.points[when] else other
