"""Says why one move was better than another. Every figure in a reason is true of both hands."""

from events.play import Chi, Discard, Kong, Move, Pung, Win
from events.text import Text
from events.tiles import CHINESE, FIRST_HONOUR, TILES, Tile, spoken
from replays.play.efficient import useful_copies
from replays.play.seat_view import SeatView, with_claim
from replays.play.values.holdings import Holding, distance, tiles_of
from replays.play.values.valuation import Value
from replays.rules.shapes import WILD

_CLAIMS = {"chi": "吃", "pung": "碰", "kong": "杠"}
_KONGS = {"concealed": "暗杠", "exposed": "杠", "added": "加杠"}


def move_name(move: Move) -> Text:
    if isinstance(move, Discard):
        if move.announced:
            return Text(f"float {move.tile}", "飘财神")
        return Text(f"discard {move.tile}", f"打{CHINESE[move.tile]}")
    if isinstance(move, Chi):
        own = spoken(move.own)
        return Text(
            f"chi {move.tile} with {own.en}", f"用{own.zh.replace(' ', '、')}吃{CHINESE[move.tile]}"
        )
    if isinstance(move, Pung):
        return Text(f"pung {move.tile}", f"碰{CHINESE[move.tile]}")
    if isinstance(move, Kong) and move.tile is not None:
        return Text(f"kong {move.tile}", f"{_KONGS[move.kind]}{CHINESE[move.tile]}")
    return Text("win", "胡") if isinstance(move, Win) else Text("pass", "过")


def stated_chance(value: Value) -> float:
    """To three places, and 0 or 1 only if it is certain."""
    chance = value.chance
    return round(min(max(chance, 0.001), 0.999) if 0 < chance < 1 else chance, 3)


def reason(view: SeatView, best: Move, better: Value, played: Move, worse: Value) -> Text:
    said = (
        _about_winning(best, better, played, worse)
        or _about_rules(view, best, better, played, worse)
        or _about_speed(view, better, worse)
        or _about_size(view, better, worse)
        or _about_chances(better, worse)
    )
    if isinstance(best, Chi | Pung):
        tile, claim = _face(view, better.discard), "吃" if isinstance(best, Chi) else "碰"
        said = Text(
            f"Claim, then discard {tile}. {said.en}", f"{claim}了打{CHINESE[tile]}。{said.zh}"
        )
    if _makes_link(view, best) and not _makes_link(view, played):
        said = Text(
            f"{said.en} It is a third claim from that player, and worth the liability.",
            f"{said.zh}这是同一家的第三摊，算上承包也划算。",
        )
    if isinstance(played, Chi | Pung) and not _makes_link(view, played):
        tile = _face(view, worse.discard)
        said = Text(
            f"{said.en} (Your claim is counted with its best discard, {tile}.)",
            f"{said.zh}（实战按随后打{CHINESE[tile]}计算。）",
        )
    return said


def _about_winning(best: Move, better: Value, played: Move, worse: Value) -> Text | None:
    if isinstance(best, Win):
        return _about_declining(round(better.points), worse)
    if not isinstance(played, Win):
        return None
    chance = _percent(better)
    if _floats(better):
        return Text(
            f"Float the wildcard for a bigger win: it comes off {chance} of the time.",
            f"该飘财神：飘了还是摸什么都胡，番数更大，有 {chance} 的机会胡到。",
        )
    if isinstance(best, Kong):
        return Text(
            f"Kong first, for a bigger win: you still win {chance} of the time.",
            f"该先杠，做更大的牌：杠了仍有 {chance} 的机会胡到。",
        )
    if better.rest.to_baotou() <= 0:
        # The win in hand may be baotou already, so this must not call baotou the gain.
        mean, now = f"{better.points:.2f}", round(worse.points)
        return Text(
            f"Play on with baotou, where any draw wins: it wins {chance} "
            f"of the time, for {mean} points on average against {now} now.",
            f"先不胡：这样打是爆头，摸什么都胡。有 {chance} 的机会胡到，"
            f"平均得 {mean} 分，现在胡是 {now} 分。",
        )
    return Text(
        f"This hand can be worth much more, and playing on still wins {chance} of the time.",
        f"这手牌还能做大，不胡再打仍有 {chance} 的机会胡到。",
    )


def _about_declining(points: int, worse: Value) -> Text:
    if worse.chance == 0:
        return Text(
            f"Take the {points} points: you will get no other chance to win.",
            f"有 {points} 分就该胡，不胡就再没有机会了。",
        )
    chance, mean = _percent(worse), f"{worse.points:.2f}"
    return Text(
        f"Take the {points} points: playing on wins {chance} of the time, "
        f"and is worth {mean} on average.",
        f"有 {points} 分就该胡：不胡再打有 {chance} 的机会胡到，平均只值 {mean} 分。",
    )


def _about_rules(
    view: SeatView, best: Move, better: Value, played: Move, worse: Value
) -> Text | None:
    if _makes_link(view, played) and not _makes_link(view, best):
        claims = "".join(_CLAIMS[claim] for claim in view.rules.liability_claims)
        return Text(
            "A third claim from the same player makes you liable: "
            "if they win, you pay twice what the whole table would.",
            f"{claims}同一家三摊就要承包：他一胡，你得赔三家总数的两倍。",
        )
    if better.ten_honours:
        return _about_ten_honours(view, better, worse, isinstance(played, Chi | Pung))
    if _floats(better) and not _floats(worse):
        return Text(
            "Float the wildcard: any draw still wins, and for more.",
            "该飘财神：飘了还是摸什么都胡，番数更大。",
        )
    if better.rest.to_baotou() <= 0 < worse.rest.to_baotou():
        return Text("That makes baotou: any draw wins.", "这样就是爆头，摸什么都胡。")
    if isinstance(best, Kong) and not isinstance(played, Kong):
        return Text("A kong gives you an extra draw at once.", "杠了马上能多摸一张。")
    if worse.rest.wild < better.rest.wild and not _floats(worse):
        return Text("Keep the wildcard: it stands for any tile.", "财神要留着，它能当任何一张牌。")
    return None


def _about_ten_honours(view: SeatView, better: Value, worse: Value, is_claim: bool) -> Text:
    if worse.discard < FIRST_HONOUR or is_claim:
        return Text(
            "Go for ten honours: with no meld, discarding honours ten times in a row is a win.",
            "可以做十风：不吃不碰，连打十张字牌就算胡。",
        )
    if better.discard == WILD and not view.discarded_wildcard:
        return Text(
            "Ten honours pay more with the wildcard among them.", "十风里打过财神，番数更大。"
        )
    return _about_chances(better, worse)


def _about_speed(view: SeatView, better: Value, worse: Value) -> Text | None:
    if better.chance <= worse.chance:
        return None
    required = view.rules.baotou_required
    near, far = distance(better.rest, required), distance(worse.rest, required)
    more, fewer = useful_copies(view, better.rest), useful_copies(view, worse.rest)
    if near == 1 < far:
        return Text(
            f"That leaves you waiting, with {_tiles(more)} to win on.",
            f"这样就听牌了，能胡的牌还有 {more} 张。",
        )
    if near < far:
        return Text(
            f"That leaves you {near} useful tiles from a win, not {far}.",
            f"这样再进 {near} 张就能胡，实战要进 {far} 张。",
        )
    if near == far == 1 and more > fewer:
        return Text(
            f"That is the wider wait: {_tiles(more)} to win on, not {fewer}.",
            f"这样听得更宽：能胡的牌有 {more} 张，实战只有 {fewer} 张。",
        )
    if near == far and more > fewer:
        return Text(
            f"That leaves more useful tiles to draw: {more}, not {fewer}.",
            f"这样进张更多：有 {more} 张，实战只有 {fewer} 张。",
        )
    pungs, fewer_pungs = _pungs(view, better.rest), _pungs(view, worse.rest)
    if near == far == better.rest.to_sets and pungs > fewer_pungs:
        return Text(
            f"Pairs can be punged from anyone: that leaves {_tiles(pungs)} to pung, "
            f"not {fewer_pungs}.",
            f"对子三家都能碰：这样有 {pungs} 张可碰，实战只有 {fewer_pungs} 张。",
        )
    if near > far and more > fewer:
        return Text(
            f"Being a step nearer is no help with so few useful tiles: {fewer}, against {more}.",
            f"实战虽然快一步，进张却只有 {fewer} 张；这样有 {more} 张。",
        )
    return None


def _about_size(view: SeatView, better: Value, worse: Value) -> Text | None:
    ours, theirs = better.rest, worse.rest
    if ours.to_pairs < theirs.to_pairs and ours.to_pairs <= ours.to_sets:
        return Text(
            f"That keeps seven pairs in reach, {_tiles(ours.to_pairs)} away.",
            f"这样能做七对，还差 {ours.to_pairs} 张。",
        )
    if not ours.wild and theirs.wild and view.rules.no_wildcard_bonus == "any":
        return Text("A win without a wildcard pays double.", "没有财神胡牌，分数翻倍。")
    if ours.wild and ours.to_baotou() < theirs.to_baotou():
        near, far = ours.to_baotou(), theirs.to_baotou()
        return Text(
            f"That leaves you {_tiles(near)} from baotou, not {far}.",
            f"这样离爆头只差 {near} 张，实战差 {far} 张。",
        )
    if ours.wild and ours.to_ready == theirs.to_ready == ours.to_baotou() == theirs.to_baotou() > 0:
        more, fewer = _towards_baotou(view, ours), _towards_baotou(view, theirs)
        if more > fewer and ours.to_pairs > ours.to_ready < theirs.to_pairs:
            return Text(
                f"More tiles then bring baotou nearer: {more}, not {fewer}.",
                f"这样做爆头的进张更多：有 {more} 张，实战只有 {fewer} 张。",
            )
    return None


def _about_chances(better: Value, worse: Value) -> Text:
    ours, theirs = _percent(better), _percent(worse)
    if better.chance >= max(1.08 * worse.chance, worse.chance + 0.01) and ours != theirs:
        return Text(
            f"That shape comes together sooner: it wins {ours} of the time, not {theirs}.",
            f"这样牌型更顺：有 {ours} 的机会胡，实战是 {theirs}。",
        )
    if ours == theirs:
        return Text(
            f"Both win {ours} of the time, but that is worth more for the size of the payments.",
            f"胡的机会都是 {ours}，但算上输赢的大小，这样打更划算。",
        )
    if better.chance > worse.chance:
        return Text(
            f"That wins a little more often, {ours} against {theirs}, and is worth more overall.",
            f"这样胡的机会略高（{ours}，实战是 {theirs}），算上输赢的大小也更划算。",
        )
    return Text(
        f"That wins less often, {ours} against {theirs}, but is worth more overall.",
        f"这样胡的机会虽然低些（{ours}，实战是 {theirs}），但算上输赢的大小更划算。",
    )


def _towards_baotou(view: SeatView, holding: Holding) -> int:
    return sum(view.unseen[tile] for tile in [*tiles_of(holding.useful(holding.ready)), WILD])


def _face(view: SeatView, role: int) -> Tile:
    return TILES[view.role(TILES[role])]


def _pungs(view: SeatView, holding: Holding) -> int:
    """The unseen copies whose pung would bring a win as sets nearer."""
    pairs = tiles_of(holding.paired()) if holding.to_sets > 1 else []
    nearer = [tile for tile in pairs if holding.melded([tile, tile]).to_sets < holding.to_sets]
    return sum(view.unseen[tile] for tile in nearer)


def _floats(value: Value) -> bool:
    return value.discard == WILD and value.rest.to_baotou() <= 0


def _makes_link(view: SeatView, move: Move) -> bool:
    return isinstance(move, Chi | Pung | Kong) and with_claim(view, move).links != view.links


def _percent(value: Value) -> str:
    """As the page rounds a choice's chance. Only a certainty reads as 0% or 100%."""
    thousandths = round(1000 * stated_chance(value))
    percent = (thousandths + 5) // 10
    return f"{min(max(percent, 1), 99) if 0 < thousandths < 1000 else percent}%"


def _tiles(count: int) -> str:
    return "1 tile" if count == 1 else f"{count} tiles"
