"""The lines that start with a word of the notation, as the fields of an event."""

from typing import Final

from events.formats.notation.context import Context
from events.formats.notation.line import Fields, Line, expected
from events.formats.notation.moves import incident
from events.formats.notation.players import Players
from events.formats.notation.words import INCIDENTS
from events.text import Text

NUMBERED_HAND: Final = r"第 ?[0-9一二三四五六七八九十百]+ ?[局副]"
MATCH_EXAMPLE: Final = Text("match 甲 乙 丙 丁", "对局 甲 乙 丙 丁")

_NAMED_SCORES: Final = Text("score A +6 B -2 C -2 D -2", "得分 甲 +6 乙 -2 丙 -2 丁 -2")
_FOUR_SCORES: Final = Text(
    "four figures, in the order of the match line", "四个分数，按对局行的顺序"
)


def names(line: Line) -> list[str]:
    found = []
    while line.rest:
        found.append(line.token())
    return found


def setting(line: Line, key: str) -> Fields:
    """A line that adds to the match line above it."""
    if key == "base":
        return {"base": line.number(Text("base 2", "底分 2"))}
    if key == "title":
        return {"title": line.text()}
    overrides, line.extras = line.extras, None
    if not line.rest and overrides is None:
        raise expected(Text("a preset's name", "规则的名称"), Text("rules club", "规则 club"))
    if not line.rest:
        return {"rules": overrides}
    preset = line.quoted()
    preset = line.token().lower() if preset is None else preset
    return {"rules": preset if overrides is None else {"preset": preset} | overrides}


def statement(line: Line, key: str, players: Players, context: Context) -> Fields:
    if key in INCIDENTS:
        return incident(line, key)
    if key in ("hand", "dealer"):
        return _hand(line, key, players)
    if key == "shuffle":
        return {"type": key, "seed": None if line.take(r"\?") else line.token()}
    if key == "flip":
        return {"type": key, "tile": line.until(("note",))}
    if key == "exhausted":
        return {"type": key} if context.has_play else {"type": "result", "winner": None}
    numbers = line.numbers() or (_by_name(line, players) if key != "dice" else [])
    if key == "dice":
        if len(numbers) != 2:
            raise expected(Text("two dice", "两个点数"), Text("dice 3 5", "骰子 3 5"))
        return {"type": key, "dice": numbers}
    if key == "end":
        if len(numbers) not in (0, 4):
            raise expected(_FOUR_SCORES, Text("end +24 -8 -8 -8", "结束 +24 -8 -8 -8"))
        return {"type": key, "totals": numbers or None}
    if len(numbers) != 4:
        raise expected(_FOUR_SCORES, Text("score +6 -2 -2 -2 x1", "得分 +6 -2 -2 -2 ×1"))
    times = line.take(r"[x×*] ?([0-9]{1,18})倍?")
    return {"type": "score", "payments": numbers, "multiplier": int(times[1]) if times else None}


def _by_name(line: Line, players: Players) -> list[int]:
    """Figures written as `乙 +6 甲 -2 …`, in seat order."""
    points: list[tuple[int, int]] = []
    while players.peek(line):
        seat = players.take(line)
        points.append((seat, line.number(_NAMED_SCORES)))
    if points and sorted(seat for seat, _ in points) != [0, 1, 2, 3]:
        raise expected(Text("each of the four players once", "四位选手各一次"), _NAMED_SCORES)
    return [figure for _, figure in sorted(points)]


def _hand(line: Line, key: str, players: Players) -> Fields:
    if key == "hand":
        line.take(r"[0-9]+[ ,:]+(?=dealer|庄)")
        if line.peek(("dealer",)) > players.peek(line):
            line.word("dealer")
    if not line.rest:
        example = Text("dealer A", "庄家 甲")
        raise expected(Text("the dealer, or ? if not known", "庄家（不知道就写 ?）"), example)
    dealer = None if line.take(r"\?") else players.take(line)
    streak = None
    if line.word("streak"):
        streak = line.number(Text("dealer A streak 2", "庄家 甲 连庄 2"))
    return {"type": "hand", "dealer": dealer, "streak": streak}
