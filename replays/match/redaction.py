"""Takes what a viewer may not see out of a match's events."""

from collections.abc import Iterable, Mapping
from itertools import count, repeat
from typing import NamedTuple

from msgspec.structs import replace

from events.play import BaseEvent, Deal, Dice, Discard, Draw, Flip, Kong, Shuffle, Win
from events.review import Dispute, Evidence, ReviewEvent, Ruling
from events.tiles import TILES, Tile
from events.transcript import Event
from replays.engine.addresses import Address, address_of
from replays.engine.directives import Entry, RefusedWin, Removed
from replays.engine.hand_state import BEFORE_DEAL, HandState
from replays.engine.player import UNSEEN
from replays.match.state import Entries, MatchState
from replays.rules import wall

_REFUSALS = ("false_win", "baotou_required", "win_without_draw")


class Viewer(NamedTuple):
    """A referee sees all. Others see the play, and with a `seat` its tiles; the public waits."""

    sees_all: bool = False
    seat: int | None = None
    public: bool = False


class Redaction:
    """Hides the secrets of `positions`, judged on the current record, in any version of it.

    `evidence` gives, by step, what is left of each second record that holds secrets.
    """

    def __init__(
        self, audit: MatchState, viewer: Viewer, positions: range, evidence: Mapping[int, Evidence]
    ) -> None:
        record = audit.record
        self._viewer = viewer
        self._evidence = evidence
        self._placed = record.positions
        self._secret = {address for address, _ in record.entries[positions.start : positions.stop]}
        self._seen: dict[Address, list[Entry]] = {}
        if positions and not viewer.public:
            for hand in range(record.hand_at(positions[0]), record.hand_at(positions[-1]) + 1):
                self._watch(audit, hand)

    def __call__(self, entries: Entries) -> Entries:
        shown: list[tuple[Address, Entry]] = []
        for addressed in entries:
            address, entry = addressed
            if address not in self._secret and address not in self._evidence:
                shown.append(addressed)
            elif not self._viewer.public or self._is_public(entry):
                shown += [(address, each) for each in self._in_place_of(address, entry)]
        return shown

    def event(self, address: Address, event: Event) -> Event:
        """A stored event as this viewer may list it."""
        if address in self._evidence:
            return self._evidence[address]
        if address in self._placed and address not in self._secret:
            return event
        if isinstance(event, Ruling):
            inserted = map(address_of, repeat(address), count(1))
            edits = [
                replace(edit, events=tuple(self.event(next(inserted), e) for e in edit.events))
                for edit in event.edits
            ]
            return replace(event, edits=tuple(edits))
        seen = self._seen.get(address)
        return seen[0] if seen and isinstance(seen[0], BaseEvent) else self.hidden(event, None)

    def _in_place_of(self, address: Address, entry: Entry) -> list[Entry]:
        if isinstance(entry, Removed):
            return [Removed(self.hidden(entry.event, None), entry.by_step)]
        if not isinstance(entry, BaseEvent):
            return [entry]
        if isinstance(entry, Ruling | Evidence) or address not in self._seen:
            return [self.event(address, entry)]
        return self._seen[address]

    def _is_public(self, entry: Entry) -> bool:
        """What is decided meanwhile is public, but nothing that a player says of the hand."""
        if isinstance(entry, Dispute):
            return address_of(entry.step or 0, entry.index) not in self._secret
        return isinstance(entry, ReviewEvent)

    def _watch(self, audit: MatchState, hand: int) -> None:
        """Replays a hand to learn what this viewer saw at the table, recorded or not."""
        span = audit.record.span(hand)
        entries = audit.record.entries[span.start : span.stop]
        has_deal = any(isinstance(entry, Deal) for _, entry in entries)
        has_flip = any(isinstance(entry, Flip) for _, entry in entries)
        fold = audit.record.fold_before(hand)
        for address, entry in entries:
            fold.apply(address, entry)
            table = fold.table
            if table is None or address not in self._secret or not isinstance(entry, BaseEvent):
                continue
            seen = self._seen[address] = [self._as_seen(table, address, entry)]
            if isinstance(entry, Shuffle | Dice) and table.wall and table.phase == BEFORE_DEAL:
                if not has_deal:
                    seen.append(self._own_deal(table, Deal((None, None, None, None))))
                if table.flips and not has_flip:
                    seen.append(Flip(TILES[table.wall[wall.DEALT_TILES]]))

    def _as_seen(self, table: HandState, address: Address, event: Event) -> Entry:
        seat = self._viewer.seat
        if isinstance(event, Deal):
            return self._own_deal(table, event)
        if isinstance(event, Draw) and event.seat == seat and event.tile is None:
            drawn = table.players[event.seat].drawn
            return event if drawn == UNSEEN else replace(event, tile=TILES[drawn])
        if isinstance(event, Discard) and table.river and table.river[-1].address == address:
            return replace(event, announced=True) if table.river[-1].floated else event
        if isinstance(event, Win):
            return self._win_as_seen(table, address, event)
        return self.hidden(event, seat)

    def _own_deal(self, table: HandState, deal: Deal) -> Event:
        seat = self._viewer.seat
        if seat is not None and deal.hands[seat] is None and table.wall is not None:
            own = _tiles(wall.starting_hand(table.wall, table.first_drawer(), seat))
            deal = replace(deal, hands=(own, own, own, own))
        return self.hidden(deal, seat)

    def _win_as_seen(self, table: HandState, address: Address, win: Win) -> Entry:
        if table.ended_at != address:
            codes = [f.code for f in table.findings if f.address == address and f.code in _REFUSALS]
            return RefusedWin(win.seat, codes[0] if codes else "false_win")
        if table.winning_tiles is None:
            return win
        player = table.players[win.seat]
        hand = player.known()
        if table.winning_draw == UNSEEN:
            return replace(win, hand=_tiles(hand))
        hand.remove(player.drawn)
        return replace(win, hand=_tiles(hand), tile=TILES[player.drawn])

    @staticmethod
    def hidden(event: Event, seat: int | None) -> Event:
        match event:
            case Shuffle():
                return replace(event, seed=None, note=None)
            case Deal(hands=hands):
                own = tuple(tiles if n == seat else None for n, tiles in enumerate(hands))
                return replace(event, hands=own, note=None)
            case Draw() | Kong(kind="concealed") if event.seat != seat:
                return replace(event, tile=None, note=None)
            case Win() if event.seat != seat:
                return replace(event, tile=None, hand=None, note=None)
        return event


def _tiles(kinds: Iterable[int]) -> tuple[Tile, ...]:
    return tuple(TILES[kind] for kind in kinds)
