"""The four players of a table, and the ways in which a cell can name one."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Final

from events.formats.sheets.account import Account, refusal
from events.formats.sheets.grid import Row
from events.formats.sheets.headings import SEAT_NAMES, first_seat, seated
from events.formats.sheets.layout import NO_COLUMN, Layout
from events.formats.sheets.words import ABSENT, key, labels, plain
from events.text import Text

MARKS: Final = "\ue000\ue001\ue002\ue003"

_LETTERS: Final = "a-zß-öø-ɏ"
_SEAT_IN_PROSE: Final = (
    rf"[东南西北][家位风]?|(?<![{_LETTERS}'’])(?:east|south|west|north|[eswn])(?![{_LETTERS}])"
    r"|(?:seat|player|座位) ?[0-4](?![0-9])|(?<![0-9])[0-4]号位?"
)


class Players:
    """`first_seat` is the number that the sheet gives its first seat, where that is known.

    `other_names` has, by seat, what else a cell may call it. They give way to `names`.
    """

    def __init__(
        self, names: list[str], first_seat: int | None, other_names: Sequence[Sequence[str]] = ()
    ) -> None:
        self._other_names = other_names
        self.names = names
        self.first_seat = first_seat
        self._keys = [key(name) for name in names]

    def number_in(self, text: str) -> int | None:
        """The number in a cell that names a seat by number."""
        return None if key(text) in self._keys else seated(text).number

    def seat(self, text: str) -> int:
        wanted, head = key(text), seated(text)
        asked = {wanted, key(head.name)} - {""}
        seats = [seat for seat, name in enumerate(self._keys) if name in asked]
        seats = seats or self._otherwise_named(wanted, key(head.name))
        if len(seats) != 1 and head.wind is not None and (seats or not head.name):
            return head.wind
        if not seats and head.number is not None and not head.name and self.first_seat is not None:
            seats = [seat for seat in range(4) if seat + self.first_seat == head.number]
        if not seats and not wanted.isascii():
            seats = [seat for seat, name in enumerate(self._keys) if wanted in name]
        if len(seats) == 1:
            return seats[0]
        if seats:
            raise refusal(
                f'"{text}" fits more than one player. Write the seat: East, South, West or North',
                f"“{text}”对应不止一位选手，请改写座位：东、南、西、北",
            )
        raise refusal(
            f'"{text}" is not at this table. Write one of {", ".join(self.names)}, '
            "or put the players' names over their scores",
            f"本桌没有“{text}”。请写{'、'.join(self.names)}之一，或把选手姓名写在各自得分的上方",
        )

    def _otherwise_named(self, *keys: str) -> list[int]:
        by_seat = enumerate(self._other_names)
        return [seat for seat, names in by_seat if any(key(name) in keys for name in names)]

    @cached_property
    def _mention(self) -> re.Pattern[str]:
        known = filter(None, map(plain, chain(self.names, *self._other_names)))
        names = sorted(known, key=len, reverse=True)
        forms = [" ?".join(map(re.escape, name.replace(" ", ""))) for name in names]
        whole = [
            rf"(?<![{_LETTERS}0-9]){form}(?![{_LETTERS}])" if max(form) <= _LETTERS[-1] else form
            for form in forms
        ]
        longer_seats = r"[东南西北][家位风](?!\w)"
        return re.compile("|".join([longer_seats, *whole, _SEAT_IN_PROSE]))

    def marked(self, text: str) -> str:
        """The text made plain, with each mention of a player turned into that seat's mark."""
        bare = re.sub(f"[{MARKS}]", "", plain(text))
        return self._mention.sub(lambda found: MARKS[self.seat(found[0])], bare)

    def without_names(self, text: str) -> str:
        return self._mention.sub(" ", plain(text))


def mentioned(marked: str) -> list[int]:
    return [MARKS.index(mark) for mark in marked if mark in MARKS]


def seat_players(
    layout: Layout, scores: list[int], seating: dict[int, str], rows: list[Row], account: Account
) -> tuple[list[int], Players]:
    """The score columns in seat order, and whose they are. An empty seat has no name."""
    by_name = {key(layout.names.get(at, "")): at for at in scores}
    in_seats = [key(seating.get(seat, "")) for seat in range(4)]
    if not layout.by_seat and sorted(in_seats) == sorted(by_name):
        scores = [by_name[name] for name in in_seats]
    headed = [layout.names.get(at, "") for at in scores] or [""] * 4
    names = [name or seating.get(seat, "") for seat, name in enumerate(headed)]
    unnamed = SEAT_NAMES["zh" if layout.chinese else "en"]
    seated_names = [name or unnamed[seat] for seat, name in enumerate(names)]
    for seat, at in enumerate(scores):
        is_vacant = ABSENT.fullmatch(key(names[seat])) or (names.count("") == 1 and not names[seat])
        if at == NO_COLUMN or (is_vacant and not any(row.figures.get(at) for row in rows)):
            seated_names[seat] = ""
    players = Players(seated_names, first_seat(layout.headings.get(at, "") for at in scores))
    cells = {layout.cell(row, name) for row in rows for name in ("dealer", "winner")}
    if players.first_seat is None and (numbers := set(map(players.number_in, cells)) - {None}):
        shown = {0} if 0 in numbers else {1} if 4 in numbers else set()
        for row in () if shown else rows:
            if (winner := players.number_in(layout.cell(row, "winner"))) is not None:
                shown |= {winner - n for n, at in enumerate(scores) if row.figures.get(at, 0) > 0}
        if shown not in ({0}, {1}):
            text = Text("do the seats count from 0 or from 1?", "座位号从 0 还是从 1 数起？")
            choices = labels("0/from 0/从 0 数起|1/from 1/从 1 数起")
            shown = {int(account.ask(account.id("seats", "first"), layout.row, text, choices) or 1)}
        players.first_seat = shown.pop()
    winds = [text for text in cells if seated(text).wind is not None and text not in names]
    if winds and scores and not layout.by_seat and not seating:
        en = "the players were taken to sit East, South, West and North from left to right"
        account.note(layout.row, en, "选手从左到右按东、南、西、北计")
    return scores, players
