"""The pages, which are thin: their scripts call the JSON API."""
