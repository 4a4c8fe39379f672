"""What happened: tiles, event types, file formats, proofs and the append-only store."""
