"""Caishen as an app on the director's own computer, which is run with no terminal."""
