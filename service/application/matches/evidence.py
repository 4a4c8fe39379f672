"""Attaching a second record of a match."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.play import MAX_MATCH_EVENTS, PlayEvent, four
from events.review import Evidence
from events.text import Text
from events.transcript import Transcript
from replays.engine.fold import Fold
from replays.match.state import MatchState
from replays.tournament.naming import is_nameless
from service.application.matches.appending import Change
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.recording import attributed
from service.application.matches.refereeing import no_such_hand, require_hand_events
from service.errors import InvalidError, TooLargeError


def as_evidence(
    audit: MatchState,
    transcript: Transcript,
    seats: Sequence[int],
    name: str | None,
    first_hand: int = 1,
) -> Evidence:
    """`seats` gives the first hand's seat for each of the second record's."""
    play = tuple(event for event in transcript.events if isinstance(event, PlayEvent))
    if is_nameless(transcript.match.players):
        return Evidence(play, name, first_hand)
    seated = audit.decisions.seated(1)
    return Evidence(play, name, first_hand, four(seated[seat] for seat in seats))


def attached(opened: AuthorisedMatch, evidence: Evidence) -> Change:
    """The same record a second time adds nothing."""
    audit = opened.loaded.audit
    earlier = [event for _, event in audit.fold.reviews if isinstance(event, Evidence)]
    if any(evidence == replace(each, by=None, at=None, file=evidence.file) for each in earlier):
        return Change()
    if sum(len(each.events) for each in [*earlier, evidence]) > MAX_MATCH_EVENTS:
        text = Text(
            f"A match's second records can hold {MAX_MATCH_EVENTS} events in all.",
            f"一场对局的补充记录合计不能超过 {MAX_MATCH_EVENTS} 个事件。",
        )
        raise TooLargeError("too_much_evidence", text)
    theirs = Fold(audit.rules, audit.base).run(enumerate(evidence.events, 1)).hands
    if not theirs:
        text = Text("That record has no hand.", "这份记录里没有任何一局。")
        raise InvalidError("empty_evidence", text)
    require_hand_events(theirs)
    if evidence.first_hand > len(audit.hands) + 1:
        raise no_such_hand(evidence.first_hand - 1)
    return Change([attributed(evidence, opened.caller)])
