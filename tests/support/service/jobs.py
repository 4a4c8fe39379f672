"""Runs the outbox's Celery tasks in the test's own thread."""

from service.tasks.app import create_celery
from service.tasks.definitions import task_name


def run_job(installation, job):
    celery = create_celery(installation.settings, lambda: installation)
    celery.tasks[task_name(job.kind)].apply(job.subject.split("/"), task_id=job.id)


def run_due_jobs(installation):
    while due := installation.jobs.due():
        run_job(installation, due[0])
