"""The commands and queries, and the unit of work in which commands run."""
