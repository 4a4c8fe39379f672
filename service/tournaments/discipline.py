"""Penalties that belong to no match, forfeits, and taking either back."""

from sqlalchemy import Connection

from events.text import Text
from events.tournament import Exact, Forfeited, Penalised, Revoked
from replays.tournament.state import Tournament
from replays.tournament.tallies import exact
from service.asking import Request
from service.errors import ConflictError, InvalidError, NotFoundError
from service.tournaments import loading
from service.tournaments.appending import Changed, append
from service.tournaments.visiting import entry_of, opened_round


def penalise(
    request: Request,
    player: str,
    reason: str,
    score: int = 0,
    points: Exact = 0,
    round: int | None = None,
) -> Changed:
    """Without `round`, the penalty belongs to the latest one opened."""
    if exact(points) < 0 or not (score or exact(points)):
        text = Text(
            "Give the `score` or the ranking `points` that the player loses, above 0.",
            "请填写要扣除的得分或名次分，须大于 0。",
        )
        raise InvalidError("invalid_penalty", text)

    def decide(_: Connection, tournament: Tournament) -> list[Penalised]:
        entry_of(tournament, player)
        number = len(tournament.opened) if round is None else opened_round(tournament, round).number
        return [Penalised(player, reason, number, score, points)]

    return append(request, ["penalty", player, reason, score, points, round], decide)


def forfeit(request: Request, event: Forfeited) -> Changed:
    def decide(connection: Connection, tournament: Tournament) -> list[Forfeited]:
        entry_of(tournament, event.player)
        each = opened_round(tournament, event.round)
        results = loading.results_of(connection, tournament.id)
        credited = [player for match in each.matches for player in results[match].player_ids]
        if event.player not in (*each.seated, *each.seating.byes, *each.seating.absent, *credited):
            text = Text("That player is not in this round.", "这名选手没有参加本轮。")
            raise ConflictError("not_in_round", text)
        given = [(other.round, other.player) for other in tournament.forfeits.values()]
        return [] if (event.round, event.player) in given else [event]

    return append(request, event, decide)


def revoke(request: Request, event: Revoked) -> Changed:
    def decide(_: Connection, tournament: Tournament) -> list[Revoked]:
        if event.step not in tournament.penalties and event.step not in tournament.forfeits:
            text = Text(
                "No penalty or forfeit stands at that step.", "这一步没有仍然有效的处罚或弃权。"
            )
            raise NotFoundError("penalty_not_found", text)
        return [event]

    return append(request, event, decide)
