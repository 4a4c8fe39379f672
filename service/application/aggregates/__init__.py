"""Each kind of stream, folded: what the repository loads and a unit of work saves."""
