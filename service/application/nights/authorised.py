"""Finds a club night for a caller."""

from events.text import Text
from replays.tournament.state import Night, Tournament
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.tournaments.authorised import visit
from service.auth import policy
from service.errors import ConflictError, NotFoundError

_NO_NIGHT = Text("There is no such club night.", "没有这次活动夜。")


def visit_night(request: CommandContext) -> Snapshot:
    if request.installation.snapshot(request.stream) is None:
        raise policy.not_found(request.caller, "night_not_found", _NO_NIGHT)
    found = visit(request)
    night_of(found.tournament)
    return found


def night_of(tournament: Tournament) -> Night:
    if tournament.night is None:
        raise NotFoundError("night_not_found", _NO_NIGHT)
    return tournament.night


def open_night(tournament: Tournament) -> Night:
    night = night_of(tournament)
    if tournament.finished:
        text = Text(
            "This club night is closed. Reopen it first.", "这次活动夜已经结束，请先重新开始。"
        )
        raise ConflictError("night_closed", text)
    return night
