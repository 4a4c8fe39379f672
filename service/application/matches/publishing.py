"""Opening a match to the public, and closing it again."""

from sqlmodel import delete

from service.application.context import CommandContext
from service.application.matches.authorised import open_match
from service.db.tables import StoredPublication
from service.projections import catalog


def set_published(request: CommandContext, published: bool) -> None:
    with request.installation.database.write() as session:
        match_id = open_match(request.installation, request.caller, request.stream).entry.id
        session.exec(delete(StoredPublication).filter_by(match_id=match_id))
        if published:
            session.add(StoredPublication(match_id=match_id))
        catalog.relink(session, [match_id])
