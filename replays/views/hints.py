"""Review hints for each step of a finished hand, from what each seat could see at the time."""

from functools import lru_cache

from msgspec import Struct

from events.play import Chi, Discard, Kong, Pung, Win
from events.tiles import KIND, KINDS, TILES, Tile
from replays.engine import recovery, wins
from replays.engine.addresses import index_of, step_of
from replays.engine.hand_state import BEFORE_DEAL, DISCARDED, OVER, HandState
from replays.engine.legal import choices
from replays.engine.player import UNSEEN, Player
from replays.play.seat_view import unseen_by
from replays.rules import shanten
from replays.rules.payments import CLAIMS_FOR_A_LINK
from replays.rules.shanten import Counts
from replays.rules.shapes import WILD
from replays.views.step_state import Replay


class Chance(Struct, frozen=True):
    """`unseen` is how many copies this seat could not see."""

    tile: Tile
    unseen: int


class Outlook(Struct):
    """Distances count useful draws: `to_win` 1 is waiting and 0 has won; `to_baotou` 0 is ready.

    `waits` are the tiles that bring the win nearer, and `chances` sums their unseen copies.
    """

    to_win: int
    to_baotou: int
    waits: list[Chance]
    chances: int


class DiscardHint(Outlook):
    """The outlook after discarding `tile`."""

    tile: Tile


class LiabilityRisk(Struct):
    """One more claim makes a link. `now` says that the discard on the table allows it."""

    claimer: int
    feeder: int
    now: bool


class StepHints(Struct):
    """An outlook is null where a seat's tiles are not all known. For the seat that is to
    discard it is that of the best discard; `best_discards` are all those that keep most chances.
    A seat that may declare a win is advised no discard.
    """

    step: int
    index: int
    outlooks: list[Outlook | None]
    best_discards: list[DiscardHint]
    liability_risks: list[LiabilityRisk]


def hints(replay: Replay, hand: int) -> list[StepHints]:
    found = []
    for position, fold in replay.folds(hand):
        address, table = replay.record.entries[position][0], fold.table
        hint = StepHints(step_of(address), index_of(address), [None] * 4, [], [])
        if table is not None and table.phase not in (BEFORE_DEAL, OVER):
            _fill(hint, table)
        found.append(hint)
    return found


def _fill(hint: StepHints, table: HandState) -> None:
    hint.liability_risks = _liability_risks(table)
    for player in table.players:
        if player.unseen > 0 or table.wildcard == UNSEEN:
            continue
        held, unseen = tuple(table.by_role(player.counts)), unseen_by(table, player)
        if player.seat == table.turn and Win(player.seat) in choices(table, player):
            hint.outlooks[player.seat] = Outlook(0, _nearest_baotou(held), [], 0)
        elif recovery.is_to_discard(table, player.seat):
            hint.best_discards = _best_discards(table, player, held, unseen)
            for best in hint.best_discards[:1]:
                hint.outlooks[player.seat] = Outlook(
                    best.to_win, best.to_baotou, best.waits, best.chances
                )
        elif sum(held) % 3 == 1:
            hint.outlooks[player.seat] = _outlook(table, held, unseen)


def _changed(held: Counts, role: int, by: int) -> Counts:
    return (*held[:role], held[role] + by, *held[role + 1 :])


def _nearest_baotou(held: Counts) -> int:
    """After the best discard for it, where one is due."""
    if sum(held) % 3 == 1:
        return shanten.to_baotou(held)
    return min(shanten.to_baotou(_changed(held, role, -1)) for role in range(KINDS) if held[role])


def _to_win(held: Counts, baotou_required: bool) -> int:
    if baotou_required and held[WILD]:
        return shanten.to_baotou(held) + 1
    return shanten.missing(held)


@lru_cache(maxsize=4096)
def _useful(held: Counts, baotou_required: bool) -> list[int]:
    """The roles whose draw wins, or with the right discard brings the win nearer."""
    now = _to_win(held, baotou_required)
    if not baotou_required:
        return [role for role in range(KINDS) if shanten.missing(_changed(held, role, 1)) < now]
    if now == 1:
        naturals = [r for r in range(WILD) if shanten.missing(_changed(held, r, 1)) == 0]
        return list(range(KINDS)) if held[WILD] else naturals
    drawn = [(role, _changed(held, role, 1)) for role in range(KINDS)]
    return [
        role
        for role, hand in drawn
        if any(hand[out] and _to_win(_changed(hand, out, -1), True) < now for out in range(KINDS))
    ]


def _outlook(table: HandState, held: Counts, unseen: list[int]) -> Outlook:
    required = table.rules.baotou_required
    waits = [Chance(TILES[table.role(role)], unseen[role]) for role in _useful(held, required)]
    chances = sum(wait.unseen for wait in waits)
    return Outlook(_to_win(held, required), shanten.to_baotou(held), waits, chances)


def _best_discards(
    table: HandState, player: Player, held: Counts, unseen: list[int]
) -> list[DiscardHint]:
    tiles = [move.tile for move in choices(table, player) if isinstance(move, Discard)]
    if not tiles or sum(held) % 3 != 2:
        return []
    rests = {tile: _changed(held, table.role(KIND[tile]), -1) for tile in tiles}
    distances = {tile: _to_win(rest, table.rules.baotou_required) for tile, rest in rests.items()}
    nearest = min(distances.values())
    outlooks = {t: _outlook(table, rests[t], unseen) for t in tiles if distances[t] == nearest}
    most = max(outlook.chances for outlook in outlooks.values())
    best = [
        DiscardHint(o.to_win, o.to_baotou, o.waits, o.chances, tile)
        for tile, o in outlooks.items()
        if o.chances == most
    ]
    return sorted(best, key=lambda hint: hint.to_baotou)


def _liability_risks(table: HandState) -> list[LiabilityRisk]:
    return [
        LiabilityRisk(claimer.seat, feeder, _can_claim_now(table, claimer, feeder))
        for claimer in table.players
        for feeder in range(4)
        if len(wins.liable_claims(table, claimer, feeder)) == CLAIMS_FOR_A_LINK - 1
    ]


def _can_claim_now(table: HandState, claimer: Player, feeder: int) -> bool:
    if table.phase != DISCARDED or table.turn != feeder or claimer.unseen > 0:
        return False
    claims = [move for move in choices(table, claimer) if isinstance(move, Chi | Pung | Kong)]
    return any(claim.__struct_config__.tag in table.rules.liability_claims for claim in claims)
