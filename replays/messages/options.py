"""Each preset and each rule option, explained for a director who has to choose."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from events.text import Language, Text
from replays.rules.options import PRESETS


class Option(NamedTuple):
    kind: Literal["choice", "choices", "switch", "number", "numbers"]
    name: Text
    meaning: Text
    choices: tuple[tuple[str, Text], ...] = ()


UNSET = Text("none", "无")

PRESET_WORDS = {
    "club": (
        Text("Club", "俱乐部规则"),
        Text("A Hangzhou club's rules, with common practice.", "杭州俱乐部的通行打法。"),
    ),
    "mil-2025": (
        Text("MIL 2025", "国际麻将联盟 2025"),
        Text(
            "The Mahjong International League's trial rules.",
            "《杭州麻将（推广）竞赛规则》试行版。",
        ),
    ),
    "arena": (
        Text("Arena", "竞技平台规则"),
        Text("The rules of a bot tournament platform.", "一个机器人对战平台采用的规则。"),
    ),
}

OPTIONS = {
    "wildcard": Option(
        "choice",
        Text("Wildcard", "财神"),
        Text(
            "A flipped tile makes its three mates wild, and the white dragons play as that tile.",
            "翻财神时，与翻出的牌相同的三张是财神，白板当作这张牌使用。",
        ),
        (
            ("white", Text("White dragon", "白板")),
            ("flipped", Text("Flipped each hand", "每局翻财神")),
        ),
    ),
    "dealer_factors": Option(
        "numbers",
        Text("Dealer's factors", "庄家倍数"),
        Text(
            "Multiplies what the dealer pays or gets in their first, second, third hand in a row. "
            "The last one holds from then on.",
            "连庄第一、二、三……局时，庄家输赢各乘的倍数；再往后沿用最后一个。",
        ),
    ),
    "seven_pairs": Option(
        "numbers",
        Text("Seven pairs", "七对倍数"),
        Text(
            "Four multipliers: with no four alike, and with one, two and three.",
            "共四个数，依次为七对、豪华、双豪华、三豪华。",
        ),
    ),
    "no_wildcard_bonus": Option(
        "choice",
        Text("Double for no wildcard", "无财神加倍"),
        Text("Which wins double when they hold no wildcard.", "哪些牌型在没有财神时翻一倍。"),
        (
            ("none", Text("None", "都不加倍")),
            ("seven_pairs", Text("Seven pairs only", "仅七对")),
            ("any", Text("Any win", "所有牌型")),
        ),
    ),
    "kong_bonus": Option(
        "choice",
        Text("Double for kongs", "杠的加倍"),
        Text(
            "Counts the kongs since the winner's last ordinary discard.",
            "只算胡家最后一次普通出牌之后的杠。",
        ),
        (
            ("each", Text("Each kong doubles", "每杠翻一倍")),
            ("last", Text("Once, on a replacement", "仅杠开翻一倍")),
        ),
    ),
    "cap": Option(
        "number",
        Text("Highest multiplier", "封顶倍数"),
        Text(
            "Applies before the dealer's factor. Blank for no cap.",
            "不含庄家倍数。留空表示不封顶。",
        ),
    ),
    "chi_limit": Option(
        "number",
        Text("Chi limit", "吃牌次数上限"),
        Text(
            "For each player in a hand. Blank for no limit.", "每人每局最多吃几摊。留空表示不限。"
        ),
    ),
    "circle": Option(
        "choice",
        Text("What opens a circle", "何时进入抓打圈"),
        Text(
            "Until that player's next discard, nobody else may claim a tile.",
            "到该选手下次出牌为止，其余三家不能吃、碰、点杠。",
        ),
        (
            ("float", Text("A float", "财飘时")),
            ("wildcard", Text("Any wildcard discard", "打出任何财神时")),
        ),
    ),
    "liability_claims": Option(
        "choices",
        Text("Claims that count to liability", "计入承包的摊"),
        Text(
            "Three from one player link the two, and if one wins the other pays for all. "
            "Tick none to play without liability.",
            "从同一家拿满三摊即构成承包，一方胡牌由另一方包付。全不选表示不设承包。",
        ),
        (
            ("chi", Text("Chi", "吃")),
            ("pung", Text("Pung", "碰")),
            ("kong", Text("Exposed kong", "点杠")),
        ),
    ),
    "float_implies_baotou": Option(
        "switch",
        Text("A float always earns baotou", "财飘必算爆头"),
        Text("Even if a later kong broke the ready hand.", "即使之后开杠拆散了爆头牌型也照算。"),
    ),
    "four_wildcards_bonus": Option(
        "switch",
        Text("Double for four wildcards", "四财神加倍"),
        Text("Those held and those just floated make four.", "手中的加上刚飘出的财神满四张。"),
    ),
    "ten_honours": Option(
        "switch",
        Text("Ten honours", "十风"),
        Text(
            "A player with no meld whose first ten discards are all honours wins.",
            "没有吃碰杠，且前十张打出的都是字牌，即可胡牌。",
        ),
    ),
    "baotou_required": Option(
        "switch",
        Text("A wildcard must win by baotou", "有财必拷响"),
        Text(
            "A hand with a wildcard wins only if it was ready for any draw.",
            "手中有财神时，只有爆头才能胡牌。",
        ),
    ),
    "missed_pung": Option(
        "switch",
        Text("Missed pung", "漏碰"),
        Text(
            "Whoever lets a tile go by cannot pung it until they have drawn again.",
            "能碰而未碰的牌，在自己再次摸牌之前不能碰。",
        ),
    ),
    "circle_forces_discard": Option(
        "switch",
        Text("In a circle, discard what you draw", "圈内摸什么打什么"),
        Text("The other three may not change their hands.", "其余三家不能换牌。"),
    ),
    "circle_allows_added_kong": Option(
        "switch",
        Text("Added kongs in a circle", "圈内可以加杠"),
        Text("A concealed kong is always allowed.", "暗杠始终允许。"),
    ),
    "kong_takes_stack": Option(
        "switch",
        Text("A kong takes a whole stack", "每杠去一墩"),
        Text("Each replacement costs the wall two tiles.", "每次杠后补牌，牌墙减少两张。"),
    ),
}


def rule_form(language: Language) -> dict[str, Any]:
    """What the form for choosing rules is built from."""
    return {
        "presets": [
            {"name": name.say(language), "meaning": meaning.say(language), "rules": PRESETS[key]}
            for key, (name, meaning) in PRESET_WORDS.items()
        ],
        "options": [
            {
                "key": key,
                "kind": option.kind,
                "name": option.name.say(language),
                "meaning": option.meaning.say(language),
                "choices": [(value, words.say(language)) for value, words in option.choices],
            }
            for key, option in OPTIONS.items()
        ],
    }


def house_rule_words(house_rules: Mapping[str, Any], language: Language) -> list[str]:
    """Each changed option with its value, in the words of the form."""

    def value_words(option: Option, value: object) -> str:
        if isinstance(value, list | tuple):
            each = [value_words(option, one) for one in value]
            return Text(", ", "、").say(language).join(each) or UNSET.say(language)
        if isinstance(value, bool):
            return (Text("yes", "是") if value else Text("no", "否")).say(language)
        words = UNSET if value is None else dict(option.choices).get(str(value))
        return words.say(language) if words else str(value)

    colon = Text(": ", "：").say(language)
    return [
        OPTIONS[key].name.say(language) + colon + value_words(OPTIONS[key], value)
        for key, value in house_rules.items()
    ]
