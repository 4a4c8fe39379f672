"""A simple player for simulated matches. It only ever picks among the moves on offer."""

from random import Random

from events.play import Chi, Discard, Kong, Move, Pung, Win
from events.tiles import FIRST_HONOUR, KIND
from replays.engine.hand_state import HandState
from replays.rules.shapes import WILD, is_ready

FLOAT_CHANCE = 0.9
BAOTOU_CHANCE = 0.3  # of declining a win to go for baotou
GAMBLE_CHANCE = 0.8  # of the same with a wildcard to spare, which may then be floated
KONG_CHANCE = 0.9
PUNG_CHANCE = 0.7
CHI_CHANCE = 0.6


def choose(table: HandState, moves: list[Move], random: Random) -> Move:
    roles = table.by_role(table.players[moves[0].seat].counts)
    discards = [move for move in moves if type(move) is Discard]
    for discard in discards:
        if discard.announced and random.random() < FLOAT_CHANCE:
            return discard
    if type(moves[0]) is Win and not table.players[table.turn].chain:
        gamble = _gamble(table, roles, discards, random)
        if gamble is not None:
            return gamble
    if roles[WILD] > 1:
        for move in moves:
            if isinstance(move, Chi | Pung) and _sets_up_float(table, roles, move):
                return move
    collects_pairs = len([count for count in roles if count >= 2]) >= 5
    for move in moves:
        if type(move) is Win or random.random() < _eagerness(table, roles, move, collects_pairs):
            return move
    if not discards:
        return moves[-1]
    worths = [_worth(roles, table.role(KIND[d.tile])) + random.random() for d in discards]
    return discards[worths.index(min(worths))]


def _gamble(
    table: HandState, roles: list[int], discards: list[Discard], random: Random
) -> Move | None:
    """A discard that declines the win but leaves the hand ready, so that it can wait for more."""
    if random.random() < (GAMBLE_CHANCE if roles[WILD] > 1 else BAOTOU_CHANCE):
        for discard in discards:
            if _leaves_ready(roles, [table.role(KIND[discard.tile])]):
                return discard
    return None


def _sets_up_float(table: HandState, roles: list[int], claim: Chi | Pung) -> bool:
    own = claim.own if isinstance(claim, Chi) else (claim.tile, claim.tile)
    return _leaves_ready(roles, [WILD, *(table.role(KIND[tile]) for tile in own)])


def _leaves_ready(roles: list[int], given_up: list[int]) -> bool:
    rest = roles.copy()
    for role in given_up:
        rest[role] -= 1
    return is_ready(rest)


def _eagerness(table: HandState, roles: list[int], move: Move, collects_pairs: bool) -> float:
    if collects_pairs:
        return 0.0
    if type(move) is Kong:
        return KONG_CHANCE
    if type(move) is Pung:
        return PUNG_CHANCE
    if type(move) is Chi and roles[table.role(KIND[move.tile])] == 0:
        return CHI_CHANCE
    return 0.0


def _worth(roles: list[int], role: int) -> int:
    """How much a tile is worth keeping, from the company that it has in the hand."""
    if role == WILD:
        return 100
    worth = 5 * (roles[role] - 1)
    if role >= FIRST_HONOUR:
        return worth
    rank = role % 9
    near = [0 <= rank + gap <= 8 and roles[role + gap] > 0 for gap in (-2, -1, 1, 2)]
    in_run = (near[0] and near[1]) or (near[1] and near[2]) or (near[2] and near[3])
    return worth + 1 + 8 * in_run + 4 * (near[1] or near[2]) + 2 * (near[0] or near[3])
