"""Steps through an audited match, replaying no more than the hand that is asked for."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Literal, get_args

from msgspec.structs import replace

from events.play import BaseEvent, Chi, Discard, Kong, Move, Pass, Pung, Win
from events.review import Ruling
from events.text import Language
from events.tiles import KINDS, TILES, Tile
from replays.engine import dealing, wins
from replays.engine.addresses import index_of, step_of
from replays.engine.directives import RefusedWin, Removed
from replays.engine.findings import NOBODY, Finding
from replays.engine.fold import Fold
from replays.engine.hand_state import BEFORE_DEAL, CLAIMED, DREW, KONGED, OVER, HandState
from replays.engine.legal import legal_actions
from replays.engine.player import UNSEEN, Player
from replays.match.calls import names_at_step
from replays.match.conduct import against_seats, sanctions_given, worst_warning
from replays.match.state import MatchState
from replays.match.totals import summed
from replays.messages.steps import what_happened
from replays.rules.payments import Stakes
from replays.views import video
from replays.views.report import finding_report, hand_report
from replays.views.step_state_types import (
    DiscardState,
    Jump,
    Jumping,
    Jumps,
    MeldState,
    Phase,
    State,
)

Linker = Callable[[int, int], str]
_PHASES: tuple[Phase, ...] = get_args(Phase)


def _query(step: int, index: int) -> str:
    return f"?step={step}&index={index}" if index else f"?step={step}"


class Replay:
    """Holds no position of its own, so one replay can serve many readers at once."""

    def __init__(self, audit: MatchState) -> None:
        self.audit = audit
        self.record = record = audit.record
        self.steps = sorted(record.positions.values())
        self._recording = video.recording_of(audit)
        self._findings: dict[int, list[Finding]] = {}
        for finding in audit.findings:
            self._findings.setdefault(record.positions[finding.address], []).append(finding)
        self._sanctions = sanctions_given(audit)
        self._running_totals = [[0, 0, 0, 0]]
        for table in audit.hands:
            gains = audit.decisions.by_player(table.number, audit.decisions.official(table))
            self._running_totals.append(summed([self._running_totals[-1], gains]))
        self._landmarks = [
            self.steps,
            record.hand_starts,
            [at for at in self.steps if _is_claim(record.entries[at][1])],
            sorted(self._findings),
            [at for at in self.steps if type(record.entries[at][1]) is Ruling],
        ]

    def turn_start(self, hand: int, turn: int) -> int | None:
        """Turn 1 is the dealer's, with the deal; each discard ends a turn. Turn 0 is the start."""
        span = self.record.span(hand)
        if turn == 0:
            return span.start
        discards = 0
        for position in span:
            entry = self.record.entries[position][1]
            if discards == turn - 1 and isinstance(entry, Move) and not isinstance(entry, Pass):
                return self._step_at(position - 1) if turn == 1 else position
            discards += isinstance(entry, Discard)
        return self._step_at(span.stop - 1) if turn == 1 else None

    def state(self, position: int, language: Language, link: Linker = _query) -> State:
        hand = self.record.hand_at(position)
        fold = self.record.fold_before(hand)
        fold.run(self.record.entries[self.record.span(hand).start : self._after(position)])
        table = fold.table
        if table is not None and _shows_seeded_deal(table):
            dealing.start_play(table, [None, None, None, None])
        state = self._state(fold, position, language, link)
        if table is not None:
            state.legal_actions = legal_actions(table)
        return state

    def hand_states(
        self, hand: int, language: Language, link: Linker = _query, start: int = 0
    ) -> Iterator[State]:
        """Every step of a hand from position `start` on, in one pass, without legal actions."""
        for position, fold in self.folds(hand):
            if position < start:
                continue
            if fold.table is not None and _shows_seeded_deal(fold.table):
                yield replace(self.state(position, language, link), legal_actions=[])
            else:
                yield self._state(fold, position, language, link)

    def folds(self, hand: int) -> Iterator[tuple[int, Fold]]:
        """The position of each step of a hand, with one fold that has just taken that step."""
        span, fold = self.record.span(hand), self.record.fold_before(hand)
        first, last = (bisect_left(self.steps, bound) for bound in (span.start, span.stop))
        for position in self.steps[first:last]:
            yield position, fold.run(self.record.entries[position : self._after(position)])

    @cached_property
    def _moments(self) -> list[float | None]:
        return video.moments(self.audit)

    def _link_video(self, state: State, position: int) -> None:
        recording = self._recording
        if recording and recording.url and (moment := self._moments[position]) is not None:
            state.video = max(0, moment + recording.offset)
            state.video_url = video.link_to(recording.url, state.video)

    def _step_at(self, position: int) -> int:
        return self.steps[bisect_right(self.steps, position) - 1]

    def _after(self, position: int) -> int:
        """Where the next step starts: the entries between belong to this one."""
        later = bisect_right(self.steps, position)
        return self.steps[later] if later < len(self.steps) else len(self.record.entries)

    def _jumps(self, position: int, link: Linker, forward: bool) -> Jumps:
        jumps: list[Jump | None] = []
        for marks in self._landmarks:
            nearest = bisect_right(marks, position) if forward else bisect_left(marks, position) - 1
            if 0 <= nearest < len(marks):
                address = self.record.entries[marks[nearest]][0]
                step, index = step_of(address), index_of(address)
                jumps.append(Jump(step, index, link(step, index)))
            else:
                jumps.append(None)
        return Jumps(*jumps)

    def _state(self, fold: Fold, position: int, language: Language, link: Linker) -> State:
        audit, table = self.audit, fold.table
        address, entry = self.record.entries[position]
        event = entry.event if isinstance(entry, Removed) else entry
        event = Win(event.seat) if isinstance(event, RefusedWin) else event
        assert isinstance(event, BaseEvent)
        names = audit.names(len(fold.hands))
        spoken_of = names_at_step(audit, address, len(fold.hands), event)
        floated = (
            any(d.address == address and d.floated for d in table.river[-1:]) if table else False
        )
        jumps = Jumping(self._jumps(position, link, True), self._jumps(position, link, False))
        settled = len(fold.hands) - (table is not None and table.phase != OVER)
        totals = self._running_totals[settled]
        state = State(
            step=step_of(address),
            index=index_of(address),
            version=audit.version,
            ended=audit.ended,
            event=event,
            did=what_happened(spoken_of, event, floated).say(language),
            removed_by=entry.by_step if isinstance(entry, Removed) else None,
            findings=[finding_report(audit, f, language) for f in self._findings.get(position, [])],
            players=names,
            scores=[totals[player] for player in audit.decisions.seated(len(fold.hands))],
            next=jumps.next.step.url if jumps.next.step else None,
            previous=jumps.previous.step.url if jumps.previous.step else None,
            jumps=jumps,
        )
        _lay_out(
            state, table or HandState(audit.rules, 0, 0, [Stakes(audit.rules, audit.base, 0, 1)])
        )
        self._link_video(state, position)
        so_far = [g for g in self._sanctions if self.record.positions.get(g.step, 0) <= position]
        state.warnings = [worst_warning(g) for g in against_seats(audit, so_far, len(fold.hands))]
        if table is not None:
            result = hand_report(audit, audit.hands[table.number - 1], language)
            state.hand, state.dealer, state.streak = table.number, result.dealer, result.streak
            state.result = result if table.phase == OVER else None
        return state


def _is_claim(entry: object) -> bool:
    return type(entry) is Chi or type(entry) is Pung or type(entry) is Kong


def _shows_seeded_deal(table: HandState) -> bool:
    """Seed and dice fix the hands even before a `deal` event, which a record may leave out."""
    return table.phase == BEFORE_DEAL and table.wall is not None


def _tile(kind: int) -> Tile | None:
    return None if kind == UNSEEN else TILES[kind]


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _concealed_tiles(table: HandState, player: Player) -> list[Tile] | None:
    kinds = player.known()
    if table.evidence == "result" and player.seat == table.winner and table.winning_tiles:
        roles = [role for role in range(KINDS) for _ in range(table.winning_tiles[role])]
        kinds = sorted(table.role(role) for role in [*roles, table.winning_draw])
    return [TILES[kind] for kind in kinds] or None


def _chain(player: Player) -> list[Literal["kong", "float"]]:
    """A wildcard that left an unseen hand unannounced is no link until tiles prove it one."""
    unproved = [doubt.link for doubt in player.open_floats if not doubt.announced]
    chain: list[Literal["kong", "float"]] = []
    for link in player.chain:
        chain = [] if link in unproved else [*chain, "float" if link.is_float else "kong"]
    return chain


def _lay_out(state: State, table: HandState) -> None:
    players = table.players
    state.phase = _PHASES[table.phase]
    state.turn = len(table.river) + (table.phase in (DREW, CLAIMED, KONGED))
    state.dice, state.commitment, state.seed = table.dice, table.commitment, table.seed
    state.wildcard, state.circle = _tile(table.wildcard), _seat(table.circle)
    if table.phase != BEFORE_DEAL:
        state.wall, state.last_mover = table.left, table.turn
    if table.phase == DREW or table.outcome == "win":
        state.drawn = _tile(players[table.turn].drawn)
    state.hands = [_concealed_tiles(table, player) for player in players]
    state.concealed = [
        max(len(tiles or ()), sum(player.counts) + player.unseen)
        for player, tiles in zip(players, state.hands, strict=True)
    ]
    state.melds = [
        [
            MeldState(m.kind, [_tile(kind) for kind in m.kinds], _seat(m.feeder))
            for m in player.melds
        ]
        for player in players
    ]
    state.discards = [[], [], [], []]
    for discard in table.river:
        shown = DiscardState(TILES[discard.kind], discard.floated, _seat(discard.claimer))
        state.discards[discard.seat].append(shown)
    state.chains = [_chain(player) for player in players]
    state.claims = [[len(wins.liable_claims(table, p, seat)) for seat in range(4)] for p in players]
    state.empty_seat = _seat(table.empty)
    state.dead = [player.seat for player in players if player.dead]
