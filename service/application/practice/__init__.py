"""Practice games: tables that the service deals, with bots in some seats."""
