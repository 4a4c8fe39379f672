"""Append-only streams of any kind, on SQLite or PostgreSQL."""
