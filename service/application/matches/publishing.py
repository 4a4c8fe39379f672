"""Opening a match to the public, and closing it again."""

from sqlmodel import delete

from events.text import Text
from service.application.context import CommandContext
from service.application.matches.authorised import open_match
from service.db.tables import StoredPublication
from service.errors import ConflictError
from service.projections import catalog

WITH_ITS_TOURNAMENT = Text(
    "This match is public because its tournament is. Stop publishing the tournament first.",
    "本场所属的赛事已公开，因此本场也是公开的。请先取消公开赛事。",
)


def set_published(request: CommandContext, published: bool) -> None:
    with request.installation.database.write() as session:
        match_id = open_match(request.installation, request.caller, request.stream).entry.id
        if not published and catalog.opened_by_tournaments(session, [match_id]):
            raise ConflictError("published_with_tournament", WITH_ITS_TOURNAMENT)
        session.exec(delete(StoredPublication).filter_by(match_id=match_id))
        if published:
            session.add(StoredPublication(match_id=match_id))
        catalog.relink(session, [match_id])
