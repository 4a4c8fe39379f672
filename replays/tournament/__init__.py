"""What a tournament's events and its matches' results add up to."""
