"""A whole match, corrected, folded and totalled. Every report and view starts here."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from events.review import Dispute, Evidence, Ruling, Undo
from events.transcript import Event, Transcript
from replays.addresses import Address, index_of
from replays.directives import Entry
from replays.engine.findings import Finding
from replays.engine.fold import Fold
from replays.engine.forking import fork
from replays.engine.table import Table
from replays.record import Record
from replays.review.agreement import Agreement
from replays.review.corrections import Corrections
from replays.review.decisions import Decisions, written_or_computed
from replays.review.evidence import differences
from replays.review.lineup import Lineup
from replays.review.standing import Rulings
from replays.rules import Rules, resolve

Entries = Sequence[tuple[Address, Entry]]

DEFAULT_HANDS = 8
_CORRECTING: Final = frozenset({Ruling, Undo})


class Audit:
    """`ruled=False` is the record as the table left it. `curtain` hides a viewer's secrets.

    `like` saves work: an audit of the same rules and events, or of their start, whose fold is
    shared where it can be.
    """

    fold: Fold
    _entries: Entries | None = None  # where they are not just the events
    # Made when first asked for. Compiled, a `cached_property` would keep nothing.
    _lineup: Lineup | None = None
    _record: Record | None = None
    _corrections: Corrections | None = None
    _agreement: Agreement | None = None
    _scores: list[int] | None = None

    def __init__(
        self,
        transcript: Transcript,
        rules: Rules,
        base: int,
        ruled: bool = True,
        curtain: Callable[[Entries], Entries] | None = None,
        like: "Audit | None" = None,
    ) -> None:
        self.transcript = transcript
        self.rules = rules
        self.base = base
        self.ruled = ruled
        self.curtain = curtain
        self.decisions = Decisions()

        if curtain is None and self._go_on_from(like):
            self.rulings = Rulings(())
        else:
            events = transcript.events
            is_corrected = not _CORRECTING.isdisjoint(map(type, events))
            self.rulings = Rulings(events if ruled and is_corrected else ())
            entries: Entries = self.corrections.entries() if is_corrected else _numbered(events, 0)
            self._entries = entries = entries if curtain is None else curtain(entries)
            self.fold = like.record.refold(entries) if like else Fold(rules, base).run(entries)
        if self.rulings.written:
            self.decisions.take(self.fold, self.record, self.rulings, self.corrections)

        self.hands: list[Table] = self.fold.hands
        self.findings = [finding for table in self.hands for finding in table.findings]
        self._totals_are_overruled = False
        self._check_totals()
        for step, event in self.fold.reviews if ruled else ():
            if isinstance(event, Evidence):
                self.findings += differences(self.fold, step, event)
        for step, case in sorted(self.rulings.invalid.items()):
            if step not in self.rulings.revoked_by:
                self._flag(Finding("invalid_ruling", case=case), step)

    @property
    def lineup(self) -> Lineup:
        self._lineup = self._lineup or Lineup(self.transcript.match, self.fold.reviews)
        return self._lineup

    @property
    def players(self) -> Sequence[str]:
        """Those who are credited with the four results."""
        if not self.fold.reviews:
            return self.transcript.match.players
        return [player.name for player in self.lineup.credited]

    @property
    def record(self) -> Record:
        if self._record is None:
            entries = self._entries or _numbered(self.transcript.events, 0)
            self._record = Record(entries, self.fold)
        return self._record

    @property
    def corrections(self) -> Corrections:
        self._corrections = self._corrections or Corrections(self.transcript.events, self.rulings)
        return self._corrections

    @property
    def agreement(self) -> Agreement:
        self._agreement = self._agreement or Agreement(self.record)
        return self._agreement

    @property
    def version(self) -> int:
        return len(self.transcript.events)

    @property
    def verdict(self) -> Literal["clean", "flagged"]:
        return "flagged" if self.findings else "clean"

    @property
    def ended(self) -> bool:
        return self.fold.end is not None and self.fold.in_play() is None

    @property
    def written_totals(self) -> list[int] | None:
        end = self.fold.end
        return None if end is None or end.totals is None else list(end.totals)

    @property
    def totals(self) -> list[int]:
        if not self.hands:
            return self.written_totals or [0, 0, 0, 0]
        return summed([table.payments for table in self.hands])

    @property
    def scores(self) -> list[int]:
        """By listed player: the official figures before penalties."""
        self._scores = self._scores or self._official_scores()
        return self._scores

    def _official_scores(self) -> list[int]:
        decisions = self.decisions
        rows = [decisions.by_player(t.number, decisions.official(t)) for t in self.hands]
        unlisted = self._handed_in_without_hands()
        if unlisted is not None and decisions.voided_by is None:
            rows.append(decisions.by_player(len(self.hands) + 1, unlisted))
        return summed(rows)

    @property
    def official_totals(self) -> list[int]:
        totals = self.scores.copy()
        for _, penalty in self.decisions.penalties:
            totals[penalty.seat or 0] -= penalty.points or 0
        return totals

    @property
    def open_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if not self.decisions.settled_by(finding)]

    @property
    def open_disputes(self) -> list[int]:
        steps = [step for step, event in self.fold.reviews if isinstance(event, Dispute)]
        return [step for step in steps if step not in self.decisions.closed_by]

    @property
    def open_incidents(self) -> list[int]:
        steps = [address for address, _, _ in self.fold.incidents]
        return [step for step in steps if step not in self.decisions.closed_by]

    @property
    def provisional(self) -> bool:
        """Whether something still awaits a referee."""
        if self.decisions.voided_by is not None:
            return False
        return bool(self.open_findings or self.open_disputes or self.open_incidents)

    @property
    def confirmed_seats(self) -> list[int]:
        return sorted(self.agreement.seats) if self.fold.reviews else []

    @property
    def is_locked(self) -> bool:
        return bool(self.fold.reviews) and self.agreement.is_locked

    @property
    def seating(self) -> list[list[int]]:
        """For each hand, and at 0 for before the first: which listed player had each seat."""
        return [self.decisions.seated(hand) for hand in range(len(self.hands) + 1)]

    def names(self, hand: int) -> list[str]:
        """Who sat in each seat for this hand."""
        if not self.fold.reviews:
            return list(self.players)
        return [self.lineup.playing(player, hand).name for player in self.decisions.seated(hand)]

    def ids(self, hand: int) -> list[str | None]:
        return [self.lineup.playing(player, hand).id for player in self.decisions.seated(hand)]

    def _go_on_from(self, like: "Audit | None") -> bool:
        """Folds only the events that `like` lacks. False if that will not do."""
        events, taken = self.transcript.events, like.version if like else 0
        if like and (like.curtain or like.rulings.written or not like.ruled):
            return False
        self.fold = fork(like.fold) if like else Fold(self.rules, self.base)
        reviewed = len(self.fold.reviews)
        self.fold.run(enumerate(events[taken:], taken + 1))
        if like and like._entries:
            self._entries = [*like._entries, *_numbered(events, taken)]
        return not any(type(event) in _CORRECTING for _, event in self.fold.reviews[reviewed:])

    def _flag(self, finding: Finding, address: Address) -> None:
        finding.address = address
        self.findings.append(finding)

    def _sum_of_claims(self) -> list[int]:
        return summed([written_or_computed(table) for table in self.hands])

    def _check_totals(self) -> None:
        written = self.written_totals
        if written is None:
            return
        if not self.hands:
            if sum(written) != 0 or any(total % self.base for total in written):
                case = "totals_sum" if sum(written) else "totals_base"
                self._flag(Finding("score_mismatch", case=case, figures=written), self.fold.end_at)
        elif written != self._sum_of_claims():
            figures = written + self._sum_of_claims()
            finding = Finding("score_mismatch", case="totals", figures=figures)
            self._flag(finding, self.fold.end_at)
            corrected_by = self.decisions.last_correction
            if corrected_by and not self._lacks_hands() and not self._had_wrong_totals():
                self.decisions.settle(finding, corrected_by)
                self._totals_are_overruled = True

    def _lacks_hands(self) -> bool:
        due = self.transcript.match.hands or DEFAULT_HANDS
        return self.fold.totals_first and len(self.hands) < due

    def _had_wrong_totals(self) -> bool:
        """Totals that a ruling brought in are judged like any other."""
        if index_of(self.fold.end_at):
            return True
        recorded = Audit(self.transcript, self.rules, self.base, False, self.curtain)
        return any(finding.case == "totals" for finding in recorded.findings)

    def _handed_in_without_hands(self) -> list[int] | None:
        """Totals that came first count in full, until a ruling corrects the whole match."""
        written = self.written_totals
        if written is None or self._totals_are_overruled:
            return None
        if self.hands and not self.fold.totals_first:
            return None
        return [total - part for total, part in zip(written, self._sum_of_claims(), strict=True)]


def audit(transcript: Transcript, rules: Rules | None = None, base: int | None = None) -> Audit:
    """`rules` and `base` override the match's own."""
    match = transcript.match
    return Audit(transcript, rules or resolve(match.rules), base or match.base or 1)


def _numbered(events: Sequence[Event], after: int) -> Entries:
    return list(enumerate(events[after:], after + 1))


def summed(rows: list[list[int]]) -> list[int]:
    sums = [0, 0, 0, 0]
    for row in rows:
        for seat in range(4):
            sums[seat] += row[seat]
    return sums
