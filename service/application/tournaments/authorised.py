"""Finds a tournament for a caller, and says how much of it they may see."""

from events.text import Text
from events.tournament import Entered
from replays.tournament.state import Round, Tournament
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.matches.round_seats import not_entered
from service.auth import policy
from service.errors import ConflictError, ForbiddenError, NotFoundError


def visit(request: CommandContext) -> Snapshot:
    found = request.installation.snapshot(request.stream)
    if found is None:
        text = Text("There is no such tournament.", "没有这项赛事。")
        raise policy.not_found(request.caller, "tournament_not_found", text)
    policy.require(policy.reads_tournament, request.caller, found.tournament)
    return found


def visit_as_official(request: CommandContext) -> Snapshot:
    found = visit(request)
    policy.require(policy.runs_tournament, request.caller, found.tournament)
    return found


def visit_results(request: CommandContext) -> Snapshot:
    """For anything from which the standings could be worked out."""
    found = visit(request)
    if not policy.sees_standings(request.caller, found.tournament):
        text = Text("The director has hidden the standings for now.", "赛事主管暂未公开成绩。")
        raise ForbiddenError("standings_hidden", text)
    return found


def entry_of(tournament: Tournament, player: str) -> Entered:
    if player not in tournament.players:
        raise not_entered(player)
    return tournament.players[player]


def require_round(tournament: Tournament, number: int) -> None:
    if not 1 <= number <= tournament.total_rounds:
        text = Text(f"The tournament has no round {number}.", f"本赛事没有第 {number} 轮。")
        raise NotFoundError("round_not_found", text)


def require_rounds(tournament: Tournament) -> None:
    """For what is done to a round as a whole."""
    if tournament.is_night:
        text = Text(
            "A club night has no rounds. Do this for one table, on its page or at the desk.",
            "活动夜不分轮次。请在活动夜页面或裁判台对单独一桌操作。",
        )
        raise ConflictError("night_has_no_rounds", text)


def opened_round(tournament: Tournament, number: int) -> Round:
    if not 1 <= number <= len(tournament.opened):
        text = Text(f"Round {number} has not been opened.", f"第 {number} 轮尚未开始。")
        raise NotFoundError("round_not_opened", text)
    return tournament.opened[number - 1]


def match_at(each: Round, table: int) -> str:
    if not 1 <= table <= len(each.matches):
        text = Text(f"The round has no table {table}.", f"本轮没有第 {table} 桌。")
        raise NotFoundError("table_not_found", text)
    return each.matches[table - 1]
