"""The sentences that say why tiles do not win, or are not baotou."""

from collections.abc import Iterable, Sequence

from events.text import Language, Text
from events.tiles import Tile, spoken
from replays.messages.terms import filled, grouped
from replays.views.group_types import Diagnosis, FailingGroup

NO_WILDCARD = Text(
    "Not baotou: there was no wildcard in the hand before the draw.",
    "不是爆头：摸牌前手中没有财神。",
)
READY_AS_SETS = Text(
    "Not baotou: the hand was ready as sets, but it scores as seven pairs, which is no lower.",
    "不是爆头：按面子看已是爆头，但按七对计分不低于它，所以算作七对。",
)
NOT_SETS = Text(
    "Not baotou: before the draw, with one wildcard set aside, the rest were not all sets.",
    "不是爆头：摸牌前留出一张财神，其余的牌不能全部组成面子。",
)
NOT_PAIRS = Text(
    "Not baotou: before the draw, with one wildcard set aside, the rest were not six pairs.",
    "不是爆头：摸牌前留出一张财神，其余的牌不是六对。",
)

_SHAPES = {False: Text("sets and a pair", "面子加一对将"), True: Text("seven pairs", "七对")}
_GROUPS = {"set": Text("set", "面子"), "pair": Text("pair", "对子")}
_FAILS = Text("{all} is no {group}.", "{all} 不成{group}。")
_NEEDS = Text(
    "{all} is no {group}: it needs {needs} in place of {stray}.",
    "{all} 不成{group}：{stray}须换成{needs}。",
)


def how_far(strays: int, as_pairs: bool) -> Text:
    tiles = Text("One tile", "一张") if strays == 1 else Text(f"{strays} tiles", f" {strays} 张")
    template = Text("{tiles} away from {shape}.", "离{shape}还差{tiles}牌。")
    return filled(template, tiles=tiles, shape=_SHAPES[as_pairs])


def failure(group: FailingGroup) -> Text:
    return filled(
        _NEEDS if group.needs else _FAILS,
        all=spoken([*group.tiles, *group.strays]),
        group=_GROUPS[group.kind],
        needs=_any_of(group.needs),
        stray=spoken(group.strays),
    )


def winning_draws(waits: Sequence[Tile]) -> Text:
    if not waits:
        return Text("No draw would have won.", "摸任何牌都不能胡。")
    return filled(Text("It wins only on {waits}.", "只有摸到{waits}才能胡。"), waits=_any_of(waits))


def paragraph(sentences: Iterable[Text], language: Language) -> str:
    return Text(" ", "").say(language).join(each.say(language) for each in sentences)


def diagnosis_lines(why: Diagnosis, language: Language) -> list[str]:
    """The words, and under them the nearest split with each failing group marked."""
    failing = [f"✗ {spoken([*g.tiles, *g.strays]).say(language)}" for g in why.failing]
    split = " | ".join(filter(None, [grouped(why.groups, language), *failing]))
    return [why.text, split] if split else [why.text]


def _any_of(tiles: Sequence[Tile]) -> Text:
    if len(tiles) < 2:
        return spoken(tiles)
    others, last = spoken(tiles[:-1]), spoken(tiles[-1:])
    return Text(
        f"{others.en.replace(' ', ', ')} or {last.en}", f"{others.zh.replace(' ', '、')}或{last.zh}"
    )
