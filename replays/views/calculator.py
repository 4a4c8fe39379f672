"""Scores tiles outside any match, and says whether play could have given them."""

from collections.abc import Sequence

from msgspec import Struct

from events.text import ExplainedError, Language, Text
from events.tiles import COPIES, KIND, TILES, Tile, spoken
from replays.engine.findings import ShownHand
from replays.engine.player import FULL_HAND
from replays.engine.possible import impossibility
from replays.messages.patterns import hand_name
from replays.messages.terms import filled
from replays.rules.options import Rules
from replays.rules.scoring import Facts, lacks_required_baotou, read_tiles, waits
from replays.rules.shapes import WILD, counted, is_ready
from replays.views.diagnosis import diagnose
from replays.views.group_types import Diagnosis, TileGroup
from replays.views.groups import split_win
from replays.views.report_types import Pattern

MAX_LINKS = 16

_NO_WIN = Text("No win", "不成胡")
_NEEDS_BAOTOU = Text(
    "No win: a hand with a wildcard wins only by baotou", "不能胡：有财神必须爆头（有财必拷响）"
)
_IMPOSSIBLE = {
    "kong_without_meld": Text(
        "Each kong is a meld, and these tiles leave room for fewer melds than there are kongs.",
        "每个杠都算一摊，按手牌的张数容不下这么多杠。",
    ),
    "too_many_wildcards": Text(
        "The wildcards held and floated come to {n}, more than there are.",
        "手中的财神加上飘出的财神共 {n} 张，超过了财神的总数。",
    ),
    "no_wildcard": Text(
        "A float leaves a wildcard in the hand, and this hand had none.",
        "财飘之后手中必定还有财神，这手牌却没有。",
    ),
    "float_without_baotou": Text(
        "A float leaves a hand that wins on any draw, and this hand does not.",
        "财飘之后必定是爆头，这手牌却不是。",
    ),
}


class Calculation(Struct):
    """`multiplier` is 0 where the tiles do not win, and is given even if they are not `possible`.

    `capped_from` is the patterns' product where the cap lowered it. `waits` are the tiles that
    would have won. `why` says why the tiles do not win, or are not baotou.
    """

    multiplier: int
    patterns: list[Pattern]
    name: str
    name_zh: str
    groups: list[TileGroup]
    capped_from: int | None
    waits: list[Tile]
    why: Diagnosis | None
    possible: bool
    impossible_because: str | None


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
    win = None if lacks_required_baotou(rules, before, drawn) else reading
    name = hand_name([win]) if win else _NEEDS_BAOTOU if reading else _NO_WIN
    case = _impossible_chain(rules, before, drawn, kongs, floats)
    shown = ShownHand(tuple(before), drawn, WILD)
    is_baotou = win is not None and "baotou" in dict(win.patterns)
    wildcards = before[WILD] + (drawn == WILD) + floats
    return Calculation(
        multiplier=win.multiplier if win else 0,
        patterns=[Pattern(*pattern) for pattern in win.patterns] if win else [],
        name=name.say(language),
        name_zh=name.zh,
        groups=split_win(before, drawn, win.facts, TILES) if win else [],
        capped_from=win.uncapped if win and win.uncapped > win.multiplier else None,
        waits=[TILES[role] for role in waits(rules, before)],
        why=None if is_baotou else diagnose(rules, shown, language),
        possible=case is None,
        impossible_because=filled(_IMPOSSIBLE[case], n=wildcards).say(language) if case else None,
    )


def _impossible_chain(
    rules: Rules, before: list[int], drawn: int, kongs: int, floats: int
) -> str | None:
    """Why no play gives this chain with these tiles, whether or not they win."""
    if sum(before) + 3 * kongs > FULL_HAND:
        return "kong_without_meld"
    if floats and not before[WILD]:
        return "no_wildcard"
    if floats and not kongs and not is_ready(before):
        return "float_without_baotou"
    wildcards = before[WILD] + (drawn == WILD)
    return impossibility(rules, Facts("standard", 0, floats > 0, wildcards, 0, floats))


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
        if tiles.count(tile) > COPIES and KIND[tile] != WILD:
            name = spoken([tile])
            raise ExplainedError(Text(f"There are only four of {name.en}.", f"{name.zh}只有四张。"))
