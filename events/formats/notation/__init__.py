"""The notation: a plain-text form of the log, for typing while watching a table or a video."""
