"""The score pad: all that a recorder's phone needs, so that it can go on without the network."""

from datetime import datetime
from itertools import combinations, groupby, islice

from msgspec import Struct

from events.play import Discard, Draw, Hand, PlayEvent, Result, Win
from events.proof.chain import Row
from events.text import Language
from events.tiles import KINDS, TILES, Tile
from events.transcript import Event
from replays.audit import DEFAULT_HANDS, Audit
from replays.directives import RefusedWin
from replays.engine.dealers import next_stakes
from replays.engine.findings import NOBODY
from replays.engine.fouls import meld_fault
from replays.engine.player import UNSEEN
from replays.engine.recovery import next_to_draw
from replays.engine.table import DISCARDED, Table
from replays.pattern_menu import PatternChoice, pattern_menu
from replays.report import report
from replays.report_types import Report
from replays.review.calls import names_at_step
from replays.state import Replay
from replays.state_types import State
from replays.words.patterns import hand_name
from replays.words.steps import what_happened
from service.matches.opening import Opened
from service.sql import now

LISTED_ENTRIES = 40
SENTENCES_AN_ENTRY = 3

_RUNS: dict[int, dict[Tile, list[tuple[Tile, Tile]]]] = {}  # by wildcard


class PastEntry(Struct):
    """What one request added and still stands. `undoable` play is the caller's own."""

    step: int
    words: str
    at: str
    is_play: bool
    undoable: bool


class Pad(Struct):
    """`hand` is the one in play or the next, and `dealer` is null where it has to be named.

    `turn` is the seat that discards next, and `claimable` the discard that can be claimed.
    `runs` gives the pairs that make a chi with each tile. `table` is null between hands.
    `seating[n]` says which of the report's `players` sit in each seat for hand n.
    `locked` says that all four have confirmed the sheet at some time.
    """

    report: Report
    locked: bool
    now: datetime
    hand: int
    hands_due: int
    names: list[str]
    seating: list[list[int]]
    dealer: int | None
    streak: int | None
    wildcard: Tile | None
    flips: bool
    has_liability: bool
    patterns: list[PatternChoice]
    runs: dict[Tile, list[tuple[Tile, Tile]]]
    turn: int | None
    claimable: Discard | None
    table: State | None
    entries: list[PastEntry]


def pad(opened: Opened, language: Language) -> Pad:
    if not opened.entry.is_reached_by(opened.caller):
        raise opened.caller.refusal()
    audit = opened.seen
    playing = audit.fold.in_play()
    table = playing or _coming(audit)
    dealers, streaks = {s.dealer for s in table.stakes}, {s.streak for s in table.stakes}
    dealer = table.dealer() if len(dealers) == 1 else None
    drawer, last = next_to_draw(table), table.river[-1] if table.phase == DISCARDED else None
    return Pad(
        report=report(audit, language),
        locked=audit.is_locked,
        now=now(),
        hand=table.number,
        hands_due=audit.transcript.match.hands or DEFAULT_HANDS,
        names=audit.names(table.number),
        seating=[audit.decisions.seated(hand) for hand in range(table.number + 1)],
        dealer=dealer,
        streak=streaks.pop() if dealer is not None and len(streaks) == 1 else None,
        wildcard=None if table.wildcard == UNSEEN else TILES[table.wildcard],
        flips=table.flips,
        has_liability=bool(audit.rules.liability_claims),
        patterns=pattern_menu(audit.rules, language),
        runs=_runs(table),
        turn=None if dealer is None else table.turn if drawer == NOBODY else drawer,
        claimable=Discard(last.seat, TILES[last.kind]) if last else None,
        table=_latest(opened.loaded.replay_for(opened.viewer), language) if playing else None,
        entries=_entries(opened, language),
    )


def _coming(audit: Audit) -> Table:
    stakes = next_stakes(audit.rules, audit.base, audit.fold.table, None, 1)
    return Table(audit.rules, len(audit.hands) + 1, 0, stakes)


def _latest(replay: Replay, language: Language) -> State:
    state = replay.state(replay.steps[-1], language)
    state.legal_actions = []
    return state


def _runs(table: Table) -> dict[Tile, list[tuple[Tile, Tile]]]:
    if table.wildcard != UNSEEN and table.wildcard not in _RUNS:
        runs: dict[Tile, list[tuple[Tile, Tile]]] = {}
        for kinds in combinations(range(KINDS), 3):
            if meld_fault(table, 0, "chi", list(kinds)) is None:
                for claimed in kinds:
                    one, other = (TILES[kind] for kind in kinds if kind != claimed)
                    runs.setdefault(TILES[claimed], []).append((one, other))
        _RUNS[table.wildcard] = runs
    return _RUNS.get(table.wildcard, {})


def _entries(opened: Opened, language: Language) -> list[PastEntry]:
    """One request's rows share their time."""
    requests = groupby(reversed(opened.loaded.rows[1:]), lambda row: (row.time, row.author))
    found = (_entry(opened, list(rows), language) for _, rows in requests)
    return list(islice(filter(None, found), LISTED_ENTRIES))[::-1]


def _entry(opened: Opened, rows: list[Row], language: Language) -> PastEntry | None:
    audit, last, first = opened.seen, rows[0], rows[-1]
    standing: list[tuple[int, Event]] = []
    for step in range(first.position, last.version + 1):
        entry = audit.record.entries[audit.record.positions[step]][1]
        entry = Win(entry.seat) if isinstance(entry, RefusedWin) else entry
        if isinstance(entry, Event):
            standing.append((step, entry))
    if not standing:
        return None
    told = [each for each in standing if not isinstance(each[1], Hand | Draw)] or standing
    words = " ".join(_words(audit, *each, language) for each in told[-SENTENCES_AN_ENTRY:])
    is_play = isinstance(standing[0][1], PlayEvent)
    is_own = last.author == opened.caller.author
    return PastEntry(first.position, words, last.time, is_play, is_play and is_own)


def _words(audit: Audit, step: int, event: Event, language: Language) -> str:
    hand = audit.record.hand_at(audit.record.positions[step])
    floated = isinstance(event, Discard) and event.announced is True
    names = names_at_step(audit, step, hand, event)
    words = what_happened(names, event, floated).say(language)
    if isinstance(event, Result | Win) and audit.hands[hand - 1].ended_at == step:
        readings = audit.hands[hand - 1].readings
        if readings:
            name = hand_name(readings).say(language)
            return f"{words[:-1]} · {name} ×{readings[0].multiplier}{words[-1]}"
    return words
