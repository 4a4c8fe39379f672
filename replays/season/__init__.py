"""Adds up the results of many events."""
