"""The use cases of one match: recording, dealing, reading, disputing and ruling."""
