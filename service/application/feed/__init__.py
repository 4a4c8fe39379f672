"""The feed as programs and pages follow it: items, which are derived from the store's feed."""
