"""A file's tables as matches."""

from collections import Counter
from typing import BinaryIO, Final

from events.formats.ledgers.recognition import IS_A_LEDGER, is_ledger
from events.formats.limits import TOO_MANY_EVENTS, within_hand_limit
from events.formats.options import ReadOptions
from events.formats.preview import SKIP, Preview, PreviewedMatch
from events.formats.sheets.account import NO_VALUE, Account
from events.formats.sheets.cells import Cells, read_points
from events.formats.sheets.grid import UNSAVED, letter, read_grids
from events.formats.sheets.hands import Entry, ask_hand_or_totals, in_order, read_entry
from events.formats.sheets.headings import MEANINGS, OF_A_HAND, seated
from events.formats.sheets.incidents import before_penalties, penalties_by_seat, read_incidents
from events.formats.sheets.players import seat_players
from events.formats.sheets.settings import read_match
from events.formats.sheets.tables import Table, find_tables
from events.formats.sheets.words import ABSENT, key, labels, ordinal
from events.play import MAX_MATCH_EVENTS, End, Hand, Incident, Score, four
from events.review import Ruling
from events.text import Text
from events.transcript import Event, LedgerError, Mistake, Source, Transcript

Placed = list[tuple[Event, int]]
Outcome = frozenset[tuple[str, int]]

_IN_FINDINGS: Final = ("dealer", "winner", "pattern", "liability", "multiplier")
_NO_TABLE: Final = Text(
    "no hand or total is filled in under a header such as: hand, dealer, winner, pattern and the "
    "four names; or table, name, score. Say which column holds the names, or use the template",
    "没有找到已填写的记分表。表头应如：局、庄家、胡家、牌型和四位选手的姓名；或桌号、姓名、得分。"
    "请指明哪一列是姓名，或使用记分表模板",
)


def preview_sheets(stream: BinaryIO, options: ReadOptions) -> Preview:
    """A match for each table of a workbook or a CSV file."""
    account, found = Account(options.answers), list[tuple[Table, PreviewedMatch]]()
    grids = read_grids(stream)
    if is_ledger(grids, options.answers):
        raise LedgerError(Mistake(IS_A_LEDGER))
    for grid in grids:
        tables = find_tables(account.open(grid), account)
        with_hands = {table.layout.row for table in tables if _has_hands(table)}
        for table in tables:
            account.notes = []
            with account.cell(table.layout.row, None):
                if match := _match(table, table.layout.row in with_hands, options, account):
                    found.append((table, match))
    played = {_outcome(m.transcript) for _, m in found if Hand in map(type, m.transcript.events)}
    matches = [m for table, m in found if not _repeats(table, m.transcript, played, account)]
    return account.preview(MEANINGS, None if matches else _NO_TABLE, matches=matches)


def _has_hands(table: Table) -> bool:
    """A lone row of figures is a hand only if it has a hand's columns, or looks like one hand."""
    layout = table.layout
    if len(table.rows) > 1 or OF_A_HAND & layout.fields.keys():
        return True
    gains = sum(table.rows[0].figures.get(at, 0) > 0 for at in layout.scores)
    return gains == 1 and not layout.fields.keys() & {"table", "date"} and not layout.name_columns


def _match(
    table: Table, has_hands: bool, options: ReadOptions, account: Account
) -> PreviewedMatch | None:
    """None for a blank form, a list such as the standings, or a table that awaits an answer."""
    layout = table.layout
    scores = [] if layout.lists_players else layout.four_scores(table.rows, account)
    names, placed = _listed(table, account) if layout.lists_players else ([], [])
    if scores is not None and not layout.lists_players:
        scores, names, placed = _played(table, scores, has_hands, options, account)
    for row in table.rows:
        for at in row.cells.keys() - row.used - row.left.keys():
            heading = layout.headings.get(at)
            why = Text(f'the column "{heading}" is not read', f"“{heading}”一列不读取")
            row.leave(why if heading else Text("under no heading", "上方没有表头"), [at])
    if not placed:
        return None
    if "" in names:
        placed.insert(0, (_empty_seat(names.index(""), 1), layout.row))
    if len(placed) >= MAX_MATCH_EVENTS:
        account.mistake(layout.row, None, TOO_MANY_EVENTS)
    placed.insert(0, (read_match(table, names, options.base, account), layout.row))
    columns = {name: at for name, at in layout.fields.items() if name in _IN_FINDINGS}
    columns |= {str(seat): at for seat, at in enumerate(scores or ()) if at >= 0}
    source = Source("row", account.sheet, {name: letter(at) for name, at in columns.items()})
    events, rows = [event for event, _ in placed], [row for _, row in placed]
    transcript = Transcript(events, source, rows, tuple(dict.fromkeys(account.notes)))
    given = {name: setting.text for name, setting in table.settings.items()}
    return PreviewedMatch(
        id="",
        transcript=within_hand_limit(transcript),
        round=ordinal(given.get("round", "")),
        table=str(ordinal(given["table"]) or given["table"]) if "table" in given else None,
        lines=tuple(account.id("row", row.number) for row in table.rows),
    )


def _played(
    table: Table, scores: list[int], has_hands: bool, options: ReadOptions, account: Account
) -> tuple[list[int], list[str], Placed]:
    layout = table.layout
    scores, players = seat_players(layout, scores, table.seating, table.rows, account)
    rows = [Cells(row, layout, scores, players, account) for row in table.rows]
    summaries = [(kind, cells) for cells in rows if (kind := layout.summary(cells.row))]
    hands = [cells for cells in rows if not layout.summary(cells.row)]
    entries = [read_entry(cells, options.convention) for cells in hands]
    ends_in_totals = _ends_in_totals(entries, bool(summaries), account) if has_hands else True
    if entries and not summaries and ends_in_totals:
        summaries.append(("total", rows[-1]))
        entries[-1] = Entry(entries[-1].row, incidents=entries[-1].incidents)
    from_zero = any(entry.streak == 0 for entry in entries)
    placed: Placed = []
    for entry in in_order(entries, layout.fields.get("hand"), account):
        placed += [(event, entry.row) for event in entry.events(from_zero)]
    for row in table.remarks:
        with account.cell(row.number, None):
            for one in read_incidents(" ".join(row.cells.values()), players):
                if one.seat is not None:
                    placed.append((one, row.number))
                    row.used.update(row.cells)
    placed += _closing(summaries, placed)
    return scores, players.names, _with_empty_seat(placed, hands, account)


def _ends_in_totals(entries: list[Entry], has_summary: bool, account: Account) -> bool:
    """Asks of each row with no label that may be no hand, unless it is plainly the totals."""
    numbered = max((one.row for one in entries if one.number is not None), default=0)
    sums, paid = [0] * 4, 0
    for one in entries:
        is_sum, stands_apart = paid > 1 and one.payments == sums, 0 < numbered < one.row
        is_bare = not one.result and one.number is None and one.dealer is None
        if is_bare and one.payments and any(one.payments) and (is_sum or stands_apart):
            is_open = has_summary or account.id("row", one.row) in account.answers
            if is_sum and stands_apart and one is entries[-1] and not is_open:
                return True
            ask_hand_or_totals(one.row, Text("the row has no label", "此行没有标注"), account)
        if one.payments and any(one.payments):
            sums, paid = _sums([sums, one.payments]), paid + 1
    return False


def _closing(summaries: list[tuple[str, Cells]], placed: Placed) -> Placed:
    """A row of penalties, less those that the hands' own rows gave, and then the totals."""
    incidents = [event for event, _ in placed if isinstance(event, Incident)]
    last_hand = max((row for event, row in placed if isinstance(event, Hand)), default=0)
    noted, kinds = penalties_by_seat(incidents), [kind for kind, _ in summaries]
    # Several subtotals are those of a half, or running ones.
    final = "subtotal" if kinds.count("subtotal") == 1 and "total" not in kinds else "total"
    closing, end = Placed(), None
    for kind, cells in summaries:
        row = cells.row
        written = {row.cells[at] for at in cells.scores if at in row.cells}
        row.used.add(min(row.cells.keys() - row.figures.keys(), default=-1))  # the label
        if kind == "penalty":
            for seat, points in enumerate(map(abs, cells.payments() or ())):
                if more := points - noted[seat] * (points >= noted[seat]):
                    incidents.append(Incident(kind="other", seat=seat, points=more))
                    closing.append((incidents[-1], row.number))
        elif written == {UNSAVED} and (last_hand or "hand" in cells.layout.fields):
            row.leave(NO_VALUE, cells.scores)  # only a check is lost
        elif written and kind == final and row.number > last_hand and not end:
            end = cells
        elif written:
            row.leave(Text("neither a hand nor the totals", "既不是一局，也不是合计"))
    if end is None or (totals := end.payments()) is None:
        return closing
    sums = _sums([list(event.payments) for event, _ in placed if isinstance(event, Score)])
    if (of_hands := before_penalties(totals, sums, incidents)) != totals:
        end.note("the penalties were counted apart from the totals", "合计里的罚分已分开计算")
    return [*closing, (End(totals=four(of_hands)), end.row.number)]


def _with_empty_seat(placed: Placed, hands: list[Cells], account: Account) -> Placed:
    """Empties the seat of a player who is marked as absent, or asks if their scores stop."""
    by_row = {cells.row.number: cells.row for cells in hands}
    starts = [(at, by_row[row]) for at, (one, row) in enumerate(placed) if isinstance(one, Hand)]
    for seat, column in enumerate(scores := hands[0].scores if hands else []):
        last = max((n for n, (_, row) in enumerate(starts, 1) if column in row.figures), default=0)
        for at, row in starts[last:] if (name := hands[0].players.names[seat]) else ():
            others = [row.figures[other] for other in scores if row.figures.get(other)]
            is_empty = bool(ABSENT.fullmatch(key(row.cells.get(column, ""))))
            if not is_empty and len(others) == 3 and sum(others) == 0:
                text = Text(f"{name} has no score from here on.", f"{name}从这一局起没有得分。")
                choices = labels("empty/three played on/座位空着|zero/they scored 0/得 0 分")
                id = account.id("seat", row.number)
                if not (is_empty := account.ask(id, row.number, text, choices) == "empty"):
                    break
            if is_empty:
                ruling = _empty_seat(seat, starts.index((at, row)) + 1)
                return [*placed[:at], (ruling, row.number), *placed[at:]]
    return placed


def _empty_seat(seat: int, hand: int) -> Ruling:
    return Ruling(kind="empty_seat", reason="空位 empty seat", hand=hand, seat=seat)


def _listed(table: Table, account: Account) -> tuple[list[str], Placed]:
    """A table handed in as rows, each a player and their total."""
    layout, column = table.layout, table.layout.scores[0]
    rows = [row for row in table.rows if not layout.summary(row)]
    are_three = len(rows) == 3 and not sum(row.figures.get(column, 1) for row in rows)
    if len(rows) != 4 and not (are_three and "table" in layout.fields):
        count = Text(
            f"a table needs four players' rows, but this list has {len(rows)}",
            f"一桌应有四位选手，这份名单却有 {len(rows)} 行",
        )
        for row in table.rows:
            row.leave(count)
        if "table" in layout.fields and rows:
            account.mistake(rows[0].number, layout.fields["player"], count)
        return [], []
    notes, first = " ".join(layout.cell(row, "note") for row in rows), rows[0].number
    if account.is_struck_out(id := account.id("void", first), first, notes):
        for row in table.rows:
            row.leave(Text("its note strikes it out", "按备注不计入"), id=id)
        return [], []
    winds = [seated(layout.cell(row, "seat")).wind for row in rows]
    if set(winds) == {0, 1, 2, 3}:
        rows = [rows[winds.index(seat)] for seat in range(4)]
    names, totals, penalties = [""] * 4, [0] * 4, dict[int, Incident]()
    for seat, row in enumerate(rows):
        account.use(row, layout.fields["player"], layout.fields.get("seat", -1))
        names[seat] = layout.cell(row, "player")
        if not names[seat] or column not in row.cells:
            account.mistake(row.number, None, Text("no name, or no total", "缺少姓名或总分"))
        totals[seat] = read_points(row, column, account)
        if points := read_points(row, layout.fields.get("penalty", -1), account):
            penalties[row.number] = Incident(kind="other", seat=seat, points=abs(points))
    end = End(totals=four(before_penalties(totals, [0] * 4, list(penalties.values()))))
    return names, [*((one, row) for row, one in penalties.items()), (end, table.rows[0].number)]


def _sums(rows: list[list[int]]) -> list[int]:
    return [sum(row[seat] for row in rows) for seat in range(4)]


def _repeats(table: Table, read: Transcript, played: set[Outcome], account: Account) -> bool:
    """Whether these are totals that sum up hands of the same file, which would count twice."""
    players, repeats = set(read.match.players), _outcome(read) in played
    if Hand in map(type, read.events) or not read.source:
        return False
    if not repeats and any(players == dict(outcome).keys() for outcome in played):
        account.sheet, row = read.source.sheet, table.rows[0].number
        text = Text(
            "these players' hands are in this file too. Read these totals as another match?",
            "这些选手在本文件中另有逐局记录。这些总分要作为另一场读取吗？",
        )
        repeats = account.ask(account.id("totals", row), row, text) == SKIP
    for one in table.rows if repeats else ():
        one.leave(Text("these totals repeat a table of this file", "与本文件中的另一桌重复"))
    return repeats


def _outcome(transcript: Transcript) -> Outcome:
    last, totals = transcript.events[-1], Counter[str]()
    rows = [event.payments for event in transcript.events if isinstance(event, Score)]
    for row in [last.totals] if isinstance(last, End) and last.totals else rows:
        totals.update(dict(zip(transcript.match.players, row, strict=True)))
    return frozenset(totals.items())
