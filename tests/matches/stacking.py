"""Walls stacked to order, which no seed that anyone could find would give."""

from collections import Counter
from hashlib import sha256

from events.tiles import KIND, TILES
from events.typed_tiles import parse_tiles
from replays.engine import wall
from service.matches import dealing

DEALER = 1
DICE = (3, 4)
_POSITIONS = [wall.starting_hand(list(range(136)), DEALER, seat) for seat in range(4)]


def stacked_wall(hands, draws="", replacement=""):
    """`hands` are by seat, as people type them. The dealer's has fourteen tiles."""
    groups = [*_POSITIONS, range(53, 100), [134]]
    placed = {
        position: KIND[tile]
        for positions, typed in zip(groups, [*hands, draws, replacement], strict=True)
        for position, tile in zip(positions, parse_tiles(typed) if typed else (), strict=False)
    }
    used = Counter(placed.values())
    assert max(used.values()) <= 4
    rest = (kind for copy in range(4) for kind in range(len(TILES)) if copy >= used[kind])
    return [placed[position] if position in placed else next(rest) for position in range(136)]


class Stacker:
    """Has the service deal the walls given, and then real ones."""

    def __init__(self, monkeypatch):
        self._walls, self._coming = {}, []
        real_wall, real_deal = wall.broken_wall, dealing.fresh_deal

        def broken_wall(seed, dealer, dice):
            return list(self._walls.get(seed) or real_wall(seed, dealer, dice))

        def fresh_deal():
            return (self._coming.pop(0), DICE, DEALER) if self._coming else real_deal()

        monkeypatch.setattr(wall, "broken_wall", broken_wall)
        monkeypatch.setattr(dealing, "fresh_deal", fresh_deal)

    def seed_for(self, tiles):
        seed = "5eed0000" + sha256(bytes(tiles)).hexdigest()[8:]
        self._walls[seed] = tiles
        return seed

    def deal_next(self, *walls):
        self._coming = [self.seed_for(tiles) for tiles in walls]
        return list(self._coming)
