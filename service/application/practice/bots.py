"""Makes the bots' moves. Which tables wait for one is stored, so a restart loses no turn."""

import logging
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import bindparam
from sqlmodel import Session, col, select, update

from events.play import Move
from replays.match.practice import bot_of
from replays.play.seat_view import seat_view
from service.application.aggregates.match import LoadedMatch
from service.application.context import CommandContext
from service.application.installation import Installation
from service.application.matches import live
from service.application.matches.appending import Change, append
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.application.matches.dealing import DEALER
from service.application.practice.thinking import choose
from service.auth.principals import Caller
from service.db.review_tables import StoredPracticeGame
from service.db.sql import now
from service.runtime import child_process

POLL_SECONDS = 0.1
RETRY_AFTER = timedelta(seconds=5)
BOT = Caller("director", f"{DEALER}:bot", "")

_DUE = (
    select(StoredPracticeGame.match_id)
    .where(col(StoredPracticeGame.due) <= bindparam("now"))
    .order_by(col(StoredPracticeGame.due))
)

log = logging.getLogger(__name__)


def play_due(installation: Installation) -> None:
    """Call every POLL_SECONDS. Each table gets one turn, or one discard's answers."""
    for (match_id,) in installation.database.rows(_DUE, now=now()):
        try:
            _play(CommandContext(installation, BOT, match_id))
        except Exception:  # one stuck table must not stop the others
            if installation.stopping.is_set():
                return
            log.exception("bot failed", extra={"fields": {"match": match_id}})
            with installation.database.write() as session:
                _set_due(session, match_id, now() + RETRY_AFTER)


def _play(request: CommandContext) -> None:
    """The bots think outside the transaction, and again if the table has moved on meanwhile."""
    opened = open_match(request.installation, BOT, request.stream)
    moves = _chosen(opened)
    with request.installation.unit_of_work() as work:
        if work.load(LoadedMatch, request.stream).version == opened.loaded.version:
            _set_due(work.session, request.stream, None)
            for move in moves:
                append(request, None, partial(_if_still_open, request, move))


def _chosen(opened: AuthorisedMatch) -> list[Move]:
    audit, chosen = opened.loaded.audit, list[Move]()
    if (table := audit.fold.in_play()) is None:
        return []
    for seat, bot in enumerate(map(bot_of, audit.ids(table.number))):
        if bot is None or not (moves := live.open_moves(opened, [seat])):
            continue
        if len(moves) > 1:
            moves = [child_process.call(partial(choose, bot, seat_view(table, seat), moves))]
        chosen += moves
    return chosen


def _if_still_open(request: CommandContext, move: Move, opened: AuthorisedMatch) -> Change:
    """Another server or a referee may have answered for the seat."""
    is_open = move in live.open_moves(opened, [move.seat])
    return live.play(request, opened, move) if is_open else Change()


def _set_due(session: Session, match_id: str, due: datetime | None) -> None:
    session.exec(update(StoredPracticeGame).filter_by(match_id=match_id).values(due=due))
