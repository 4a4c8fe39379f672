"""Liability as people write it: who pays, or who fed whom."""

import re
from dataclasses import dataclass
from typing import Final

from events.formats.sheets.players import MARKS, Players, mentioned
from events.formats.sheets.remarks import refusal
from events.formats.sheets.words import key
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


@dataclass
class LinkReader:
    """Reads one win's `[claimer, feeder]` pairs."""

    players: Players
    winner: int
    payments: list[int] | None

    @property
    def somebody_is_spared(self) -> bool:
        """Whether the scores look like liability: otherwise all three losers pay."""
        return self.payments is not None and 0 in self.payments and any(self.payments)

    def named(self, text: str) -> list[int]:
        return mentioned(self._marked(text))

    def read(self, text: str, reverse: bool = False, passive: bool = False) -> list[Link]:
        """`reverse` is for a column headed 反承包, and `passive` for one headed 被承包."""
        links: list[Link] = []
        for clause in filter(str.strip, re.split(r"[;,、+/]", self._marked(text))):
            if not _DENIED.fullmatch(key(clause)):
                links += self._clause(clause, text, reverse, passive)
        return list(dict.fromkeys(links))

    def _marked(self, text: str) -> str:
        players, text = self.players, _NUMBERED_FEED.sub(r"seat \1 fed seat \2", text)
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
