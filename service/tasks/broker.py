"""A process's link to the broker: the relay that sends the outbox's tasks, and a Celery worker."""

import logging
import os
import socket
import threading
from datetime import timedelta
from typing import Any

from celery import Celery
from sqlalchemy import bindparam
from sqlmodel import update

from service.application.installation import Installation
from service.db.sql import now
from service.db.tables import StoredJob
from service.runtime import child_process
from service.tasks.app import create_celery
from service.tasks.definitions import task_name

SWEEP_SECONDS = 1
RESEND_AFTER = timedelta(seconds=5)

_UPDATE_UNCLAIMED = update(StoredJob).filter_by(id=bindparam("job"), due=bindparam("was_due"))

log = logging.getLogger(__name__)


class Broker:
    """No request talks to the broker, since publishing can hang while it is down."""

    def __init__(
        self, installation: Installation, concurrency: int = 2, celery: Celery | None = None
    ) -> None:
        self._installation = installation
        self._concurrency = concurrency
        self._celery = celery or create_celery(installation.settings, lambda: installation)
        self.worker_failed = False
        self.is_failing = False
        child_process.most_children = min(concurrency + 2, 61)  # the most that Windows allows

    def start(self, with_worker: bool) -> None:
        threading.Thread(target=self._relay, daemon=True).start()
        if with_worker:
            threading.Thread(target=self._work, daemon=True).start()

    def stop(self) -> None:
        """Call once `stopping` is set. Running jobs go back to the outbox."""
        child_process.kill_all()

    def send_due(self, again: bool = False) -> None:
        """Sends new jobs' tasks, and again those that no worker took, at doubling intervals."""
        outbox, sent = self._installation.jobs, []
        for job in outbox.due():
            assert job.due is not None
            if again or not job.sent or now() - job.sent > max(RESEND_AFTER, job.sent - job.due):
                task = self._celery.tasks[task_name(job.kind)]
                task.apply_async(tuple(job.subject.split("/")), task_id=job.id, retry=False)
                sent.append({"job": job.id, "was_due": job.due, "sent": now()})
        if sent:
            with outbox.database.write() as session:
                session.connection().execute(_UPDATE_UNCLAIMED, sent)

    def _relay(self) -> None:
        changed, again = self._installation.jobs.changed, True  # a restart may have lost messages
        while not self._installation.stopping.is_set():
            changed.clear()
            try:
                self.send_due(again)
                self.is_failing = again = False
            except Exception as error:
                if not self.is_failing:
                    cause = f"{type(error).__name__}: {error}"
                    log.warning("cannot send tasks", extra={"fields": {"cause": cause}})
                self.is_failing = again = True
            changed.wait(SWEEP_SECONDS)

    def _work(self) -> None:
        self._celery.set_default()  # where the pool's threads look a task up
        try:
            worker: Any = self._celery.WorkController(  # type: ignore[operator, unused-ignore]
                hostname=f"caishen-{os.getpid()}@{socket.gethostname()}",
                concurrency=self._concurrency,
                without_heartbeat=self._installation.settings.broker_url is None,
                without_mingle=True,
                without_gossip=True,
            )
            worker.start()
        finally:
            # Celery gave up. Ending the process says so, and lets a supervisor start another.
            self.worker_failed = not self._installation.stopping.is_set()
            self._installation.stopping.set()
