"""The record as corrected. Nothing leaves it: a removed event stays behind as a marker."""

from collections.abc import Iterable, Sequence

from events.play import End, Hand, Incident, Match, PlayEvent, Score
from events.review import Edit, Evidence, ReviewEvent, Ruling, Undo
from events.transcript import Event
from replays.addresses import Address, address_of
from replays.directives import DeadHand, Entry, Removed, VoidHand
from replays.review.standing import Rulings

Addressed = tuple[Address, Event]


def by_hand(entries: Iterable[Addressed]) -> list[list[Addressed]]:
    """Each hand's play and score, without what is said about it."""
    hands: list[list[Addressed]] = []
    for address, event in entries:
        if isinstance(event, Hand):
            hands.append([])
        if hands and not isinstance(event, Match | End | Incident | ReviewEvent):
            hands[-1].append((address, event))
    return hands


class Corrections:
    def __init__(self, events: Sequence[Event], rulings: Rulings) -> None:
        self._events = events
        self._order: list[Addressed] = list(enumerate(events, 1))
        self._removed_by: dict[Address, int] = {}
        self._first_address: dict[Address, Address] = {}
        self._rulings = rulings
        self._inserted = 0
        # For each ruling that changed play: where, and whether it rewrote the table's score.
        self.touched: dict[int, list[tuple[Address, bool]]] = {}
        for step, event in enumerate(events, 1):
            if isinstance(event, Undo):
                self._undo(step, event)
            elif step in rulings.written and step not in rulings.invalid:
                self._rule(step, rulings.written[step])

    def identity(self, start: Address) -> Address:
        """Names a hand for good: the address at which its `hand` event was first written."""
        return self._first_address.get(start, start)

    def hand_ruled_on(self, ruling: Ruling) -> Address | None:
        if ruling.step is not None:
            return self.identity(address_of(ruling.step, ruling.index))
        hands = by_hand(self._live())
        if ruling.hand is None or ruling.hand > len(hands):
            return None
        return self.identity(hands[ruling.hand - 1][0][0])

    def entries(self) -> list[tuple[Address, Entry]]:
        directives: dict[Address | None, list[Entry]] = {}
        for _, ruling in self._rulings.standing():
            if ruling.kind in ("void_hand", "dead_hand"):
                directive = VoidHand() if ruling.kind == "void_hand" else DeadHand(ruling.seat or 0)
                directives.setdefault(self.hand_ruled_on(ruling), []).append(directive)
        entries: list[tuple[Address, Entry]] = []
        for address, event in self._order:
            if address in self._removed_by:
                entries.append((address, Removed(event, self._removed_by[address])))
                continue
            entries.append((address, event))
            if directives:
                entries += [(address, d) for d in directives.get(self.identity(address), [])]
        return entries

    def _live(self) -> list[Addressed]:
        return [entry for entry in self._order if entry[0] not in self._removed_by]

    def _undo(self, step: int, undo: Undo) -> None:
        for target in undo.steps:
            if target < step and isinstance(self._events[target - 1], PlayEvent):
                self._removed_by.setdefault(target, step)

    def _rule(self, step: int, ruling: Ruling) -> None:
        self._inserted = 0
        if ruling.kind == "amend":
            self._amend(step, ruling.edits)
        elif ruling.kind == "adopt_evidence":
            self._adopt(step, ruling)
        elif ruling.kind in ("end_match", "void_match"):
            self._insert(step, self._position(step) + 1, [End()])

    def _amend(self, step: int, edits: Sequence[Edit]) -> None:
        written = dict(self._order[: self._position(step)])
        for edit in edits:
            target = written.get(address_of(edit.step, edit.index))
            if target is None or not (edit.op == "insert" or isinstance(target, PlayEvent)):
                self._rulings.invalid[step] = "no_such:step"
                return
        latest: dict[Address, Address] = {}
        for edit in edits:
            target_at = address_of(edit.step, edit.index)
            if edit.op == "insert":
                after = self._position(latest.get(target_at, target_at))
                latest[target_at] = self._insert(step, after + 1, edit.events)[-1]
            else:
                self._replace(step, [(target_at, written[target_at])], edit.events)

    def _adopt(self, step: int, ruling: Ruling) -> None:
        evidence = self._events[(ruling.evidence or 1) - 1]
        assert isinstance(evidence, Evidence)
        ours = by_hand(entry for entry in self._order[: self._position(step)] if self._kept(entry))
        theirs = by_hand(enumerate(evidence.events))
        for number, hand in enumerate(theirs, evidence.first_hand):
            events = [event for _, event in hand]
            if ruling.hand not in (None, number):
                continue
            if number > len(ours):
                self._insert(step, self._end_of_play(step), events)
                continue
            # Each record gives what it has: a video has no score, a bare score has no play.
            old = ours[number - 1]
            if all(isinstance(event, Hand | Score) for event in events):
                scores = [event for event in events if isinstance(event, Score)]
                self._insert(step, self._position(old[-1][0]) + 1, scores)
                self._replace(step, [e for e in old if scores and isinstance(e[1], Score)], [])
                continue
            if not any(isinstance(event, Score) for event in events):
                old = [entry for entry in old if not isinstance(entry[1], Score)]
            self._replace(step, old, events)
            self.touched[step] = [(address, False) for address, _ in self.touched.get(step, [])]

    def _kept(self, entry: Addressed) -> bool:
        return entry[0] not in self._removed_by

    def _end_of_play(self, step: int) -> int:
        """Where a hand that the record lacks belongs: before the match's end, if that follows."""
        position = self._position(step)
        for index in range(position - 1, 0, -1):
            entry = self._order[index]
            if self._kept(entry) and isinstance(entry[1], PlayEvent):
                if not isinstance(entry[1], End):
                    return index + 1
                position = index
        return position

    def _position(self, address: Address) -> int:
        return next(index for index, entry in enumerate(self._order) if entry[0] == address)

    def _replace(self, step: int, old: Sequence[Addressed], events: Sequence[Event]) -> None:
        if not old:
            return
        first_at, first = old[0]
        added = self._insert(step, self._position(first_at), events)
        if events and isinstance(first, Hand) and isinstance(events[0], Hand):
            self._first_address[added[0]] = self.identity(first_at)
        if step not in self._rulings.revoked_by:
            for address, event in old:
                self._removed_by.setdefault(address, step)
                self._touch(step, address, event)

    def _insert(self, step: int, position: int, events: Sequence[Event]) -> list[Address]:
        added = [(address_of(step, self._inserted + n), event) for n, event in enumerate(events, 1)]
        self._inserted += len(added)
        self._order[position:position] = added
        revoker = self._rulings.revoked_by.get(step)
        for address, event in added:
            if revoker is None:
                self._touch(step, address, event)
            else:
                self._removed_by[address] = revoker
        return [address for address, _ in added]

    def _touch(self, step: int, address: Address, event: Event) -> None:
        if not isinstance(event, End | Incident):
            self.touched.setdefault(step, []).append((address, isinstance(event, Score)))
