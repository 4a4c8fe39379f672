"""Chi, pung and the three kinds of kong."""

from events.play import Chi, Kong, Pung
from events.tiles import KIND, KINDS
from replays.engine import fouls, recovery
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import CLAIMED, DISCARDED, KONGED, HandState
from replays.engine.knowledge import UNCOUNTED, could_hold, forget, forget_kind, give_up
from replays.engine.player import UNSEEN, ChainLink, Meld, Player
from replays.engine.turns import flag_foul, seize_turn


def chi(table: HandState, event: Chi) -> None:
    first, second = event.own
    _claim(table, event, "chi", [KIND[event.tile], KIND[first], KIND[second]])


def pung(table: HandState, event: Pung) -> None:
    _claim(table, event, "pung", [KIND[event.tile]] * 3)


def kong(table: HandState, event: Kong) -> None:
    kind = UNSEEN if event.tile is None else KIND[event.tile]
    if event.kind == "exposed":
        taken = _claim(table, event, "exposed", [kind] * 4)
    else:
        taken = _own_kong(table, event, kind)
    if taken:
        for foul in fouls.kong_fouls(table, event.seat, event.kind):
            flag_foul(table, foul)
        table.players[event.seat].chain.append(ChainLink(False, table.address))
        table.phase = KONGED
        table.turn = event.seat


def _claim(table: HandState, event: Chi | Pung | Kong, meld: str, kinds: list[int]) -> bool:
    """Takes the latest discard, `kinds[0]`, into a meld with the rest of `kinds`."""
    seat = event.seat
    player = table.players[seat]
    fits = table.phase == DISCARDED and (table.turn != seat or meld == "chi")
    feeder = table.turn if fits else NOBODY
    if fits:
        _take_discard(table, player, meld, kinds)
    elif recovery.flag_out_of_turn(table, event):
        recovery.hand_turn_to(table, seat, 1 - len(kinds))
    else:
        return False
    player.melds.append(Meld(meld, kinds, table.address, feeder))
    player.drawn = UNSEEN
    table.phase = CLAIMED
    table.turn = seat
    table.turn_in_doubt = not fits
    return True


def _take_discard(table: HandState, player: Player, meld: str, kinds: list[int]) -> None:
    discard = table.river[-1]
    fault = fouls.meld_fault(table, player.seat, meld, kinds)
    if fault is None and discard.kind != kinds[0]:
        fault = Finding("bad_meld", player.seat, "not_discarded", [kinds[0], discard.kind])
    if fault is None:
        for kind in kinds[1:]:
            give_up(table, player, kind)
    else:
        table.slip(fault)
        table.copies_seen[discard.kind] = UNCOUNTED
        forget(table, player, player.resting_size() + 1 - len(kinds))
    for foul in fouls.claim_fouls(table, player, meld):
        table.flag(foul)
    table.river[-1] = discard.claimed_by(player.seat)


def _own_kong(table: HandState, event: Kong, kind: int) -> bool:
    player = table.players[event.seat]
    fits = recovery.is_to_discard(table, event.seat)
    if not fits:
        if not recovery.flag_out_of_turn(table, event):
            return False
        seize_turn(table, player)
    if event.kind == "added":
        _added_kong(table, player, kind)
    else:
        _concealed_kong(table, player, kind)
    table.turn_in_doubt = not fits
    return True


def _added_kong(table: HandState, player: Player, kind: int) -> None:
    meld = player.pung_of(kind)
    fault = fouls.meld_fault(table, player.seat, "added", [kind] * 4)
    if fault is None and meld is not None:
        give_up(table, player, kind)
        player.melds[player.melds.index(meld)] = meld.with_fourth()
    else:
        table.slip(fault or Finding("bad_meld", player.seat, "no_pung", [kind]))
        forget(table, player, player.resting_size())
        player.size_in_doubt = True


def _concealed_kong(table: HandState, player: Player, kind: int) -> None:
    possible = concealed_kongs(table, player) if kind == UNSEEN else [kind]
    kind = possible[0] if len(possible) == 1 else UNSEEN
    fault = fouls.meld_fault(table, player.seat, "concealed", [kind] * 4)
    if fault is not None or not possible:
        table.slip(fault or Finding("tile_not_held", player.seat, "kong"))
        forget(table, player, player.resting_size() - 3)
    elif kind == UNSEEN:
        for candidate in possible:
            forget_kind(table, player, candidate)
        player.unseen -= 4
        player.changes.append((-1, UNSEEN))
    else:
        for _ in range(4):
            give_up(table, player, kind)
    player.melds.append(Meld("concealed", [kind] * 4, table.address, NOBODY))


def concealed_kongs(table: HandState, player: Player) -> list[int]:
    return [k for k in range(KINDS) if k != table.wildcard and could_hold(table, player, k, 4)]
