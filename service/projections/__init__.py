"""Tables that are derived from the streams, and can be rebuilt from them."""
