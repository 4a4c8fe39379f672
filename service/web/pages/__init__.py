"""Each module here with a `blueprint` registers itself."""
