"""One server's Prometheus metrics."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector
from prometheus_client.core import GaugeMetricFamily

from service.application.installation import Installation
from service.db.errors import DatabaseUnavailableError

SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class Metrics:
    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self.registry = registry = CollectorRegistry()
        self._requests = Counter(
            "caishen_requests",
            "Requests answered.",
            ("method", "route", "status"),
            registry=registry,
        )
        self._seconds = Histogram(
            "caishen_request_seconds",
            "Time to answer, waiting for news included.",
            ("method", "route"),
            buckets=SECONDS,
            registry=registry,
        )
        ProcessCollector(registry=registry)
        registry.register(self)

    def count_request(self, method: str, route: str | None, status: int, seconds: float) -> None:
        """`route` is a pattern. Where none matched, the method too could be anything."""
        labels = (method, route) if route else ("other", "other")
        self._requests.labels(*labels, status).inc()
        self._seconds.labels(*labels).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        installation = self._installation
        waiting = installation.notifications.count_waiters()
        yield GaugeMetricFamily("caishen_waiting_requests", "Requests waiting for news.", waiting)
        is_up = True
        try:
            jobs = GaugeMetricFamily("caishen_jobs", "Jobs not yet ended.", labels=["status"])
            for status, count in installation.jobs.count_unended().items():
                jobs.add_metric([status], count)
            yield jobs
            overdue = installation.jobs.count_overdue()
            yield GaugeMetricFamily("caishen_overdue_jobs", "Jobs that no worker takes.", overdue)
        except DatabaseUnavailableError:
            is_up = False
        yield GaugeMetricFamily("caishen_database_up", "Whether the database answers.", is_up)
