"""What is shown of a match: its report, explanations, step states and hints."""
