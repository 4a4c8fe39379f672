"""The club's members: who they are, and each one's own page."""
