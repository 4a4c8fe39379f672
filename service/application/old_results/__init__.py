"""Ledgers and finished tournaments from before Caishen: their preview, import and withdrawal."""
