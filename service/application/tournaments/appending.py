"""The one way in which a caller adds to a tournament."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec
from sqlalchemy import Connection

from events import tournament as t
from events.proof.signing import Receipt
from events.store.statements import apply
from replays.tournament.state import Tournament
from service.application.context import CommandContext, IdempotencyRecord
from service.application.matches.recording import attributed
from service.application.tournaments import edition_publisher, loading
from service.application.tournaments.authorised import visit_as_official
from service.projections import tournaments

Decide = Callable[[Connection, Tournament], Sequence[t.TournamentEvent]]

CAUSES: dict[type[t.TournamentEvent], t.Cause] = {
    t.Closed: "round_closed",
    t.Penalised: "penalty",
    t.Revoked: "penalty",
    t.Forfeited: "forfeit",
    t.Entered: "roster",
    t.Removed: "roster",
    t.Withdrew: "roster",
    t.Returned: "roster",
    t.Configured: "setup",
}


class Changed(msgspec.Struct):
    """`step` is the first event's, if any was added. `edition` is the one that this published."""

    id: str
    version: int
    step: int | None
    edition: int | None
    receipt: Receipt


_Answer = TypeVar("_Answer", bound=Changed)


def publish_now(request: CommandContext) -> Changed:
    """Publishes the edition that late records are waiting for, if there are any."""
    return append_answering(request, ["publish"], lambda *_: [], Changed, cause="record")


def append(request: CommandContext, body: object, decide: Decide) -> Changed:
    """`decide` runs while the tournament is locked, so it must be quick."""
    return append_answering(request, body, decide, Changed)


def append_answering(
    request: CommandContext,
    body: object,
    decide: Decide,
    kind: type[_Answer],
    cause: t.Cause | None = None,
    **more: object,
) -> _Answer:
    """`more` are the answer's other fields. They are stored for a repeat, so hold no token."""
    installation, caller, tournament_id, *_ = request
    visit_as_official(request)
    first = IdempotencyRecord(request, body)
    with installation.database.write() as connection:
        tournaments.lock(connection, tournament_id)
        if repeated := first.recall(connection, kind):
            return repeated
        before = after = loading.load(connection, installation, tournament_id)
        events = [attributed(event, caller) for event in decide(connection, before.tournament)]
        if events:
            after = loading.store(connection, before, events, caller.author)
            cause = CAUSES.get(type(events[-1]))
        if cause is not None:
            after = edition_publisher.publish_edition(connection, after, cause)
        editions = len(after.tournament.editions)
        answer = kind(
            id=tournament_id,
            version=after.tournament.version,
            step=before.tournament.version + 1 if events else None,
            edition=editions if editions > len(before.tournament.editions) else None,
            receipt=installation.key.receipt(after.rows[-1]),
            **more,
        )
        apply(connection, first.remembering(answer))
    return answer


def event_of(request: CommandContext, changed: Changed) -> t.TournamentEvent:
    """The first event that a request added, be this its first answer or a repeat."""
    assert changed.step is not None
    return visit_as_official(request).tournament.events[changed.step - 1]
