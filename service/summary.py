"""What lists show of a match. Kept apart from the catalog so that verifying needs no SQL."""

from typing import Literal, cast

from msgspec import Struct

from events.transcript import Transcript
from replays.audit import Audit
from replays.rules import resolve

Verdict = Literal["clean", "flagged"]


class Summary(Struct, frozen=True, gc=False):
    players: tuple[str, ...]
    player_ids: tuple[str, ...] | None
    title: str | None
    rules: str
    dealing: Literal["table", "service"]
    verdict: Verdict
    provisional: bool
    ended: bool
    hands: int
    totals: tuple[int, ...]
    official_totals: tuple[int, ...]
    version: int


def summarise(transcript: Transcript, audit: Audit) -> Summary:
    match = transcript.match
    return Summary(
        players=tuple(audit.players),
        player_ids=match.player_ids,
        title=match.title,
        rules=resolve(match.rules).preset,
        dealing=match.dealing,
        verdict=cast(Verdict, audit.verdict),
        provisional=audit.provisional,
        ended=audit.ended,
        hands=len(audit.hands),
        totals=tuple(audit.totals),
        official_totals=tuple(audit.official_totals),
        version=len(transcript.events),
    )
