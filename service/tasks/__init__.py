"""Background work. A job is a leased row in our database; a Celery message only wakes a worker."""
