"""Finds a member for a caller, and runs the director's commands on the membership."""

from collections.abc import Callable
from typing import TypeVar

from events.text import Text
from replays.tournament.members import Members
from service.application import idempotency
from service.application.context import CommandContext
from service.application.members.enrolment import members_in, members_of
from service.application.unit_of_work import UnitOfWork
from service.auth import policy
from service.errors import NotFoundError

_Answer = TypeVar("_Answer")


def require_member(members: Members, member: str) -> None:
    if member not in members:
        text = Text("There is no such member.", "没有这名会员。")
        raise NotFoundError("player_not_found", text, player=member)


def visit_member(request: CommandContext, member: str) -> Members:
    """For the member themself, and for those who run the club."""
    policy.require(policy.reads_member, request.caller, member)
    members = members_of(request.installation)
    require_member(members, member)
    return members


def command(
    request: CommandContext,
    body: object,
    kind: type[_Answer],
    decide: Callable[[UnitOfWork, Members], _Answer],
) -> _Answer:
    """The answer is stored for a repeat of the request, so it holds no token."""
    policy.require(policy.runs_club, request.caller)
    with request.installation.unit_of_work() as work:
        if first := idempotency.recall(work.session, request, body, kind):
            return first
        answer = decide(work, members_in(work))
        idempotency.remember(work.session, request, body, answer)
    return answer
