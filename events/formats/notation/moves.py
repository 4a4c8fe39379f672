"""What a player does: the words after their name, as the fields of an event."""

from typing import Final

from events.formats.field_errors import suggestion
from events.formats.notation.context import Context
from events.formats.notation.line import Fields, Line, expected
from events.formats.notation.players import Players
from events.formats.notation.words import INCIDENTS, KEYWORDS, KONGS, VERBS, usual_words
from events.formats.pattern_words import parse_pattern
from events.text import ExplainedError, Text
from events.tiles import Tile
from events.typed_tiles import Convention, parse_tile, parse_tiles

_AFTER_PATTERN: Final = ("shows", "pattern", "liable", "reverse_liable", "note")


class ContextError(ExplainedError):
    """The line is wrong given the lines before it, which means little if one of them was unread."""


class MoveReader:
    """Reads one line's moves by one seat."""

    def __init__(
        self, line: Line, seat: int, players: Players, context: Context, convention: Convention
    ) -> None:
        self._line, self._seat, self._players = line, seat, players
        self._context, self._convention = context, convention

    def read(self, verb: str | None) -> Fields:
        if verb is None:
            return self._bare_discard()
        if verb in INCIDENTS:
            return incident(self._line, verb) | {"seat": self._seat}
        if verb == "win":
            return self._win()
        if verb == "deal":
            return {"type": "deal", "hands": self._dealt()}
        fields: Fields = {"type": verb, "seat": self._seat}
        if verb in KONGS:
            return fields | self._kong(verb)
        if verb == "draw":
            return fields | {"tile": self._tile()}
        if verb == "discard":
            return self._discard(self._tile())
        if verb == "float":
            tile = self._tile() or self._context.wildcard
            return fields | {"type": "discard", "tile": tile, "float": True}
        if verb == "chi":
            return fields | self._chi()
        if verb == "pung":
            return fields | {"tile": self._alike(3) or self._claimed()}
        return fields

    def _tile(self) -> Tile | None:
        typed = self._line.until(KEYWORDS)
        return None if typed in ("", "?", "？") else parse_tile(typed, self._convention)

    def _tiles(self) -> list[Tile]:
        return parse_tiles(self._line.until(KEYWORDS), self._convention)

    def _alike(self, count: int) -> Tile | None:
        """A meld's tile, written once or in full."""
        typed = self._line.until(KEYWORDS)
        tiles = parse_tiles(typed.strip("?？"), self._convention)
        if tiles and tiles != tiles[:1] * count:
            return parse_tile(typed, self._convention)
        return tiles[0] if tiles else None

    def _claimed(self) -> Tile:
        if self._context.discard is None:
            raise ContextError(
                Text(
                    "no discard is there to claim; add the discard above, or name the tile",
                    "前面没有可以吃碰杠的牌；请补上打出的那张牌，或写明要的是哪张",
                )
            )
        return self._context.discard.tile

    def _dealt(self) -> list[list[Tile] | None]:
        if not (tiles := self._tiles()):
            example = Text("A deal 123m456p789s EESS", "甲 起手 123万456筒789条 东东南南")
            raise expected(Text("the starting tiles", "起手的牌"), example)
        return [tiles if seat == self._seat else None for seat in range(4)]

    def _bare_discard(self) -> Fields:
        typed = self._line.rest
        try:
            return self._discard(self._tile())
        except ExplainedError:
            if not typed[:1].isalpha() or typed[0] in "一二三四五六七八九东南西北中发白红幺财":
                raise
        verbs = usual_words(VERBS, "en" if typed[0].isascii() else "zh")
        first = typed.split()[0][:40]
        fix = suggestion(first, verbs)
        raise ExplainedError(
            Text(
                f'"{first}" is not a move or one tile; {fix.en}',
                f"“{first}”不是动作，也不是一张牌；{fix.zh}",
            )
        )

    def _discard(self, tile: Tile | None) -> Fields:
        if tile is None:
            raise expected(
                Text("the discarded tile", "打出的牌"), Text("A discard 5m", "甲 打 五万")
            )
        said = self._line.word("float", "no_float")
        announced = None if said is None else said == "float"
        return {"type": "discard", "seat": self._seat, "tile": tile, "float": announced}

    def _chi(self) -> Fields:
        tiles = self._tiles()
        if self._line.word("with"):
            own = self._tiles()
            if len(tiles) <= 1 and len(own) == 2:
                return {"tile": tiles[0] if tiles else self._claimed(), "with": own}
        elif len(tiles) == 2:
            return {"tile": self._claimed(), "with": tiles}
        elif len(tiles) == 3:
            if (claimed := self._claimed()) not in tiles:
                raise ContextError(
                    Text(
                        f"the last discard, {claimed}, is not in this run; if it was really"
                        ' played so, write it like "chi 5m with 46m"',
                        "这副顺子里没有刚打出的那张牌；如果确实是这样吃的，请写成“吃 五万 用 46万”",
                    )
                )
            tiles.remove(claimed)
            return {"tile": claimed, "with": tiles}
        raise expected(
            Text("the player's own two tiles", "自己的两张牌"), Text("B chi 46m", "乙 吃 46万")
        )

    def _kong(self, verb: str) -> Fields:
        tile, discard = self._alike(4), self._context.discard
        if tile is None and verb in ("kong", "added"):
            raise ExplainedError(
                Text(
                    'name the kong\'s tile, or write "exposed-kong" or "concealed-kong"',
                    "请写明杠的是哪张牌，或者写“点杠”“暗杠”",
                )
            )
        if verb == "kong" and (self._seat, tile) in self._context.pungs:
            verb = "added"
        elif verb == "kong":
            verb = "exposed" if discard and discard.tile == tile else "concealed"
        elif verb == "exposed":
            tile = tile or self._claimed()
        return {"type": "kong", "kind": verb, "tile": tile}

    def _win(self) -> Fields:
        """A `win` where the hand's play is written, and otherwise a `result`."""
        line = self._line
        fields: Fields = {}
        summary: Fields = {}
        if typed := line.until(_AFTER_PATTERN):
            try:
                fields["tile"] = parse_tile(typed, self._convention)
            except ExplainedError as not_a_tile:
                summary |= self._pattern_instead(typed, not_a_tile)
        while part := line.word(*_AFTER_PATTERN[:-1]):
            if part == "shows":
                fields["hand"] = parse_tiles(line.until(_AFTER_PATTERN), self._convention)
            elif part == "pattern":
                summary |= parse_pattern(line.until(_AFTER_PATTERN))
            else:
                other = self._players.take(line)
                link = [self._seat, other] if part == "liable" else [other, self._seat]
                summary.setdefault("links", []).append(link)
        if summary and self._context.has_play:
            raise ContextError(
                Text(
                    "where the play is written, the pattern and liability are worked out from it;"
                    ' give the tiles instead, as in "A win 5m shows 123m456p789s EEE 5m"',
                    "写了出牌过程的局，牌型和承包由牌面算出；请改写胡的牌，"
                    "例如“甲 胡 五万 手牌 123万456筒789条 东东东 五万”",
                )
            )
        if self._context.has_play or not (summary or "hand" in fields):
            return {"type": "win", "seat": self._seat} | fields
        if "winner" in summary or len(fields) == 1:
            raise expected(
                Text(
                    "a winning pattern, or the winning tile with the hand",
                    "胡的牌型，或胡的那张牌加手牌",
                ),
                Text(
                    "A win 5m shows 123m456p789s EEE 5m",
                    "甲 胡 五万 手牌 123万456筒789条 东东东 五万",
                ),
            )
        return {"type": "result", "winner": self._seat} | fields | summary

    def _pattern_instead(self, typed: str, not_a_tile: ExplainedError) -> Fields:
        try:
            return parse_pattern(typed)
        except ExplainedError:
            if not (self._context.has_play or typed[0].isdigit()):
                raise
        raise ExplainedError(
            Text(
                f'{not_a_tile.text.en}. The other tiles go after "shows"',
                f"{not_a_tile.text.zh}。其余的牌请写在“手牌”后面",
            )
        )


def incident(line: Line, kind: str) -> Fields:
    """An incident, with the penalty if one is written. A minus sign only says that it is lost."""
    has_points = line.rest[:1] in tuple("+-0123456789")
    points = abs(line.number(Text("A late 2", "甲 迟到 2"))) if has_points else None
    return {"type": "incident", "kind": kind, "points": points}
