"""Seasons: their terms, tables, editions and finals."""
