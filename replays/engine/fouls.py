"""The rules that a well-formed move can still break. The fold and the legal actions both ask."""

from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import DREW, HandState
from replays.engine.player import UNSEEN, Player
from replays.rules.shapes import is_run
from replays.rules.wall import RESERVE


def is_restricted(table: HandState, seat: int) -> bool:
    return table.circle != NOBODY and table.circle != seat


def must_discard_draw(table: HandState, seat: int) -> bool:
    return is_restricted(table, seat) and table.phase == DREW and table.rules.circle_forces_discard


def discard_foul(table: HandState, player: Player, kind: int) -> Finding | None:
    if must_discard_draw(table, player.seat) and player.drawn not in (kind, UNSEEN):
        kinds = [kind, player.drawn]
        return Finding("circle_discard", player.seat, kinds=kinds, other=table.circle)
    return None


def meld_fault(table: HandState, seat: int, meld: str, kinds: list[int]) -> Finding | None:
    """What is wrong with the tiles themselves, wherever they came from."""
    if table.wildcard == UNSEEN:
        return None
    if table.wildcard in kinds:
        return Finding("wildcard_in_meld", seat, kinds=kinds)
    if meld == "chi" and not is_run([table.role(kind) for kind in kinds]):
        return Finding("bad_meld", seat, "run", kinds)
    return None


def claim_fouls(table: HandState, player: Player, claim: str) -> list[Finding]:
    """The rules broken by taking the latest discard for a chi, a pung or an exposed kong."""
    seat, rules, discard = player.seat, table.rules, table.river[-1]
    fouls: list[Finding] = []
    if claim == "chi":
        if seat != (discard.seat + 1) % 4:
            fouls.append(Finding("chi_wrong_seat", seat, kinds=[discard.kind], other=discard.seat))
        limit = rules.chi_limit
        if limit is not None and len([m for m in player.melds if m.kind == "chi"]) >= limit:
            fouls.append(Finding("chi_limit", seat, kinds=[discard.kind], figures=[limit]))
    if claim == "pung" and rules.missed_pung:
        missed = _let_go_by(table, player, discard.kind)
        if missed:
            fouls.append(Finding("missed_pung", seat, kinds=[discard.kind], earlier=missed))
    if is_restricted(table, seat):
        fouls.append(Finding("circle_claim", seat, kinds=[discard.kind], other=table.circle))
    return fouls


def kong_fouls(table: HandState, seat: int, kong: str) -> list[Finding]:
    fouls: list[Finding] = []
    if kong == "added" and is_restricted(table, seat) and not table.rules.circle_allows_added_kong:
        fouls.append(Finding("circle_kong", seat, other=table.circle))
    if table.left - replacement_cost(table) < RESERVE:
        fouls.append(Finding("reserve_breach", seat, "kong", figures=[table.left]))
    return fouls


def replacement_cost(table: HandState) -> int:
    return 2 if table.rules.kong_takes_stack else 1


def _let_go_by(table: HandState, player: Player, kind: int) -> int:
    """The address of a discard of this kind that the player could have taken, or 0."""
    for discard in table.river[player.river_at_draw : -1]:
        barred = discard.circle not in (NOBODY, player.seat)
        if discard.kind == kind and discard.seat != player.seat and not barred:
            return discard.address
    return 0
