"""Finds a tournament for a caller, and says how much of it they may see."""

from events.text import Text
from events.tournament import Entered
from replays.tournament.state import Round, Tournament
from service.application.context import CommandContext
from service.application.tournaments.loading import Snapshot, snapshot
from service.auth.principals import Caller
from service.errors import ForbiddenError, NotFoundError


def is_official(caller: Caller, tournament: Tournament) -> bool:
    return caller.is_official and caller.reaches_tournament(tournament.id)


def is_admitted(caller: Caller, tournament: Tournament) -> bool:
    """A table's own links admit to its tournament."""
    return (
        tournament.setup.published
        or caller.reaches_tournament(tournament.id)
        or caller.scope.match_id in tournament.match_ids
    )


def sees_standings(caller: Caller, tournament: Tournament) -> bool:
    return is_official(caller, tournament) or not tournament.hides_standings


def visit(request: CommandContext) -> Snapshot:
    found = snapshot(request.installation, request.stream)
    if found is None and request.caller.role != "public":
        text = Text("There is no such tournament.", "没有这项赛事。")
        raise NotFoundError("tournament_not_found", text)
    if found is None or not is_admitted(request.caller, found.tournament):
        raise request.caller.refusal()
    return found


def visit_as_official(request: CommandContext) -> Snapshot:
    found = visit(request)
    if not is_official(request.caller, found.tournament):
        raise request.caller.refusal()
    return found


def visit_results(request: CommandContext) -> Snapshot:
    """For anything from which the standings could be worked out."""
    found = visit(request)
    if not sees_standings(request.caller, found.tournament):
        text = Text("The director has hidden the standings for now.", "赛事主管暂未公开成绩。")
        raise ForbiddenError("standings_hidden", text)
    return found


def entry_of(tournament: Tournament, player: str) -> Entered:
    if player not in tournament.players:
        text = Text("That player is not in this tournament.", "这名选手不在本赛事的名单中。")
        raise NotFoundError("player_not_found", text, player=player)
    return tournament.players[player]


def require_round(tournament: Tournament, number: int) -> None:
    if not 1 <= number <= tournament.total_rounds:
        text = Text(f"The tournament has no round {number}.", f"本赛事没有第 {number} 轮。")
        raise NotFoundError("round_not_found", text)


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
