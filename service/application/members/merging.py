"""Merging two members who are one person, and parting them. No match or entry is rewritten."""

from msgspec import Struct
from msgspec.structs import replace
from sqlmodel import Session, col, select

from events.members import Amended, Distinguished, Merged, Parted
from events.text import Text
from replays.tournament.members import Members
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.members.authorised import command, require_member
from service.application.members.directory import Member, shared_result
from service.application.members.editing import as_it_stands, number_holder
from service.application.members.enrolment import append, members_in
from service.application.unit_of_work import UnitOfWork
from service.db.projection_tables import StoredEntrant, StoredTournament
from service.errors import ConflictError, InvalidError, NotFoundError


class Merge(Struct):
    """`member` is the person that the two now are. `warnings` say what is left to do."""

    member: Member
    warnings: list[str]


class TwoMembers(Struct):
    members: list[Member]


def merge(request: CommandContext, kept: str, other: str) -> Merge:
    """Asked again, it changes nothing."""

    def decide(work: UnitOfWork, members: Members) -> Merge:
        _require_two(members, kept, other)
        if kept in members.lineage(other):
            return Merge(as_it_stands(work, kept), [])
        _require_mergeable(work.session, members, kept, other)
        append(work, request.caller, [Merged(other, kept)])
        warnings = _entered_twice(work, members_in(work).ids_of(kept))
        return Merge(as_it_stands(work, kept), [each.say(request.language) for each in warnings])

    return command(request, ["merge", kept, other], Merge, decide)


def part(request: CommandContext, kept: str, other: str) -> TwoMembers:
    """Each gets back what was played under their own id, and under those merged into them."""

    def decide(work: UnitOfWork, members: Members) -> TwoMembers:
        _require_two(members, kept, other)
        leaving, staying = (kept, other) if other in members.lineage(kept) else (other, kept)
        if staying in members.lineage(leaving):
            append(work, request.caller, [Parted(leaving)])
            details = members.details[leaving]
            if number_holder(members_in(work), details.number, leaving):  # it was handed over
                append(work, request.caller, [Amended(leaving, replace(details, number=None))])
        elif not _were_parted(members, kept, other):
            text = Text("Neither was merged into the other.", "这两名会员之间没有合并记录。")
            raise NotFoundError("merge_not_found", text)
        return TwoMembers([as_it_stands(work, each) for each in (kept, other)])

    return command(request, ["part", kept, other], TwoMembers, decide)


def distinguish(request: CommandContext, one: str, other: str) -> TwoMembers:
    """Stops the two from being suggested as doubles."""

    def decide(work: UnitOfWork, members: Members) -> TwoMembers:
        _require_two(members, one, other)
        _require_apart(members, one, other)
        if frozenset((one, other)) not in members.distinct:
            append(work, request.caller, [Distinguished(one, other)])
        return TwoMembers([as_it_stands(work, each) for each in (one, other)])

    return command(request, ["distinguish", one, other], TwoMembers, decide)


def _require_two(members: Members, one: str, other: str) -> None:
    require_member(members, one)
    require_member(members, other)
    if one == other:
        text = Text("Choose two different members.", "请选择两名不同的会员。")
        raise InvalidError("same_member", text)


def _require_apart(members: Members, one: str, other: str) -> None:
    if members.person_of(one) == members.person_of(other):
        text = Text("These two are merged already.", "这两名会员已经合并为同一人。")
        raise ConflictError("already_merged", text, into=members.person_of(one))


def _require_mergeable(session: Session, members: Members, kept: str, other: str) -> None:
    _require_apart(members, kept, other)
    one, two = members.details[kept].name, members.details[other].name
    if (person := members.person_of(other)) != other:
        name = members.details[person].name
        text = Text(
            f"{two} is merged into {name}. Part them first, or merge {name}.",
            f"{two}已并入{name}。请先拆分，或改为合并{name}。",
        )
        raise ConflictError("already_merged", text, into=person)
    if shared := shared_result(session, members.ids_of(kept), members.ids_of(other), True):
        text = Text(
            f"{one} and {two} sat at one table on {shared.date}, so they are two people. "
            "If that match names the wrong player, put it right with a substitution first.",
            f"{one}和{two}在 {shared.date} 同桌对局，不可能是同一人。"
            "如果那场对局记错了人，请先通过替补更正。",
        )
        raise ConflictError("sat_together", text, match_id=shared.match_id)


def _were_parted(members: Members, one: str, other: str) -> bool:
    """So that a repeat of a parting is answered as the first was."""
    people = {members.person_of(one), members.person_of(other)}
    return len(people) == 2 and any(
        {*map(members.person_of, p)} == people for p in members.distinct
    )


def _entered_twice(work: UnitOfWork, ids: list[str]) -> list[Text]:
    """An event that is still on would go on seating both entries."""
    query = select(StoredTournament.id).filter_by(finished=False).join(StoredEntrant).distinct()
    warnings = []
    for event in work.session.exec(query.where(col(StoredEntrant.player_id).in_(ids))).all():
        tournament = work.load(LoadedTournament, event).tournament
        if len((tournament.players.keys() - tournament.withdrawn.keys()) & set(ids)) > 1:
            name = tournament.setup.name
            warnings.append(
                Text(
                    f"Both are entered in {name}, which is not over. Take one of them out of it.",
                    f"两人都在尚未结束的“{name}”名单中，请让其中一个退出。",
                )
            )
    return warnings
