"""Two deals that look alike from seat 0 and from outside."""

from events.tiles import TILES
from replays.rules.wall import starting_hand
from tests.support.matches.stacking import DEALER, DICE, stacked_wall
from tests.support.matches.tables import hand, move, result, score

OWN = "123m456m789m11p E S"
# The dealer has another kong, seat 2 can pung the 5p in one world only, and seat 3 lacks the N.
OTHERS = [
    ["9999p 123s456s 5p W W C", "55p 123p 789s C C F F P", "23467m 34678p N N S"],
    ["9999s 123p678p 5p F F P", "147m 258s 369p W W C C", "2358m 234p 1467s F P"],
]
WALLS = [
    stacked_wall([OWN, *OTHERS[0]], "2s 3s 7p", "8s"),
    stacked_wall([OWN, *OTHERS[1]], "4s 5s 7p", "7s"),
]
KONGS = ["9p", "9s"]
BEFORE = [hand(0), result(DEALER, baotou=True), score(-2, 4, -1, -1)]


def opening(world, seed=None):
    tiles = WALLS[world]
    hands = [
        [TILES[kind] for kind in starting_hand(bytes(tiles), DEALER, seat)] for seat in range(4)
    ]
    if seed is None:
        return [hand(DEALER), {"type": "deal", "hands": hands}]
    return [hand(DEALER), {"type": "shuffle", "seed": seed}, {"type": "dice", "dice": DICE}]


def moves(world):
    drawn = [TILES[WALLS[world][position]] for position in (134, 53, 54, 55)]
    return [
        move(1, "kong", KONGS[world], kind="concealed", note=KONGS[world]),
        move(1, "draw", drawn[0]),
        move(1, "discard", "5p"),
        move(2, "draw", drawn[1]),
        move(2, "win", drawn[1]),
        move(2, "discard", "C"),
        move(3, "draw", drawn[2]),
        move(3, "discard", "N"),
        move(0, "draw", drawn[3]),
    ]
