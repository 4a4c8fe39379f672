"""Reads the notation, going on after a mistake so that one run reports them all."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, TextIO

from events.formats.encoding import REFUSE
from events.formats.limits import MAX_MISTAKES, TOO_MANY_EVENTS, within_hand_limit
from events.formats.log import COMMENT_MARKS, line_batches
from events.formats.notation import statements
from events.formats.notation.context import Context
from events.formats.notation.line import Fields, Line, expected
from events.formats.notation.moves import ContextError, MoveReader
from events.formats.notation.players import Players
from events.formats.notation.words import STATEMENTS, VERBS, fold, usual_words
from events.formats.typed_events import declared_event, typed_event
from events.play import MAX_MATCH_EVENTS, Draw, Match
from events.text import ExplainedError, Text
from events.transcript import LINES, Event, Mistake, Transcript, UnreadableError
from events.typed_tiles import NO_CONVENTION, Convention, parse_convention

_MAX_TITLE_LINES: Final = 5
_TRIAL_LINES: Final = 30
_OPENING_WORDS: Final = usual_words(STATEMENTS, "en") + usual_words(STATEMENTS, "zh")
_UNKNOWN_FORMAT: Final = Text(
    "this is no log, arena export or score sheet, and the notation starts with its four players,"
    f' as in "{statements.MATCH_EXAMPLE.en}"',
    f"这不是日志、对战平台导出或记分表；牌谱则要先写四位选手，例如“{statements.MATCH_EXAMPLE.zh}”",
)
_MORE: Final = Text(
    f"reading stopped here, after {MAX_MISTAKES} mistakes",
    f"已有 {MAX_MISTAKES} 处错误，不再往下读",
)


def looks_like_notation(head: str) -> bool:
    """Whether most of the first lines read as notation. A sheet's title and totals alone may."""
    reader = _Reader(NO_CONVENTION)
    lines = head.replace("\t", ",").split("\n")[:-1][:_TRIAL_LINES]
    with suppress(UnreadableError):
        for number, typed in enumerate(lines, 1):
            list(reader.read(typed.strip(), number))
    return reader.lines_read > len(reader.mistakes)


def read_notation(text: TextIO, convention: Convention) -> Iterator[Transcript]:
    reader = _Reader(convention)
    try:
        for first, lines in line_batches(text):
            for number, typed in enumerate(lines, first):
                yield from reader.read(typed.decode(errors=REFUSE).strip().lstrip("\ufeff"), number)
    except UnreadableError as error:
        raise UnreadableError(*reader.mistakes, *error.mistakes) from None
    yield from reader.close()
    if reader.mistakes:
        raise UnreadableError(*reader.mistakes)
    if reader.titles:
        raise UnreadableError(Mistake(_UNKNOWN_FORMAT, LINES, reader.titles[0]))


class _Reader:
    def __init__(self, convention: Convention) -> None:
        self.mistakes: list[Mistake] = []
        self.titles: list[int] = []
        self.lines_read = 0
        self._declared = self._convention = convention
        self._players: Players | None = None
        self._context = Context()
        self._events: list[Event] = []
        self._places: list[int] = []
        self._finished: list[Transcript] = []
        self._number = 0
        self._unsure = False
        # The last event's fields, while further lines may add to them.
        self._open: Fields = {}

    def read(self, typed: str, number: int) -> Iterator[Transcript]:
        self._number = number
        try:
            if typed and not typed.startswith(COMMENT_MARKS):
                self._read(Line(typed))
                self.lines_read += self._players is not None
        except UnreadableError:
            raise
        except ExplainedError as error:
            if len(self.mistakes) == MAX_MISTAKES:
                raise UnreadableError(Mistake(_MORE, LINES, number)) from None
            if not (self._unsure and isinstance(error, ContextError)):
                self.mistakes.append(Mistake(error.text, LINES, number))
            self._unsure = True
        while self._finished:
            yield self._finished.pop()

    def close(self) -> list[Transcript]:
        """The match so far, unless a mistake was met."""
        events, places, self._events, self._places = self._events, self._places, [], []
        if not events:
            return []
        titles, self.titles = self.titles, []
        notes = tuple(
            Text(f"Line {number} was taken for a title.", f"第 {number} 行被当作标题，没有读入。")
            for number in titles
        )
        return (
            [] if self.mistakes else [within_hand_limit(Transcript(events, LINES, places, notes))]
        )

    def _read(self, line: Line) -> None:
        if not line.rest:
            if line.extras is not None:
                self._read_json(line)
            return
        key = self._opening_word(line)
        if key == "tiles":
            self._declared = parse_convention(line.until()).over(self._declared)
            self._convention = self._declared
        elif key == "match":
            self._read_match(line)
        elif key in ("rules", "base"):
            self._read_setting(line, key)
        elif self._players is None:
            self.titles.append(self._number)
            if key in ("hand", "dealer") or len(self.titles) > _MAX_TITLE_LINES:
                raise UnreadableError(Mistake(_UNKNOWN_FORMAT, LINES, self.titles[0]))
        elif key is None:
            self._read_moves(line, self._players)
        elif key == "title":
            self._read_setting(line, key)
        else:
            fields = statements.statement(line, key, self._players, self._context)
            self._add(self._event(line, fields))

    def _opening_word(self, line: Line) -> str | None:
        name = self._players.peek(line) if self._players else 0
        if not name and line.take(statements.NUMBERED_HAND):
            return "hand"
        length = line.peek(STATEMENTS)
        if name > length or (name == length and Line(line.rest[name:]).peek(VERBS)):
            return None
        if line.peek(("match",)) and line.rest[length : length + 1] not in ("", " ", ":"):
            return None  # 对局记录, say
        return line.word(*STATEMENTS)

    def _read_json(self, line: Line) -> None:
        fields = _timed(line) | (line.extras or {})
        event, self._convention = declared_event(fields, self._convention, self._declared)
        if isinstance(event, Match):
            self._finished += self.close()
            self._players = Players(event.players)
        elif self._players is None:
            raise UnreadableError(Mistake(_UNKNOWN_FORMAT, LINES, self._number))
        self._add(event)

    def _read_match(self, line: Line) -> None:
        self._finished += self.close()
        self._convention, self._context = self._declared, Context()
        self._open = {"type": "match", "players": list("ABCD")}
        names = statements.names(line)
        self._players = Players([name[:200] for name in names[:4]])
        if len(names) != 4:
            raise expected(
                Text(
                    f"four names, not {len(names)}, with quotes around any that has a space",
                    f"四个名字（现在有 {len(names)} 个，带空格的名字请加引号）",
                ),
                statements.MATCH_EXAMPLE,
            )
        self._extend(line, {"players": names}, replacing=False)

    def _read_setting(self, line: Line, key: str) -> None:
        fields = statements.setting(line, key)
        if self._open.get("type") != "match" or key in self._open:
            raise ContextError(
                Text(
                    "give rules, base and title once each, straight after the match line",
                    "规则、底分和标题各写一次，紧接在对局行后面",
                )
            )
        self._extend(line, fields, replacing=bool(self._events))

    def _read_moves(self, line: Line, players: Players) -> None:
        seat = players.take(line, _OPENING_WORDS)
        moves = MoveReader(line, seat, players, self._context, self._convention)
        first = True
        while first or line.rest:
            verb = line.word(*VERBS)
            undrawn = verb == "no_draw"
            verb = line.word(*VERBS) if undrawn else verb
            if verb == "no_draw" or (verb is None and not first):
                raise _left_over(line)
            fields = moves.read(verb)
            if verb == "deal":
                self._read_deal(line, seat, fields)
            else:
                event = self._event(line, fields, more_may_follow=True)
                if not undrawn and self._context.lacks_draw(event):
                    self._add(Draw(seat))
                self._add(event)
            first = False

    def _read_deal(self, line: Line, seat: int, fields: Fields) -> None:
        joins = self._open.get("type") == "deal"
        if joins:
            earlier = self._open["hands"]
            if earlier[seat]:
                raise ExplainedError(
                    Text(
                        "this player's starting tiles are already given; check the name",
                        "这位选手的起手牌已经写过了；请核对名字",
                    )
                )
            fields["hands"] = [
                old or new for old, new in zip(earlier, fields["hands"], strict=True)
            ]
        else:
            self._open = {}
        self._extend(line, fields, replacing=joins)

    def _extend(self, line: Line, fields: Fields, replacing: bool) -> None:
        """Adds to an event that is written over several lines. Its place is the first of them."""
        merged = self._open | _completed(line, fields, more_may_follow=False)
        event = typed_event(merged, self._convention)
        if replacing:
            self._events[-1] = event
        else:
            self._add(event)
        self._open = merged

    def _event(self, line: Line, fields: Fields, more_may_follow: bool = False) -> Event:
        return typed_event(_completed(line, fields, more_may_follow), self._convention)

    def _add(self, event: Event) -> None:
        if len(self._events) == MAX_MATCH_EVENTS:
            raise UnreadableError(Mistake(TOO_MANY_EVENTS, LINES, self._number))
        self._events.append(event)
        self._places.append(self._number)
        self._context.follow(event)
        self._open, self._unsure = {}, False


def _timed(line: Line) -> Fields:
    return {} if line.video is None else {"video": line.video}


def _completed(line: Line, fields: Fields, more_may_follow: bool) -> Fields:
    """The fields with the line's time, and with its note and extras if they are its last event."""
    fields = fields | _timed(line)
    if line.word("note"):
        fields["note"] = line.text()
    if line.rest and not more_may_follow:
        raise _left_over(line)
    if line.rest or not line.extras:
        return fields
    if "type" in map(fold, map(str.strip, line.extras)):
        raise ExplainedError(
            Text("put a whole JSON event on a line of its own", "完整的 JSON 事件请单独写一行")
        )
    return fields | line.extras


def _left_over(line: Line) -> ExplainedError:
    rest = line.until()[:40]
    return ExplainedError(
        Text(
            f'cannot read "{rest}" here; give it a line of its own, or put # before a comment',
            f"读不懂这里的“{rest}”；请另起一行，如果是注释就在前面加 #",
        )
    )
