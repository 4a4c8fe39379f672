"""Running a tournament: its use cases, and what is derived from its stream."""
