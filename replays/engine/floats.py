"""Whether a wildcard discard is a float: at once where the hand is known, else once it is shown."""

from typing import Final

from events.tiles import KINDS
from replays.engine.findings import Finding
from replays.engine.hand_state import HandState
from replays.engine.knowledge import at_best, could_hold
from replays.engine.player import UNSEEN, ChainLink, OpenFloat, Player
from replays.rules.shapes import is_ready

# With more possible earlier hands than this, nothing will be proved about them.
MAX_EARLIER_HANDS: Final = 400


def could_be_ready(table: HandState, player: Player) -> bool:
    """Exact for a known hand."""
    if table.wildcard == UNSEEN:
        return True
    return could_hold(table, player, table.wildcard, 1) and is_ready(at_best(table, player))


def judge_discard(table: HandState, player: Player, kind: int, announced: bool | None) -> bool:
    """Brings the chain up to date after a discard, and says whether the table saw a float."""
    wild = kind == table.wildcard or (table.wildcard == UNSEEN and announced is True)
    if not wild or announced is False or not could_be_ready(table, player):
        if announced is True:
            table.flag(Finding("false_float", player.seat, "not_ready" if wild else "", [kind]))
        if player.chain:
            player.chain = []
        player.chain_in_doubt = False
        return False
    link = ChainLink(True, table.address)
    player.chain.append(link)
    if player.unseen == 0:
        return True
    player.open_floats.append(OpenFloat(link, announced is True, len(player.changes)))
    return announced is True


def settle_open_floats(table: HandState, player: Player) -> None:
    """Works back from a hand that is now known to every hand it can have been at each float."""
    hands = {tuple(player.counts)}
    for doubt in reversed(player.open_floats):
        while len(player.changes) > doubt.changes_before:
            change, kind = player.changes.pop()
            hands = _before(hands, change, kind)
        ready = [is_ready(table.by_role(bytearray(hand))) for hand in hands]
        disproved = bool(ready) and not any(ready)
        if doubt.announced and disproved:
            table.flag(Finding("false_float", player.seat, "shown", earlier=doubt.link.address))
        stands = not disproved if doubt.announced else bool(ready) and all(ready)
        if not stands and doubt.link in player.chain:
            del player.chain[: player.chain.index(doubt.link) + 1]
            if not disproved:
                table.unchecked.add("float")
    player.open_floats = []
    player.changes = []


def _before(hands: set[tuple[int, ...]], change: int, kind: int) -> set[tuple[int, ...]]:
    """The hands that the change can have led from. An empty set means that nothing is known."""
    if kind == UNSEEN and change < 0:
        return set()
    earlier: set[tuple[int, ...]] = set()
    for hand in hands:
        for changed in range(KINDS) if kind == UNSEEN else range(kind, kind + 1):
            if 0 <= hand[changed] - change <= 4:
                counts = list(hand)
                counts[changed] -= change
                earlier.add(tuple(counts))
    return earlier if len(earlier) <= MAX_EARLIER_HANDS else set()
