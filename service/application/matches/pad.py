"""The score pad: all that a recorder's phone needs, so that it can go on without the network."""

from datetime import datetime
from itertools import combinations

from msgspec import Struct

from events.play import Discard
from events.sanction import DeadFor, WarningLevel
from events.text import Language, Text
from events.tiles import KINDS, TILES, Tile
from replays.engine.findings import NOBODY
from replays.engine.fouls import meld_fault
from replays.engine.hand_state import DISCARDED, HandState
from replays.engine.player import UNSEEN
from replays.engine.recovery import next_to_draw
from replays.engine.wins import links
from replays.match.conduct import against_seats, dead_for, sanctions_given, worst_warning
from replays.match.hand_checks import hand_limit
from replays.match.state import DEFAULT_HANDS, MatchState
from replays.views.pattern_menu import PatternChoice, pattern_menu
from replays.views.report import report
from replays.views.report_types import Report
from replays.views.step_state import Replay
from replays.views.step_state_types import State
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.closing import is_closed
from service.application.matches.pad_entries import PastEntry, past_entries, wildcard_of
from service.auth import policy
from service.db.sql import now
from service.errors import ConflictError

_DIVERGED = Text(
    "The record no longer holds all that you last read of it, as happens after a restore from a "
    "backup. Read it again.",
    "记录里已经缺少你上次读到的部分内容，通常是因为从备份恢复过。请重新读取。",
)

_RUNS: dict[int, dict[Tile, list[tuple[Tile, Tile]]]] = {}  # by wildcard


class Pad(Struct):
    """`hand` is the one in play or the next, and `dealer` is null where it has to be named.

    `turn` is the seat that discards next, and `claimable` the discard that can be claimed.
    `runs` gives the pairs that make a chi with each tile. `table` is null between hands.
    `seating[n]` says which of the report's `players` sit in each seat for hand n.
    `locked` says that all have confirmed the sheet at some time.
    `last_hand` is the number of the last one due, since a voided hand is played again.
    `warnings` and `dead` say, by seat, what stands against its player in `hand`.
    `links` is the liability that the moves of the hand in play prove.
    `hash` ends the record's chain. `chain` is null unless the record lacks the hash that the
    caller knew; it then lists every hash that the record does hold.
    """

    report: Report
    hash: str
    chain: list[str] | None
    locked: bool
    now: datetime
    hand: int
    hands_due: int
    last_hand: int
    flags_extra_hands: bool
    round_closed: bool
    names: list[str]
    warnings: list[WarningLevel | None]
    dead: list[DeadFor | None]
    seating: list[list[int]]
    dealer: int | None
    streak: int | None
    wildcard: Tile | None
    flips: bool
    has_liability: bool
    links: list[tuple[int, int]]
    patterns: list[PatternChoice]
    runs: dict[Tile, list[tuple[Tile, Tile]]]
    turn: int | None
    claimable: Discard | None
    table: State | None
    entries: list[PastEntry]


def pad(opened: AuthorisedMatch, language: Language, known: str | None, since: int | None) -> Pad:
    opened.require(policy.joins_match)
    audit, round_closed = opened.seen, is_closed(opened)
    due = audit.transcript.match.hands or DEFAULT_HANDS
    playing = audit.fold.in_play()
    table = playing or _coming(audit)
    dealers, streaks = {s.dealer for s in table.stakes}, {s.streak for s in table.stakes}
    dealer = table.dealer() if len(dealers) == 1 else None
    drawer, last = next_to_draw(table), table.river[-1] if table.phase == DISCARDED else None
    sanctions = against_seats(audit, sanctions_given(audit), table.number)
    return Pad(
        report=report(audit, language),
        hash=opened.loaded.head.hash,
        chain=None if _holds(opened, known) else [row.hash for row in opened.loaded.rows],
        locked=audit.is_locked,
        now=now(),
        hand=table.number,
        hands_due=due,
        last_hand=due + sum(hand.voided for hand in audit.hands),
        flags_extra_hands=hand_limit(audit.transcript.match) is not None,
        round_closed=round_closed,
        names=audit.names(table.number),
        warnings=[worst_warning(given) for given in sanctions],
        dead=[dead_for(given, table.number) for given in sanctions],
        seating=[audit.decisions.seated(hand) for hand in range(table.number + 1)],
        dealer=dealer,
        streak=streaks.pop() if dealer is not None and len(streaks) == 1 else None,
        wildcard=wildcard_of(table),
        flips=table.flips,
        has_liability=bool(audit.rules.liability_claims),
        links=[] if table.slipped_at else links(table),
        patterns=pattern_menu(audit.rules, language),
        runs=_runs(table),
        turn=None if dealer is None else table.turn if drawer == NOBODY else drawer,
        claimable=Discard(last.seat, TILES[last.kind]) if last else None,
        table=_latest(opened.loaded.replay_for(opened.viewer), language) if playing else None,
        entries=past_entries(opened, language, since, round_closed),
    )


def require_hash(opened: AuthorisedMatch, known: str | None) -> None:
    """A version cannot tell this: after a restore, other entries can bring it level again."""
    if policy.joins_match(opened.caller, opened.entry) and not _holds(opened, known):
        raise ConflictError("record_diverged", _DIVERGED)


def _holds(opened: AuthorisedMatch, known: str | None) -> bool:
    return known is None or any(row.hash == known for row in reversed(opened.loaded.rows))


def _coming(audit: MatchState) -> HandState:
    return HandState(audit.rules, len(audit.hands) + 1, 0, audit.fold.next_stakes())


def _latest(replay: Replay, language: Language) -> State:
    state = replay.state(replay.steps[-1], language)
    state.legal_actions = []
    return state


def _runs(table: HandState) -> dict[Tile, list[tuple[Tile, Tile]]]:
    if table.wildcard != UNSEEN and table.wildcard not in _RUNS:
        runs: dict[Tile, list[tuple[Tile, Tile]]] = {}
        for kinds in combinations(range(KINDS), 3):
            if meld_fault(table, 0, "chi", list(kinds)) is None:
                for claimed in kinds:
                    one, other = (TILES[kind] for kind in kinds if kind != claimed)
                    runs.setdefault(TILES[claimed], []).append((one, other))
        _RUNS[table.wildcard] = runs
    return _RUNS.get(table.wildcard, {})
