"""The lists of tournaments and of entrants. Both are derived, and written with the events."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection
from sqlmodel import Field, SQLModel

from replays.match.reseating import name_key
from replays.tournament.state import Tournament
from service.db.sql import insert_if_absent, new_id, table_of


class StoredTournament(SQLModel, table=True):
    """`revision` is drawn anew whenever the tournament, or a result at one of its tables, moves."""

    __tablename__ = "tournaments"

    id: str = Field(primary_key=True)
    created: datetime = Field(index=True)
    name: str
    published: bool
    finished: bool
    revision: str


class StoredEntrant(SQLModel, table=True):
    __tablename__ = "entrants"

    tournament_id: str = Field(primary_key=True)
    player_id: str = Field(primary_key=True, index=True)
    name: str
    name_key: str = Field(index=True)
    tag: str | None
    team: str | None


TOURNAMENTS = table_of(StoredTournament)
ENTRANTS = table_of(StoredEntrant)


def lock(connection: Connection, tournament_id: str) -> None:
    """Marks a change, and makes every other change to the tournament wait for this transaction."""
    connection.execute(TOURNAMENTS.update().filter_by(id=tournament_id).values(revision=new_id()))


def write(connection: Connection, tournament: Tournament, players: Collection[str]) -> None:
    """The tournament's row, and the rows of these players."""
    setup = tournament.setup
    row = {"name": setup.name, "published": setup.published, "finished": tournament.finished}
    row |= {"revision": new_id()}
    new = {"id": tournament.id, "created": tournament.events[0].at, **row}
    connection.execute(insert_if_absent(connection, TOURNAMENTS), new)
    connection.execute(TOURNAMENTS.update().filter_by(id=tournament.id), row)
    stale = ENTRANTS.delete().filter_by(tournament_id=tournament.id)
    if players:
        connection.execute(stale.where(ENTRANTS.c.player_id.in_(players)))
    if entries := [tournament.players[p] for p in set(players) if p in tournament.players]:
        rows = [
            {"tournament_id": tournament.id, "player_id": entry.player, "name": entry.name}
            | {"name_key": name_key(entry.name), "tag": entry.tag, "team": entry.team}
            for entry in entries
        ]
        connection.execute(ENTRANTS.insert(), rows)
