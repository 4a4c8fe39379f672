"""Celery: the named tasks, the worker, and the relay that sends the tasks in the outbox."""
