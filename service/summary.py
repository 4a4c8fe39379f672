"""What lists show of a match. Kept apart from the catalog so that verifying needs no SQL."""

from typing import Literal

from msgspec import Struct

from replays.audit import Audit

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


def summarise(audit: Audit) -> Summary:
    match = audit.transcript.match
    return Summary(
        players=tuple(audit.players),
        player_ids=match.player_ids,
        title=match.title,
        rules=audit.rules.preset,
        dealing=match.dealing,
        verdict=audit.verdict,
        provisional=audit.provisional,
        ended=audit.ended,
        hands=len(audit.hands),
        totals=tuple(audit.totals),
        official_totals=tuple(audit.official_totals),
        version=audit.version,
    )
