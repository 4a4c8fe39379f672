"""Finds a win's liability in its row: in its own columns, with the pattern, or in free text."""

import re
from contextlib import suppress
from typing import Final

from events.formats.pattern_words import is_pattern
from events.formats.sheets.headings import LIABILITY
from events.formats.sheets.liability import Link, LinkReader
from events.formats.sheets.remarks import refusal
from events.formats.sheets.row_cells import RowCells
from events.formats.sheets.words import plain, says_nothing
from events.text import ExplainedError, Text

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


def row_links(cells: RowCells, in_pattern: str, reader: LinkReader) -> tuple[Link, ...]:
    links: list[Link] = []
    if written := [name for name in LIABILITY if cells.stated(name)]:
        for name in written:
            with cells.reading(name):
                if name == "passive" and links:
                    _check_passive(cells[name], links, reader)
                else:
                    links += reader.read(cells[name], name == "reverse", name == "passive")
    elif in_pattern:
        with cells.reading("pattern"):
            links = reader.read(in_pattern)
    else:
        for name in ("note", "incident"):
            with cells.reading(name):
                links += _in_prose(cells[name], reader)
        if reader.somebody_is_spared and not links:
            _refuse_unread(cells)
    return tuple(dict.fromkeys(links))


def refuse_stray_liability(cells: RowCells) -> None:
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


def _check_passive(text: str, links: list[Link], reader: LinkReader) -> None:
    """Beside a 承包 cell, a 被承包 cell may only name one end of the same liability."""
    if not set(reader.named(text)) <= {seat for link in links for seat in link}:
        raise refusal(
            f'"{text}" is neither the winner nor the player who is liable. '
            'Write all who pay under "Liability"',
            f"“{text}”既不是胡家，也不是承包的人。请把付分的人都写在“承包”栏",
        )


def _in_prose(text: str, reader: LinkReader) -> list[Link]:
    links: list[Link] = []
    for clause in re.split("[;；,，。]", text) if _HINTS_AT_IT.search(plain(text)) else ():
        words = reader.players.without_names(clause)
        if _NAMES_IT.search(words) or (reader.somebody_is_spared and _HINTS_AT_IT.search(words)):
            links += reader.read(clause)
        elif _STATES_IT.search(words):
            with suppress(ExplainedError):
                links += reader.read(clause)
    return links


def _refuse_unread(cells: RowCells) -> None:
    for at in cells.unread:
        text, heading = cells.row.cells[at], cells.layout.headings.get(at, "")
        if at in cells.layout.name_columns or says_nothing(text):
            continue
        if _HINTS_AT_IT.search(plain(f"{heading} {text}")):
            cause = Text(
                f'"{text}" seems to give liability, but its column is not read. '
                'Write who pays in a column headed "Liability"',
                f"“{text}”像是在记承包，但这一列无法读取。请把付分的人写在表头为“承包”的一列",
            )
            cells.remarks.mistake(cells.row.number, at, cause)
