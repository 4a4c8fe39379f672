"""All that one seat can see of a hand. Bots and valuations are given this, and never the table."""

from msgspec import Struct
from msgspec.structs import replace

from events.play import Chi, Discard, Kong, Move, Pung
from events.tiles import COPIES, FIRST_HONOUR, KIND, KINDS, Tile
from replays.engine import fouls, recovery, wins
from replays.engine.findings import NOBODY
from replays.engine.hand_state import DREW, HandState
from replays.engine.player import UNSEEN, Player
from replays.play.values.holdings import Holding
from replays.rules.options import Rules
from replays.rules.payments import CLAIMS_FOR_A_LINK, Link
from replays.rules.shapes import WILD

_KONG_TILES = {"concealed": 4, "exposed": 3, "added": 1}


class Rival(Struct, frozen=True):
    """Another seat. `floats` counts the wildcards that it has just discarded in a row by choice.

    `shed` is the tiles that it has discarded. `claims` is how many of the viewer's claims from it
    count towards liability.
    """

    seat: int
    discards: int
    shed: frozenset[int]
    melds: int
    floats: int
    can_win: bool
    claims: int


class SeatView(Struct, frozen=True):
    """Tiles are by role, so the wildcard is always the last; `wildcard` is its printed face.

    `rivals` are in order of play after this seat, and `waiting` of them play before it next
    draws if it claims nothing. `honours` is how many tiles it has discarded, while it has no
    meld and all were honours; otherwise None.
    """

    rules: Rules
    base: int
    dealer: int
    streak: int
    empty: int
    links: tuple[Link, ...]
    wildcard: int
    left: int
    seat: int
    held: tuple[int, ...]
    unseen: tuple[int, ...]
    pungs: tuple[int, ...]
    chis: int
    kongs: int
    floats: int
    dead: bool
    barred: bool  # from claiming, by another seat's circle
    honours: int | None
    discarded_wildcard: bool
    multiplier: int  # of the win that it may declare now, or 0
    rivals: tuple[Rival, ...]
    waiting: int

    def role(self, tile: Tile) -> int:
        kind = KIND[tile]
        if kind == self.wildcard:
            return WILD
        return self.wildcard if kind == WILD else kind


def is_known(table: HandState, seat: int) -> bool:
    """Whether the record shows all that this seat knew, and what was at stake."""
    player = table.players[seat]
    is_to_move = recovery.is_to_discard(table, seat)
    return (
        player.unseen == 0
        and sum(player.counts) == player.resting_size() + is_to_move
        and not (is_to_move and table.phase == DREW and player.drawn == UNSEEN)
        and not player.chain_in_doubt
        and table.wildcard != UNSEEN
        and len({(stakes.dealer, stakes.dealer_factor) for stakes in table.stakes}) == 1
    )


def seat_view(table: HandState, seat: int) -> SeatView:
    player, stakes = table.players[seat], table.stakes[0]
    readings = wins.judge(table, player).readings if table.turn == seat else []
    discards = [table.role(discard.kind) for discard in table.river if discard.seat == seat]
    only_honours = not player.melds and all(role >= FIRST_HONOUR for role in discards)
    return SeatView(
        rules=table.rules,
        base=stakes.base,
        dealer=stakes.dealer,
        streak=stakes.streak,
        empty=table.empty,
        links=tuple(wins.links(table)),
        wildcard=table.wildcard,
        left=table.left,
        seat=seat,
        held=tuple(table.by_role(player.counts)),
        unseen=tuple(unseen_by(table, player)),
        pungs=tuple(table.role(meld.kinds[0]) for meld in player.melds if meld.kind == "pung"),
        chis=sum(meld.kind == "chi" for meld in player.melds),
        kongs=len(player.chain) - player.floats(),
        floats=player.floats(),
        dead=player.dead or seat == table.empty,
        barred=fouls.is_restricted(table, seat),
        honours=len(discards) if only_honours else None,
        discarded_wildcard=WILD in discards,
        multiplier=readings[0].multiplier if readings else 0,
        rivals=tuple(_rival(table, player, (seat + turn) % 4) for turn in (1, 2, 3)),
        waiting=(seat - table.turn - 1) % 4,
    )


def unseen_by(table: HandState, viewer: Player) -> list[int]:
    """The copies of each role. Another seat's concealed kong lies face down."""
    seen = viewer.counts.copy()
    for discard in table.river:
        if discard.claimer == NOBODY:
            seen[discard.kind] = min(COPIES, seen[discard.kind] + 1)
    for player in table.players:
        for meld in player.melds:
            for kind in meld.kinds if meld.kind != "concealed" or player is viewer else ():
                if kind != UNSEEN:
                    seen[kind] = min(COPIES, seen[kind] + 1)
    if table.flips:
        seen[table.wildcard] += 1
    return table.by_role(bytearray(max(0, COPIES - seen[kind]) for kind in range(KINDS)))


def _rival(table: HandState, viewer: Player, seat: int) -> Rival:
    shed: list[int] = []
    floats, circle = 0, NOBODY
    for discard in table.river:
        if discard.seat == seat:
            shed.append(table.role(discard.kind))
            was_forced = table.rules.circle_forces_discard and circle not in (NOBODY, seat)
            # The circle is there for all to see, whether or not the record has the announcement.
            opened = discard.kind == table.wildcard and discard.circle == seat
            floats = floats + 1 if opened and not was_forced else 0
        circle = discard.circle
    player = table.players[seat]
    can_win = not player.dead and seat != table.empty
    claims = len(wins.liable_claims(table, viewer, seat))
    return Rival(seat, len(shed), frozenset(shed), len(player.melds), floats, can_win, claims)


def _own_tiles(view: SeatView, move: Move) -> list[int]:
    """The concealed tiles that a move lays down."""
    if isinstance(move, Chi):
        return [view.role(tile) for tile in move.own]
    if isinstance(move, Kong) and move.tile is not None:
        return [view.role(move.tile)] * _KONG_TILES[move.kind]
    if isinstance(move, Discard | Pung):
        return [view.role(move.tile)] * (2 if isinstance(move, Pung) else 1)
    return []


def after(view: SeatView, holding: Holding, move: Move) -> Holding:
    """The concealed tiles that a move leaves."""
    tiles = _own_tiles(view, move)
    if len(tiles) > 1:
        return holding.melded(tiles)
    return holding.changed(tiles[0], -1) if tiles else holding


def with_claim(view: SeatView, move: Chi | Pung | Kong) -> SeatView:
    """The view with what a claim or a kong changes besides the tiles: links, chis and the wall."""
    if isinstance(move, Kong):
        # One of the tiles that a kong takes is the draw to come.
        view = replace(view, left=view.left - view.rules.kong_takes_stack)
        if move.kind != "exposed":
            kind = view.role(move.tile) if move.tile else UNSEEN
            return replace(view, pungs=tuple(pung for pung in view.pungs if pung != kind))
    if isinstance(move, Pung):
        view = replace(view, pungs=(*view.pungs, view.role(move.tile)))
    view = replace(view, chis=view.chis + isinstance(move, Chi))
    if move.__struct_config__.tag not in view.rules.liability_claims:
        return view
    feeder = view.rivals[2 - view.waiting]
    fed = replace(feeder, claims=feeder.claims + 1)
    makes_link = fed.claims == CLAIMS_FOR_A_LINK and view.empty not in (view.seat, fed.seat)
    return replace(
        view,
        rivals=tuple(fed if rival is feeder else rival for rival in view.rivals),
        links=(*view.links, (view.seat, fed.seat)) if makes_link else view.links,
    )
