"""Reading the membership and adding to it, for any command that has been authorised."""

from collections.abc import Sequence

from sqlmodel import Session

from events.members import STREAM, Details, Enrolled, MemberEvent
from replays.tournament.members import Members
from service.application.aggregates.members import LoadedMembers
from service.application.installation import Installation
from service.application.matches.recording import attributed
from service.application.members.entrants import with_free_numbers
from service.application.unit_of_work import UnitOfWork
from service.auth.principals import Caller
from service.db.sql import new_id


def members_in(work: UnitOfWork) -> Members:
    """With what this unit of work has appended so far."""
    return work.load(LoadedMembers, STREAM).members


def members_of(installation: Installation, session: Session | None = None) -> Members:
    if session is None:
        return installation.load(LoadedMembers, STREAM).members
    return installation.repository.load(session, LoadedMembers, STREAM).members


def enrol(work: UnitOfWork, caller: Caller, newcomers: Sequence[Details]) -> list[str]:
    """Makes a new member of each, and gives their ids. A number that is taken is left out."""
    details = with_free_numbers(members_in(work), newcomers)
    events = [Enrolled(new_id(), each) for each in details]
    append(work, caller, events)
    return [event.member for event in events]


def append(work: UnitOfWork, caller: Caller, events: Sequence[MemberEvent]) -> None:
    if events:
        before = work.load(LoadedMembers, STREAM)
        signed = [attributed(event, caller) for event in events]
        work.save(before, before.with_events(signed, caller.author))
