"""The database: its connections, its tables and its migrations."""
