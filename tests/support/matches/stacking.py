"""Walls stacked to order, which no seed that anyone could find would give."""

from collections import Counter
from hashlib import sha256, shake_256
from types import SimpleNamespace

from events.tiles import KIND, TILES
from events.typed_tiles import parse_tiles
from replays.rules import wall
from service.application.matches import dealing

DEALER = 1
DICE = (3, 4)
_BREAK = 40
_POSITIONS = [wall.starting_hand(bytes(range(136)), DEALER, seat) for seat in range(4)]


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


def keys_for(tiles):
    """The shuffle's keys that build a wall which DEALER's DICE break into these tiles."""
    built = tiles[-_BREAK:] + tiles[:-_BREAK]
    by_tile = sorted(range(136), key=built.__getitem__)
    return b"".join(position.to_bytes(8, "little") for position in by_tile)


class Stacker:
    """Has the service deal the walls given, and then real ones."""

    def __init__(self, monkeypatch):
        self._keys, self._coming = {}, []
        real_deal = dealing.fresh_deal

        def shake(seed):
            keys = self._keys.get(seed.hex())
            return shake_256(seed) if keys is None else SimpleNamespace(digest=lambda _: keys)

        def fresh_deal():
            return (self._coming.pop(0), DICE, DEALER) if self._coming else real_deal()

        monkeypatch.setattr(wall, "shake_256", shake)
        monkeypatch.setattr(dealing, "fresh_deal", fresh_deal)

    def seed_for(self, tiles):
        seed = "5eed0000" + sha256(bytes(tiles)).hexdigest()[8:]
        self._keys[seed] = keys_for(tiles)
        return seed

    def deal_next(self, *walls):
        self._coming = [self.seed_for(tiles) for tiles in walls]
        return list(self._coming)
