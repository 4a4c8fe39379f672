"""The rules of the game: their options, the wall, winning shapes, scoring and payments."""
