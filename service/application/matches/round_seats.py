"""The rule that nobody is credited at two tables of one round."""

from sqlmodel import Session

from events.text import Text
from replays.tournament import nights
from service.application.aggregates.match import LoadedMatch
from service.application.matches.authorised import AuthorisedMatch
from service.errors import ConflictError, NotFoundError
from service.projections import catalog


def require_one_seat_each(session: Session, opened: AuthorisedMatch, after: LoadedMatch) -> None:
    newcomers = set(after.figures.summary.player_ids or ()) - set(opened.entry.player_ids or ())
    if not newcomers or opened.tournament is None or opened.place is None:
        return
    results = catalog.results_of(session, opened.tournament.id)
    seated = {player for match in opened.place[0].matches for player in results[match].player_ids}
    if opened.tournament.is_night:  # its one round holds many games for each player
        seated = set() if after.audit.ended else set(nights.seated(opened.tournament, results))
    for player in newcomers:
        if player in seated:
            raise already_seated(opened.tournament.labels[player], opened.tournament.is_night)
        if player not in opened.tournament.players:
            raise not_entered(player)


def already_seated(name: str, is_night: bool) -> ConflictError:
    text = Text(f"{name} already has a seat in this round.", f"{name}本轮已有座位。")
    if is_night:
        text = Text(f"{name} is at a table already.", f"{name}已经在牌桌上了。")
    return ConflictError("already_seated", text)


def not_entered(player: str) -> NotFoundError:
    text = Text("That player is not in this tournament.", "这名选手不在本赛事的名单中。")
    return NotFoundError("player_not_found", text, player=player)
