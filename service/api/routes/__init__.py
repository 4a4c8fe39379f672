"""Every module here that has a `blueprint` is served."""
