"""Adding, correcting and removing members, and their lasting links."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from sqlmodel import Session, col, select

from events.members import MAX_SPELLINGS, Amended, Details, Unenrolled
from events.text import Text
from replays.match.reseating import name_key
from replays.tournament.members import Members
from service.application.context import CommandContext
from service.application.members.authorised import command, require_member
from service.application.members.directory import IS_LASTING_LINK, Member, described
from service.application.members.enrolment import append, enrol, members_in
from service.application.members.entrants import has_matches
from service.application.tournaments.links import PlayerLink, player_link
from service.application.unit_of_work import UnitOfWork
from service.auth import policy, tokens
from service.auth.principals import Caller, Scope
from service.db.projection_tables import StoredEntrant
from service.db.result_tables import StoredResult
from service.db.tables import StoredToken
from service.errors import ConflictError


def add(request: CommandContext, details: Details, is_namesake: bool) -> Member:
    def decide(work: UnitOfWork, members: Members) -> Member:
        if (namesakes := members.named(details.name)) and not is_namesake:
            text = Text(
                f"{details.name} is a member already. Is this somebody else of the same name?",
                f"已有名为{details.name}的会员。请确认这是否为同名的另一个人。",
            )
            raise ConflictError("name_taken", text, namesakes=namesakes)
        _require_free_number(members, details.number, None)
        [member] = enrol(work, request.caller, [_tidied(details)])
        return as_it_stands(work, member)

    return command(request, ["add", details, is_namesake], Member, decide)


def amend(request: CommandContext, member: str, changes: dict[str, Any]) -> Member:
    """Unless the spellings are given too, a former name becomes one."""

    def decide(work: UnitOfWork, members: Members) -> Member:
        require_member(members, member)
        old = members.details[member]
        new = _tidied(replace(old, **{"spellings": (old.name, *old.spellings), **changes}))
        if new.number != old.number:
            _require_free_number(members, new.number, member)
        append(work, request.caller, [] if new == old else [Amended(member, new)])
        return as_it_stands(work, member)

    return command(request, ["amend", member, changes], Member, decide)


def remove(request: CommandContext, member: str) -> None:
    """For a member who was added by mistake."""
    policy.require(policy.runs_club, request.caller)
    with request.installation.unit_of_work() as work:
        members = members_in(work)
        if member in members.removed:
            return
        require_member(members, member)
        if len(members.ids_of(member)) > 1 or _has_taken_part(work.session, member):
            name = members.details[member].name
            text = Text(
                f"{name} has an entry, a result or a merge, and so stays a member. "
                "If they are listed twice, merge the two.",
                f"{name}已有报名、成绩或合并记录，不能删除。如果是重复登记，请改用合并。",
            )
            raise ConflictError("member_has_played", text)
        _revoke_links(work.session, [member])
        append(work, request.caller, [Unenrolled(member)])


def remove_idle(work: UnitOfWork, caller: Caller, ids: Sequence[str]) -> None:
    """Removes those of these members who have no entry and no result."""
    work.flush()
    idle = [member for member in ids if not _has_taken_part(work.session, member)]
    _revoke_links(work.session, idle)
    append(work, caller, [Unenrolled(member) for member in idle])


def make_links(request: CommandContext, wanted: Sequence[str], revoke: bool) -> list[PlayerLink]:
    """Each is good for the member's page and for their seat at every table, until revoked."""
    policy.require(policy.runs_club, request.caller)
    links = []
    with request.installation.unit_of_work() as work:
        members = members_in(work)
        for person in dict.fromkeys(map(members.person_of, wanted)):
            require_member(members, person)
            if revoke:
                _revoke_links(work.session, members.ids_of(person))
            name = members.details[person].name
            issued = tokens.issue(work.session, "player", name, Scope(player_id=person))
            links.append(player_link(issued.token, person, name))
    return links


def revoke_links(request: CommandContext, member: str) -> None:
    policy.require(policy.runs_club, request.caller)
    with request.installation.unit_of_work() as work:
        members = members_in(work)
        require_member(members, member)
        _revoke_links(work.session, members.ids_of(member))


def as_it_stands(work: UnitOfWork, member: str) -> Member:
    members = members_in(work)
    return described(work.session, members, [members.person_of(member)])[0]


def _revoke_links(session: Session, ids: Sequence[str]) -> None:
    tokens.revoke_where(session, col(StoredToken.player_id).in_(ids), *IS_LASTING_LINK)


def _tidied(details: Details) -> Details:
    """Without stray spaces, and with each spelling once."""
    spellings = {name_key(each): each.strip() for each in details.spellings}
    spellings.pop(name_key(details.name), None)
    return Details(
        name=details.name.strip(),
        number=details.number and details.number.strip(),
        team=details.team and details.team.strip(),
        spellings=tuple(spellings.values())[:MAX_SPELLINGS],
    )


def number_holder(members: Members, number: str | None, member: str | None) -> str | None:
    """The name of somebody else who has this number."""
    own = member and members.person_of(member)
    others = (each for each in members.numbered(number or "") if each != own)
    return next((members.details[each].name for each in others), None)


def number_taken(number: str | None, holder: str) -> Text:
    return Text(f"Number {number} is {holder}'s.", f"会员号 {number} 已属于{holder}。")


def _require_free_number(members: Members, number: str | None, member: str | None) -> None:
    if holder := number_holder(members, number, member):
        raise ConflictError("number_taken", number_taken(number, holder))


def _has_taken_part(session: Session, member: str) -> bool:
    lists = select(StoredEntrant.player_id), select(StoredResult.player_id)
    is_listed = any(session.exec(q.filter_by(player_id=member).limit(1)).first() for q in lists)
    return is_listed or has_matches(session, member)
