"""Celery: a dispatcher that wakes a worker whenever a job is due, and the worker itself."""

import logging
import queue
import threading
from contextlib import suppress
from typing import Any

from celery import Celery

from events.text import ExplainedError, Text
from service.application.installation import Installation
from service.db.errors import DatabaseUnavailableError
from service.runtime.child_process import Child
from service.tasks.queue import OVERDUE
from service.tasks.runner import PRELOAD, run_due_jobs

SWEEP_SECONDS = 1
SLOW_SWEEP_SECONDS = 20
STOP_SECONDS = 3
MOST_WOKEN = 64
PATIENCE = {"socket_connect_timeout": 10, "socket_timeout": 10}  # Redis would wait for ever
SCHEMES = ("redis://", "rediss://", "amqp://", "amqps://", "pyamqp://")

log = logging.getLogger(__name__)


class Broker:
    def __init__(self, installation: Installation, concurrency: int = 2) -> None:
        self._installation = installation
        self._concurrency = concurrency
        self._children: queue.LifoQueue[Child] = queue.LifoQueue()
        self._has_worker = False
        self.worker_failed = False
        self.is_failing = False
        self._celery = _configured_celery(installation)

        @self._celery.task(name="caishen.wake", shared=False, lazy=False)
        def wake() -> None:
            self._run_due_jobs()

        self._task = wake

    def start(self, with_worker: bool) -> None:
        threading.Thread(target=self._dispatch, daemon=True).start()
        if with_worker:
            self._has_worker = True
            for _ in range(self._concurrency):
                self._children.put(Child(self._installation.stopping, PRELOAD))
            threading.Thread(target=self._consume, daemon=True).start()

    def stop(self) -> None:
        """Call once `stopping` is set. Running jobs go back to the queue."""
        for _ in range(self._concurrency if self._has_worker else 0):
            try:
                self._children.get(timeout=STOP_SECONDS).close()
            except queue.Empty:
                return

    def _dispatch(self) -> None:
        jobs = self._installation.jobs
        is_news = False
        while not self._installation.stopping.is_set():
            pause = SWEEP_SECONDS
            try:
                # New work calls every idle worker. A sweep only makes up for lost messages.
                for _ in range(min(jobs.count_due(), MOST_WOKEN if is_news else self._concurrency)):
                    self._task.apply_async(retry=False)
                if self._installation.settings.broker_url and jobs.count_due(OVERDUE):
                    pause = SLOW_SWEEP_SECONDS  # no worker is taking the messages; add few more
                self.is_failing = False
            except Exception as error:
                if not self.is_failing:
                    log.warning("cannot wake a worker", extra={"fields": {"cause": repr(error)}})
                self.is_failing = True
            is_news = jobs.news.wait(pause)
            jobs.news.clear()

    def _consume(self) -> None:
        self._celery.set_default()  # where the pool's threads look a task up
        try:
            worker: Any = self._celery.WorkController(  # type: ignore[operator, unused-ignore]
                pool_cls="threads",
                concurrency=self._concurrency,
                without_heartbeat=True,
                without_mingle=True,
                without_gossip=True,
            )
            worker.start()
        finally:
            # Celery gave up. Ending the process says so, and lets a supervisor start another.
            self.worker_failed = not self._installation.stopping.is_set()
            self._installation.stopping.set()

    def _run_due_jobs(self) -> None:
        try:
            child = self._children.get_nowait()
        except queue.Empty:
            return  # `stop` has taken them
        try:
            with suppress(DatabaseUnavailableError):  # the dispatcher reports it, and tries again
                run_due_jobs(self._installation, child)
        finally:
            self._children.put(child)


def _configured_celery(installation: Installation) -> Celery:
    settings = installation.settings
    url = settings.broker_url
    if url is not None and not url.startswith(SCHEMES):
        raise ExplainedError(
            Text(
                "CAISHEN_BROKER_URL must start with redis:// or amqp://.",
                "CAISHEN_BROKER_URL 必须以 redis:// 或 amqp:// 开头。",
            )
        )
    celery = Celery("caishen", set_as_current=False)
    celery.conf.update(
        broker_read_url=url or "memory://localhost",
        broker_write_url=url or "memory://localhost",
        # The memory transport polls once a second unless told otherwise.
        broker_transport_options=PATIENCE if url else {"polling_interval": 0.02},
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        task_default_queue=settings.queue,
        task_ignore_result=True,
        worker_enable_remote_control=False,
        # With a limit, the thread pool stalls for two seconds each time it is reached.
        worker_prefetch_multiplier=0,
    )
    return celery
