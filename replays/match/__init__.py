"""A match's state: its hands, corrections, rulings and line-up, and its redaction."""
