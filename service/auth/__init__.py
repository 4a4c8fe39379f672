"""Who is calling, and what their token reaches."""
