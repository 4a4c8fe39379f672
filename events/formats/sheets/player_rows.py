"""A table handed in as four rows, each a player and their total."""

from events.formats.sheets.entries import read_points
from events.formats.sheets.headings import seated
from events.formats.sheets.match_line import read_match
from events.formats.sheets.remarks import Remarks
from events.formats.sheets.table_events import note_unread_columns
from events.formats.sheets.tables import Table
from events.formats.sheets.totals import before_penalties, summary_kind
from events.play import End, Incident, four
from events.text import Text
from events.transcript import Event, Source, Transcript


def listed_transcript(table: Table, base: int | None, remarks: Remarks) -> Transcript | None:
    """None for a list of any other length, such as the standings."""
    layout = table.layout
    rows = [row for row in table.rows if not summary_kind(row, layout)]
    if len(rows) != 4:
        count = Text(
            f"a table needs four players' rows, but this list has {len(rows)}",
            f"一桌应有四位选手，这份名单却有 {len(rows)} 行",
        )
        if "table" in layout.fields and rows:
            remarks.mistake(rows[0].number, layout.fields["player"], count)
        else:
            remarks.note(layout.row, f"{count.en}, so it was not read", f"{count.zh}，未读取")
        return None
    winds = [seated(layout.cell(row, "seat")).wind for row in rows]
    if set(winds) == {0, 1, 2, 3}:
        rows = [rows[winds.index(seat)] for seat in range(4)]
    note_unread_columns(table, layout.scores, remarks)
    totals = [read_points(row, layout.scores[0], remarks) for row in rows]
    penalties = {
        row.number: Incident(kind="other", seat=seat, points=abs(points))
        for seat, row in enumerate(rows)
        if (points := read_points(row, layout.fields.get("penalty", -1), remarks))
    }
    names = [layout.cell(row, "player") for row in rows]
    end = End(totals=four(before_penalties(totals, [0] * 4, list(penalties.values()))))
    events: list[Event] = [read_match(table, names, base, remarks), *penalties.values(), end]
    places = [layout.row, *penalties, table.rows[0].number]
    return Transcript(events, Source("row", remarks.sheet), places)
