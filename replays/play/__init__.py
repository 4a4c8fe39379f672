"""Playing the game: the dealer, the bots and simulated matches."""
