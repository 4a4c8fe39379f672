"""The record as corrected. Nothing leaves it: a removed event stays behind as a marker."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Final, get_args

from msgspec.structs import replace

from events.play import MAX_MATCH_EVENTS, End, Hand, Incident, Match, PlayEvent, Score
from events.review import Edit, Evidence, Ruling, Undo
from events.transcript import Event
from replays.engine.addresses import Address, address_of, step_of
from replays.engine.directives import DeadHand, Entry, Removed, VoidHand
from replays.engine.vacancies import Vacancies
from replays.match.dead_hands import Ruled, dead_seats
from replays.match.due_dealers import with_due_dealers
from replays.match.empty_seats import EmptySeats, emptied, renumbered
from replays.match.order import Addressed, Order
from replays.match.reseating import in_our_seats
from replays.match.rulings import Rulings
from replays.match.sanctions import may_precede_its_hand, sanction_of, voids_its_hand
from replays.match.swaps import Swaps

MAX_INSERTED_EVENTS = MAX_MATCH_EVENTS
# Play and its score, rather than what is said about them.
_OF_A_HAND: Final = frozenset(get_args(PlayEvent)) - {End, Incident}


class _SecondRecord:
    """`hands` has each hand's events with their indexes, by the hand's number in the match."""

    def __init__(self, evidence: Evidence, swaps: Swaps) -> None:
        self.hands: dict[int, list[tuple[int, Event]]] = {}
        self.last: Event | None = None
        for hand, index, event in in_our_seats(evidence, swaps):
            if hand >= evidence.first_hand and type(event) in _OF_A_HAND:
                self.hands.setdefault(hand, []).append((index, event))
            self.last = event


class Corrections:
    """Each ruling acts on the record as it stood at its own step.

    One that does not stand still puts its events in, as removed, so that links to them hold.
    """

    def __init__(self, events: Sequence[Event], rulings: Rulings) -> None:
        self._order = Order(events)
        self._rulings = rulings
        self._removed_by: dict[Address, int] = {}
        self._first_address: dict[Address, Address] = {}
        self._hand_events: list[Address] = []
        self._ends: list[Address] = []
        self._ruled_on: dict[int, Address] = {}
        self._swaps: list[tuple[int, tuple[int, int]]] = []
        self._second_records: dict[tuple[int, int], _SecondRecord] = {}
        self._inserted = 0
        self._first_empty_hands: dict[int, int] = {}  # by the ruling's step
        # For each ruling on the hand to come: the hand before it, or 0.
        self._ruled_after: dict[int, Address] = {}
        # For each ruling that changed play: where, and whether it rewrote the table's score.
        self.touched: dict[int, list[tuple[Address, bool]]] = {}
        for step, event in enumerate(events, 1):
            if type(event) is Hand:
                self._hand_events.append(step)
            elif type(event) is End:
                self._ends.append(step)
            elif type(event) is Undo:
                self._undo(step, event)
            elif type(event) is Ruling and step in rulings.written and step not in rulings.invalid:
                self._rule_and_renumber(step, event)
        for step, previous in self._ruled_after.items():
            hands, number = self._hands(), self._number_after(previous)
            if number <= len(hands):
                self._ruled_on[step] = hands[number - 1]
        self.dead_seats = self._dead_seats(events)
        self.empty_seats = EmptySeats(events, self._first_empty_hands)
        self.voided_for_too_few = self._end_if_too_few(events)

    def vacancies(self) -> Vacancies:
        if not self.empty_seats.absences:
            return ()
        return self.empty_seats.vacancies(self._standing_swaps())

    def awaits_its_hand(self, step: int) -> bool:
        return step in self._ruled_after and step not in self._ruled_on

    def _standing_swaps(self) -> Swaps:
        numbers = {hand: number for number, hand in enumerate(self._hands(), 1)}
        swaps = [
            (numbers.get(self._ruled_on.get(step, 0), ruling.hand or 0), ruling.seats)
            for step, ruling in self._rulings.standing()
            if ruling.seats is not None
        ]
        return Swaps(swaps)

    def _dead_seats(self, events: Sequence[Event]) -> dict[int, dict[Address, int]]:
        ruled = [
            Ruled(step, ruling, self._ruled_on[step], self._number_after(self._ruled_on[step]))
            for step, ruling in self._rulings.standing()
            if sanction_of(ruling).dead and step in self._ruled_on
        ]
        return dead_seats(events, ruled, self._hands(), self._standing_swaps()) if ruled else {}

    def _number_after(self, hand: Address) -> int:
        """The number of the first kept hand after this one, which may have been taken out."""
        if self._order.get(hand) is None:
            return 1
        # An event that replaces another stands before it, so the first address is the last.
        earlier = self._order.backwards(self._order.after(hand))
        return len(self._kept([at for at, event in earlier if type(event) is Hand])) + 1

    def identity(self, start: Address) -> Address:
        """Names a hand for good: the address at which its `hand` event was first written."""
        return self._first_address.get(start, start)

    def hand_ruled_on(self, step: int) -> Address | None:
        return self._ruled_on.get(step)

    def entries(self) -> list[tuple[Address, Entry]]:
        directives: dict[Address | None, list[Entry]] = {}
        dealers: dict[Address, int] = {}
        for step, ruling in self._rulings.standing():
            for later in ruling.later:
                if later.dealer is not None:
                    dealers[address_of(later.step, later.index)] = later.dealer
            if voids_its_hand(ruling):
                directives.setdefault(self.hand_ruled_on(step), []).append(VoidHand())
            for hand, seat in self.dead_seats.get(step, {}).items():
                lasts = sanction_of(ruling).dead == "match"
                directives.setdefault(hand, []).append(DeadHand(seat, lasts))
        entries: list[tuple[Address, Entry]] = []
        for address, event in self._order.onwards(1):
            if address in self._removed_by:
                entries.append((address, Removed(event, self._removed_by[address])))
                continue
            if dealers and address in dealers and type(event) is Hand:
                event = replace(event, dealer=dealers[address])
            entries.append((address, event))
            if directives and self.identity(address) in directives:
                entries += [(address, each) for each in directives[self.identity(address)]]
        return (
            with_due_dealers(entries, self._first_dead_hands())
            if self._rulings.written
            else entries
        )

    def _first_dead_hands(self) -> dict[tuple[Address, int], int]:
        """The step of the ruling, by the address of the hand's start and the seat."""
        starts = {self.identity(at): at for at in self._kept(self._hand_events)}
        return {
            (starts.get(hand, 0), seat): step
            for step, seats in reversed(self.dead_seats.items())
            for hand, seat in seats.items()
        }

    def _undo(self, step: int, undo: Undo) -> None:
        for target in undo.steps:
            if target < step and isinstance(self._order.get(target), PlayEvent):
                self._removed_by.setdefault(target, step)

    def _hands(self) -> list[Address]:
        return [self.identity(start) for start in self._kept(self._hand_events)]

    def _rule_and_renumber(self, step: int, ruling: Ruling) -> None:
        """An empty seat may name a hand that is still to come, so it goes by number."""
        first_hands = self._first_empty_hands
        before = self._hands() if first_hands else []
        if ruling.kind != "empty_seat":
            self._rule(step, ruling)
        if first_hands and step in self.touched:
            after = self._hands()
            for at in first_hands:
                first_hands[at] = renumbered(first_hands[at], before, after)
        if emptied(ruling) and self._undoer(step) is None:
            first_hands[step] = ruling.empty_from or ruling.hand or 1

    def _end_if_too_few(self, events: Sequence[Event]) -> int | None:
        """The step of the ruling that left fewer than three for a hand that was to be played."""
        too_few = self.empty_seats.too_few()
        if too_few is None:
            return None
        (hand, step), match, hands = too_few, events[0], len(self._hands())
        replayed = sum(voids_its_hand(ruling) for _, ruling in self._rulings.standing())
        is_full = isinstance(match, Match) and hand > (match.hands or hand) + replayed
        ends = [self._order.get(at) for at in self._kept(self._ends) if step_of(at) < step]
        has_ended = hands > 0 and any(isinstance(end, End) and not end.handed_in for end in ends)
        if hand > hands and (is_full or has_ended):
            return None
        self._insert(step, self._order.after(step), [(address_of(step, 1), End())])
        return step

    def _rule(self, step: int, ruling: Ruling) -> None:
        if ruling.step is not None:
            self._ruled_on[step] = self.identity(address_of(ruling.step, ruling.index))
        elif ruling.hand is not None and ruling.hand <= len(hands := self._kept(self._hand_events)):
            self._ruled_on[step] = self.identity(hands[ruling.hand - 1])
        elif may_precede_its_hand(ruling) and ruling.hand == len(self._hands()) + 1:
            self._ruled_after[step] = [0, *self._hands()][-1]
        if ruling.kind == "amend":
            self._amend(step, ruling.edits)
        elif ruling.kind == "adopt_evidence":
            self._adopt(step, ruling)
        elif ruling.kind in ("end_match", "void_match", "adopt_totals"):
            end = End(handed_in=ruling.kind == "adopt_totals")
            self._insert(step, self._order.after(step), [(address_of(step, 1), end)])
        elif ruling.seats is not None and self._undoer(step) is None:
            self._swaps.append((ruling.hand or 0, ruling.seats))

    def _amend(self, step: int, edits: Sequence[Edit]) -> None:
        targets = [address_of(edit.step, edit.index) for edit in edits]
        for edit, target in zip(edits, targets, strict=True):
            event = self._order.get(target) if edit.step < step else None
            if event is None or not (edit.op == "insert" or isinstance(event, PlayEvent)):
                self._rulings.invalid[step] = "no_such:step"
                return
        if not self._has_room(step, sum(len(edit.events) for edit in edits)):
            return
        taken = [at for edit, at in zip(edits, targets, strict=True) if edit.op != "insert"]
        if len(set(taken)) < len(taken) or self._kept(targets) != targets:
            self._rulings.invalid[step] = "taken_out"
        # Taking out a whole hand is no correction of the one before, which its markers now follow.
        whole = {at for edit, at in zip(edits, targets, strict=True) if edit.op == "remove"}
        dropped = {at for at in whole if self._hand_event_of(at) in whole}
        indexes = count(1)
        added = [[(address_of(step, next(indexes)), e) for e in edit.events] for edit in edits]
        followers = {at: self._order.after(at) for at in targets}
        placed = list(zip(edits, targets, added, strict=True))
        for edit, target, events in sorted(placed, key=lambda each: each[0].op != "insert"):
            if edit.op == "insert":
                self._insert(step, followers[target], events)
            else:
                self._replace(step, [target], events)
        if step in self.touched:
            self.touched[step] = [each for each in self.touched[step] if each[0] not in dropped]

    def _adopt(self, step: int, ruling: Ruling) -> None:
        """An adopted event's index is its place in the second record."""
        evidence = self._order.get(ruling.evidence or 0)
        assert isinstance(evidence, Evidence)
        # Swaps matter only to a record that has seats of its own.
        seated = (ruling.evidence or 0, len(self._swaps) if evidence.players else 0)
        if seated not in self._second_records:
            self._second_records[seated] = _SecondRecord(evidence, Swaps(self._swaps))
        second = self._second_records[seated]
        theirs = second.hands
        if ruling.hand is not None:
            theirs = {ruling.hand: theirs[ruling.hand]} if ruling.hand in theirs else {}
        if not self._has_room(step, sum(map(len, theirs.values()))):
            return
        ours = self._kept(self._hand_events)
        last = len(ours)
        for number, indexed in theirs.items():
            hand = [(address_of(step, index), event) for index, event in indexed]
            if number <= len(ours):
                self._adopt_hand(step, self._play_of(ours[number - 1], step), hand)
            elif number == last + 1:
                self._insert(step, self._end_of_play(step), hand)
                last += 1
        if ruling.hand is None and evidence.first_hand == 1 and len(theirs) == last:
            self._adopt_end(step, len(evidence.events), second.last)

    def _adopt_hand(self, step: int, old: list[Address], new: list[Addressed]) -> None:
        """Each record gives what it has: a video has no score, and a bare score has no play."""
        scores = [(address, event) for address, event in new if isinstance(event, Score)]
        old_scores = [at for at in old if isinstance(self._order.get(at), Score)]
        if len(new) > len(scores) + 1:
            self._replace(step, old if scores else [at for at in old if at not in old_scores], new)
        elif scores:
            self._insert(step, self._order.after(old[-1]), scores)
            self._remove(step, old_scores)

    def _adopt_end(self, step: int, index: int, end: Event | None) -> None:
        """A second record of the whole match brings its ending, and its totals if it has any."""
        if isinstance(end, End) and (end.totals is not None or self._has_totals_first()):
            self._remove(step, self._kept(self._ends))
            self._insert(step, step, [(address_of(step, index), end)])

    def _kept(self, addresses: Iterable[Address]) -> list[Address]:
        return [address for address in addresses if address not in self._removed_by]

    def _has_room(self, step: int, count: int) -> bool:
        if self._inserted + count > MAX_INSERTED_EVENTS:
            self._rulings.invalid[step] = "too_long"
        return step not in self._rulings.invalid

    def _has_totals_first(self) -> bool:
        for address, event in self._order.onwards(1):
            if isinstance(event, Hand | End) and address not in self._removed_by:
                return isinstance(event, End) and event.totals is not None
        return False

    def _hand_event_of(self, address: Address) -> Address | None:
        earlier = self._order.backwards(self._order.after(address))
        return next(
            (at for at, event in earlier if type(event) is Hand and at not in self._removed_by),
            None,
        )

    def _play_of(self, start: Address, step: int) -> list[Address]:
        play = [start]
        for address, event in self._order.onwards(self._order.after(start)):
            if address in self._removed_by:
                continue
            if type(event) is Hand or address == step:
                break
            if type(event) in _OF_A_HAND:
                play.append(address)
        return play

    def _end_of_play(self, step: int) -> Address:
        """Where a hand that the record lacks belongs: before an end that follows the hands."""
        anchor = step
        for address, event in () if self._has_totals_first() else self._order.backwards(step):
            if address not in self._removed_by and isinstance(event, End):
                anchor = address
            elif address not in self._removed_by and type(event) in _OF_A_HAND:
                break
        return anchor

    def _undoer(self, step: int) -> int | None:
        """The step that keeps this ruling from standing, if any does."""
        return self._rulings.revoked_by.get(step, step if step in self._rulings.invalid else None)

    def _replace(self, step: int, old: list[Address], added: Sequence[Addressed]) -> None:
        self._insert(step, old[0], added)
        if added and type(added[0][1]) is Hand and type(self._order.get(old[0])) is Hand:
            self._first_address[added[0][0]] = self.identity(old[0])
        self._remove(step, old)

    def _remove(self, step: int, addresses: list[Address]) -> None:
        for address in addresses if self._undoer(step) is None else ():
            self._removed_by[address] = step
            self._touch(step, address)

    def _insert(self, step: int, anchor: Address, added: Sequence[Addressed]) -> None:
        self._order.insert_before(anchor, added)
        self._inserted += len(added)
        undoer = self._undoer(step)
        for address, event in added:
            if type(event) is Hand:
                earlier = self._order.backwards(address)
                before = next((at for at, each in earlier if type(each) is Hand), None)
                place = 0 if before is None else self._hand_events.index(before) + 1
                self._hand_events.insert(place, address)
            elif type(event) is End:
                self._ends.append(address)
            if undoer is None:
                self._touch(step, address)
            else:
                self._removed_by[address] = undoer

    def _touch(self, step: int, address: Address) -> None:
        event = self._order.get(address)
        if event is not None and type(event) in _OF_A_HAND:
            self.touched.setdefault(step, []).append((address, isinstance(event, Score)))
