"""A fold that can go on while others still read the one that it came from.

Only the last hand and its players ever change. What their lists hold does not, and is shared.
"""

from replays.engine.fold import Fold
from replays.engine.hand_state import HandState
from replays.engine.player import Player


def fork(fold: Fold) -> Fold:
    twin = Fold(fold.rules, fold.base, fold.vacancies)
    twin.has_vacancies = fold.has_vacancies
    twin.hands = fold.hands.copy()
    if fold.table is not None:
        twin.table = twin.hands[-1] = _fork_table(fold.table)
    twin.end, twin.end_at = fold.end, fold.end_at
    twin.takes_hands, twin.play_at_end = fold.takes_hands, fold.play_at_end
    twin.incidents, twin.reviews = fold.incidents.copy(), fold.reviews.copy()
    return twin


def _fork_table(table: HandState) -> HandState:
    twin = HandState(table.rules, table.number, table.start, table.stakes.copy())
    for player in table.players:
        _copy_player(player, twin.players[player.seat])
    twin.empty, twin.dealt_by = table.empty, table.dealt_by
    twin.address, twin.phase, twin.turn = table.address, table.phase, table.turn
    twin.last_move, twin.river, twin.circle = table.last_move, table.river.copy(), table.circle

    twin.commitment, twin.seed, twin.dice = table.commitment, table.seed, table.dice
    twin.wall, twin.flip_recorded, twin.wildcard = table.wall, table.flip_recorded, table.wildcard
    twin.front, twin.left, twin.replacements = table.front, table.left, table.replacements
    twin.copies_seen = table.copies_seen.copy()

    twin.evidence, twin.findings = table.evidence, table.findings.copy()
    twin.unchecked = table.unchecked.copy()
    twin.slipped_at, twin.findings_before_slip = table.slipped_at, table.findings_before_slip
    twin.turn_in_doubt, twin.reserve_breached = table.turn_in_doubt, table.reserve_breached
    twin.wall_contradicted = table.wall_contradicted
    twin.moves_after_end, twin.moved_after_score = table.moves_after_end, table.moved_after_score

    twin.outcome, twin.ended_at, twin.voided = table.outcome, table.ended_at, table.voided
    twin.winner, twin.winning_draw = table.winner, table.winning_draw
    twin.next_dealer, twin.is_priced = table.next_dealer, table.is_priced
    twin.due_stakes = table.due_stakes.copy()
    twin.winning_tiles = None if table.winning_tiles is None else table.winning_tiles.copy()
    twin.readings, twin.links = table.readings.copy(), table.links.copy()
    twin.multiplier, twin.payments = table.multiplier, table.payments.copy()
    twin.score, twin.score_at, twin.scored_early = table.score, table.score_at, table.scored_early
    return twin


def _copy_player(player: Player, twin: Player) -> None:
    twin.counts, twin.unseen = player.counts.copy(), player.unseen
    twin.drawn, twin.drew_replacement = player.drawn, player.drew_replacement
    twin.river_at_draw, twin.dead = player.river_at_draw, player.dead
    twin.melds, twin.chain = player.melds.copy(), player.chain.copy()
    twin.chain_in_doubt, twin.size_in_doubt = player.chain_in_doubt, player.size_in_doubt
    twin.open_floats, twin.changes = player.open_floats.copy(), player.changes.copy()
