"""Where a member is playing, or is to play next."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from msgspec import Struct
from sqlmodel import Session, col, select

from events.members import STREAM
from events.store import feed
from replays.match.practice import has_bots
from replays.tournament import nights
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.members.authorised import visit_member
from service.application.tournaments.authorised import visit
from service.application.tournaments.players import next_appointment
from service.db.projection_tables import StoredEntrant, StoredMatch, StoredPlayer, StoredTournament
from service.projections import catalog, results

# Events that were never finished stay open for good, so only the latest are looked at.
EVENTS_SEARCHED = 8
MAX_SHOWN = 3

State = Literal["playing", "planned", "bye", "waiting"]


class Sitter(Struct):
    """`wind` is from 0 for East."""

    name: str
    wind: int
    own: bool


class NextTable(Struct):
    """A casual game has no `event`. Whoever is `waiting` is in the event, with no table yet."""

    kind: Literal["tournament", "night", "casual"]
    state: State
    event: str | None
    name: str | None
    player: str
    round: int | None = None
    cut: int | None = None
    table: int | None = None
    match: str | None = None
    sitters: list[Sitter] = []


class NextTables(Struct):
    """The most pressing first. `revision` changes whenever a result or a member does."""

    tables: list[NextTable]
    revision: str


def next_tables(request: CommandContext, member: str) -> NextTables:
    ids = visit_member(request, member).ids_of(member)
    unfinished = (
        select(StoredEntrant.tournament_id, StoredEntrant.player_id)
        .join(StoredTournament)
        .where(col(StoredEntrant.player_id).in_(ids), ~col(StoredTournament.finished))
        .order_by(col(StoredTournament.created).desc())
    )
    with request.installation.database.read() as session:
        revision = f"{results.revision(session)}.{feed.length(session.connection(), STREAM)}"
        entries = session.exec(unfinished.limit(EVENTS_SEARCHED)).all()
        tables = _casual_games(session, ids)
    for event, player in entries:
        asked = request._replace(stream=event)
        found = visit(asked)
        if player in found.tournament.players and player not in found.tournament.withdrawn:
            is_night = found.tournament.is_night
            table = _at_night(found, player) if is_night else _in_tournament(asked, found, player)
            tables += [table] if table else []
    return NextTables(sorted(tables, key=_urgency)[:MAX_SHOWN], revision)


def _yesterday() -> date:
    """Play can go on past midnight."""
    return date.today() - timedelta(days=1)


def _urgency(table: NextTable) -> tuple[bool, bool]:
    return table.state != "playing", table.state == "waiting"


def _in_tournament(request: CommandContext, found: Snapshot, player: str) -> NextTable | None:
    tournament, ahead = found.tournament, next_appointment(request, found, player)
    own = NextTable("tournament", "waiting", tournament.id, tournament.setup.name, player)
    if ahead is None:
        return own if len(tournament.opened) < tournament.setup.rounds else None
    own.round, own.cut, own.state = ahead.round, tournament.cut_of(ahead.round), "bye"
    if table := ahead.table:
        own.state = "playing" if ahead.state == "open" else "planned"
        own.table, own.match = table.table, table.match
        seated = enumerate(ahead.names)
        own.sitters = [Sitter(name, table.seats[at], at == ahead.seat) for at, name in seated]
    return own


def _at_night(found: Snapshot, player: str) -> NextTable | None:
    night = found.tournament
    own = NextTable("night", "waiting", night.id, night.setup.name, player)
    game = nights.current_game(night, found.results, player)
    if game is None:
        is_on = (night.setup.date or date.min) >= _yesterday()
        return own if is_on and night.night and player in night.night.present else None
    result = found.results[game.match]
    own.state, own.table, own.match = "playing", game.table, game.match
    seated = zip(result.players, result.seats, strict=False)
    own.sitters = [Sitter(night.labels[each], wind, each == player) for each, wind in seated]
    return own


def _casual_games(session: Session, ids: list[str]) -> list[NextTable]:
    """Those of today and yesterday that are in play."""
    since = datetime.combine(_yesterday(), time.min, UTC)
    keys = [key for each in ids for key in catalog.player_keys(None, each)]
    own = select(StoredPlayer.match_id).where(col(StoredPlayer.player).in_(keys))
    query = catalog.SUMMARIES.where(
        col(StoredMatch.id).in_(own.where(StoredPlayer.played >= since))
    )
    games = []
    for each in map(catalog.summary_of, session.connection().execute(query)):
        if each.tournament_id or each.submission_id or each.ended or each.voided:
            continue
        if has_bots(each.participant_ids):  # one left unfinished must not hide a real table
            continue
        seated = list(zip(each.player_ids or (), each.players, each.seats, strict=True))
        player = next(player for player, _, _ in seated if player in ids)
        sitters = [Sitter(name, wind, other == player) for other, name, wind in seated if other]
        games.append(
            NextTable("casual", "playing", None, each.title, player, match=each.id, sitters=sitters)
        )
    return games
