"""Small pieces that many sentences share."""

from collections.abc import Iterable, Sequence

from events.text import Language, Text
from events.tiles import CHINESE, TILES, spoken
from replays.views.group_types import TileGroup

_TILE_NAMES = {"en": {tile: str(tile) for tile in TILES}, "zh": CHINESE}

EMPTY_SEAT = Text("Empty seat", "空位")

EVIDENCE = {
    "seeded": Text("seeded record", "含种子的完整记录"),
    "open": Text("open record", "明牌记录"),
    "table": Text("table-side record", "桌边记录"),
    "result": Text("result only", "仅记结果"),
    "score": Text("score only", "仅记分数"),
    "none": Text("no play recorded", "未记录牌局"),
}

UNCHECKED = {
    "wall": Text("the wall", "牌墙"),
    "concealed_tiles": Text("tiles that nobody saw", "未见到的暗牌"),
    "play": Text("the play", "行牌过程"),
    "liability": Text("liability", "承包"),
    "patterns": Text("the patterns", "牌型"),
    "win": Text("the winning tiles and their score", "胡牌的牌面和分数"),
    "wildcards": Text("how many wildcards were held", "手中财神的张数"),
    "wildcard": Text("which tile was the wildcard", "哪张牌是财神"),
    "baotou_required": Text("whether the hand was ready before the draw", "摸牌前是否已是爆头"),
    "float": Text("an unannounced float", "未声明的财飘"),
    "circle_discard": Text("discards inside a circle", "抓打圈内的出牌"),
    "wall_count": Text("how many tiles were left", "牌墙余量"),
    "dealer": Text("the dealer and the streak", "庄家和连庄数"),
    "further_findings": Text("what followed from the first slip", "首处记录错误之后的连带问题"),
    "hands": Text("the hands behind the totals", "总分背后的各局"),
}

INCIDENTS = {
    "false_win": Text("false win", "诈和"),
    "dead_hand": Text("dead hand", "相公"),
    "late": Text("late arrival", "迟到"),
    "other": Text("incident", "其他情况"),
}

RULINGS = {
    "let_stand": Text("let it stand", "维持原样"),
    "adopt_computed": Text("adopted the computed payments", "采用系统算分"),
    "adopt_table": Text("adopted the table's payments", "采用牌桌记分"),
    "adopt_stated": Text("stated the payments", "指定分数"),
    "adopt_totals": Text("stated the totals", "指定总分"),
    "adopt_evidence": Text("adopted the second record", "采用补充记录"),
    "amend": Text("corrected the record", "更正记录"),
    "swap_seats": Text("swapped two players' seats", "对调座位"),
    "sanction": Text("gave a sanction", "处罚"),
    "warning": Text("gave a warning", "警告"),
    "penalty": Text("gave a penalty", "罚分"),
    "dead_hand": Text("declared a dead hand", "判停和"),
    "empty_seat": Text("emptied a seat", "座位空出"),
    "void_hand": Text("voided the hand", "本局作废"),
    "void_match": Text("voided the match", "本场作废"),
    "end_match": Text("ended the match", "提前结束本场"),
    "revoke": Text("revoked a ruling", "撤销原裁定"),
}


def who(names: Sequence[str], seat: int | None) -> Text:
    """A player by name, or by seat where the name would not tell them apart."""
    if seat is None or seat < 0:
        return Text("the table", "牌桌")
    name = names[seat].strip()
    if not name and names.count("") == 1:
        return Text("the empty seat", "空位")
    if not name:
        return Text(f"seat {seat}", f"{seat} 号位")
    if names.count(names[seat]) > 1:
        return Text(f"{name} (seat {seat})", f"{name}（{seat} 号位）")
    return Text(name, name)


def named(kinds: Iterable[int]) -> Text:
    return spoken(TILES[kind] for kind in kinds)


def signed(points: int) -> str:
    return f"{points:+d}" if points else "0"


def figures(names: Sequence[str], payments: Sequence[int]) -> Text:
    # A table of three has one seat with no name, and no figure worth a mention.
    unnamed = names.index("") if names.count("") == 1 else None
    seats = [
        (who(names, seat), signed(points))
        for seat, points in enumerate(payments)
        if points or seat != unnamed
    ]
    return Text(
        ", ".join(f"{name.en} {points}" for name, points in seats),
        "，".join(f"{name.zh} {points}" for name, points in seats),
    )


def filled(template: Text, **values: Text | int | str) -> Text:
    """The template with each value in its own language."""
    english = {key: v.en if isinstance(v, Text) else v for key, v in values.items()}
    chinese = {key: v.zh if isinstance(v, Text) else v for key, v in values.items()}
    return Text(template.en.format_map(english), template.zh.format_map(chinese))


def grouped(groups: Iterable[TileGroup], language: Language) -> str:
    """`3p 3p P=3p | [1s 2s 3s]`: a wildcard shows what it stood for, and a meld is bracketed."""
    names = _TILE_NAMES[language]
    shown = []
    for group in groups:
        pairs = zip(group.tiles, group.stands_for, strict=True)
        words = [names[t] if t == role else f"{names[t]}={names[role]}" for t, role in pairs]
        tiles = " ".join(words) or "? ? ? ?"
        shown.append(f"[{tiles}]" if group.melded else tiles)
    return " | ".join(shown)
