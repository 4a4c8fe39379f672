"""A sheet or a pasted list of members, read as a tournament's sign-up sheet is."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.members import STREAM, Amended, Details
from events.text import Text
from events.transcript import UnreadableError
from replays.tournament.members import Members
from service.application.context import CommandContext
from service.application.imports import reading
from service.application.imports.reading import SentFile
from service.application.imports.rosters import RosterPreview, applicants_of, preview_against
from service.application.members.authorised import command
from service.application.members.editing import number_holder, number_taken
from service.application.members.enrolment import append, enrol, members_of
from service.application.members.entrants import with_free_numbers
from service.application.tournaments.identities import identify
from service.application.unit_of_work import UnitOfWork
from service.auth import policy

_LEFT_OUT = Text(" It will be left out.", "将不登记此会员号。")


class ListAdded(Struct):
    """The ids of the `new` members, and of the `known` ones on the list.

    Those named in `unnumbered` did not get the list's number, which is somebody else's.
    """

    new: list[str]
    known: list[str]
    unnumbered: list[str]


class _Everybody(NamedTuple):
    """The membership as a roster, so that a list sent again adds only whom it has gained."""

    id: str
    players: Mapping[str, object]
    numbers: Mapping[str, int]

    @classmethod
    def of(cls, members: Members) -> "_Everybody":
        return cls(STREAM, members.people, {each: n for n, each in enumerate(members.people)})


def preview(request: CommandContext, file: SentFile) -> RosterPreview:
    policy.require(policy.runs_club, request.caller)
    members = members_of(request.installation)
    shown = preview_against(request, file, _Everybody.of(members), ())
    for row in (row for row in shown.players if row.outcome and not row.warning):
        if holder := number_holder(members, row.tag, row.player):
            words = number_taken(row.tag, holder), _LEFT_OUT
            row.warning = "".join(each.say(request.language) for each in words)
    return shown


def add_list(request: CommandContext, file: SentFile) -> ListAdded:
    """A known member gets the list's number and team, where it gives them."""
    policy.require(policy.runs_club, request.caller)
    by_row, mistakes = applicants_of(reading.roster(file).confirmed().players, file)
    if mistakes:
        raise UnreadableError(*mistakes)
    applicants = list(by_row.values())

    def decide(work: UnitOfWork, members: Members) -> ListAdded:
        admissions = identify(work.session, members, _Everybody.of(members), applicants)
        listed = [Details(each.name.strip(), each.tag, each.team) for each in applicants]
        newcomers, amended, added = [], [], ListAdded([], [], [])
        for admission, given, free in zip(
            admissions, listed, with_free_numbers(members, listed), strict=True
        ):
            is_own_number = admission.id in members.numbered(given.number or "")
            if given.number and not (free.number or is_own_number):
                added.unnumbered.append(given.name)
            if admission.outcome == "new":
                newcomers.append(free)
                continue
            added.known.append(admission.id)
            old = members.details[admission.id]
            new = replace(old, number=free.number or old.number, team=free.team or old.team)
            amended += [Amended(admission.id, new)] if new != old else []
        append(work, request.caller, amended)
        added.new = enrol(work, request.caller, newcomers)
        return added

    return command(request, ["list", applicants], ListAdded, decide)
