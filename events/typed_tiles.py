"""Tiles as people type them: runs, Chinese names, Unicode tiles, and two disputed habits."""

import re
import unicodedata
from typing import Final, Literal, NamedTuple

from events.text import ExplainedError, Text
from events.tiles import FIRST_HONOUR, TILES, Tile


class Convention(NamedTuple):
    """What `t` and `5z` mean. `b` is then the other suit, and `7z` the other dragon."""

    t: Literal["s", "p"] | None = None
    five_z: Literal["P", "C"] | None = None

    def __str__(self) -> str:
        """The spelling that `parse_convention` reads."""
        meanings = (("t", self.t), ("5z", self.five_z))
        return ",".join(f"{habit}={meaning}" for habit, meaning in meanings if meaning)

    def over(self, other: "Convention") -> "Convention":
        """This declaration, with `other` filling what it leaves open."""
        return Convention(self.t or other.t, self.five_z or other.five_z)


NO_CONVENTION: Final = Convention()

_RANKS: Final = {
    digit: rank
    for rank, digits in enumerate(
        [
            "1一壹幺么",
            "2二贰貳两兩",
            "3三叁參叄",
            "4四肆",
            "5五伍",
            "6六陆陸",
            "7七柒",
            "8八捌",
            "9九玖",
        ]
    )
    for digit in digits
}
_SUITS: Final = {
    name: suit
    for suit, names in {"m": "mw万萬", "p": "p筒饼餅", "s": "s条條索"}.items()
    for name in names
}
_SPELLINGS: Final[dict[Tile, str]] = {
    "E": "e east 东 東 东风 東風",
    "S": "s south 南 南风 南風",
    "W": "w west 西 西风 西風",
    "N": "n north 北 北风 北風",
    "C": "c 中 红中 紅中",
    "F": "f 发 發 発 发财 發財",
    "P": "p 白 白板",
    "1s": "幺鸡 幺雞 么鸡 么雞",
}
_UNICODE_ORDER: Final = TILES[FIRST_HONOUR:] + TILES[:9] + TILES[18:FIRST_HONOUR] + TILES[9:18]
_NAMED: Final[dict[str, Tile]] = {
    name: tile for tile, names in _SPELLINGS.items() for name in names.split()
} | {chr(0x1F000 + offset): tile for offset, tile in enumerate(_UNICODE_ORDER)}
_PIECE: Final = (
    f"(?P<name>{'|'.join(sorted(_NAMED, key=len, reverse=True))})"
    f"|(?P<ranks>[{''.join(_RANKS)}]+)(?P<suit>[{''.join(_SUITS)}tbz])"
    "|[\\s,、;\ufe0e\ufe0f\u200b]+"
)


def parse_tiles(text: str, convention: Convention = NO_CONVENTION) -> list[Tile]:
    """The tiles that `text` names, in its order."""
    plain = unicodedata.normalize("NFKC", text).lower()
    pieces = re.compile(_PIECE)
    tiles: list[Tile] = []
    position = 0
    while position < len(plain):
        piece = pieces.match(plain, position)
        if piece is None:
            raise _not_tiles(text, plain[position:])
        if piece["name"]:
            tiles.append(_NAMED[piece["name"]])
        elif piece["suit"]:
            tiles += (_ranked(_RANKS[digit], piece["suit"], convention) for digit in piece["ranks"])
        position = piece.end()
    return tiles


def parse_tile(text: str, convention: Convention = NO_CONVENTION) -> Tile:
    """The one tile that `text` names."""
    tiles = parse_tiles(text, convention)
    if len(tiles) != 1:
        raise ExplainedError(
            Text(
                f'"{text[:40]}" names {len(tiles)} tiles; write exactly one here',
                f"“{text[:40]}”是 {len(tiles)} 张牌，这里只能写一张",
            )
        )
    return tiles[0]


def parse_convention(text: str) -> Convention:
    """Reads a declaration such as `t=s,5z=P` or `t=条 5z=白`. An empty one declares nothing."""
    plain = re.sub(r" ?= ?", "=", " ".join(unicodedata.normalize("NFKC", text).lower().split()))
    declared = NO_CONVENTION
    for part in re.findall(r"[^ ,、;]+", plain):
        habit, _, meaning = part.partition("=")
        suit, dragon = _SUITS.get(meaning), _NAMED.get(meaning)
        if habit in ("t", "b") and suit in ("s", "p"):
            one = Convention(t="s" if (habit == "t") == (suit == "s") else "p")
        elif habit in ("5z", "7z") and dragon in ("P", "C"):
            one = Convention(five_z="P" if (habit == "5z") == (dragon == "P") else "C")
        else:
            raise _not_a_convention(text)
        if one.over(declared) != declared.over(one):
            raise _not_a_convention(text)
        declared = one.over(declared)
    return declared


def _ranked(rank: int, suit: str, convention: Convention) -> Tile:
    typed = f"{rank + 1}{suit}"
    if suit == "z":
        if rank > 6:
            raise _not_tiles(typed, typed)
        if rank not in (4, 6):
            return TILES[FIRST_HONOUR + rank]
        if convention.five_z is None:
            raise _undeclared(typed, ("5z=P", "白"), ("5z=C", "中"), "5z")
        return "P" if (rank == 4) == (convention.five_z == "P") else "C"
    if suit in "tb":
        if convention.t is None:
            raise _undeclared(typed, ("t=s", "条"), ("t=p", "筒"), "t")
        suit = "s" if (suit == "t") == (convention.t == "s") else "p"
    return TILES["mps".index(_SUITS[suit]) * 9 + rank]


def _undeclared(
    typed: str, first: tuple[str, str], second: tuple[str, str], habit: str
) -> ExplainedError:
    return ExplainedError(
        Text(
            f'"{typed}" is {first[1]} in some programs and {second[1]} in others. Declare'
            f" {first[0]} if {habit} is {first[1]}, or {second[0]} if it is {second[1]}: with"
            f' --tiles {first[0]}, "tiles": "{first[0]}" on a log\'s match line, or a line'
            f' "tiles {first[0]}" in the notation',
            f"“{typed}”在有的软件里是{first[1]}，在有的软件里是{second[1]}。"
            f"请先声明 {habit}={first[1]} 或 {habit}={second[1]}："
            f"可以用 --tiles {habit}={first[1]}，在日志的 match 行加"
            f' "tiles": "{habit}={first[1]}"，或在牌谱里写一行“牌名 {habit}={first[1]}”',
        )
    )


def _not_tiles(text: str, rest: str) -> ExplainedError:
    shown = text.strip()[:40]
    if rest.startswith(("财神", "財神")):
        fix = Text("write the wildcard by its face, such as P", "财神请按牌面写，例如 白")
    elif all(digit in _RANKS for digit in rest):
        fix = Text("add the suit (m, p or s) after the number", "请在数字后写上花色（万、筒、条）")
    else:
        fix = Text(
            "write tiles like 5m, 123p, 9s, E S W N C F P, 五万 or 红中",
            "牌可以写成 五万、123筒、9条、东南西北中发白 或 5m",
        )
    return ExplainedError(
        Text(f'cannot read "{shown}" as tiles; {fix.en}', f"认不出“{shown}”是什么牌；{fix.zh}")
    )


def _not_a_convention(text: str) -> ExplainedError:
    return ExplainedError(
        Text(
            f'"{text[:40]}" does not declare how tiles are written. Give one of t=s (t is 条) and'
            " t=p (t is 筒), one of 5z=P (5z is 白) and 5z=C (5z is 中), or one of each: t=s,5z=P",
            f"“{text[:40]}”不是有效的牌名声明。请在 t=条、t=筒 中选一个，"
            "或在 5z=白、5z=中 中选一个，也可以各选一个：t=条,5z=白",
        )
    )
