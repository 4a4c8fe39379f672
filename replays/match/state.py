"""A whole match, corrected, folded and totalled. Every report and view starts here."""

from collections.abc import Callable, Sequence
from typing import Final, Literal

from events.play import DEFAULT_HANDS as DEFAULT_HANDS
from events.review import Dispute, Evidence, Late, Ruling, Undo
from events.transcript import Event, Transcript
from replays.engine.addresses import Address
from replays.engine.directives import Entry
from replays.engine.findings import Finding
from replays.engine.fold import Fold
from replays.engine.forking import fork
from replays.engine.hand_state import HandState
from replays.engine.vacancies import Vacancies
from replays.match.agreement import Agreement
from replays.match.corrections import Corrections
from replays.match.decisions import Decisions
from replays.match.empty_seats import EmptySeats, emptied
from replays.match.evidence import differences
from replays.match.hand_checks import hand_findings
from replays.match.lineup import Lineup
from replays.match.record import Record
from replays.match.rulings import Rulings
from replays.match.totals import Totals
from replays.rules.options import Rules, resolve

Entries = Sequence[tuple[Address, Entry]]

_CORRECTING: Final = frozenset({Ruling, Undo})


class MatchState:
    """`ruled=False` is the record as the table left it. `redaction` hides a viewer's secrets.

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

    def __init__(
        self,
        transcript: Transcript,
        rules: Rules,
        base: int,
        ruled: bool = True,
        redaction: Callable[[Entries], Entries] | None = None,
        like: "MatchState | None" = None,
    ) -> None:
        self.transcript = transcript
        self.rules = rules
        self.base = base
        self.ruled = ruled
        self.redaction = redaction
        self.decisions = Decisions()

        if redaction is None and self._go_on_from(like):
            self.rulings = Rulings(())
        else:
            events = transcript.events
            is_corrected = not _CORRECTING.isdisjoint(map(type, events))
            self.rulings = Rulings(events if ruled and is_corrected else ())
            entries: Entries = self.corrections.entries() if is_corrected else _numbered(events, 0)
            self._entries = entries = entries if redaction is None else redaction(entries)
            vacancies = self._vacancies() if is_corrected else ()
            if like:
                self.fold = like.record.refold(entries, vacancies)
            else:
                self.fold = Fold(rules, base, vacancies).run(entries)
        self.hands: list[HandState] = self.fold.hands
        self.late_steps: set[int] = set()
        for _, event in self.fold.reviews:
            if isinstance(event, Late):
                self.late_steps.update(event.steps)
        if self.late_steps:
            self.decisions.hold(self.hands, self.late_steps)
        if self.rulings.written:
            self.decisions.take(
                transcript.events, self.fold, self.record, self.rulings, self.corrections
            )

        match, is_late = transcript.match, self.fold.end_at in self.late_steps
        self._totals = Totals(
            match, self.fold, self.rulings, self.decisions, is_late, self._totals_as_entered
        )
        self.findings = [finding for table in self.hands for finding in table.findings]
        if more := hand_findings(match, self.hands, self.decisions):
            self.findings = sorted(self.findings + more, key=lambda finding: finding.hand)
        self.findings += self._totals.findings
        for step, event in self.fold.reviews if ruled else ():
            if isinstance(event, Evidence):
                self.findings += differences(self.fold, step, event, self.decisions)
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
        self._agreement = self._agreement or Agreement(self.record, self.empty_seats.left)
        return self._agreement

    @property
    def empty_seats(self) -> EmptySeats:
        return self.decisions.empty_seats

    @property
    def current_hand(self) -> int:
        """The hand in play, or else the next. Totals stand for hands that may yet be typed in."""
        if self.ended and self.fold.takes_hands:
            replayed = sum(table.voided for table in self.hands)
            due = (self.transcript.match.hands or DEFAULT_HANDS) + replayed
            return max(len(self.hands), due) + 1
        return len(self.hands) + (self.fold.in_play() is None)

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
        """By listed player, as all the totals are."""
        return self._totals.written

    @property
    def totals(self) -> list[int]:
        """What the rules give for the hands that are not voided."""
        return self._totals.computed

    @property
    def sum_of_hands(self) -> list[int]:
        """Of the hands' official figures."""
        return self._totals.of_hands

    @property
    def scores(self) -> list[int]:
        """The official totals before penalties."""
        return self._totals.official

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
    def is_confirmed(self) -> bool:
        """By everyone who is still at the table."""
        confirmed = self.confirmed_seats
        return bool(confirmed) and len({*confirmed, *self.empty_seats.left}) == 4

    @property
    def is_locked(self) -> bool:
        return bool(self.fold.reviews) and self.agreement.is_locked

    @property
    def seating(self) -> list[list[int]]:
        """For each hand, and at 0 for before the first: which listed player had each seat."""
        return [self.decisions.seated(hand) for hand in range(len(self.hands) + 1)]

    @property
    def finished_hands(self) -> int:
        return len(self.hands) - (self.fold.unfinished() is not None)

    @property
    def seats(self) -> list[int]:
        """Each listed player's seat in the hand after the finished ones."""
        seated = self.decisions.seated(self.finished_hands + 1)
        return [seated.index(player) for player in range(4)]

    def names(self, hand: int) -> list[str]:
        """Who sat in each seat for this hand."""
        if not self.fold.reviews:
            return list(self.players)
        return [self.lineup.playing(player, hand).name for player in self.decisions.seated(hand)]

    def ids(self, hand: int) -> list[str | None]:
        return [self.lineup.playing(player, hand).id for player in self.decisions.seated(hand)]

    def _go_on_from(self, like: "MatchState | None") -> bool:
        """Folds only the events that `like` lacks. False if that will not do."""
        events, taken = self.transcript.events, like.version if like else 0
        if like and (like.redaction or like.rulings.written or not like.ruled):
            return False
        self.fold = fork(like.fold) if like else Fold(self.rules, self.base)
        reviewed = len(self.fold.reviews)
        self.fold.run(enumerate(events[taken:], taken + 1))
        if like and like._entries:
            self._entries = [*like._entries, *_numbered(events, taken)]
        return not any(type(event) in _CORRECTING for _, event in self.fold.reviews[reviewed:])

    def _vacancies(self) -> Vacancies:
        """An empty seat is no correction, so the record as the table left it has it too."""
        events = self.transcript.events
        if self.ruled:
            return self.corrections.vacancies()
        if not any(isinstance(event, Ruling) and emptied(event) for event in events):
            return ()
        return Corrections(events, Rulings(events)).vacancies()

    def _flag(self, finding: Finding, address: Address) -> None:
        finding.address = address
        self.findings.append(finding)

    def _totals_as_entered(self) -> Totals:
        return MatchState(self.transcript, self.rules, self.base, False, self.redaction)._totals


def audit(
    transcript: Transcript, rules: Rules | None = None, base: int | None = None
) -> MatchState:
    """`rules` and `base` override the match's own."""
    match = transcript.match
    return MatchState(transcript, rules or resolve(match.rules), base or match.base or 1)


def _numbered(events: Sequence[Event], after: int) -> Entries:
    return list(enumerate(events[after:], after + 1))
