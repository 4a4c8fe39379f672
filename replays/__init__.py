"""What it means: the rules, folded over events. No I/O, clock or global randomness."""
