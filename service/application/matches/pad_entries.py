"""The latest entries of a match, as the score pad lists them."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from events.play import Discard, Draw, End, Hand, PlayEvent, Result, Score, Win
from events.proof.chain import Row
from events.review import Late
from events.text import Language
from events.tiles import TILES, Tile
from events.transcript import Event
from replays.engine.directives import RefusedWin
from replays.engine.hand_state import HandState
from replays.engine.player import UNSEEN
from replays.match.calls import names_at_step
from replays.match.state import MatchState
from replays.messages.patterns import hand_name
from replays.messages.steps import stated_liability, what_happened
from service.application.matches import undoing
from service.application.matches.authorised import AuthorisedMatch

LISTED_ENTRIES = 40
SENTENCES_AN_ENTRY = 3


class PastEntry(Struct):
    """What one request added and still stands, at `steps`. It left `version` and `hash`.

    `event` is its chief event of play, and null for a ruling, say. `wildcard` is that of its
    `hand`. `undoable` play is the caller's own, and `undo_refusal` says why it is too late.
    """

    steps: list[int]
    version: int
    hash: str
    hand: int
    wildcard: Tile | None
    event: PlayEvent | None
    words: str
    at: str
    undoable: bool
    undo_refusal: str | None


def wildcard_of(table: HandState) -> Tile | None:
    return None if table.wildcard == UNSEEN else TILES[table.wildcard]


def past_entries(
    opened: AuthorisedMatch, language: Language, since: int | None, is_round_closed: bool
) -> list[PastEntry]:
    """The latest few, and all that came after version `since`."""
    ruled_calls = undoing.ruled_calls(opened.loaded.audit)
    listed: list[PastEntry] = []
    for rows in _requests(opened):
        if len(listed) >= LISTED_ENTRIES and (since is None or rows[0].version <= since):
            break
        if entry := _entry(opened, rows, ruled_calls, is_round_closed, language):
            listed.append(entry)
    return listed[::-1]


def _requests(opened: AuthorisedMatch) -> Iterator[list[Row]]:
    """Latest first. A request's rows share their time, but for the service's mark of lateness."""
    marks: list[Row] = []
    for _, group in groupby(reversed(opened.loaded.rows[1:]), lambda row: (row.time, row.author)):
        rows = [*marks, *group]
        marks = rows if isinstance(opened.loaded.events[rows[-1].position - 1], Late) else []
        if not marks:
            yield rows


def _entry(
    opened: AuthorisedMatch,
    rows: list[Row],
    ruled_calls: set[int],
    is_round_closed: bool,
    language: Language,
) -> PastEntry | None:
    audit, last, first = opened.seen, rows[0], rows[-1]
    standing = _standing(audit, range(first.position, last.version + 1))
    if not standing:
        return None
    steps = [step for step, _ in standing]
    told = [each for each in standing if _is_worth_telling(audit, *each)] or standing
    play = [event for _, event in told if isinstance(event, PlayEvent)]
    chief = [event for event in play if not isinstance(event, Score | End)] or play
    hand = _hand_of(audit, steps[0])
    undoable = bool(play) and first.author == opened.caller.author and steps[0] not in ruled_calls
    refused = undoing.refusal(opened, steps, is_round_closed) if undoable else None
    return PastEntry(
        steps=steps,
        version=last.version,
        hash=last.hash,
        hand=hand,
        wildcard=wildcard_of(audit.hands[hand - 1]) if hand else None,
        event=chief[-1] if chief else None,
        words=" ".join(_words(audit, *each, language) for each in told[-SENTENCES_AN_ENTRY:]),
        at=last.time,
        undoable=undoable,
        undo_refusal=refused.text.say(language) if refused else None,
    )


def _standing(audit: MatchState, steps: range) -> list[tuple[int, Event]]:
    standing: list[tuple[int, Event]] = []
    for step in steps:
        entry = audit.record.entries[audit.record.positions[step]][1]
        entry = Win(entry.seat) if isinstance(entry, RefusedWin) else entry
        if isinstance(entry, Event) and not isinstance(entry, Late):
            standing.append((step, entry))
    return standing


def _hand_of(audit: MatchState, step: int) -> int:
    return audit.record.hand_at(audit.record.positions[step])


def _is_worth_telling(audit: MatchState, step: int, event: Event) -> bool:
    """A score says nothing new where the hand's pattern gives it."""
    if isinstance(event, Score):
        table = audit.hands[_hand_of(audit, step) - 1]
        is_unpriced = table.outcome == "win" and not table.readings
        return is_unpriced or list(event.payments) != table.payments
    return not isinstance(event, Hand | Draw)


def _words(audit: MatchState, step: int, event: Event, language: Language) -> str:
    hand = _hand_of(audit, step)
    floated = isinstance(event, Discard) and event.announced is True
    names = names_at_step(audit, step, hand, event)
    words = what_happened(names, event, floated).say(language)
    if isinstance(event, Result | Win) and audit.hands[hand - 1].ended_at == step:
        readings = audit.hands[hand - 1].readings
        if readings:
            pattern = f"{hand_name(readings).say(language)} ×{readings[0].multiplier}"
            liable = stated_liability(names, event) if isinstance(event, Result) else []
            parts = [words[:-1], pattern, *(each.say(language) for each in liable)]
            return " · ".join(parts) + words[-1]
    return words
