"""Readers and writers. They only transcribe: whether a move was legal is for the fold."""
