"""Append-only streams of any kind, on SQLite or PostgreSQL."""

from events.store.database import Database, open_database

__all__ = ["Database", "open_database"]
