"""The hands whose dealer or streak a ruling on an earlier one changes, and the choice for each."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from events.play import four
from events.review import LaterHand, Ruling
from replays.engine.addresses import index_of, step_of
from replays.engine.dealers import due_dealers
from replays.engine.hand_state import HandState
from replays.match.changes import hands_by_identity
from replays.match.hand_checks import is_complete
from replays.match.secrecy import REFEREE, with_entries
from replays.match.state import MatchState
from replays.match.table_figure import has_own_price


class Price(Struct):
    """By seat."""

    dealer: int | None
    streak: int | None
    payments: list[int]


class LaterChoice(Struct):
    """`kept` is what counts now. `repriced` is null where the record gives no other figure."""

    hand: int
    kept: Price
    repriced: Price | None


class LaterHands:
    """Hands have the numbers that they would have after the ruling."""

    def __init__(self, before: MatchState, ruling: Ruling) -> None:
        self._before, self._ruling = before, ruling
        self._after = after = with_entries(before, REFEREE, [ruling])
        old = hands_by_identity(before)
        # For each hand that the ruling is not itself about, the same hand before it.
        self._was = {
            table.number: old[identity]
            for identity, table in hands_by_identity(after).items()
            if identity in old and self._is_bystander(old[identity], table)
        }

    def choices(self) -> list[LaterChoice]:
        if all(self._is_undisturbed(self._after, hand) for hand in self._was):
            return []
        repriced = self._with_due_dealers(self._was)[0]
        flagged = {finding.hand for finding in self._after.open_findings}
        found = []
        for hand, was in self._was.items():
            if self._is_undisturbed(self._after, hand) and self._is_undisturbed(repriced, hand):
                continue
            table = repriced.hands[hand - 1]
            kept = _price(was, self._before.decisions.official(was))
            anew = _price(table, table.payments) if has_own_price(table) else None
            if hand in flagged or (anew is not None and anew.payments != kept.payments):
                found.append(LaterChoice(hand, kept, anew))
        return found

    def decided(self, keep: Collection[int], reprice: Collection[int]) -> tuple[LaterHand, ...]:
        """The choices as a ruling stores them. Each hand must be one of `choices`."""
        dealers = self._with_due_dealers(reprice)[1]
        official = self._before.decisions.official
        return tuple(
            replace(self._start_of(hand), dealer=dealers.get(hand))
            if hand in reprice
            else replace(self._start_of(hand), kept=four(official(self._was[hand])))
            for hand in sorted({*keep, *reprice})
        )

    def _is_bystander(self, was: HandState, table: HandState) -> bool:
        before, after = self._before.decisions, self._after.decisions
        is_ruled_on = after.last_ruling_on.get(table.number) == self._after.version
        is_revoked = before.last_ruling_on.get(was.number, 0) == self._ruling.ruling
        is_finished = is_complete(was) and is_complete(table) and not after.is_held(table)
        return is_finished and not is_ruled_on and not is_revoked

    def _is_undisturbed(self, audit: MatchState, hand: int) -> bool:
        was, table = self._was[hand], audit.hands[hand - 1]
        if _price(was, was.payments) != _price(table, table.payments):
            return False
        due = _due(audit, hand)
        return table.dealer() in due or due == _due(self._before, was.number)

    def _start_of(self, hand: int) -> LaterHand:
        start = self._after.hands[hand - 1].start
        return LaterHand(step_of(start), index_of(start))

    def _with_due_dealers(self, hands: Collection[int]) -> tuple[MatchState, dict[int, int]]:
        """The match with these hands dealt by whoever is now due, and the dealers that changed."""
        audit, dealers = self._after, dict[int, int]()
        for hand in sorted(hands):
            table, due = audit.hands[hand - 1], _due(audit, hand)
            is_newly_due = len(due) == 1 and due != _due(self._before, self._was[hand].number)
            # Recorded moves prove who dealt.
            if is_newly_due and table.dealer() != due[0] and table.last_move is None:
                dealers[hand] = due[0]
                later = [replace(self._start_of(n), dealer=seat) for n, seat in dealers.items()]
                ruling = replace(self._ruling, later=tuple(later))
                audit = with_entries(self._before, REFEREE, [ruling])
        return audit, dealers


def _due(audit: MatchState, hand: int) -> list[int]:
    return due_dealers(audit.hands[hand - 2] if hand > 1 else None, audit.hands[hand - 1].empty)


def _price(table: HandState, payments: list[int]) -> Price:
    return Price(table.known_dealer(), table.known_streak(), payments)
