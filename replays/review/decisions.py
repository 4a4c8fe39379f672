"""What the standing rulings decide: which figure counts for each hand, and what is settled."""

from bisect import bisect_right

from events.review import Ruling
from replays.addresses import Address, step_of
from replays.engine.findings import Finding
from replays.engine.fold import Fold
from replays.engine.table import Table
from replays.record import Record
from replays.review.corrections import Corrections
from replays.review.standing import Rulings

_DEAD_HAND_SETTLES = ("false_win", "wrong_tile_count")


def written_or_computed(table: Table) -> list[int]:
    return table.payments if table.score is None else list(table.score.payments)


class Decisions:
    """Empty for a match that nobody has ruled on."""

    def __init__(self) -> None:
        self.figures: dict[int, tuple[int, list[int]]] = {}  # by hand: ruling's step, payments
        self.penalties: list[tuple[int, Ruling]] = []
        self.hand_of: dict[int, int] = {}  # by ruling's step
        self.voided_by: int | None = None
        self.closed_by: dict[int, int] = {}  # by the step of a dispute, incident or evidence
        self.last_correction: int | None = None
        self.last_ruling_on: dict[int, int] = {}  # by hand; penalties change no hand
        self._swaps: list[tuple[int, tuple[int, int]]] = []  # first hand, players
        self._changes: list[int] = []  # the hands at which the seating changes
        self._seatings = [[0, 1, 2, 3]]
        self._settled_by: dict[str, int] = {}
        self._hand_settled_by: dict[tuple[int, str], int] = {}

    def take(self, fold: Fold, record: Record, rulings: Rulings, corrections: Corrections) -> None:
        hands = {corrections.identity(table.start): table for table in fold.hands}
        for step, ruling in rulings.standing():
            anchor = corrections.hand_ruled_on(step)
            table = hands.get(anchor or 0)
            if ruling.kind == "adopt_evidence":
                self._close_evidence(step, ruling)
            elif table is not None:
                self.hand_of[step] = table.number
                self._rule_on_hand(step, ruling, table)
            elif ruling.hand and anchor is None:
                rulings.invalid[step] = "no_such:hand"
                continue
            if ruling.seats is not None:
                # If the hand that it named has been taken out, the swap starts with the next.
                later = record.hand_at(record.positions.get(anchor or 1, len(record.entries))) + 1
                self._swaps.append((later if table is None else table.number, ruling.seats))
            self._rule_on_match(step, ruling)
            self._follow_edits(step, corrections.touched.get(step), fold, record)
        self._changes = sorted({first_hand for first_hand, _ in self._swaps})
        self._seatings += [self._swapped_by(hand) for hand in self._changes]

    def official(self, table: Table) -> list[int]:
        """By seat. What the table wrote counts until a ruling says otherwise."""
        if table.voided or self.voided_by is not None:
            return [0, 0, 0, 0]
        decided = self.figures.get(table.number)
        return written_or_computed(table) if decided is None else decided[1]

    def seated(self, hand: int) -> list[int]:
        """Which of the match's listed players really sat in each seat."""
        return self._seatings[bisect_right(self._changes, hand)]

    def by_player(self, hand: int, by_seat: list[int]) -> list[int]:
        if not self._changes:
            return by_seat
        return [by_seat[self.seated(hand).index(player)] for player in range(4)]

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

    def _swapped_by(self, hand: int) -> list[int]:
        players = [0, 1, 2, 3]
        for first_hand, (one, other) in self._swaps:
            if hand >= first_hand:
                players = [{one: other, other: one}.get(player, player) for player in players]
        return players

    def _close_evidence(self, step: int, ruling: Ruling) -> None:
        if ruling.hand is None:
            self.closed_by[ruling.evidence or 0] = step
        else:
            difference = Finding("evidence_differs", earlier=ruling.hand)
            difference.address = ruling.evidence or 0
            self.settle(difference, step)

    def _rule_on_hand(self, step: int, ruling: Ruling, table: Table) -> None:
        if ruling.kind != "penalty":
            self.last_ruling_on[table.number] = step
        if ruling.kind == "adopt_table":
            self._adopt(step, table, written_or_computed(table))
        elif ruling.kind == "adopt_stated":
            self._adopt(step, table, list(ruling.payments or ()))
        elif ruling.kind == "adopt_computed":
            self._adopt(step, table, table.payments)
        elif ruling.kind == "void_hand":
            self._hand_settled_by[table.number, "*"] = step
        elif ruling.kind == "dead_hand":
            self._kill_hand(step, ruling, table)

    def _kill_hand(self, step: int, ruling: Ruling, table: Table) -> None:
        """Only a score that paid the dead hand falls with it."""
        for finding in table.findings:
            concerned = ruling.seat in (finding.seat, finding.other)
            if finding.code in _DEAD_HAND_SETTLES and concerned and step_of(finding.address) < step:
                self.settle(finding, step)
        paid = table.score is not None and table.score.payments[ruling.seat or 0] > 0
        if paid and step_of(table.score_at) < step:
            self._adopt(step, table, table.payments)

    def _rule_on_match(self, step: int, ruling: Ruling) -> None:
        if ruling.finding is not None:
            self._settled_by[ruling.finding] = step
        for subject in (ruling.dispute, ruling.incident):
            if subject is not None:
                self.closed_by[subject] = step
        if ruling.kind == "let_stand" and ruling.evidence is not None:
            self.closed_by[ruling.evidence] = step
        elif ruling.kind == "penalty":
            self.penalties.append((step, ruling))
        elif ruling.kind == "void_match":
            self.voided_by = step

    def _adopt(self, step: int, table: Table, payments: list[int]) -> None:
        self.figures[table.number] = (step, payments)
        self._hand_settled_by[table.number, "score_mismatch"] = step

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
            # A score written after the ruling was never before the referee.
            if rewritten or step_of(table.score_at) > step:
                self.figures.pop(hand, None)
                self._hand_settled_by.pop((hand, "score_mismatch"), None)
            else:
                self._adopt(step, table, table.payments)
