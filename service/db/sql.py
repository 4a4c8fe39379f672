"""Statements and values that the service's tables share."""

import secrets
from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from sqlalchemy import Table, inspect
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, SQLModel

from events.store.bulk import Values, insert_rows


def insert_all(session: Session, model: type[SQLModel], rows: Sequence[Values]) -> None:
    if rows:
        session.flush()  # they may refer to objects that were just added
        insert_rows(session.connection(), _table(model), rows)


def upsert(
    session: Session, model: type[SQLModel], rows: Sequence[Values], updating: Collection[str] = ()
) -> None:
    """Inserts rows. Where one's key is taken, the row there gets only the columns `updating`."""
    if not rows:
        return
    dialect = sqlite if session.get_bind().dialect.name == "sqlite" else postgresql
    statement = dialect.insert(_table(model))
    if updating:
        new = {name: statement.excluded[name] for name in updating}
        key = inspect(model).primary_key
        session.exec(statement.on_conflict_do_update(index_elements=key, set_=new), params=rows)
    else:
        session.exec(statement.on_conflict_do_nothing(), params=rows)


def _table(model: type[SQLModel]) -> Table:
    """An insert into the table itself is quicker than one through the model."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> datetime:
    return datetime.now(UTC)
