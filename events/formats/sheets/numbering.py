"""Puts a table's rows in the order of play, by the hand numbers that they carry."""

from typing import Final

from events.formats.sheets.entries import Entry
from events.formats.sheets.remarks import Remarks
from events.text import Text

_LONGEST_GAP: Final = 16


def in_order(entries: list[Entry], column: int | None, remarks: Remarks) -> list[list[Entry]]:
    """A list for each hand: its own row, then the rows that only add an incident to it."""
    hands: list[list[Entry]] = []
    numbered: dict[int, list[Entry]] = {}
    for entry in entries:
        earlier = numbered.get(entry.number) if entry.number is not None else None
        if not entry.is_played and (earlier or (entry.number is None and hands)):
            (earlier or hands[-1]).append(entry)
        elif earlier and not earlier[0].is_played:
            earlier.insert(0, entry)
        else:
            if earlier and not _was_exhausted(earlier[0]):
                remarks.mistake(entry.row, column, _repeated(earlier[0]))
            hands.append([entry])
            if entry.number is not None:
                numbered[entry.number] = hands[-1]
    while hands and not any(entry.is_played or entry.incidents for entry in hands[-1]):
        hands.pop()
    if all(hand[0].number is not None for hand in hands):
        hands.sort(key=lambda hand: hand[0].number or 0)
    return _with_gaps(hands, column, remarks)


def _was_exhausted(entry: Entry) -> bool:
    """Some tables deal an exhausted hand again under the same number."""
    return entry.result.winner is None if entry.result else not any(entry.payments or ())


def _with_gaps(hands: list[list[Entry]], column: int | None, remarks: Remarks) -> list[list[Entry]]:
    """A missing hand is kept as an unfinished one, so that no dealer after it is doubted."""
    filled: list[list[Entry]] = []
    due: int | None = None
    for hand in hands:
        row, number = hand[0].row, hand[0].number
        if number is not None and due is None and number > 1:
            remarks.note(
                row,
                f"the table starts at hand {number}, which the report calls hand {len(filled) + 1}",
                f"本桌从第 {number} 局记起，报告中称为第 {len(filled) + 1} 局",
            )
        elif number is not None and due is not None and number - due > _LONGEST_GAP:
            jump = Text(
                f"the hand number jumps from {due - 1} to {number}. Mend the number",
                f"局号从 {due - 1} 跳到了 {number}，请改正",
            )
            remarks.mistake(row, column, jump)
        elif number is not None and due is not None:
            for missing in range(due, number):
                filled.append([Entry(row, missing)])
                remarks.note(
                    row,
                    f"hand {missing} is missing above this row, and counts as unfinished",
                    f"此行之前缺第 {missing} 局，按未完成计",
                )
        if number is not None or (due is not None and hand[0].is_played):
            due = (number if number is not None else due or 0) + 1
        filled.append(hand)
    return filled


def _repeated(first: Entry) -> Text:
    return Text(
        f"hand {first.number} is already on row {first.row}. Renumber or delete one of the two",
        f"第 {first.number} 局已记在第 {first.row} 行。请改正局号，或删去重复的一行",
    )
