"""The moves that the fold would accept next, found by asking the same rules."""

from events.play import Chi, Discard, Draw, Exhausted, Kong, Move, Pass, Pung, Win
from events.tiles import KINDS, TILES
from replays.engine import fouls, recovery, wins
from replays.engine.findings import NOBODY
from replays.engine.floats import could_be_ready
from replays.engine.hand_state import BEFORE_DEAL, DISCARDED, KONGED, OVER, HandState
from replays.engine.knowledge import could_hold
from replays.engine.melds import concealed_kongs
from replays.engine.player import Player
from replays.rules.shapes import WILD
from replays.rules.wall import RESERVE


def legal_actions(table: HandState) -> list[Move | Exhausted]:
    """Where a hand is not known, these are the moves that it may allow."""
    actions: list[Move | Exhausted] = []
    if table.phase in (BEFORE_DEAL, OVER) or table.empty != NOBODY:
        return actions
    for player in table.players:
        actions.extend(choices(table, player))
    drawer = recovery.next_to_draw(table)
    if table.phase == KONGED or (table.phase == DISCARDED and table.left > RESERVE):
        actions.append(Draw(drawer))
    if table.left <= RESERVE:
        actions.append(Exhausted())
    return actions


def choices(table: HandState, player: Player) -> list[Move]:
    """What this player may decide now. A draw is no decision."""
    seat = player.seat
    moves: list[Move] = []
    if table.turn == seat and wins.judge(table, player).refusal is None:
        moves.append(Win(seat))
    if recovery.is_to_discard(table, seat):
        moves.extend(_own_kongs(table, player))
        moves.extend(_discards(table, player))
    elif table.phase == DISCARDED and table.turn != seat:
        moves.extend(_claims(table, player))
        moves.append(Pass(seat))
    return moves


def _discards(table: HandState, player: Player) -> list[Discard]:
    return [
        Discard(player.seat, TILES[kind], True if _would_float(table, player, kind) else None)
        for kind in range(KINDS)
        if could_hold(table, player, kind, 1) and fouls.discard_foul(table, player, kind) is None
    ]


def _would_float(table: HandState, player: Player, kind: int) -> bool:
    if kind != table.wildcard or player.unseen > 0:
        return False
    rest = Player(player.seat)
    rest.counts = player.counts.copy()
    rest.counts[kind] -= 1
    return could_be_ready(table, rest)


def _own_kongs(table: HandState, player: Player) -> list[Kong]:
    seat = player.seat
    kongs = [Kong(seat, "concealed", TILES[kind]) for kind in concealed_kongs(table, player)]
    kongs += [
        Kong(seat, "added", TILES[meld.kinds[0]])
        for meld in player.melds
        if meld.kind == "pung" and could_hold(table, player, meld.kinds[0], 1)
    ]
    return [kong for kong in kongs if not fouls.kong_fouls(table, seat, kong.kind)]


def _claims(table: HandState, player: Player) -> list[Move]:
    seat, kind = player.seat, table.river[-1].kind
    tile = TILES[kind]
    claims: list[Move] = []
    if _may_claim(table, player, "exposed", [kind] * 4) and not fouls.kong_fouls(
        table, seat, "exposed"
    ):
        claims.append(Kong(seat, "exposed", tile))
    if _may_claim(table, player, "pung", [kind] * 3):
        claims.append(Pung(seat, tile))
    role = table.role(kind)
    for low in range(max(0, role - 2), min(role + 1, WILD - 2)):
        own = [table.role(other) for other in range(low, low + 3) if other != role]
        if _may_claim(table, player, "chi", [kind, *own]):
            claims.append(Chi(seat, tile, (TILES[own[0]], TILES[own[1]])))
    return claims


def _may_claim(table: HandState, player: Player, meld: str, kinds: list[int]) -> bool:
    own = kinds[1:]
    return (
        all(could_hold(table, player, kind, own.count(kind)) for kind in own)
        and sum(max(0, own.count(k) - player.counts[k]) for k in set(own)) <= player.unseen
        and fouls.meld_fault(table, player.seat, meld, kinds) is None
        and not fouls.claim_fouls(table, player, meld)
    )
