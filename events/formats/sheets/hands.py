"""A score sheet's rows as hands: each read cell by cell, and then put in the order of play."""

import re
from dataclasses import dataclass, field
from typing import Any, Final

from msgspec.structs import replace

from events.formats.pattern_words import is_pattern, parse_pattern
from events.formats.sheets.account import Account, refusal
from events.formats.sheets.cells import Cells
from events.formats.sheets.incidents import incident_kind, row_incidents
from events.formats.sheets.liability import LinkReader, refuse_stray_liability, split_liability
from events.formats.sheets.words import figure, key, labels, ordinal, plain, says_nothing
from events.play import MAX_POINTS, Hand, Incident, PlayEvent, Result, Score, four
from events.text import Text
from events.tiles import KINDS
from events.typed_tiles import Convention, parse_tile, parse_tiles

_HAND_NAME: Final = re.compile(r"[东南西北eswn][0-9一二三四]局?|[0-9]{1,3}[-/][0-9]{1,3}")
_STAYS: Final = re.compile(
    r"(?<=.) ?(?:[(（] ?[一二三四0-9]?[连老][庄0-9一二三四]{0,2} ?[)）]|连庄)$"
)
_STATED_MULTIPLIER: Final = re.compile(
    r"(?<=.)[ ,+(]*(?:[x×*] ?([0-9]{1,6})[倍番]?|(?<![0-9])([0-9]{1,6}) ?[倍番])\)?$"
)
_SAME_DEALER: Final = ("", "连", "连庄", "同上", "〃", '"', "same")
_LONGEST_GAP: Final = 16


@dataclass
class Entry:
    """What one row says."""

    row: int
    number: int | None = None
    dealer: int | None = None
    streak: int | None = None
    result: Result | None = None
    payments: list[int] | None = None
    multiplier: int | None = None
    incidents: list[Incident] = field(default_factory=list)
    note: str = ""

    @property
    def is_played(self) -> bool:
        return self.result is not None or self.payments is not None

    def events(self, counts_from_zero: bool = False) -> list[PlayEvent]:
        events: list[PlayEvent] = []
        if self.is_played or self.number is not None:
            streak = None if self.streak is None else self.streak + counts_from_zero
            events.append(Hand(dealer=self.dealer, streak=streak, note=self.note or None))
        if self.result is not None:
            events.append(self.result)
        if self.payments is not None:
            events.append(Score(payments=four(self.payments), multiplier=self.multiplier))
        return [*events, *self.incidents]


def read_entry(cells: Cells, convention: Convention) -> Entry:
    row, account, players = cells.row, cells.account, cells.players
    mistakes = len(account.mistakes)
    unread = ("time", "seat", "player", "serial")
    account.use(row, *(at for name, at in cells.layout.fields.items() if name not in unread))
    entry = Entry(row.number, ordinal(cells["hand"]), note=cells["note"])
    written = [row.cells.get(at, "") for at in cells.scores]
    exhausted = any(map(_is_exhausted, written)) and not any(map(figure, written))
    entry.payments = None if exhausted else cells.payments()
    row.used.update(cells.scores)
    _check_label(cells, entry)
    if any(entry.payments or ()):
        account.is_struck_out(account.id("row", row.number), row.number, entry.note)
    with cells.reading("dealer"):
        merged = row.covered.get(cells.layout.fields.get("dealer", -1), "")
        if key(dealer := cells["dealer"] or merged) not in _SAME_DEALER:
            entry.dealer = players.seat(_STAYS.sub("", dealer))
    if streak := key(cells.stated("streak")):
        entry.streak = 1 if streak == "平庄" else ordinal(streak.strip("连老牢庄次"))
        if entry.streak is None:
            cells.leave("streak", Text("not a number of hands", "不是连庄次数"))
    entry.multiplier = figure(key(text := cells["multiplier"]).strip("x×*倍番"))
    if text and (entry.multiplier is None or not 0 <= entry.multiplier <= MAX_POINTS):
        cause = Text(f'"{text}" is not a multiplier such as 4', f"“{text}”不是倍数。请写整数，如 4")
        account.mistake(row.number, cells.layout.fields["multiplier"], cause)
    elif entry.multiplier and entry.payments is None:
        cells.leave("multiplier", Text("no scores to check it by", "没有得分，无从核对"))
    winner = None
    with cells.reading("winner"):
        text = cells["winner"]
        if _is_exhausted(text) or (text and says_nothing(text)):
            exhausted = exhausted or _is_exhausted(text) or not any(entry.payments or ())
        elif text:
            is_dealer = key(text) in ("庄", "庄家", "dealer") and entry.dealer is not None
            winner = entry.dealer if is_dealer else players.seat(text)
    if is_incident := incident_kind(cells["pattern"]) is not None:
        cells.texts["incident"] = f"{cells['pattern']} {cells['incident']}".strip()
    offender = winner if is_incident else None
    entry.incidents, entry.payments = row_incidents(cells, entry.payments, offender)
    if not is_incident:
        exhausted = exhausted or (winner is None and _is_exhausted(entry.note))
        _read_result(cells, entry, winner, exhausted, sound=len(account.mistakes) == mistakes)
    if entry.result is not None and entry.result.winner is not None and cells["tiles"]:
        with cells.reading("tiles"):
            entry.result = _with_tiles(entry.result, cells["tiles"], cells["tile"], convention)
    if entry.number is None and not entry.is_played and len(account.mistakes) == mistakes:
        refuse_stray_liability(cells)
    return entry


def ask_hand_or_totals(row: int, why: Text, account: Account) -> str | None:
    text = Text(f"{why.en}. Is it a hand, or the totals?", f"{why.zh}。它是一局，还是合计？")
    choices = labels("hand/a hand/一局|total/the totals/合计|skip/leave out/不读取")
    return account.ask(account.id("row", row), row, text, choices)


def _check_label(cells: Cells, entry: Entry) -> None:
    """Words where a hand's number or date would stand may mean prizes, or a sum carried over."""
    row, fields = cells.row, cells.layout.fields
    at, text = next(iter(row.cells.items()), (0, ""))
    if cells["hand"] and entry.number is None and not _HAND_NAME.fullmatch(key(cells["hand"])):
        text = cells["hand"]
    elif (
        (at in cells.layout.headings and at not in (fields.get("serial"), fields.get("date")))
        or at > min(cells.scores, default=0) or at in cells.scores
        or entry.payments is None or cells["winner"] or cells["pattern"] or cells["hand"]
        or ordinal(text) or says_nothing(text) or re.search(r"[0-9]|[周期][一二三四五六日天]", text)
    ):  # fmt: skip
        return
    why = Text(f'the row is labelled "{text}"', f"此行标的是“{text}”")
    ask_hand_or_totals(row.number, why, cells.account)


def _read_result(
    cells: Cells, entry: Entry, winner: int | None, exhausted: bool, sound: bool
) -> None:
    """`sound` is false after a mistake on this row, which is not to be reported twice."""
    pattern, liability = split_liability(cells["pattern"])
    gainers = [seat for seat, points in enumerate(entry.payments or ()) if points > 0]
    # `爆头（2倍）` states a multiplier, but in `连杠×3` the figure is the pattern's.
    if (stated := _STATED_MULTIPLIER.search(plain(pattern))) and not is_pattern(pattern):
        pattern = plain(pattern)[: stated.start()]
        entry.multiplier = entry.multiplier or int(stated[1] or stated[2])
    fields: dict[str, Any] | None = None
    with cells.reading("pattern"):
        fields = {} if says_nothing(pattern) else parse_pattern(pattern)
    if fields is None:
        return
    with cells.reading("winner"):
        if exhausted or "winner" in fields:
            if winner is not None or fields.keys() - {"winner"}:
                raise refusal(
                    "the hand is marked both won and exhausted. Remove one of the two",
                    "这一局既写了胡牌又写了流局，请删去其中一个",
                )
            entry.result = Result(winner=None)
        elif not fields and not cells["tiles"]:
            if sound and winner is not None and gainers != [winner]:
                raise refusal(
                    "with no pattern, the winner must be the one player who gains. "
                    "Add the pattern, or mend the winner or the scores",
                    "没写牌型时，胡家须是唯一得正分的人。请补上牌型，或改正胡家或得分",
                )
        elif winner is not None or len(gainers) == 1:
            if winner is None and "winner" in cells.layout.fields:
                cells.note("the player who gains was taken as the winner", "胡家按得正分的选手计")
            winner = gainers[0] if winner is None else winner
            links = LinkReader(cells, winner, entry.payments).read_row(liability)
            entry.result = Result(winner=winner, links=links, **fields)
            return
        elif sound:
            raise refusal("the win has no winner. Name the player", "有牌型却没有胡家，请补上")
    for name in ("liability", "reverse", "passive", "tiles", "tile"):
        if cells.stated(name):
            cells.leave(name, Text("the row has no win with a pattern", "此行没有写明牌型的胡牌"))


def _with_tiles(result: Result, tiles: str, tile: str, convention: Convention) -> Result:
    """The tiles decide the shape; the written pattern still gives the kongs and floats."""
    held = parse_tiles(tiles.replace("+", " ").replace("＋", " "), convention)
    if not 2 <= len(held) + bool(tile) <= KINDS:
        raise refusal(
            "write the winner's concealed tiles, with the winning tile last",
            "请写胡家的暗牌，所胡的那张写在最后",
        )
    drawn = parse_tile(tile, convention) if tile else held.pop()
    if tile and len(held) % 3 == 2 and drawn in held:
        held.remove(drawn)
    shown = replace(result, shape=None, quads=0, baotou=None, white=False, wildcards=None)
    return replace(shown, hand=tuple(held), tile=drawn)


def _is_exhausted(text: str) -> bool:
    return figure(text) is None and is_pattern(text) and "winner" in parse_pattern(text)


def in_order(entries: list[Entry], column: int | None, account: Account) -> list[Entry]:
    """The hands by their numbers, each followed by the rows that only add an incident to it."""
    hands: list[list[Entry]] = []
    numbered: dict[int | None, list[Entry]] = {}
    for entry in entries:
        earlier = numbered.get(entry.number) if entry.number is not None else None
        if not entry.is_played and (earlier or (entry.number is None and hands)):
            (earlier or hands[-1]).append(entry)
        elif earlier and not earlier[0].is_played:
            earlier.insert(0, entry)
        else:
            first = earlier[0] if earlier else Entry(0)
            # Some tables deal an exhausted hand again under the same number.
            if first.result.winner is not None if first.result else any(first.payments or ()):
                repeated = Text(
                    f"hand {first.number} is already on row {first.row}. Renumber or delete one",
                    f"第 {first.number} 局已记在第 {first.row} 行。请改正局号，或删去重复的一行",
                )
                account.mistake(entry.row, column, repeated)
            hands.append([entry])
            numbered[entry.number] = hands[-1]
    while hands and not any(entry.is_played or entry.incidents for entry in hands[-1]):
        hands.pop()
    if all(hand[0].number is not None for hand in hands):
        hands.sort(key=lambda hand: hand[0].number or 0)
    ordered: list[Entry] = []
    due: int | None = None
    for first, *others in hands:
        if first.number is not None:
            ordered += _gap(due, first, column, account)
        if first.number is not None or (due is not None and first.is_played):
            due = (first.number if first.number is not None else due or 0) + 1
        ordered += [first, *(Entry(one.row, incidents=one.incidents) for one in others)]
    return ordered


def _gap(due: int | None, entry: Entry, column: int | None, account: Account) -> list[Entry]:
    """A missing hand is kept as an unfinished one, so that no dealer after it is doubted."""
    number, row = entry.number or 0, entry.row
    if due is None and number > 1:
        en = f"the table starts at hand {number}, but the report counts from 1"
        account.note(row, en, f"本桌从第 {number} 局记起，报告中从第 1 局数起")
    elif due is not None and number - due > _LONGEST_GAP:
        en = f"the hand number jumps from {due - 1} to {number}. Mend the number"
        account.mistake(row, column, Text(en, f"局号从 {due - 1} 跳到了 {number}，请改正"))
    elif due is not None:
        for missing in range(due, number):
            en = f"hand {missing} is missing above this row, and counts as unfinished"
            account.note(row, en, f"此行之前缺第 {missing} 局，按未完成计")
        return [Entry(row, missing) for missing in range(due, number)]
    return []
