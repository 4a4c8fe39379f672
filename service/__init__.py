"""Who may do what, and how: use cases, the API, commands and workers."""
