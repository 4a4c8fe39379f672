"""Liability as people write it: who pays, or who fed whom."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from events.formats.pattern_words import is_pattern
from events.formats.sheets.account import refusal
from events.formats.sheets.cells import Cells
from events.formats.sheets.headings import LIABILITY
from events.formats.sheets.players import MARKS, mentioned
from events.formats.sheets.words import key, plain, says_nothing
from events.text import ExplainedError

Link = tuple[int, int]

_DENIED: Final = re.compile(r"(?:无人?|没有?|未|不|no)(?:被?反?承?包牌?|liability)")
_NUMBERED_FEED: Final = re.compile(r"\b([0-4]) ?(?:->|→|>|喂|fed) ?([0-4])\b")
_SEAT: Final = f"[{MARKS}]"
_FED: Final = re.compile(rf"({_SEAT}) ?(?:喂给?了?|供|打给|fed|feeds|->|→|>) ?({_SEAT})")
_TOOK: Final = re.compile(
    rf"({_SEAT}) ?(被)?(?:[吃碰杠]+了?|(?:took|claimed|ate)(?: 3| three)?(?: from)?) ?({_SEAT})"
    rf"|({_SEAT})被({_SEAT})[吃碰杠]+了?"
)
_BY_ANOTHER: Final = re.compile(rf"{_SEAT} ?被 ?{_SEAT}")
_REVERSE: Final = re.compile(r"反|倒|reverse")
_MUTUAL: Final = re.compile(r"互|both ways|mutual")
_FILLER: Final = re.compile(
    rf"{_SEAT}|[反倒互相被]|承?包[了牌圆]?|[三3] ?[摊次口手张道家]"
    r"|一人|本局|[正全独是有由和与及付赔√✓]"
    r"|reversed?|liability|liable|pays(?: (?:for )?all)?|both ways|mutual|three times|3 times"
    r"|\b(?:yes|y|true|is|for|by|and)\b|[\W_]"
)
_NAMES_IT: Final = re.compile(r"承包|反包|互包|包牌|包三家|liab")
# These have other meanings in prose: a private room (包厢), or a single tile fed.
_STATES_IT: Final = re.compile(rf"{_NAMES_IT.pattern}|包|[三3] ?摊|\bpays (?:for )?all\b")
_HINTS_AT_IT: Final = re.compile(rf"{_STATES_IT.pattern}|喂|\bfed\b")
_LONGEST_GLUED: Final = 16


def split_liability(pattern: str) -> tuple[str, str]:
    """`爆头（乙承包）` as its pattern and its liability."""
    if not _HINTS_AT_IT.search(plain(pattern)):
        return pattern, ""
    parts = re.split(r"[+,;()、]| (?=[^a-z])", plain(pattern))
    parts = [piece for part in parts for piece in _unglued(part)]
    liability = [part for part in parts if _HINTS_AT_IT.search(part)]
    return "+".join(part for part in parts if part not in liability), ";".join(liability)


def _unglued(part: str) -> list[str]:
    """`爆头乙承包` as `爆头` and `乙承包`. One character is too likely to start a name."""
    found = _HINTS_AT_IT.search(part)
    ends = range(min(found.start(), _LONGEST_GLUED) if found else 0, 1, -1)
    end = next((end for end in ends if is_pattern(part[:end])), None)
    return [part] if end is None else [part[:end], part[end:]]


def refuse_stray_liability(cells: Cells) -> None:
    """For a row that is no hand, whose liability would otherwise be lost."""
    stray = [name for name in LIABILITY if cells.stated(name)]
    if _NAMES_IT.search(plain(cells["note"])):
        stray.append("note")
    for name in stray:
        with cells.reading(name):
            raise refusal(
                "liability stands on a row with no hand. Move it to the row of its win",
                "承包写在了没有牌局的一行上，请移到胡牌的那一行",
            )


@dataclass
class LinkReader:
    """Reads one win's `[claimer, feeder]` pairs."""

    cells: Cells
    winner: int
    payments: list[int] | None

    def read_row(self, in_pattern: str) -> tuple[Link, ...]:
        """From the row's liability columns, or else from beside its pattern, or else from prose."""
        cells, links = self.cells, list[Link]()
        written = [name for name in LIABILITY if cells.stated(name)]
        # Without liability all three losers pay.
        is_likely = self.payments is not None and 0 in self.payments and any(self.payments)
        for name in written or (["pattern"] if in_pattern else ["note", "incident"]):
            with cells.reading(name):
                if name == "passive" and links:  # it may only name one end of the same liability
                    if set(mentioned(self._marked(cells[name]))).difference(*links):
                        raise _unclear(cells[name])
                elif written:
                    links += self.read(cells[name], name == "reverse", name == "passive")
                else:
                    links += (
                        self.read(in_pattern)
                        if in_pattern
                        else self._in_prose(cells[name], is_likely)
                    )
        for at in cells.row.cells.keys() - cells.row.used if is_likely and not links else ():
            text, heading = cells.row.cells[at], cells.layout.headings.get(at, "")
            if not says_nothing(text) and _HINTS_AT_IT.search(plain(f"{heading} {text}")):
                if heading:
                    cells.layout.ask([at], "liability", cells.account)
                else:
                    cells.account.mistake(cells.row.number, at, _unclear(text).text)
        return tuple(dict.fromkeys(links))

    def _in_prose(self, text: str, is_likely: bool) -> list[Link]:
        links: list[Link] = []
        for clause in re.split("[;；,，。]", text) if _HINTS_AT_IT.search(plain(text)) else ():
            words = self.cells.players.without_names(clause)
            if _NAMES_IT.search(words) or (is_likely and _HINTS_AT_IT.search(words)):
                links += self.read(clause)
            elif _STATES_IT.search(words):
                with suppress(ExplainedError):
                    links += self.read(clause)
        return links

    def read(self, text: str, reverse: bool = False, passive: bool = False) -> list[Link]:
        """`reverse` is for a column headed 反承包, and `passive` for one headed 被承包."""
        links: list[Link] = []
        for clause in filter(str.strip, re.split(r"[;,、+/]", self._marked(text))):
            if not _DENIED.fullmatch(key(clause)):
                links += self._clause(clause, text, reverse, passive)
        return list(dict.fromkeys(links))

    def _marked(self, text: str) -> str:
        players, text = self.cells.players, _NUMBERED_FEED.sub(r"seat \1 fed seat \2", text)
        if key(text) == "0" and players.first_seat != 0 and "0" not in players.names:
            return ""
        numbered = players.number_in(text) is not None and " fed " not in text
        if numbered or (len(text) == 1 and not _FILLER.match(key(text))):
            return MARKS[players.seat(text)]
        return players.marked(text)

    def _clause(self, clause: str, text: str, reverse: bool, passive: bool) -> list[Link]:
        links = [
            (MARKS.index(claimer), MARKS.index(feeder)) for feeder, claimer in _FED.findall(clause)
        ]
        for found in _TOOK.finditer(clause):
            first, second = mentioned(found[0])
            links.append((second, first) if "被" in found[0] else (first, second))
        rest = _TOOK.sub("", _FED.sub("", clause))
        if _FILLER.sub("", rest) or any(claimer == feeder for claimer, feeder in links):
            raise _unclear(text)
        named = mentioned(rest)
        if links and not named:
            return links
        if not named and not re.search(r"\w|[√✓]", rest):
            raise _unclear(text)
        # 被承包 is said both of the winner, who is paid for, and of the player made to pay.
        if named[:1] == [self.winner]:
            if not (passive or "被" in rest or _MUTUAL.search(rest)):
                raise refusal(
                    f'"{text}" makes the winner liable. Name the player who pays',
                    f"“{text}”写成了胡家承包，请写付分的那位选手",
                )
        elif _BY_ANOTHER.search(rest):
            raise _unclear(text)
        payers = [seat for seat in named if seat != self.winner] or self._only_payer(text)
        return links + self._paid_by(payers, rest, text, reverse)

    def _paid_by(self, payers: list[int], rest: str, text: str, reverse: bool) -> list[Link]:
        # In "乙承包 丙反承包" each word goes with the name before it.
        in_pieces = re.findall(rf"({_SEAT})([^{MARKS}]*)", rest)
        several = len(payers) > 1 and all(re.search("包|[a-z]", after) for _, after in in_pieces)
        if len(payers) > 1 and not several and _REVERSE.search(rest):
            raise _unclear(text)
        links = []
        for payer in payers:
            words = dict(in_pieces)[MARKS[payer]] if several else rest
            backwards = reverse or _REVERSE.search(words)
            if _MUTUAL.search(words) or not backwards:
                links.append((self.winner, payer))
            if _MUTUAL.search(words) or backwards:
                links.append((payer, self.winner))
        return links

    def _only_payer(self, text: str) -> list[int]:
        payers = [seat for seat, points in enumerate(self.payments or ()) if points < 0]
        if len(payers) != 1:
            raise _unclear(text)
        return payers


def _unclear(text: str) -> ExplainedError:
    return refusal(
        f'"{text}" does not say who is liable. Write the payer, as "NAME" or "NAME reverse", '
        'or "NAME fed NAME"',
        f"从“{text}”看不出谁承包。请写付分的人，如“某某承包”“某某反承包”，或写“某某喂某某”",
    )
