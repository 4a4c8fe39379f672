"""Liability as people write it: who pays, or who fed whom."""

import re
from typing import Final

from events.formats.sheets.players import MARKS, Players, mentioned
from events.formats.sheets.remarks import refusal
from events.formats.sheets.words import key
from events.text import ExplainedError

Link = tuple[int, int]

MENTIONS_LIABILITY: Final = re.compile(r"承包|反包|互包|包牌|包三家|liab", re.IGNORECASE)

_DENIED: Final = re.compile(r"(?:无人?|没有?|未|不|no)(?:反?承?包牌?|liability)")
_NUMBERED_FEED: Final = re.compile(r"\b([0-4]) ?(?:->|→|>|喂|fed) ?([0-4])\b")
_SEAT: Final = f"[{MARKS}]"
_FED: Final = re.compile(rf"({_SEAT}) ?(?:喂给?了?|供|打给|fed|feeds|->|→|>) ?({_SEAT})")
_TOOK: Final = re.compile(
    rf"({_SEAT}) ?(被)?(?:[吃碰杠]+了?|(?:took|claimed|ate)(?: 3| three)?(?: from)?) ?({_SEAT})"
    rf"|({_SEAT})被({_SEAT})[吃碰杠]+了?"
)
_REVERSE: Final = re.compile(r"反|倒|reverse")
_MUTUAL: Final = re.compile(r"互|both ways|mutual")
_FILLER: Final = re.compile(
    rf"{_SEAT}|[反倒互相]|承?包[了牌]?|[三3] ?[摊次口手张道家]|[正全是有由和与及付赔√✓]"
    r"|reversed?|liability|liable|pays(?: (?:for )?all)?|both ways|mutual|three times|3 times"
    r"|\b(?:yes|y|true|is|for|by|and)\b|[\W_]"
)


def read_links(
    text: str, players: Players, winner: int, payments: list[int] | None, reverse: bool
) -> list[Link]:
    """The `[claimer, feeder]` pairs. `reverse` is for a column headed 反承包."""
    text = _NUMBERED_FEED.sub(r"seat \1 fed seat \2", text)
    if key(text) == "0" and players.first_seat != 0 and "0" not in players.names:
        return []
    numbered = players.number_in(text) is not None and " fed " not in text
    if numbered or (len(text) == 1 and not _FILLER.match(key(text))):
        text = players.names[players.seat(text)]
    links: list[Link] = []
    for clause in filter(str.strip, re.split(r"[;,、+/]", players.marked(text))):
        if not _DENIED.fullmatch(key(clause)):
            links += _clause(clause, text, winner, payments, reverse)
    return list(dict.fromkeys(links))


def _clause(
    clause: str, text: str, winner: int, payments: list[int] | None, reverse: bool
) -> list[Link]:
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
    if named and named[0] == winner and not _MUTUAL.search(rest):
        raise refusal(
            f'"{text}" makes the winner liable. Name the player who pays',
            f"“{text}”写成了胡家承包，请写付分的那位选手",
        )
    payers = [seat for seat in named if seat != winner] or _only_payer(text, payments)
    in_pieces = re.findall(rf"({_SEAT})([^{MARKS}]*)", rest)
    for payer in payers:
        # In "乙承包 丙反承包" each word goes with the name before it.
        several = len(payers) > 1 and all(re.search("包|[a-z]", after) for _, after in in_pieces)
        words = dict(in_pieces)[MARKS[payer]] if several else rest
        if len(payers) > 1 and not several and _REVERSE.search(rest):
            raise _unclear(text)
        backwards = reverse or _REVERSE.search(words)
        if _MUTUAL.search(words) or not backwards:
            links.append((winner, payer))
        if _MUTUAL.search(words) or backwards:
            links.append((payer, winner))
    return links


def _only_payer(text: str, payments: list[int] | None) -> list[int]:
    payers = [seat for seat, points in enumerate(payments or ()) if points < 0]
    if len(payers) != 1:
        raise _unclear(text)
    return payers


def _unclear(text: str) -> ExplainedError:
    return refusal(
        f'"{text}" does not say who is liable. Write the payer, as "NAME" or "NAME reverse", '
        'or "NAME fed NAME"',
        f"从“{text}”看不出谁承包。请写付分的人，如“某某承包”“某某反承包”，或写“某某喂某某”",
    )
