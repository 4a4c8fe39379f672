"""What one step did, in a sentence."""

from collections.abc import Sequence

from events import play, review
from events.text import Text
from events.tiles import Tile, spoken
from events.transcript import Event
from replays.messages.offences import NAMES, sanction_words
from replays.messages.terms import INCIDENTS, RULINGS, figures, filled, who

_KONGS = {
    "concealed": Text("{who} makes a concealed kong{of}.", "{who}暗杠{tile}。"),
    "exposed": Text("{who} claims {tile} for a kong.", "{who}点杠{tile}。"),
    "added": Text("{who} adds {tile} to a pung.", "{who}加杠{tile}。"),
}
_MOVES: dict[type[Event], Text] = {
    play.Discard: Text("{who} discards {tile}.", "{who}打{tile}。"),
    play.Pung: Text("{who} pungs {tile}.", "{who}碰{tile}。"),
    play.Pass: Text("{who} passes.", "{who}过。"),
    play.Win: Text("{who} declares a win.", "{who}宣布胡牌。"),
}
_PLAIN: dict[type[Event], Text] = {
    play.Match: Text("The match begins.", "本场开始。"),
    play.Shuffle: Text("The tiles are shuffled.", "洗牌。"),
    play.Deal: Text("The tiles are dealt.", "发牌。"),
    play.Exhausted: Text("The hand is exhausted.", "流局。"),
    play.End: Text("The match ends.", "本场结束。"),
    review.Undo: Text("The recorder takes an entry back.", "记录员撤回了记录。"),
    review.Late: Text("That was entered after play had closed.", "以上内容是在成绩截止后录入的。"),
    review.Photo: Text("A photo is attached.", "附上了一张照片。"),
    review.Recording: Text("The video's address is changed.", "更新了录像地址。"),
    review.Evidence: Text("A second record is attached.", "附上了一份补充记录。"),
}


def what_happened(names: Sequence[str], event: Event, floated: bool = False) -> Text:
    if isinstance(event, play.Move):
        return _move(names, event, floated)
    if isinstance(event, review.Ruling):
        summary = ruling_summary(names, event)
        return Text(f"{summary.en}: {event.reason}", f"{summary.zh}：{event.reason}")
    return _PLAIN.get(type(event)) or _entry(names, event)


def ruling_summary(names: Sequence[str], ruling: review.Ruling) -> Text:
    act = Text("gave a serious warning", "严重警告") if ruling.serious else RULINGS[ruling.kind]
    details: list[Text] = []
    if ruling.hand is not None:
        hand = Text(f"hand {ruling.hand}", f"第 {ruling.hand} 局")
        is_onwards = ruling.kind == "empty_seat"
        details.append(Text(f"from {hand.en}", f"从{hand.zh}起") if is_onwards else hand)
    details += [who(names, seat) for seat in ruling.seats or [ruling.seat] if seat is not None]
    if ruling.points is not None:
        details.append(Text(f"-{ruling.points}", f"扣 {ruling.points} 分"))
    if ruling.through is not None:
        details.append(Text("for the rest of the match", "直至本场结束"))
    if ruling.offence is not None and ruling.sanction is not None:
        offence, parts = NAMES[ruling.offence], sanction_words(ruling.sanction)
        english = f"{offence.en[0].lower()}{offence.en[1:]}: {parts.en}"
        details.append(Text(english, f"{offence.zh}：{parts.zh}"))
    if stated := ruling.payments or ruling.totals:
        details.append(figures(names, stated))
    if ruling.ruling is not None:
        details.append(Text(f"step {ruling.ruling}", f"第 {ruling.ruling} 步"))
    english, chinese = ", ".join(d.en for d in details), "，".join(d.zh for d in details)
    if not details:
        return Text(f"The referee {act.en}", f"裁定{act.zh}")
    return Text(f"The referee {act.en} ({english})", f"裁定{act.zh}（{chinese}）")


def _tile(tile: Tile | None) -> Text:
    return spoken([tile] if tile else [])


def _move(names: Sequence[str], move: play.Move, floated: bool) -> Text:
    tile = Text("", "") if isinstance(move, play.Pass) else _tile(move.tile)
    own = spoken(move.own if isinstance(move, play.Chi) else [])
    if isinstance(move, play.Kong):
        template = _KONGS[move.kind]
    elif isinstance(move, play.Chi):
        template = Text("{who} takes {tile} for a chi with {own}.", "{who}用{own}吃{tile}。")
    elif isinstance(move, play.Draw):
        template = Text("{who} draws {tile}.", "{who}摸{tile}。")
        tile = tile if move.tile else Text("a tile", "牌")
    elif floated:
        template = Text("{who} floats {tile}.", "{who}打{tile}，财飘。")
    else:
        template = _MOVES[type(move)]
    of = f" of {tile.en}" if tile.en else ""
    return filled(template, who=who(names, move.seat), tile=tile, own=own, of=of)


def stated_liability(names: Sequence[str], result: play.Result) -> list[Text]:
    """Each loser that a result makes liable to its winner."""
    fed, took = Text("{who} fed three", "{who}承包"), Text("{who} took three", "{who}反承包")
    return [
        filled(fed, who=who(names, feeder))
        if claimer == result.winner
        else filled(took, who=who(names, claimer))
        for claimer, feeder in result.links
        if result.winner in (claimer, feeder)
    ]


def _entry(names: Sequence[str], event: Event) -> Text:
    match event:
        case play.Hand(dealer=None):
            return Text("A hand begins.", "新的一局开始。")
        case play.Hand(dealer=dealer):
            template = Text("A hand begins; {who} deals.", "新的一局开始，{who}坐庄。")
            return filled(template, who=who(names, dealer))
        case play.Dice(dice=(first, second)):
            return Text(f"The dice show {first} and {second}.", f"掷出 {first} 点和 {second} 点。")
        case play.Flip(tile=tile):
            return filled(Text("{tile} is flipped.", "翻出{tile}作财神。"), tile=_tile(tile))
        case play.Result(winner=None):
            return _PLAIN[play.Exhausted]
        case play.Result(winner=winner):
            return filled(Text("{who} wins.", "{who}胡牌。"), who=who(names, winner))
        case play.Score(payments=payments):
            template = Text("The score is written: {score}.", "记分：{score}。")
            return filled(template, score=figures(names, payments))
        case play.Incident(kind="other", seat=None):
            return Text("The referee is called.", "呼叫裁判。")
        case play.Incident(kind=kind, seat=seat):
            template = Text("For the referee: {what}, {who}.", "报裁判：{who}{what}。")
            return filled(template, what=INCIDENTS[kind], who=who(names, seat))
        case review.Dispute(reason=reason):
            return Text(f"A dispute is opened: {reason}", f"提出申诉：{reason}")
        case review.Substitution(name=name, hand=hand):
            return Text(
                f"{name} substitutes from hand {hand}.", f"{name}从第 {hand} 局起替补上场。"
            )
        case review.Confirm(seat=seat):
            template = Text("The sheet is confirmed by {who}.", "{who}确认了成绩单。")
            return filled(template, who=who(names, seat))
    raise TypeError(type(event))
