"""The `caishen` command."""
