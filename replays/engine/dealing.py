"""The start of a hand: seed, dice, deal and flip, each checked against the others."""

from typing import Final

from events.play import Deal, Dice, Flip, Shuffle
from events.tiles import KIND, KINDS, Tile
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import BEFORE_DEAL, DREW, HandState
from replays.engine.knowledge import see
from replays.engine.player import FULL_HAND, UNSEEN, Player
from replays.rules import wall
from replays.rules.payments import Stakes
from replays.rules.shapes import counted

# A deal that differs from the seed's in more tiles than this was dealt from another wall.
MISWRITTEN_TILES: Final = 8

_KIND: Final = KIND


def kinds_of(tiles: tuple[Tile, ...]) -> list[int]:
    return [_KIND[tile] for tile in tiles]


def shuffle(table: HandState, event: Shuffle) -> None:
    if table.phase != BEFORE_DEAL or table.seed is not None:
        table.slip(Finding("out_of_turn", case="setup"))
    elif event.seed is not None:
        table.seed = event.seed.lower()
        promised = table.commitment
        if promised is not None and promised.lower() != wall.commitment(event.seed):
            table.slip(Finding("wall_mismatch", case="commitment"))
        _break_wall(table)


def roll(table: HandState, event: Dice) -> None:
    too_late = table.last_move is not None or (table.phase != BEFORE_DEAL and bool(table.seed))
    if too_late or table.dice is not None:
        table.slip(Finding("out_of_turn", case="setup"))
    else:
        table.dice = event.dice
        _break_wall(table)


def deal(table: HandState, event: Deal) -> None:
    if table.phase != BEFORE_DEAL:
        table.slip(Finding("out_of_turn", case="setup"))
        return
    hands = [None if tiles is None else kinds_of(tiles) for tiles in event.hands]
    for seat, hand in enumerate(hands):
        if hand is not None and len(hand) > FULL_HAND:
            name_dealer(table, seat)
    for player, hand in zip(table.players, hands, strict=True):
        size = _size(table, player.seat)
        if hand is not None and len(hand) != size:
            player.size_in_doubt = True
            figures = [len(hand), size]
            table.slip(Finding("wrong_tile_count", NOBODY, "dealt", None, figures, player.seat))
    start_play(table, hands)
    if table.evidence == "table" and all(hand is not None for hand in hands):
        table.evidence = "open"


def flip(table: HandState, event: Flip) -> None:
    if not table.flips or table.flip_recorded or table.last_move is not None:
        table.slip(Finding("out_of_turn", case="flip"))
        return
    table.flip_recorded = True
    kind = _KIND[event.tile]
    if table.wall is not None and table.wall[wall.DEALT_TILES] != kind:
        kinds = [kind, table.wall[wall.DEALT_TILES]]
        table.slip(Finding("wall_mismatch", case="flip", kinds=kinds))
        table.wildcard = UNSEEN
    elif table.wildcard == UNSEEN:
        _turn_up(table, kind)


def name_dealer(table: HandState, seat: int) -> None:
    """Where the record left the dealer open, play shows who it was."""
    if seat == table.empty and table.known_dealer() is None:
        table.dealt_by = seat
        table.stakes = [Stakes(table.rules, table.stakes[0].base, (seat + 1) % 4, 1, seat)]
    table.stakes = [stakes for stakes in table.stakes if stakes.dealer == seat] or table.stakes


def start_play(table: HandState, recorded: list[list[int] | None]) -> None:
    hands = recorded if table.wall is None else _reconciled(table, table.wall, recorded)
    if table.evidence == "none":
        table.evidence = "table"
    table.phase = DREW
    table.turn = table.first_drawer()
    for player, hand in zip(table.players, hands, strict=True):
        _take_up(table, player, hand or [])
    if table.flips and table.wall is not None and not table.flip_recorded:
        _turn_up(table, table.wall[wall.DEALT_TILES])


def _break_wall(table: HandState) -> None:
    if table.seed is not None and table.dice is not None:
        table.wall = wall.broken_wall(table.seed, table.first_drawer(), table.dice)
        table.evidence = "seeded"


def _size(table: HandState, seat: int) -> int:
    return FULL_HAND + (1 if seat == table.first_drawer() else 0)


def _turn_up(table: HandState, kind: int) -> None:
    table.wildcard = kind
    see(table, NOBODY, kind)


def _take_up(table: HandState, player: Player, hand: list[int]) -> None:
    size = _size(table, player.seat)
    known = hand if len(hand) <= size else []
    player.unseen = size - len(known)
    if len(known) > FULL_HAND:
        player.drawn = known[-1]
    for kind in known:
        player.counts[kind] = player.counts[kind] + 1
        see(table, NOBODY, kind)


def _reconciled(
    table: HandState, tiles: bytes, recorded: list[list[int] | None]
) -> list[list[int] | None]:
    """The tiles on which the wall and the recorded deal agree."""
    agreed: list[list[int] | None] = []
    differences = 0
    for seat, written in enumerate(recorded):
        dealt = wall.starting_hand(tiles, table.first_drawer(), seat)
        if written is not None and written != dealt:
            ours, theirs = counted(dealt), counted(written)
            if ours != theirs:
                table.slip(Finding("wall_mismatch", case="deal", other=seat))
                dealt = [k for k in range(KINDS) for _ in range(min(ours[k], theirs[k]))]
                differences += len(written) - len(dealt)
                del dealt[_size(table, seat) - 1 :]
        agreed.append(dealt)
    if differences > MISWRITTEN_TILES:
        table.wall = None
        return recorded
    return agreed
