"""Keeps a recorder from opening concealed tiles that somebody else entered.

Ending a hand opens its tiles, and an undo leaves no harm on the record. So while such tiles are
hidden, a recorder may add only what shows the same whatever they are. Nothing here looks at the
tiles themselves, or the refusal would give them away.
"""

from collections.abc import Iterator, Sequence

from events.play import Chi, Discard, Draw, Hand, Incident, Kong, Pass, PlayEvent, Pung, Shuffle
from events.review import Dispute, Evidence, Photo, Recording
from events.text import Text
from events.tiles import KIND
from replays.engine.addresses import step_of
from replays.engine.directives import Entry, Removed
from replays.engine.hand_state import HandState
from replays.match.redaction import Redaction
from replays.match.secrecy import redaction_for, secret_from
from service.application.matches.authorised import AuthorisedMatch
from service.errors import ForbiddenError

_ASK_A_REFEREE = Text(
    "Somebody else has entered concealed tiles that are still hidden, and this could reveal them. "
    "Ask a referee to do it.",
    "记录里有别人录入、尚未公开的暗牌，这一步可能会泄露这些牌。请找裁判来操作。",
)


def require_blind_entry(opened: AuthorisedMatch, events: Sequence[PlayEvent]) -> None:
    secrets = _secrets_of_others(opened)
    if not secrets:
        return
    table = opened.loaded.audit.fold.in_play()
    play = [event for event in events if not isinstance(event, Incident)]
    if table is None and play and isinstance(play[0], Hand):
        del play[0]  # it follows a hand that is open already
    # Under a seed, each move shows some seat another tile of the wall.
    is_seeded = any(isinstance(secret, Shuffle) for secret in secrets)
    if any(is_seeded or not _is_blind(event, table) for event in play):
        raise ForbiddenError("hidden_tiles", _ASK_A_REFEREE)


def require_blind_undo(opened: AuthorisedMatch, first_step: int) -> None:
    """What others entered later would fall into another hand, or be judged anew."""
    loaded = opened.loaded
    if _secrets_of_others(opened) and any(
        _is_of_another(opened, step)
        and not isinstance(event, Incident | Dispute | Photo | Recording)
        for step, event in enumerate(loaded.events[first_step:], first_step + 1)
    ):
        raise ForbiddenError("hidden_tiles", _ASK_A_REFEREE)


def _is_blind(event: PlayEvent, table: HandState | None) -> bool:
    """Even a false win tells of the hand, and so does whether a discarded wildcard floats."""
    if isinstance(event, Discard):
        return table is None or KIND[event.tile] != table.wildcard
    return isinstance(event, Draw | Chi | Pung | Kong | Pass)


def _secrets_of_others(opened: AuthorisedMatch) -> list[Entry]:
    author = opened.caller.author
    if opened.viewer.sees_all or opened.loaded.authors <= {author}:
        return []
    return [
        entry
        for step, entry in _hidden(opened)
        if _conceals(entry) and _is_of_another(opened, step)
    ]


def _hidden(opened: AuthorisedMatch) -> Iterator[tuple[int, Entry]]:
    """All that is not open yet, with the step that brought it."""
    audit = opened.loaded.audit
    for address, entry in audit.record.entries[secret_from(audit) :]:
        yield step_of(address), entry
    second_records = [each for each in audit.fold.reviews if isinstance(each[1], Evidence)]
    if second_records and (redaction := redaction_for(audit, opened.viewer)):
        for step, whole in second_records:
            shown = redaction.event(step, whole)
            assert isinstance(whole, Evidence) and isinstance(shown, Evidence)
            yield from ((step, event) for event in whole.events[len(shown.events) :])


def _conceals(entry: Entry) -> bool:
    event = entry.event if isinstance(entry, Removed) else entry
    return isinstance(event, PlayEvent) and Redaction.hidden(event, None) != event


def _is_of_another(opened: AuthorisedMatch, step: int) -> bool:
    return opened.loaded.row_of_step[step - 1].author != opened.caller.author
