"""The tables of the feed that programs follow. No rebuild touches them."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel


class StoredFeedItem(SQLModel, table=True):
    """An item as it was issued. `position` is that of its entry in the store's feed."""

    __tablename__ = "feed_items"
    __table_args__ = (Index("ix_feed_items_tournament", "tournament_id", "number", "extra"),)

    number: int = Field(primary_key=True)
    extra: int = Field(primary_key=True)
    position: int
    cursor: str
    type: str
    at: str
    access: str
    tournament_id: str | None
    match_id: str | None
    body: bytes


class StoredAllowedOrigin(SQLModel, table=True):
    """Another site whose pages may call the API."""

    __tablename__ = "allowed_origins"

    origin: str = Field(primary_key=True)
