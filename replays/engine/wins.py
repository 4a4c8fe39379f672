"""A declared win: whether it stands, and how its tiles read."""

from mypy_extensions import mypyc_attr

from events.play import Win
from events.tiles import FIRST_HONOUR, KIND, KINDS
from replays.engine import recovery
from replays.engine.dealing import kinds_of
from replays.engine.findings import Finding, ShownHand
from replays.engine.floats import settle_open_floats
from replays.engine.hand_state import DISCARDED, DREW, OVER, HandState
from replays.engine.knowledge import at_best, forget, reveal
from replays.engine.player import UNSEEN, Meld, Player
from replays.engine.settlement import settle
from replays.rules.payments import CLAIMS_FOR_A_LINK, Link
from replays.rules.scoring import Facts, Reading, lacks_required_baotou, read_tiles
from replays.rules.shapes import WILD, counted, is_seven_pairs, standard_split


@mypyc_attr(acyclic=True)
class Judgement:
    """A refusal, or the possible readings: none at all where the tiles are not known."""

    def __init__(self, refusal: Finding | None, readings: list[Reading]) -> None:
        self.refusal = refusal
        self.readings = readings


def win(table: HandState, event: Win) -> None:
    player = table.players[event.seat]
    if has_drawn(table, player) or has_ten_honours(table, player):
        _show(table, player, event)
    elif table.turn_in_doubt and table.phase != OVER:
        recovery.hand_turn_to(table, player.seat, 1)
        table.phase, table.turn = DREW, player.seat
    judgement = judge(table, player)
    if judgement.refusal is not None:
        table.flag(judgement.refusal)
        return
    if judgement.readings and player.unseen == 0:
        table.winning_draw = table.role(player.drawn) if table.phase == DREW else UNSEEN
        table.winning_tiles = _before_draw(table, player)
    table.readings = judgement.readings
    table.links = links(table)
    table.finish("win", player.seat)
    settle(table)


def judge(table: HandState, player: Player) -> Judgement:
    ten_honours = has_ten_honours(table, player)
    if not ten_honours and not has_drawn(table, player):
        case = "over" if table.phase == OVER else ""
        return Judgement(Finding("win_without_draw", player.seat, case), [])
    if player.seat == table.empty:
        return Judgement(Finding("false_win", player.seat, "empty"), [])
    if player.dead:
        return Judgement(Finding("false_win", player.seat, "dead"), [])
    if ten_honours:
        return Judgement(None, _ten_honours_readings(table, player))
    if player.unseen > 0 or player.drawn == UNSEEN or table.wildcard == UNSEEN:
        if _could_win(table, player):
            return Judgement(None, [])
        return Judgement(Finding("false_win", player.seat, "seen", player.known()), [])
    before, drawn = _before_draw(table, player), table.role(player.drawn)
    floats = player.floats()
    kongs = len(player.chain) - floats
    reading = read_tiles(table.rules, before, drawn, kongs, floats, player.drew_replacement)
    if reading is None or lacks_required_baotou(table.rules, before, drawn):
        shown = ShownHand(tuple(before), drawn, table.wildcard)
        if reading is None:
            return Judgement(Finding("false_win", player.seat, "", player.known(), shown=shown), [])
        return Judgement(Finding("baotou_required", player.seat, shown=shown), [])
    return Judgement(None, [] if player.chain_in_doubt else [reading])


def has_drawn(table: HandState, player: Player) -> bool:
    return table.phase == DREW and table.turn == player.seat


def has_ten_honours(table: HandState, player: Player) -> bool:
    if table.phase != DISCARDED or table.turn != player.seat or not table.rules.ten_honours:
        return False
    discards = _discarded_roles(table, player)
    return not player.melds and len(discards) == 10 and min(discards) >= FIRST_HONOUR


def liable_claims(table: HandState, claimer: Player, feeder: int) -> list[Meld]:
    counted_claims = table.rules.liability_claims
    return [m for m in claimer.melds if m.feeder == feeder and m.claim in counted_claims]


def links(table: HandState) -> list[Link]:
    return [
        (claimer.seat, feeder)
        for claimer in table.players
        if len(claimer.melds) >= CLAIMS_FOR_A_LINK
        for feeder in range(4)
        if feeder != claimer.seat
        and table.empty not in (claimer.seat, feeder)
        and len(liable_claims(table, claimer, feeder)) >= CLAIMS_FOR_A_LINK
    ]


def _could_win(table: HandState, player: Player) -> bool:
    """After a slip, even the tiles that were seen may be miswritten."""
    if table.slipped_at or table.wildcard == UNSEEN:
        return True
    roles = at_best(table, player)
    return is_seven_pairs(roles) or standard_split(roles) is not None


def _before_draw(table: HandState, player: Player) -> list[int]:
    roles = table.by_role(player.counts)
    if table.phase == DREW:
        roles[table.role(player.drawn)] -= 1
    return roles


def _discarded_roles(table: HandState, player: Player) -> list[int]:
    return [table.role(discard.kind) for discard in table.river if discard.seat == player.seat]


def _ten_honours_readings(table: HandState, player: Player) -> list[Reading]:
    white = WILD in _discarded_roles(table, player)
    held = table.by_role(player.counts)[WILD]
    possible = [held] if held > 0 or player.unseen == 0 else [1, 0]
    return [Reading(table.rules, Facts("ten_honours", wildcards=n, white=white)) for n in possible]


def _show(table: HandState, player: Player, event: Win) -> None:
    """Learns the tiles that the winner shows. If they contradict the record, neither is trusted."""
    drew = table.phase == DREW
    agrees = not drew or event.tile is None or _show_draw(table, player, KIND[event.tile])
    if agrees and event.hand is not None:
        agrees = _show_hand(table, player, kinds_of(event.hand), drew)
    if not agrees or table.slipped_at == table.address:
        forget(table, player, player.resting_size() + (1 if drew else 0))
    elif player.open_floats and player.unseen == 0:
        settle_open_floats(table, player)


def _show_draw(table: HandState, player: Player, kind: int) -> bool:
    if player.drawn == UNSEEN and player.unseen > 0:
        player.drawn = kind
        if player.changes:
            player.changes[-1] = (1, kind)
        reveal(table, player, kind)
    elif player.drawn not in (kind, UNSEEN):
        table.slip(Finding("tile_not_held", player.seat, "drawn", [kind, player.drawn]))
    return player.drawn == kind


def _show_hand(table: HandState, player: Player, kinds: list[int], drew: bool) -> bool:
    if len(kinds) != player.resting_size():
        if not player.size_in_doubt:
            figures = [len(kinds), player.resting_size()]
            seat = player.seat
            table.slip(Finding("wrong_tile_count", seat, "shown", None, figures, seat))
        return False
    shown = counted(kinds)
    if drew and player.drawn != UNSEEN:
        shown[player.drawn] += 1
    news = [kind for kind in range(KINDS) for _ in range(shown[kind] - player.counts[kind])]
    if any(player.counts[kind] > shown[kind] for kind in range(KINDS)):
        table.slip(Finding("tile_not_held", player.seat, "shown", news))
        return False
    for kind in news:
        reveal(table, player, kind)
    return True
