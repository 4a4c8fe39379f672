"""Finds the seasons that a caller may read."""

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, exists, select, true

from events.text import Text
from service.application.aggregates.season import LoadedSeason
from service.application.context import CommandContext
from service.auth import policy
from service.auth.principals import Caller
from service.db.projection_tables import StoredSeason
from service.db.result_tables import StoredResult


def readable_by(caller: Caller) -> ColumnElement[bool]:
    """The whole club reads every season. A link to one event reads those that its player is in."""
    if caller.is_member or policy.runs_club(caller) or policy.spectates(caller, None):
        return true()
    if not caller.player_ids:
        return col(StoredSeason.published).is_(True)
    is_in_range = col(StoredResult.date).between(col(StoredSeason.first), col(StoredSeason.last))
    has_played = exists().where(col(StoredResult.player_id).in_(caller.player_ids), is_in_range)
    return col(StoredSeason.published) | has_played


def visit(request: CommandContext, session: Session | None = None) -> LoadedSeason:
    installation, caller, season_id, *_ = request
    if session is None:
        with installation.database.read() as session:
            return visit(request, session)
    query = select(StoredSeason.id, readable_by(caller)).filter_by(id=season_id)
    found = session.exec(query).first() if season_id.isprintable() else None
    if found is None:
        text = Text("There is no such season.", "没有这个赛季。")
        raise policy.not_found(caller, "season_not_found", text)
    if not found[1]:
        raise policy.refusal(caller)
    return installation.repository.load(session, LoadedSeason, season_id)
