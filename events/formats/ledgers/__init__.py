"""Reads a club's old ledger: dated totals for any number of players, with no hands."""
