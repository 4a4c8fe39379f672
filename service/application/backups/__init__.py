"""Backups: the file, the folder that keeps them, their schedule, and restoring one."""
