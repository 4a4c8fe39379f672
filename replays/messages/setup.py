"""What a change of setup changed, in the words of the setup form."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import asdict

from events.text import Language, Text, listed
from events.tournament import Criterion, Setup
from replays.messages.options import PRESET_WORDS, UNSET, house_rule_words
from replays.rules.options import resolve
from replays.tournament.tie_breaks import NAMES

FIELDS = {
    "name": Text("Tournament name", "赛事名称"),
    "date": Text("Day of play", "比赛日期"),
    "base": Text("Base", "底分"),
    "rounds": Text("Rounds", "轮数"),
    "seating": Text("Seating", "排座方式"),
    "cuts": Text("Cuts", "晋级人数"),
    "carry_over": Text("Carry points past a cut", "晋级后带入此前成绩"),
    "hands": Text("Hands a match", "每场局数"),
    "minutes": Text("Minutes a match", "每场时间（分钟）"),
    "dealing": Text("Tiles", "用牌方式"),
    "time_limit": Text("Seconds for a move", "每步限时（秒）"),
    "ranking_points": Text("Ranking points by place", "各名次的名次分"),
    "bye_points": Text("Points for a bye", "轮空的名次分"),
    "bye_score": Text("Score for a bye", "轮空的得分"),
    "forfeit_points": Text("Points for a forfeit", "弃权的名次分"),
    "ranked_by": Text("Rank by", "依次比较"),
    "team_best": Text("Players who count for a team", "每队计分人数"),
    "separate_teams": Text("Keep team-mates apart", "同队选手尽量不同桌"),
    "tables_of_three": Text("Tables of three instead of byes", "安排三人桌，不设轮空"),
    "carry_warnings": Text("Carry warnings into later rounds", "警告带入之后各轮"),
    "standings": Text("Standings", "排名"),
    "published": Text("Open to everyone", "公开赛事"),
}
_CHOICES: dict[object, Text] = {
    "fixed": Text("fixed plan", "固定排座"),
    "swiss": Text("Swiss", "瑞士制"),
    "table": Text("real tiles", "实体牌桌"),
    "service": Text("dealt to phones", "系统发牌"),
    "shown": Text("shown", "公开"),
    "hidden_until_end": Text("hidden until the end", "赛后公开"),
    "hidden": Text("hidden", "隐藏"),
    **{criterion: NAMES[criterion] for criterion in get_args(Criterion)},
}
_BLANKS = {"bye_points": Text("the mean", "平均值"), "team_best": Text("all", "全部")}


def setup_changes(old: Setup, new: Setup, language: Language) -> Iterator[str]:
    colon = Text(": ", "：").say(language)
    for field, name in FIELDS.items():
        was, now = (_value(field, getattr(setup, field)).say(language) for setup in (old, new))
        if was != now:
            yield f"{name.say(language)}{colon}{was} → {now}"
    before, after = (asdict(resolve(setup.rules)) for setup in (old, new))
    if before["preset"] != after["preset"]:
        was, now = (PRESET_WORDS[rules["preset"]][0].say(language) for rules in (before, after))
        yield f"{Text('Rules', '规则').say(language)}{colon}{was} → {now}"
    for option in before:
        if option != "preset" and before[option] != after[option]:
            [was], [now] = (
                house_rule_words({option: r[option]}, language) for r in (before, after)
            )
            yield f"{was} → {now.partition(colon)[2]}"


def _value(field: str, value: object) -> Text:
    if value is None or value == ():
        return _BLANKS.get(field, UNSET)
    if isinstance(value, tuple):
        return listed(_value(field, each) for each in value)
    if isinstance(value, bool):
        return Text("yes", "是") if value else Text("no", "否")
    words = f"{value:g}" if isinstance(value, float) else str(value)
    return Text(words, words) if field == "name" else _CHOICES.get(value, Text(words, words))
