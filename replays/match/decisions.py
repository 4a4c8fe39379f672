"""What the standing rulings decide: which figure counts for each hand, and what is settled."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.review import Ruling
from events.transcript import Event
from replays.engine.addresses import Address, address_of, step_of
from replays.engine.findings import NOBODY, Finding
from replays.engine.fold import Fold
from replays.engine.hand_state import HandState
from replays.match.corrections import Corrections
from replays.match.empty_seats import NO_EMPTY_SEATS
from replays.match.record import Record
from replays.match.rulings import Rulings
from replays.match.sanctions import may_precede_its_hand, sanction_of, voids_its_hand
from replays.match.swaps import Swaps
from replays.match.table_figure import has_own_price, table_figure, written_or_computed

_DEAD_HAND_SETTLES = ("false_win", "wrong_tile_count")
_ANY_FIGURE_SETTLES = ("score_mismatch", "late_entry")
# A figure that the referee fixes no longer depends on the dealer or the tiles.
_FIXED_FIGURE_SETTLES = ("wrong_dealer", "unpriced_win")
_ON_A_PLAYER = ("penalty", "warning", "sanction")


def _needs_no_hand(step: int, ruling: Ruling, corrections: Corrections) -> bool:
    return ruling.kind == "empty_seat" or corrections.awaits_its_hand(step)


def _lacks_start(table: HandState) -> bool:
    return any(finding.case == "no_hand" for finding in table.findings)


class Decisions:
    """Empty for a match that nobody has ruled on."""

    def __init__(self) -> None:
        self.figures: dict[int, tuple[int, list[int]]] = {}  # by hand: ruling's step, payments
        self.held: dict[int, list[int]] = {}  # by hand: what counts while its late entry waits
        self.adopted_totals: tuple[int, list[int]] | None = None  # ruling's step, by player
        self.penalties: list[tuple[int, Ruling]] = []
        self.hand_of: dict[int, int] = {}  # by ruling's step
        self.voided_by: int | None = None
        self.closed_by: dict[int, int] = {}  # by the step of a dispute, incident or evidence
        self.last_correction: int | None = None
        self.last_ruling_on: dict[int, int] = {}  # by hand; penalties change no hand
        self.corrected: set[int] = set()  # the hands whose play a ruling edited
        self.swaps = Swaps(())
        self.empty_seats = NO_EMPTY_SEATS
        self._settled_by: dict[str, int] = {}
        self._hand_settled_by: dict[tuple[int, str], int] = {}

    def hold(self, hands: Sequence[HandState], late_steps: set[int]) -> None:
        for table in hands:
            if table.ended_at in late_steps:
                self.held[table.number] = [0, 0, 0, 0]
            elif table.score_at in late_steps:
                self.held[table.number] = table.payments

    def take(
        self,
        events: Sequence[Event],
        fold: Fold,
        record: Record,
        rulings: Rulings,
        corrections: Corrections,
    ) -> None:
        hands = {corrections.identity(table.start): table for table in fold.hands}
        swaps: list[tuple[int, tuple[int, int]]] = []
        self.empty_seats, self.voided_by = corrections.empty_seats, corrections.voided_for_too_few
        for step, ruling in rulings.standing():
            anchor = corrections.hand_ruled_on(step)
            table = hands.get(anchor or 0)
            if self._pays_an_empty_seat(ruling, table):
                rulings.invalid[step] = "empty_seat_paid"
                continue
            if ruling.kind == "adopt_evidence":
                self._close_evidence(step, ruling)
            elif table is not None:
                figure = table.payments if table.is_priced else None
                if ruling.kind == "adopt_table":
                    figure = table_figure(table, record, corrections, events)
                if figure is None and ruling.kind in ("adopt_table", "adopt_computed"):
                    rulings.invalid[step] = "unpriced"
                    continue
                self.hand_of[step] = table.number
                self._rule_on_hand(step, ruling, table, list(ruling.payments or figure or ()))
            elif ruling.hand and anchor is None and not _needs_no_hand(step, ruling, corrections):
                rulings.invalid[step] = "no_such:hand"
                continue
            if step in corrections.dead_seats:
                self._kill_hands(step, ruling, corrections.dead_seats[step], hands)
            if ruling.seats is not None:
                # If the hand that it named has been taken out, the swap starts with the next.
                after = record.hand_at(record.positions.get(anchor or 1, len(record.entries))) + 1
                swaps.append((after if table is None else table.number, ruling.seats))
            self._rule_on_match(step, ruling)
            self._follow_edits(step, corrections.touched.get(step), fold, record)
            for later in ruling.later:
                table = hands.get(corrections.identity(address_of(later.step, later.index)))
                if table is not None:
                    self._decide_later_hand(step, table, later.kept)
        self.swaps = Swaps(swaps)

    def official(self, table: HandState) -> list[int]:
        """By seat. What the table wrote counts until a ruling says otherwise."""
        if table.voided or self.voided_by is not None:
            return [0, 0, 0, 0]
        decided = self.figures.get(table.number)
        if decided is not None:
            return decided[1]
        return self.held.get(table.number) or written_or_computed(table)

    def is_held(self, table: HandState) -> bool:
        """Whether its late entry has not been admitted."""
        return table.number in self.held and table.number not in self.figures

    def seated(self, hand: int) -> list[int]:
        """Which of the match's listed players really sat in each seat."""
        return self.swaps.seated(hand)

    def by_player(self, hand: int, by_seat: list[int]) -> list[int]:
        return self.swaps.by_player(hand, by_seat)

    def settled_by(self, finding: Finding) -> int | None:
        return (
            (self._settled_by.get(finding.identity()) if self._settled_by else None)
            or self._hand_settled_by.get((finding.hand, finding.code))
            or self._hand_settled_by.get((finding.hand, "*"))
            or (self.closed_by.get(finding.address) if finding.code == "evidence_differs" else None)
            or self.voided_by
        )

    def settle(self, finding: Finding, step: int) -> None:
        self._settled_by.setdefault(finding.identity(), step)

    def _pays_an_empty_seat(self, ruling: Ruling, table: HandState | None) -> bool:
        if ruling.totals is not None:
            return any(ruling.totals[player] for player in self.empty_seats.never_played)
        if ruling.payments is None or table is None or table.empty == NOBODY:
            return False
        return ruling.payments[table.empty] != 0

    def _close_evidence(self, step: int, ruling: Ruling) -> None:
        if ruling.hand is None:
            self.closed_by[ruling.evidence or 0] = step
        else:
            difference = Finding("evidence_differs", earlier=ruling.hand)
            difference.address = ruling.evidence or 0
            self.settle(difference, step)

    def _rule_on_hand(self, step: int, ruling: Ruling, table: HandState, figure: list[int]) -> None:
        only_answers_call = ruling.kind == "let_stand" and ruling.incident and not ruling.finding
        only_on_player = ruling.kind in _ON_A_PLAYER and not voids_its_hand(ruling)
        if not only_on_player and not only_answers_call:
            self.last_ruling_on[table.number] = step
        if ruling.kind in ("adopt_table", "adopt_stated"):
            self._fix(step, table, figure)
        elif ruling.kind == "adopt_computed":
            self._adopt(step, table, figure)
        elif voids_its_hand(ruling):
            self._hand_settled_by[table.number, "*"] = step

    def _kill_hands(
        self, step: int, ruling: Ruling, seats: dict[Address, int], hands: dict[Address, HandState]
    ) -> None:
        seat = NOBODY
        for identity, table in hands.items():
            lasts = seat != NOBODY and table.players[seat].stays_dead and _lacks_start(table)
            seat = seats.get(identity, seat if lasts else NOBODY)
            if seat != NOBODY:
                self._kill_hand(step, ruling, table, seat)

    def _kill_hand(self, step: int, ruling: Ruling, table: HandState, seat: int) -> None:
        """Only a figure that paid the dead hand falls with it."""
        for finding in table.findings:
            concerned = seat in (finding.seat, finding.other)
            if finding.code in _DEAD_HAND_SETTLES and concerned and step_of(finding.address) < step:
                self.settle(finding, step)
        decided = self.figures.get(table.number)
        figure = written_or_computed(table) if decided is None else decided[1]
        is_refused = any((f.code, f.case) == ("false_win", "dead") for f in table.findings)
        if step_of(table.start) < step:
            self.last_ruling_on[table.number] = step
        if figure[seat] > 0 and step_of(table.score_at) < step:
            self._adopt(step, table, table.payments)
        elif figure[seat] > 0 and may_precede_its_hand(ruling) and not self.is_held(table):
            # The table paid a player who was dead already. That stays flagged, and does not count.
            self.figures[table.number] = (step, table.payments)
            if is_refused:
                self._hand_settled_by[table.number, "score_mismatch"] = step

    def _rule_on_match(self, step: int, ruling: Ruling) -> None:
        if ruling.finding is not None:
            self._settled_by[ruling.finding] = step
        for subject in (ruling.dispute, ruling.incident):
            if subject is not None:
                self.closed_by[subject] = step
        if ruling.kind == "let_stand" and ruling.evidence is not None:
            self.closed_by[ruling.evidence] = step
        elif sanction_of(ruling).points:
            self.penalties.append((step, replace(ruling, points=sanction_of(ruling).points)))
        elif ruling.kind == "void_match":
            self.voided_by = step
        elif ruling.totals is not None:
            self.adopted_totals = (step, list(ruling.totals))

    def _decide_later_hand(self, step: int, table: HandState, kept: Sequence[int] | None) -> None:
        self.last_ruling_on[table.number] = step
        if kept is not None:
            self._fix(step, table, list(kept))
        else:
            self._price_anew(step, table)

    def _adopt(self, step: int, table: HandState, payments: list[int]) -> None:
        self._forget_figure(table)
        self.figures[table.number] = (step, payments)
        for code in _ANY_FIGURE_SETTLES:
            self._hand_settled_by[table.number, code] = step

    def _fix(self, step: int, table: HandState, payments: list[int]) -> None:
        self._adopt(step, table, payments)
        for code in _FIXED_FIGURE_SETTLES:
            self._hand_settled_by[table.number, code] = step

    def _forget_figure(self, table: HandState) -> None:
        if self.figures.pop(table.number, None) is not None:
            for code in _ANY_FIGURE_SETTLES + _FIXED_FIGURE_SETTLES:
                self._hand_settled_by.pop((table.number, code), None)

    def _price_anew(self, step: int, table: HandState) -> None:
        if has_own_price(table):
            self._adopt(step, table, table.payments)
        else:
            self._forget_figure(table)

    def _follow_edits(
        self, step: int, touched: list[tuple[Address, bool]] | None, fold: Fold, record: Record
    ) -> None:
        """Corrected play makes the computed figure count; a corrected score counts as written."""
        rewrote_score: dict[int, bool] = {}
        for address, is_score in touched or ():
            hand = record.hand_at(record.positions.get(address, 0))
            rewrote_score[hand] = rewrote_score.get(hand, False) or is_score
        if touched is not None:
            self.last_correction = step
        for hand, rewritten in rewrote_score.items():
            if hand == 0:
                continue
            table = fold.hands[hand - 1]
            self.last_ruling_on[hand] = step
            self.corrected.add(hand)
            if len(rewrote_score) == 1:
                self.hand_of.setdefault(step, hand)
            # A score written after the ruling was never before the referee.
            if rewritten or step_of(table.score_at) > step:
                self._forget_figure(table)
            else:
                self._price_anew(step, table)
