"""Folds (address, event) pairs into hands. It never counts steps, so corrections fit in."""

from collections.abc import Iterable
from typing import Final

from events.play import (
    Chi,
    Deal,
    Dice,
    Discard,
    Draw,
    End,
    Exhausted,
    Flip,
    Hand,
    Incident,
    Kong,
    Match,
    Move,
    Pass,
    Pung,
    Result,
    Score,
    Shuffle,
    Win,
)
from events.review import ReviewEvent
from replays.engine import dealing, melds, results, settlement, turns, wins
from replays.engine.addresses import step_of
from replays.engine.dealers import due_dealers, next_stakes, stakes_for_three
from replays.engine.directives import DeadHand, DueDealer, Entry, RefusedWin, Removed, VoidHand
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import BEFORE_DEAL, OVER, HandState
from replays.engine.vacancies import Vacancies, empty_seat, is_played_by_three
from replays.rules.options import Rules
from replays.rules.payments import Stakes
from replays.rules.wall import RESERVE

# Compiled, a Final name is read without a look-up.
_DISCARD: Final = Discard
_DRAW: Final = Draw


class Fold:
    def __init__(self, rules: Rules, base: int, vacancies: Vacancies = ()) -> None:
        self.rules = rules
        self.base = base
        self.vacancies = vacancies
        self.has_vacancies = bool(vacancies)
        self.hands: list[HandState] = []
        self.table: HandState | None = None
        self.end: End | None = None
        self.end_at = 0
        # Totals can be handed in before the hands they sum; then those hands are not late.
        self.takes_hands = False
        self.play_at_end = 0  # the address of the last play before the latest `end`
        self.incidents: list[tuple[int, int, Incident]] = []
        self.reviews: list[tuple[int, ReviewEvent]] = []

    def run(self, entries: Iterable[tuple[int, Entry]]) -> "Fold":
        for address, entry in entries:
            self.apply(address, entry)
        return self

    def apply(self, address: int, entry: Entry) -> None:
        if self.has_vacancies and self.is_refused(address, entry):
            self._refuse(self._table(address))
        elif type(entry) is _DISCARD:
            seat = entry.seat
            table = self._dealt_table(address, seat)
            turns.discard(table, seat, entry)
            table.last_move = entry
        elif type(entry) is _DRAW:
            seat = entry.seat
            table = self._dealt_table(address, seat)
            turns.draw(table, seat, entry)
            table.last_move = entry
        elif type(entry) is Chi or type(entry) is Pung or type(entry) is Kong or type(entry) is Win:
            self._declare(self._dealt_table(address, entry.seat), entry)
        else:
            self._apply_other(address, entry)

    def in_play(self) -> HandState | None:
        """The hand whose concealed tiles are still secret."""
        table = self.unfinished()
        return None if table is None or table.address == self.play_at_end else table

    def unfinished(self) -> HandState | None:
        """The last hand, while an ending can still be entered for it."""
        table = self.table
        if table is None or table.phase == OVER or table.voided:
            return None
        return table if self.end is None or self.takes_hands else None

    def is_refused(self, address: int, entry: Entry) -> bool:
        """Whether this would be a deal or a move at a table of three, which has no such record."""
        return isinstance(entry, Move | Shuffle | Deal | RefusedWin) and is_played_by_three(
            self.vacancies, max(len(self.hands), 1), step_of(address)
        )

    def next_empty_seat(self) -> int:
        return empty_seat(self.vacancies, len(self.hands) + 1) if self.has_vacancies else NOBODY

    def lacks_a_player(self) -> bool:
        """In the hand in play, or else the next."""
        table = self.in_play()
        return (self.next_empty_seat() if table is None else table.empty) != NOBODY

    def next_stakes(self, dealer: int | None = None, first_streak: int = 1) -> list[Stakes]:
        return self._stakes_after(self.table, dealer, first_streak, self.next_empty_seat())

    def _stakes_after(
        self, previous: HandState | None, dealer: int | None, first_streak: int, empty: int
    ) -> list[Stakes]:
        if empty == NOBODY:
            return next_stakes(self.rules, self.base, previous, dealer, first_streak)
        return stakes_for_three(self.rules, self.base, previous, dealer, first_streak, empty)

    def _refuse(self, table: HandState) -> None:
        if not any(finding.code == "moves_with_three" for finding in table.findings):
            table.flag(Finding("moves_with_three"))

    def _declare(self, table: HandState, move: Chi | Pung | Kong | Win) -> None:
        if type(move) is Chi:
            melds.chi(table, move)
        elif type(move) is Pung:
            melds.pung(table, move)
        elif type(move) is Kong:
            melds.kong(table, move)
        elif type(move) is Win:
            wins.win(table, move)
        table.last_move = move

    def _apply_other(self, address: int, entry: Entry) -> None:
        if type(entry) is Hand:
            self._open_hand(address, entry)
        elif type(entry) is Shuffle:
            dealing.shuffle(self._fresh_table(address), entry)
        elif type(entry) is Dice:
            dealing.roll(self._fresh_table(address), entry)
        elif type(entry) is Deal:
            dealing.deal(self._fresh_table(address), entry)
        elif type(entry) is Score:
            settlement.score(self._table(address), entry)
        elif type(entry) is Flip:
            dealing.flip(self._table(address), entry)
        elif type(entry) is Exhausted:
            _exhaust(self._table(address))
        elif type(entry) is Result:
            self._take_result(address, entry)
        elif type(entry) is End:
            self._end(address, entry)
        elif type(entry) is not Match and type(entry) is not Pass:
            self._take_note(address, entry)

    def _take_note(self, address: int, entry: Entry) -> None:
        if isinstance(entry, Incident):
            self.incidents.append((address, len(self.hands), entry))
        elif isinstance(entry, ReviewEvent):
            self.reviews.append((address, entry))
        elif self.table is None or isinstance(entry, Removed):
            return
        elif isinstance(entry, DeadHand):
            player = self.table.players[entry.seat]
            player.dead, player.stays_dead = True, player.stays_dead or entry.lasts
        elif isinstance(entry, VoidHand):
            self._void(self.table)
        elif isinstance(entry, DueDealer):
            self.table.next_dealer = self.table.known_dealer() if entry.seat is None else entry.seat
        elif isinstance(entry, RefusedWin):
            self._dealt_table(address, entry.seat).flag(Finding(entry.code, entry.seat, "hidden"))

    def _void(self, table: HandState) -> None:
        table.voided = True
        previous = self.hands[-2] if len(self.hands) > 1 else None
        if table.dealer() not in due_dealers(previous, table.empty):
            table.due_stakes = self._stakes_after(previous, None, 1, table.empty)

    def _open_hand(self, address: int, event: Hand) -> HandState:
        previous, dealer = self.table, event.dealer
        if dealer is None and previous is not None and previous.next_dealer is not None:
            dealer = previous.next_dealer if len(due_dealers(previous)) > 1 else None
        stakes = self.next_stakes(dealer, event.streak or 1)
        table = HandState(self.rules, len(self.hands) + 1, address, stakes)
        table.commitment = event.commitment
        if table.empty != NOBODY:
            self._check_dealer_of_three(table, event.dealer)
        elif dealer is not None:
            due = due_dealers(previous)
            if dealer not in due:
                table.flag(Finding("wrong_dealer", dealer, other=due[0]))
        if self.end is not None and not self.takes_hands:
            table.slip(Finding("out_of_turn", case="match_over"))
        self.hands.append(table)
        self.table = table
        return table

    def _check_dealer_of_three(self, table: HandState, dealer: int | None) -> None:
        """A hand that four began was dealt as four deal, though it is priced for three."""
        was_four = not is_played_by_three(self.vacancies, table.number, step_of(table.start))
        of_four, due = due_dealers(self.table), due_dealers(self.table, table.empty)
        if was_four and (dealer == table.empty or (dealer is None and of_four == [table.empty])):
            table.dealt_by = table.turn = table.empty
        if dealer is not None and dealer not in due and not (was_four and dealer in of_four):
            is_absent = dealer == table.empty and not was_four
            case, other = ("empty", table.dealer()) if is_absent else ("", due[0])
            table.flag(Finding("wrong_dealer", dealer, case, other=other))

    def _open_unannounced(self, address: int, mover: int = NOBODY) -> HandState:
        previous, table = self.table, self._open_hand(address, Hand(dealer=None))
        for player in previous.players if previous else ():
            twin = table.players[player.seat]
            twin.dead = twin.stays_dead = player.stays_dead
        table.slip(Finding("out_of_turn", mover, "no_hand"))
        return table

    def _table(self, address: int, mover: int = NOBODY) -> HandState:
        table = self.table
        if table is None:
            return self._open_unannounced(address, mover)
        table.address = address
        return table

    def _fresh_table(self, address: int) -> HandState:
        """A hand's start that follows a finished hand has lost its `hand` event."""
        table = self._table(address)
        return self._open_unannounced(address) if table.phase == OVER else table

    def _dealt_table(self, address: int, mover: int) -> HandState:
        table = self._table(address, mover)
        if table.phase == BEFORE_DEAL:
            dealing.name_dealer(table, mover)
            dealing.start_play(table, [None, None, None, None])
        return table

    def _take_result(self, address: int, event: Result) -> None:
        table = self._table(address)
        if table.phase != OVER:
            results.result(table, event)
        elif table.score is not None and table.evidence != "score":
            results.result(self._open_unannounced(address), event)
        else:
            table.slip(Finding("out_of_turn", case="over"))

    def _end(self, address: int, event: End) -> None:
        has_totals = event.totals is not None
        if self.end is None:
            self.takes_hands = event.handed_in or (has_totals and not self.hands)
        elif event.handed_in and has_totals:
            self.takes_hands = True
        self.play_at_end = 0 if self.table is None else self.table.address
        if self.end is None or has_totals:
            self.end = event
            self.end_at = address


def _exhaust(table: HandState) -> None:
    if table.phase == OVER:
        table.slip(Finding("out_of_turn", case="over"))
        return
    if table.phase == BEFORE_DEAL and table.wall is None:
        table.evidence = "result"  # with no play recorded, nothing shows that it came early
    elif table.left > RESERVE and "wall_count" not in table.unchecked:
        table.flag(Finding("early_exhaustion", figures=[table.left]))
    table.finish("exhausted")
