"""A projection that lists tournaments and their entrants, and says whose each match is."""

from sqlmodel import Session, col, delete, select, update

from events.tournament import Entered, Removed, started_matches
from replays.match.reseating import name_key
from service.db.projection_tables import (
    StoredEntrant,
    StoredHandResults,
    StoredMatch,
    StoredTournament,
)
from service.db.sql import insert_all, new_id, upsert
from service.projections import catalog
from service.projections.changes import Changes, MatchChange, TournamentChange


def project(changes: Changes) -> None:
    session = changes.session
    for change in changes.tournaments.values():
        was_open = _opens_matches(session, change.after.id)
        _list_tournament(session, change)
        _list_entrants(session, change)
        _link_matches(session, change)
        if change.since == 0 or was_open != _opens_matches(session, change.after.id):
            catalog.relink(session, change.after.match_ids)
    moved_matches = (each for matches in changes.by_tournament.values() for each in matches.items())
    if ended := [match for match, change in moved_matches if _ends_or_resumes(change)]:
        catalog.relink(session, ended)
    if changes.by_tournament:
        moved = update(StoredTournament).where(col(StoredTournament.id).in_(changes.by_tournament))
        session.exec(moved.values(revision=new_id()))


def _ends_or_resumes(change: MatchChange) -> bool:
    return change.before is None or change.before.summary.ended != change.after.summary.ended


def _opens_matches(session: Session, tournament_id: str) -> bool:
    query = select(StoredTournament.id).filter_by(id=tournament_id).where(catalog.OPENS_MATCHES)
    return session.exec(query).first() is not None


def _list_tournament(session: Session, change: TournamentChange) -> None:
    tournament = change.after
    columns = {
        "name": tournament.setup.name,
        "published": tournament.published,
        "finished": tournament.finished,
        "hides_standings": tournament.hides_standings,
    }
    row = {"id": tournament.id, "created": tournament.events[0].at, "revision": "", **columns}
    upsert(session, StoredTournament, [row], columns)


def _list_entrants(session: Session, change: TournamentChange) -> None:
    tournament = change.after
    if tournament.annulled:
        session.exec(delete(StoredEntrant).filter_by(tournament_id=tournament.id))
        return
    players = {event.player for event in change.events if isinstance(event, Entered | Removed)}
    if not players:
        return
    listed = delete(StoredEntrant).filter_by(tournament_id=tournament.id)
    session.exec(listed.where(col(StoredEntrant.player_id).in_(players)))
    entries = [tournament.players[player] for player in players & tournament.players.keys()]
    rows = [
        {"tournament_id": tournament.id, "player_id": entry.player, "name": entry.name}
        | {"name_key": name_key(entry.name), "tag": entry.tag, "team": entry.team}
        for entry in entries
    ]
    insert_all(session, StoredEntrant, rows)


def _link_matches(session: Session, change: TournamentChange) -> None:
    if started := started_matches(change.events):
        linked = {"tournament_id": change.after.id}
        session.exec(update(StoredMatch).where(col(StoredMatch.id).in_(started)).values(linked))
        is_its_own = col(StoredHandResults.match_id).in_(started)
        session.exec(update(StoredHandResults).where(is_its_own).values(linked))
