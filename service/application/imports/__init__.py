"""Uploaded files, and how a worker turns them into matches."""
