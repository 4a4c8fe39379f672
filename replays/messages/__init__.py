"""What the engine's results are called, in English and Chinese."""
