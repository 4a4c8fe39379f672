"""The offences and their clauses, and what a sanction consists of, in our own words."""

from events.sanction import Offence, Sanction
from events.text import Text, listed
from replays.rules.sanctions import Ground

NAMES: dict[Offence, Text] = {
    "late": Text("Late, up to 10 minutes", "迟到 10 分钟以内"),
    "late_over_10": Text("Late, 10 to 15 minutes", "迟到 10 至 15 分钟"),
    "late_over_15": Text("Late, over 15 minutes", "迟到超过 15 分钟"),
    "cheating": Text("Cheating", "作弊"),
    "passing_information": Text("Passing information", "通牌"),
    "unsporting_conduct": Text("Unsporting or disturbing conduct", "言行不当或干扰比赛"),
    "own_tiles_knocked_over": Text("Own tiles knocked over", "碰倒自己的牌（暴露张）"),
    "own_tiles_shown": Text("Own tiles shown on purpose", "故意亮出自己的牌"),
    "others_tiles_exposed": Text("Another's tiles exposed", "暴露他人的牌"),
    "wall_wrecked": Text("The wall wrecked", "推乱牌墙"),
    "wrong_tile_count": Text("Too many or too few tiles", "相公（多牌或少牌）"),
    "wrong_tile_count_on_purpose": Text("Too many or too few tiles, on purpose", "故意多牌或少牌"),
    "out_of_order": Text("Drawing early, or discarding before drawing", "提前摸牌或先打后摸"),
    "wrong_draw": Text("A wrong tile drawn and seen", "摸错牌并看到牌面"),
    "wrong_draw_mattered": Text("A wrong tile drawn, which mattered", "摸错牌，影响了牌局"),
    "wrong_draw_kept": Text("A wrong tile drawn, which cannot be put back", "摸错牌，无法放回"),
    "call_withdrawn": Text("A chi, pung, kong or float withdrawn", "空吃、空碰、空杠或空飘"),
    "win_withdrawn": Text("A win called and withdrawn", "空和"),
    "false_win": Text("False win", "诈和"),
    "wrong_meld": Text("A wrong meld", "错吃、错碰或错杠"),
    "wrong_meld_played_on": Text(
        "A wrong meld, and another player has acted", "错吃、错碰或错杠，他家已行牌"
    ),
    "not_called_aloud": Text("A move not called aloud", "漏报"),
    "defying_referee": Text("Defying the referee", "不服从裁判"),
}

_LATE = Text(
    "Arriving up to 10 minutes late costs 1 point, and up to 15 minutes, 2. "
    "Anyone later loses the match, and the other three play.",
    "迟到 10 分钟以内罚 1 分，15 分钟以内罚 2 分；超过 15 分钟本场判负，其余三人照常比赛。",
)
_TILE_COUNT = Text(
    "A player with too many or too few tiles plays on, but cannot win the hand. "
    "Done on purpose, it also costs 16 points or worse.",
    "多牌或少牌的选手继续行牌，但本局停和。故意为之的，另罚 16 分或给予更重的处罚。",
)
_WRONG_DRAW = Text(
    "Drawing a wrong tile and seeing it earns a warning, or 1 to 16 points if it affected the "
    "play. If the tile cannot be put back, the player is warned and cannot win the hand.",
    "摸错牌并看到牌面的，给予警告；影响牌局的，罚 1 至 16 分；无法放回的，给予警告且本局停和。",
)
_WRONG_MELD = Text(
    "A wrong chi, pung or kong earns a warning or a serious warning. Once another player has "
    "acted, the offender also cannot win the hand.",
    "错吃、错碰、错杠的，给予警告或严重警告；他家已经行牌的，本局同时停和。",
)
CLAUSE_WORDS: dict[Offence, Text] = {
    "late": _LATE,
    "late_over_10": _LATE,
    "late_over_15": _LATE,
    "cheating": Text(
        "A player who cheats is suspended from the tournament.", "作弊的选手予以停赛。"
    ),
    "passing_information": Text(
        "Telling another player about tiles, by word or sign, earns a serious warning, "
        "or 1 to 16 points.",
        "用言语或动作向他人传递牌的信息，给予严重警告，或罚 1 至 16 分。",
    ),
    "unsporting_conduct": Text(
        "Conduct that is unsporting or disturbs the play earns anything from a warning to "
        "suspension, by how bad it is.",
        "言行有违体育道德或干扰比赛的，视情节给予警告直至停赛。",
    ),
    "own_tiles_knocked_over": Text(
        "Knocking over one's own tiles by accident earns a warning at most.",
        "不慎碰倒自己的牌，最多给予警告。",
    ),
    "own_tiles_shown": Text(
        "Showing one's own tiles on purpose earns a serious warning, or 1 to 16 points.",
        "故意亮出自己的牌，给予严重警告，或罚 1 至 16 分。",
    ),
    "others_tiles_exposed": Text(
        "Exposing another player's tiles costs 1 to 16 points. The referee may void the hand.",
        "暴露他人的牌，罚 1 至 16 分；裁判可判本局作废。",
    ),
    "wall_wrecked": Text(
        "Wrecking the wall costs 16 points or worse, and the hand is voided.",
        "推乱牌墙的，罚 16 分或给予更重的处罚，本局作废。",
    ),
    "wrong_tile_count": _TILE_COUNT,
    "wrong_tile_count_on_purpose": _TILE_COUNT,
    "out_of_order": Text(
        "Drawing before one's turn, or discarding before drawing, earns a warning or a serious "
        "warning.",
        "未轮到就摸牌，或先打后摸的，给予警告或严重警告。",
    ),
    "wrong_draw": _WRONG_DRAW,
    "wrong_draw_mattered": _WRONG_DRAW,
    "wrong_draw_kept": _WRONG_DRAW,
    "call_withdrawn": Text(
        "Calling a chi, pung, kong or float and taking it back earns a warning or a serious "
        "warning.",
        "报吃、碰、杠或财飘后又反悔的，给予警告或严重警告。",
    ),
    "win_withdrawn": Text(
        "Calling a win and taking it back costs 1 to 16 points.", "报和后又反悔的，罚 1 至 16 分。"
    ),
    "false_win": Text(
        "A false win costs 16 points, and the player cannot win for the rest of the match. "
        "The referee may narrow that to the hand.",
        "诈和的，罚 16 分，本场余下各局停和；裁判可改为仅本局停和。",
    ),
    "wrong_meld": _WRONG_MELD,
    "wrong_meld_played_on": _WRONG_MELD,
    "not_called_aloud": Text(
        "A move that should be called aloud, and is not, earns a warning.",
        "应当报出声的动作没有报的，给予警告。",
    ),
    "defying_referee": Text(
        "Defying the referee costs 1 to 16 points. A player who does it again is suspended.",
        "不服从裁判的，罚 1 至 16 分；再犯的予以停赛。",
    ),
}

GROUNDS: dict[Ground, Text | None] = {
    "clause": None,
    "after_warning": Text(
        "After a warning, a further offence earns a serious warning.",
        "已受过警告，再犯给予严重警告。",
    ),
    "after_serious": Text(
        "After a serious warning, each further offence costs points: 1, 2, 4, then 8.",
        "已受过严重警告，再犯依次罚 1、2、4、8 分。",
    ),
    "second_sixteen": Text(
        "A second offence worth 16 points loses the match.", "本场第二次被罚 16 分，判负。"
    ),
    "repeated": Text("This player has defied the referee before.", "该选手曾不服从裁判。"),
}

_WARNINGS = {"warning": Text("warning", "警告"), "serious": Text("serious warning", "严重警告")}
_DEAD = {
    "hand": Text("dead for the hand", "本局停和"),
    "match": Text("dead for the rest of the match", "本场余下各局停和"),
}
_EXCLUSIONS = {
    "match": Text("loss of the match", "本场判负"),
    "tournament": Text("suspension from the tournament", "停赛"),
}


def sanction_words(sanction: Sanction) -> Text:
    points = sanction.points
    parts = [
        _WARNINGS.get(sanction.warning or ""),
        Text(f"{points} point{'s' * (points > 1)}", f"罚 {points} 分") if points else None,
        _DEAD.get(sanction.dead or ""),
        Text("the hand voided", "本局作废") if sanction.void_hand else None,
        _EXCLUSIONS.get(sanction.excluded_from or ""),
    ]
    return listed(part for part in parts if part is not None)
