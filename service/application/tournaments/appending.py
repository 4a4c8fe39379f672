"""Runs a command on a tournament: authorises it, decides it, and appends the events."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec
from sqlmodel import Session

from events import tournament as t
from events.proof.signing import Receipt
from replays.tournament.state import Tournament
from service.application import idempotency
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.edition_publisher import Occasion, publish_edition
from service.application.matches.recording import attributed
from service.application.tournaments.authorised import visit_as_official

Decide = Callable[[Session, Tournament], Sequence[t.TournamentEvent]]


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

    def decide(_: Session, tournament: Tournament) -> list[t.TournamentEvent]:
        with request.installation.unit_of_work() as work:
            publish_edition(work, tournament.id, Occasion("record"))
        return []

    return append(request, ["publish"], decide)


def append(request: CommandContext, body: object, decide: Decide) -> Changed:
    """`decide` holds up all other writes. Match commands that it runs commit with its events."""
    return append_answering(request, body, decide, Changed)


def append_answering(
    request: CommandContext, body: object, decide: Decide, kind: type[_Answer], **more: object
) -> _Answer:
    """`more` are the answer's other fields. They are stored for a repeat, so hold no token."""
    installation, caller, tournament_id, *_ = request
    visit_as_official(request)
    with installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, body, kind):
            return first
        work.flush()  # so that an enclosing command's results are there to decide on
        before = work.load(LoadedTournament, tournament_id)
        events = [attributed(event, caller) for event in decide(work.session, before.tournament)]
        if events:
            work.save(before, before.with_events(events, caller.author))
        work.flush()
        after = work.load(LoadedTournament, tournament_id)
        editions = len(after.tournament.editions)
        answer = kind(
            id=tournament_id,
            version=after.version,
            step=before.version + 1 if events else None,
            edition=editions if editions > len(before.tournament.editions) else None,
            receipt=installation.key.receipt(after.head),
            **more,
        )
        idempotency.remember(work.session, request, body, answer)
    return answer


def event_of(request: CommandContext, changed: Changed) -> t.TournamentEvent:
    """The first event that a request added, be this its first answer or a repeat."""
    assert changed.step is not None
    return visit_as_official(request).tournament.events[changed.step - 1]
