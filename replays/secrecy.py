"""What a viewer may see. Secrets are taken out of the events, and everything else is folded from
what is left, so no state, finding or report can hold more than those events do."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from events.play import Deal, Dice, Discard, Draw, Flip, Kong, Shuffle, Win
from events.review import Evidence, ReviewEvent, Ruling
from events.tiles import TILES, Tile
from events.transcript import Event
from replays.addresses import Address, index_of
from replays.audit import Audit, Entries
from replays.directives import Entry, RefusedWin, Removed
from replays.engine import wall
from replays.engine.player import UNSEEN
from replays.engine.table import BEFORE_DEAL, Table
from replays.rules import Rules

_REFUSALS = ("false_win", "baotou_required", "win_without_draw")


class Viewer(NamedTuple):
    """A referee sees all. Others see the play, and with a `seat` its tiles; the public waits."""

    sees_all: bool = False
    seat: int | None = None
    public: bool = False


REFEREE = Viewer(sees_all=True)


def secret_from(audit: Audit) -> int:
    """The position after the last finished hand, from which on nothing is open yet."""
    record, table = audit.record, audit.fold.in_play()
    if audit.ended:
        return len(record.entries)
    finished = len(audit.hands) - (table is not None)
    span = record.span(finished)
    # A hand that was taken back may be entered again with the same tiles.
    closed_at = audit.hands[finished - 1].ended_at if finished else 0
    after_close = range(record.positions.get(closed_at, span.start), span.stop)
    for position in after_close:
        entry = record.entries[position][1]
        if isinstance(entry, Removed) and isinstance(entry.event, Shuffle | Deal | Draw):
            return position
    return span.stop


def open_version(audit: Audit) -> int:
    """The last version up to which the stored events hold no secret."""
    secret = audit.record.entries[secret_from(audit) :]
    steps = [address for address, _ in secret if not index_of(address)]
    return min(steps, default=audit.version + 1) - 1


class Curtain:
    """Hides the secrets of `positions`, judged on the current record, in any version of it."""

    def __init__(self, audit: Audit, viewer: Viewer, positions: range) -> None:
        self._viewer = viewer
        self._secret = {
            address for address, _ in audit.record.entries[positions.start : positions.stop]
        }
        self._seen: dict[Address, list[Entry]] = {}
        hands = {audit.record.hand_at(position) for position in positions}
        for hand in hands if not viewer.public else ():
            self._watch(audit, hand)

    def __call__(self, entries: Entries) -> Entries:
        shown: list[tuple[Address, Entry]] = []
        for address, entry in entries:
            event = entry.event if isinstance(entry, Removed) else entry
            if address not in self._secret or not isinstance(event, Event):
                shown.append((address, entry))
            elif self._viewer.public and not isinstance(event, ReviewEvent):
                continue
            elif isinstance(entry, Removed):
                shown.append((address, Removed(self._hidden(event, None), entry.by_step)))
            else:
                seen = self._seen.get(address) or [self._hidden(event, self._viewer.seat)]
                shown += [(address, each) for each in seen]
        return shown

    def event(self, step: int, event: Event) -> Event:
        """A stored event as this viewer may list it."""
        if isinstance(event, Ruling | Evidence):
            return self._hidden(event, None)
        if step not in self._secret:
            return event
        seen = self._seen.get(step)
        if seen and isinstance(seen[0], Event):
            return seen[0]
        return self._hidden(event, None)

    def _watch(self, audit: Audit, hand: int) -> None:
        """Replays a hand to learn what this viewer saw at the table, recorded or not."""
        span = audit.record.span(hand)
        entries = audit.record.entries[span.start : span.stop]
        has_deal = any(isinstance(entry, Deal) for _, entry in entries)
        has_flip = any(isinstance(entry, Flip) for _, entry in entries)
        fold = audit.record.fold_before(hand)
        for address, entry in entries:
            fold.apply(address, entry)
            table = fold.table
            if table is None or address not in self._secret or not isinstance(entry, Event):
                continue
            seen = self._seen[address] = [self._as_seen(table, address, entry)]
            if isinstance(entry, Shuffle | Dice) and table.wall and table.phase == BEFORE_DEAL:
                if not has_deal:
                    seen.append(self._own_deal(table, Deal((None, None, None, None))))
                if table.flips and not has_flip:
                    seen.append(Flip(TILES[table.wall[wall.DEALT_TILES]]))

    def _as_seen(self, table: Table, address: Address, event: Event) -> Entry:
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
        return self._hidden(event, seat)

    def _own_deal(self, table: Table, deal: Deal) -> Event:
        seat = self._viewer.seat
        if seat is not None and deal.hands[seat] is None and table.wall is not None:
            own = _tiles(wall.starting_hand(table.wall, table.dealer(), seat))
            deal = replace(deal, hands=(own, own, own, own))
        return self._hidden(deal, seat)

    def _win_as_seen(self, table: Table, address: Address, win: Win) -> Entry:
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
    def _hidden(event: Event, seat: int | None) -> Event:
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
            case Ruling(edits=edits):
                return replace(event, edits=tuple(replace(edit, events=()) for edit in edits))
            case Evidence():
                return replace(event, events=())
        return event


def curtain_for(current: Audit, viewer: Viewer) -> Curtain | None:
    """None when there is nothing that this viewer may not see."""
    if viewer.sees_all or current.ended:
        return None
    secret = range(secret_from(current), len(current.record.entries))
    return Curtain(current, viewer, secret) if secret else None


def view(
    current: Audit,
    viewer: Viewer,
    version: int | None = None,
    ruled: bool = True,
    rules: Rules | None = None,
    base: int | None = None,
) -> Audit:
    """The one way to read a match: as a viewer may see it, at a version, under any rules."""
    curtain = curtain_for(current, viewer)
    if version in (None, current.version) and ruled and not (rules or base):
        if curtain is None:
            return current
        return Audit(current.transcript, current.rules, current.base, True, curtain, like=current)
    transcript = replace(current.transcript, events=current.transcript.events[:version])
    return Audit(transcript, rules or current.rules, base or current.base, ruled, curtain)


def with_entries(current: Audit, viewer: Viewer, events: Sequence[Event]) -> Audit:
    """The match as it would be with more events. What is secret now stays so, whatever they end."""
    transcript = replace(current.transcript, events=[*current.transcript.events, *events])
    curtain = curtain_for(current, viewer)
    return Audit(transcript, current.rules, current.base, curtain=curtain, like=current)


def through_seat(seen: Audit, hand: int, seat: int) -> Audit:
    """A hand that is already open to the viewer, as one seat saw it."""
    own = Curtain(seen, Viewer(seat=seat), seen.record.span(hand))
    viewers = seen.curtain or (lambda entries: entries)
    return Audit(seen.transcript, seen.rules, seen.base, seen.ruled, lambda e: own(viewers(e)))


def _tiles(kinds: Iterable[int]) -> tuple[Tile, ...]:
    return tuple(TILES[kind] for kind in kinds)
