"""What the standing rulings decide: which figure counts for each hand, and what is settled."""

from events.play import PlayEvent
from events.review import Confirm, Ruling, Undo
from replays.addresses import Address, step_of
from replays.directives import Removed
from replays.engine.findings import Finding
from replays.engine.fold import Fold
from replays.engine.table import Table
from replays.record import Record
from replays.review.corrections import Corrections
from replays.review.standing import Rulings

_DEAD_HAND_SETTLES = ("score_mismatch", "false_win", "wrong_tile_count")


def written_or_computed(table: Table) -> list[int]:
    return table.payments if table.score is None else list(table.score.payments)


class Decisions:
    """Empty for a match that nobody has ruled on."""

    def __init__(self) -> None:
        self.figures: dict[int, tuple[int, list[int]]] = {}  # by hand: ruling's step, payments
        self.swaps: list[tuple[int, tuple[int, int]]] = []  # first hand, players
        self.penalties: list[tuple[int, Ruling]] = []
        self.hand_of: dict[int, int] = {}  # by ruling's step
        self.voided_by: int | None = None
        self.closed_by: dict[int, int] = {}  # by the step of a dispute, incident or evidence
        self.last_correction: int | None = None
        self._settled_by: dict[str, int] = {}
        self._hand_settled_by: dict[tuple[int, str], int] = {}

    def take(self, fold: Fold, record: Record, rulings: Rulings, corrections: Corrections) -> None:
        hands = {corrections.identity(table.start): table for table in fold.hands}
        for step, ruling in rulings.standing():
            table = hands.get(corrections.hand_ruled_on(ruling) or 0)
            if table is not None:
                self.hand_of[step] = table.number
                self._rule_on_hand(step, ruling, table)
            elif ruling.hand and ruling.step is None and ruling.kind != "adopt_evidence":
                rulings.invalid[step] = "no_such:hand"
                continue
            self._rule_on_match(step, ruling)
            self._follow_edits(step, corrections.touched.get(step, []), fold, record)

    def official(self, table: Table) -> list[int]:
        """By seat. What the table wrote counts until a ruling says otherwise."""
        if table.voided or self.voided_by is not None:
            return [0, 0, 0, 0]
        decided = self.figures.get(table.number)
        return written_or_computed(table) if decided is None else decided[1]

    def seated(self, hand: int) -> list[int]:
        """Which of the match's listed players really sat in each seat."""
        players = [0, 1, 2, 3]
        for first_hand, (one, other) in self.swaps:
            if hand >= first_hand:
                players = [{one: other, other: one}.get(player, player) for player in players]
        return players

    def settled_by(self, finding: Finding) -> int | None:
        return (
            self._settled_by.get(finding.identity())
            or self._hand_settled_by.get((finding.hand, finding.code))
            or self._hand_settled_by.get((finding.hand, "*"))
            or (self.closed_by.get(finding.address) if finding.code == "evidence_differs" else None)
            or self.voided_by
        )

    def settle(self, finding: Finding, step: int) -> None:
        self._settled_by.setdefault(finding.identity(), step)

    def _rule_on_hand(self, step: int, ruling: Ruling, table: Table) -> None:
        if ruling.kind == "adopt_table":
            self._adopt(step, table, written_or_computed(table))
        elif ruling.kind == "adopt_stated":
            self._adopt(step, table, list(ruling.payments or ()))
        elif ruling.kind in ("adopt_computed", "dead_hand"):
            self._adopt(step, table, table.payments)
        elif ruling.kind == "void_hand":
            self._hand_settled_by[table.number, "*"] = step
        if ruling.kind == "dead_hand":
            for finding in table.findings:
                if finding.code in _DEAD_HAND_SETTLES and ruling.seat in (
                    finding.seat,
                    finding.other,
                ):
                    self.settle(finding, step)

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
        elif ruling.seats is not None:
            self.swaps.append((self.hand_of.get(step, 1), ruling.seats))

    def _adopt(self, step: int, table: Table, payments: list[int]) -> None:
        self.figures[table.number] = (step, payments)
        self._hand_settled_by[table.number, "score_mismatch"] = step

    def _follow_edits(
        self, step: int, touched: list[tuple[Address, bool]], fold: Fold, record: Record
    ) -> None:
        """Corrected play makes the computed figure count; a corrected score counts as written."""
        rewrote_score: dict[int, bool] = {}
        for address, is_score in touched:
            hand = record.hand_at(record.positions.get(address, 0))
            rewrote_score[hand] = rewrote_score.get(hand, False) or is_score
            self.last_correction = step
        for hand, rewritten in rewrote_score.items():
            if hand == 0:
                continue
            table = fold.hands[hand - 1]
            # A score written after the ruling was never before the referee.
            if rewritten or step_of(table.score_at) > step:
                self.figures.pop(hand, None)
                self._hand_settled_by.pop((hand, "score_mismatch"), None)
            else:
                self._adopt(step, table, table.payments)


def confirmations(record: Record) -> set[int]:
    """The seats that agreed to the sheet as the table last left it."""
    seats: set[int] = set()
    for address, entry in record.entries:
        event = entry.event if isinstance(entry, Removed) else entry
        if isinstance(event, Confirm):
            seats |= {0, 1, 2, 3} if event.seat is None else {event.seat}
        elif len(seats) < 4 and address == step_of(address) and isinstance(event, PlayEvent | Undo):
            seats = set()
    return seats
