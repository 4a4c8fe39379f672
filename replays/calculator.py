"""Scores tiles outside any match. It does not ask whether the chain could have happened."""

from collections.abc import Sequence

from msgspec import Struct

from events.text import ExplainedError, Language, Text
from events.tiles import COPIES, KIND, TILES, Tile, spoken
from replays.engine.player import FULL_HAND
from replays.engine.scoring import lacks_required_baotou, read_tiles
from replays.engine.shapes import counted
from replays.explanation_types import TileGroup
from replays.groups import split_win
from replays.report_types import Pattern
from replays.rules import Rules
from replays.words.patterns import hand_name

MAX_LINKS = 16

_NO_WIN = Text("No win", "不成胡")
_NEEDS_BAOTOU = Text(
    "No win: a hand with a wildcard wins only by baotou", "不能胡：有财神必须爆头（有财必拷响）"
)


class Calculation(Struct):
    """`multiplier` is 0 where the tiles do not win."""

    multiplier: int
    patterns: list[Pattern]
    name: str
    name_zh: str
    groups: list[TileGroup]


def calculate(
    rules: Rules,
    hand: Sequence[Tile],
    draw: Sequence[Tile],
    kongs: int,
    floats: int,
    language: Language,
) -> Calculation:
    _check_tiles(hand, draw)
    before, drawn = counted([KIND[tile] for tile in hand]), KIND[draw[0]]
    reading = read_tiles(rules, before, drawn, kongs, floats, replacement=kongs > 0)
    if reading is None or lacks_required_baotou(rules, before, drawn):
        name = _NO_WIN if reading is None else _NEEDS_BAOTOU
        return Calculation(0, [], name.say(language), name.zh, [])
    name = hand_name([reading])
    patterns = [Pattern(*pattern) for pattern in reading.patterns]
    groups = split_win(before, drawn, reading.facts, TILES)
    return Calculation(reading.multiplier, patterns, name.say(language), name.zh, groups)


def _check_tiles(hand: Sequence[Tile], draw: Sequence[Tile]) -> None:
    if len(draw) != 1:
        raise ExplainedError(Text("Give exactly one winning tile.", "胡的那张牌只能填一张。"))
    if len(hand) > FULL_HAND or len(hand) % 3 != 1:
        raise ExplainedError(
            Text(
                f"{len(hand)} tiles were given. Give 13, less three for each meld "
                "(10, 7, 4 or 1), and the winning tile apart from them.",
                f"输入了 {len(hand)} 张牌。手牌应为 13 张，每有一副吃碰杠少三张"
                "（10、7、4 或 1 张），胡的那张另填。",
            )
        )
    tiles = [*hand, *draw]
    for tile in tiles:
        if tiles.count(tile) > COPIES:
            name = spoken([tile])
            raise ExplainedError(Text(f"There are only four of {name.en}.", f"{name.zh}只有四张。"))
