"""A match's totals: which of the hands' sum, the written totals and a ruling's counts."""

from collections.abc import Callable, Iterable

from events.play import DEFAULT_HANDS, Match
from replays.engine.addresses import Address, index_of, step_of
from replays.engine.findings import Finding
from replays.engine.fold import Fold
from replays.engine.hand_state import HandState
from replays.match.decisions import Decisions
from replays.match.hand_checks import is_complete, is_empty
from replays.match.rulings import Rulings
from replays.match.table_figure import written_or_computed


def summed(rows: Iterable[list[int]]) -> list[int]:
    sums = [0, 0, 0, 0]
    for row in rows:
        for seat in range(4):
            sums[seat] += row[seat]
    return sums


class Totals:
    """Every figure here is by listed player, and before penalties.

    `as_entered` gives the totals of the record without its rulings.
    """

    def __init__(
        self,
        match: Match,
        fold: Fold,
        rulings: Rulings,
        decisions: Decisions,
        is_late: bool,
        as_entered: "Callable[[], Totals]",
    ) -> None:
        self._match = match
        self._fold = fold
        self._decisions = decisions
        self._played = [table for table in fold.hands if not is_empty(table)]
        self.findings: list[Finding] = []
        self.written: list[int] | None = None
        self.of_hands = self._sum(fold.hands, decisions.official)
        self.official = self.of_hands
        fixed_by = None
        if fold.end is not None and fold.end.totals is not None:
            self.written = decisions.by_player(len(fold.hands) + 1, list(fold.end.totals))
            is_explained = self._check(self.written, as_entered)
            if not is_explained and not is_late and self._counts(self.written):
                self.official = self._with_missing_hands(self.written)
                fixed_by = decisions.settled_by(self.findings[0]) if self.findings else None
        if decisions.adopted_totals is not None:
            fixed_by, self.official = decisions.adopted_totals
            for finding in self.findings:
                decisions.settle(finding, fixed_by)
        if decisions.voided_by is not None:
            self.official = [0, 0, 0, 0]
        elif fixed_by is not None and self.official != self.of_hands:
            self._flag_later_ruling(rulings, fixed_by)

    @property
    def computed(self) -> list[int]:
        if not self._played:
            return self.written or [0, 0, 0, 0]
        counted = [table for table in self._played if not table.voided]
        return self._sum(counted, lambda table: table.payments)

    def _sum(self, hands: list[HandState], figure: Callable[[HandState], list[int]]) -> list[int]:
        return summed([self._decisions.by_player(table.number, figure(table)) for table in hands])

    def _flag(self, case: str, figures: list[int], address: Address) -> Finding:
        finding = Finding("score_mismatch", case=case, figures=figures)
        finding.address = address
        self.findings.append(finding)
        return finding

    def _check(self, written: list[int], as_entered: "Callable[[], Totals]") -> bool:
        """Flags totals that do not fit, and says whether rulings explain the difference."""
        fold, decisions = self._fold, self._decisions
        if any(written[player] for player in decisions.empty_seats.never_played):
            self._flag("totals_empty", written, fold.end_at)
            return False
        if not self._played:
            if sum(written) != 0 or any(total % fold.base for total in written):
                self._flag("totals_sum" if sum(written) else "totals_base", written, fold.end_at)
            return False
        claimed = self._sum(self._played, written_or_computed)
        if written == claimed:
            return False
        finding = self._flag("totals", written + claimed, fold.end_at)
        ruling = max([decisions.last_correction or 0, *decisions.last_ruling_on.values()])
        is_explained = ruling > 0 and (written == self.of_hands or self._is_overruled(as_entered))
        if is_explained:
            decisions.settle(finding, ruling)
        return is_explained

    def _is_overruled(self, as_entered: "Callable[[], Totals]") -> bool:
        """Whether the totals fitted the record until rulings changed or completed it."""
        if index_of(self._fold.end_at):  # a ruling brought the totals themselves
            return False
        entered = as_entered()
        return entered.written == entered.of_hands if entered._played else not self._lacks_hands()

    def _counts(self, written: list[int]) -> bool:
        """Totals that merely add up a whole record are a check on it. Any others count."""
        if self._fold.takes_hands or not self._played:
            return True
        return self._lacks_hands() and sum(written) == 0

    def _lacks_hands(self) -> bool:
        due = self._match.hands or (DEFAULT_HANDS if self._fold.takes_hands else 0)
        last = self._fold.hands[-1]
        return sum(map(is_complete, self._played)) < due or not (last.voided or is_complete(last))

    def _with_missing_hands(self, written: list[int]) -> list[int]:
        """The hands as they count, and whatever the totals hold besides them."""
        entered = self._sum(self._played, self._part_of_totals)
        parts = zip(written, self.of_hands, entered, strict=True)
        return [total + counted - part for total, counted, part in parts]

    def _part_of_totals(self, table: HandState) -> list[int]:
        """What the written totals are taken to hold for a hand."""
        decisions = self._decisions
        if decisions.is_held(table):
            return decisions.held[table.number]
        ruled_at = decisions.last_ruling_on.get(table.number)
        if self.findings and ruled_at is not None and ruled_at < step_of(self._fold.end_at):
            return decisions.official(table)
        # A phone's own figure is no second witness: correcting its entry corrects that too.
        if table.score is not None and table.score.computed and table.number in decisions.corrected:
            return table.payments
        return written_or_computed(table)

    def _flag_later_ruling(self, rulings: Rulings, fixed_by: int) -> None:
        """Totals that a referee settled may be out of date once a hand's figure changes."""
        for step, ruling in reversed(rulings.standing()):
            is_news = step > fixed_by and (ruling.ruling is None or ruling.ruling < fixed_by)
            if is_news and ruling.outcome is not None and ruling.outcome.hands:
                self._flag("totals_outdated", self.official + self.of_hands, step)
                return
