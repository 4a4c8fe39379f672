"""Writes the notation. What its words cannot say goes into JSON, so that nothing is lost."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any

import msgspec

from events import play
from events.formats.notation.context import Context
from events.formats.notation.line import Fields, Line
from events.formats.notation.players import SEAT_LETTERS
from events.formats.notation.results import pattern_phrase
from events.formats.notation.statements import NUMBERED_HAND
from events.formats.notation.words import KEYWORDS, fold, word
from events.text import Language
from events.tiles import CHINESE, Tile
from events.transcript import Event


def write_notation(events: Sequence[Event], language: Language) -> str:
    """One match, starting with its `Match`."""
    match = events[0]
    assert isinstance(match, play.Match)
    return "".join(line + "\n" for line in _Writer(match, language).lines(events))


class _Writer:
    def __init__(self, match: play.Match, language: Language) -> None:
        self._language = language
        self._context = Context()
        names = match.players
        plain = len(set(map(fold, names))) == 4 and all(map(_is_plain, names))
        self._listed = [name if plain else _json(name) for name in names]
        self._labels = [
            listed if names.count(name) == 1 else self._word("seat") + letter
            for name, listed, letter in zip(names, self._listed, SEAT_LETTERS, strict=True)
        ]

    def lines(self, events: Sequence[Event]) -> Iterator[str]:
        held = ""  # a draw or claim, to share a line with the discard that follows it
        for index, event in enumerate(events):
            following = events[index + 1] if index + 1 < len(events) else None
            if isinstance(event, play.Hand):
                yield ""
            if not (following and self._is_restored(event, following)):
                first, *others = self._lines(event, events[index - 1])
                if held:
                    first = held + first.removeprefix(self._labels[getattr(event, "seat", 0)])
                held = first if following and _shares_line(event, following) else ""
                yield from () if held else (first, *others)
            self._context.follow(event)

    def _is_restored(self, event: Event, following: Event) -> bool:
        due = self._context.due
        return due is not None and event == play.Draw(due) and self._context.lacks_draw(following)

    def _lines(self, event: Event, previous: Event) -> list[str]:
        fields: Fields = json.loads(msgspec.json.encode(event))
        whole = _json(fields)
        if isinstance(event, play.Match):
            return self._match(fields)
        if isinstance(event, play.Deal):
            seen = {seat: hand for seat, hand in enumerate(event.hands) if hand is not None}
            if (
                len(fields) > 2
                or isinstance(previous, play.Deal)
                or not (seen and all(seen.values()))
            ):
                return [whole]
            deal = self._word("deal")
            return [
                f"{self._labels[seat]} {deal} {self._tiles(hand)}" for seat, hand in seen.items()
            ]
        words = self._move(event, fields) or self._statement(event, fields)
        return [self._line(words, fields) if words else whole]

    def _line(self, words: list[str], fields: Fields) -> str:
        """The words, then whichever fields they did not take."""
        del fields["type"]
        if "video" in fields:
            words.append("@" + _clock(fields.pop("video")))
        if "note" in fields:
            words += self._word("note"), _json(fields.pop("note"))
        return " ".join(filter(None, [*words, _json(fields) if fields else ""]))

    def _match(self, fields: Fields) -> list[str]:
        del fields["players"]
        settings = [
            f"{self._word(key)} {_setting(fields.pop(key))}"
            for key in ("title", "rules", "base")
            if key in fields
        ]
        extras = {key: value for key, value in fields.items() if key != "type"}
        opening = " ".join([self._word("match"), *self._listed, *[_json(extras)] * bool(extras)])
        return [opening, *settings]

    def _move(self, event: Event, fields: Fields) -> list[str]:
        if not isinstance(event, play.Move):
            return []
        if isinstance(event, play.Win) and event.hand is not None and not self._context.has_play:
            return []  # in words it would be read as a result
        words = [self._labels[fields.pop("seat")]]
        if self._context.lacks_draw(event):
            words.append(self._word("no_draw"))
        announced = fields.pop("float", None)
        words.append(self._word("float" if announced else fields.pop("kind", fields["type"])))
        discard = self._context.discard
        if isinstance(event, play.Chi) and discard and discard.tile == event.tile:
            del fields["tile"]
            return [*words, self._tiles(fields.pop("with"))]
        words += self._shown(fields)
        if "with" in fields:
            words += self._word("with"), self._tiles(fields.pop("with"))
        return [*words, self._word("no_float") if announced is False else ""]

    def _shown(self, fields: Fields) -> list[str]:
        words = [self._tiles([fields.pop("tile")])] if "tile" in fields else []
        if "hand" in fields:
            words += self._word("shows"), self._tiles(fields.pop("hand"))
        return words

    def _statement(self, event: Event, fields: Fields) -> list[str]:
        has_play = self._context.has_play
        match event:
            case play.Hand():
                dealer = fields.pop("dealer")
                words = [self._word("dealer"), "?" if dealer is None else self._labels[dealer]]
                streak = fields.pop("streak", None)
                return [*words, self._word("streak"), str(streak)] if streak else words
            case play.Shuffle():
                return [self._word("shuffle"), fields.pop("seed") or "?"]
            case play.Dice():
                return [self._word("dice"), *map(str, fields.pop("dice"))]
            case play.Flip():
                return [self._word("flip"), *self._shown(fields)]
            case play.Exhausted() if has_play:
                return [self._word("exhausted")]
            case play.Result() if not has_play:
                winner = fields.pop("winner")
                return [self._word("exhausted")] if winner is None else self._result(winner, fields)
            case play.Score():
                times = fields.pop("multiplier", None)
                words = [self._word("score"), *_signed(fields.pop("payments"))]
                return words if times is None else [*words, f"x{times}"]
            case play.Incident():
                seat = fields.pop("seat", None)
                who = "" if seat is None else self._labels[seat]
                return [who, self._word(fields.pop("kind")), str(fields.pop("points", ""))]
            case play.End():
                return [self._word("end"), *_signed(fields.pop("totals", ()))]
        return []

    def _result(self, winner: int, fields: Fields) -> list[str]:
        shown = self._shown(fields)
        phrase = pattern_phrase(fields, self._language, needed=not shown)
        words = [self._labels[winner], self._word("win"), *shown]
        words += self._word("pattern") if shown and phrase else "", phrase
        if all(winner in link for link in fields.get("links", ())):
            for claimer, feeder in fields.pop("links", ()):
                key, other = (
                    ("liable", feeder) if claimer == winner else ("reverse_liable", claimer)
                )
                words += self._word(key), self._labels[other]
        return words

    def _word(self, key: str) -> str:
        return word(key, self._language)

    def _tiles(self, tiles: Sequence[Tile]) -> str:
        """The tiles in their own order, with neighbours of one suit as a run."""
        if self._language == "zh" and len(tiles) == 1:
            return CHINESE[tiles[0]]
        runs = []
        for suit, group in groupby(tiles, key=lambda tile: tile[1:]):
            run = list(group)
            if self._language == "en":
                runs.append("".join(tile[0] for tile in run) + suit)
            elif suit:
                runs.append("".join(tile[0] for tile in run) + CHINESE[run[0]][1])
            else:
                runs.append("".join(CHINESE[tile][tile == "C"] for tile in run))
        return " ".join(runs)


def _shares_line(event: Event, following: Event) -> bool:
    return (
        isinstance(event, play.Draw | play.Chi | play.Pung)
        and isinstance(following, play.Discard)
        and following.seat == event.seat
        and all((one.at, one.video, one.note) == (None,) * 3 for one in (event, following))
    )


def _is_plain(name: str) -> bool:
    """Whether the name needs no quotes: one word that starts like nothing else in the notation."""
    if not re.fullmatch(r"[^\W\d]\w*", name):
        return False
    line = Line(name)
    return not (line.peek(KEYWORDS) or line.take(f"seat|{NUMBERED_HAND}"))


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _setting(value: Any) -> str:
    is_word = isinstance(value, str) and re.fullmatch(r"[^\W_][\w-]*", value)
    return value if is_word and value == value.lower() else _json(value)


def _signed(figures: Iterable[int]) -> list[str]:
    return [f"{figure:+}" if figure else "0" for figure in figures]


def _clock(seconds: float) -> str:
    whole, _, fraction = f"{abs(Decimal(repr(seconds))):f}".partition(".")
    minutes, second = divmod(int(whole), 60)
    clock = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{clock}:{second:02}" + (f".{fraction}" if fraction.strip("0") else "")
