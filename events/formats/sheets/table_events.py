"""One table's rows as the events of a match."""

from typing import Final

from events.formats.limits import TOO_MANY_EVENTS, within_hand_limit
from events.formats.options import ReadOptions
from events.formats.sheets.entries import Entry, EntryReader
from events.formats.sheets.grid import Row, letter
from events.formats.sheets.incidents import penalties_by_seat, read_incidents
from events.formats.sheets.match_line import read_match
from events.formats.sheets.numbering import in_order
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.seats import score_columns, seat_players
from events.formats.sheets.tables import Table
from events.formats.sheets.totals import before_penalties, summary_kind
from events.play import MAX_MATCH_EVENTS, End, Hand, Incident, Score, four
from events.transcript import Event, Source, Transcript

_NAMED_IN_FINDINGS: Final[tuple[str, ...]] = (
    "dealer",
    "winner",
    "pattern",
    "liability",
    "multiplier",
)

Placed = list[tuple[Event, int]]


def table_transcript(
    table: Table, totals_only: bool, options: ReadOptions, remarks: Remarks
) -> Transcript | None:
    """None for a blank form. With `totals_only`, a lone row of figures is the match's totals."""
    layout, scores = table.layout, score_columns(table)
    players = seat_players(table, scores, remarks)
    reader = EntryReader(layout, scores, players, options.convention, remarks)
    note_unread_columns(table, scores, remarks)
    entries: list[Entry] = []
    summaries: list[tuple[str, Row]] = []
    for row in table.rows:
        if kind := summary_kind(row, layout):
            summaries.append((kind, row))
        else:
            entries.append(reader.read(row))
    if entries and not summaries and (totals_only or _ends_in_totals(entries, remarks)):
        summaries.append(("total", table.rows[-1]))
        entries[-1] = Entry(entries[-1].row, incidents=entries[-1].incidents)
    placed: Placed = []
    counts_from_zero = any(entry.streak == 0 for entry in entries)
    for hand in in_order(entries, layout.fields.get("hand"), remarks):
        placed += hand_events(hand, counts_from_zero)
    for row in table.captions:
        with remarks.cell(row.number, None):
            found = read_incidents(" ".join(row.cells.values()), players)
            placed += [(one, row.number) for one in found if one.seat is not None]
    placed += _penalty_rows(summaries, placed, reader)
    placed += _end(summaries, placed, reader)
    if not placed:
        return None
    if len(placed) >= MAX_MATCH_EVENTS:
        remarks.mistake(layout.row, None, TOO_MANY_EVENTS)
    placed.insert(0, (read_match(table, players.names, options.base, remarks), layout.row))
    columns = {name: layout.fields[name] for name in _NAMED_IN_FINDINGS if name in layout.fields}
    columns |= {str(seat): at for seat, at in enumerate(scores)}
    source = Source("row", remarks.sheet, {name: letter(at) for name, at in columns.items()})
    events, rows = [event for event, _ in placed], [row for _, row in placed]
    return within_hand_limit(Transcript(events, source, rows))


def note_unread_columns(table: Table, read: list[int], remarks: Remarks) -> None:
    layout = table.layout
    known = {*read, *layout.fields.values(), *layout.name_columns}
    for row in table.rows:
        for at in sorted(row.cells.keys() - known):
            if at in layout.headings or at in row.figures:
                known.add(at)
                heading = layout.headings.get(at, row.cells[at])
                remarks.note(
                    row.number,
                    f'column {letter(at)} ("{heading}") was not read',
                    f"{letter(at)} 列（“{heading}”）未读取",
                )


def _ends_in_totals(entries: list[Entry], remarks: Remarks) -> bool:
    """Whether a last row with no label sums up the others."""
    *hands, last = entries
    if last.payments is None or last.result or last.number is not None or last.dealer is not None:
        return False
    sums = _sums([entry.payments for entry in hands if entry.payments])
    numbered = bool(hands) and all(entry.number is not None for entry in hands if entry.is_played)
    several_gain = sum(points > 0 for points in last.payments) > 1
    if numbered and (several_gain or (last.payments == sums and len(hands) > 1)):
        is_total = True
    elif last.payments == sums and len(hands) > 1:
        is_total = several_gain
    else:
        return False
    en, zh = ("the totals", "合计") if is_total else ("a hand", "一局")
    remarks.note(
        last.row, f"this row has no label, and was read as {en}", f"此行没有标注，按{zh}计"
    )
    return is_total


def hand_events(hand: list[Entry], counts_from_zero: bool) -> Placed:
    entry, events = hand[0], list[Event]()
    if entry.is_played or entry.number is not None:
        streak = None if entry.streak is None else entry.streak + counts_from_zero
        events.append(Hand(dealer=entry.dealer, streak=streak, note=entry.note or None))
    if entry.result is not None:
        events.append(entry.result)
    if entry.payments is not None:
        events.append(Score(payments=four(entry.payments), multiplier=entry.multiplier))
    incidents = [(incident, one.row) for one in hand for incident in one.incidents]
    return [*((event, entry.row) for event in events), *incidents]


def _penalty_rows(summaries: list[tuple[str, Row]], placed: Placed, reader: EntryReader) -> Placed:
    """A row of penalties by player, less those that the hands' own rows already gave."""
    noted = penalties_by_seat([event for event, _ in placed if isinstance(event, Incident)])
    found: Placed = []
    for kind, row in summaries:
        for seat, points in enumerate((kind == "penalty" and reader.payments(row)) or ()):
            more = abs(points) - noted[seat] if abs(points) >= noted[seat] else abs(points)
            if more:
                found.append((Incident(kind="other", seat=seat, points=more), row.number))
    return found


def _end(summaries: list[tuple[str, Row]], placed: Placed, reader: EntryReader) -> Placed:
    last_hand = max((row for event, row in placed if isinstance(event, Hand)), default=0)
    closing = [
        (kind != "total", row.number, totals)
        for kind, row in summaries
        if kind in ("total", "subtotal") and row.number > last_hand
        if (totals := reader.payments(row)) is not None
    ]
    if sum(kind == "subtotal" for kind, _ in summaries) > 1:
        closing = [one for one in closing if not one[0]]  # subtotals of a half, or running ones
    _, number, totals = min(closing, default=(False, 0, []))
    for kind, row in summaries:
        if kind != "penalty" and row.number != number and row.figures.keys() & reader.scores:
            reader.remarks.note(
                row.number, "these figures were not checked or counted", "这行数字未核对，也未计入"
            )
    if not totals:
        return []
    sums = _sums([list(event.payments) for event, _ in placed if isinstance(event, Score)])
    incidents = [event for event, _ in placed if isinstance(event, Incident)]
    of_hands = before_penalties(totals, sums, incidents)
    if of_hands != totals:
        reader.remarks.note(
            number,
            "the totals include the penalties, which were counted apart",
            "合计里含有罚分，已分开计算",
        )
    return [(End(totals=four(of_hands)), number)]


def _sums(rows: list[list[int]]) -> list[int]:
    return [sum(row[seat] for row in rows) for seat in range(4)]
