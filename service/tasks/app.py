"""The Celery app, on the broker that the settings name or else on one in memory."""

import ssl
from collections.abc import Callable
from urllib.parse import SplitResult, quote, urlsplit

from celery import Celery

from events.text import ExplainedError, Text
from service.application.installation import Installation
from service.settings import Settings
from service.tasks.definitions import register_tasks

SCHEMES = ("redis", "rediss", "amqp", "amqps", "pyamqp")
BAD_URL = Text(
    "CAISHEN_BROKER_URL must look like redis://HOST:6379/0 or amqp://USER:PASSWORD@HOST//.",
    "CAISHEN_BROKER_URL 的格式应为 redis://HOST:6379/0 或 amqp://USER:PASSWORD@HOST//。",
)


def create_celery(settings: Settings, installation: Callable[[], Installation]) -> Celery:
    """`installation` is called only when a task runs, so a monitor needs no database."""
    celery = Celery("caishen", set_as_current=False)
    # The memory transport polls once a second unless told otherwise.
    url, options = "memory://localhost", {"polling_interval": 0.02}
    if settings.broker_url is not None:
        parts = _parsed(settings.broker_url)
        # Redis would wait for ever.
        url, options = parts.geturl(), {"socket_connect_timeout": 10, "socket_timeout": 10}
        # The outbox resends lost tasks. Kombu's own way can kill a busy worker if Redis crashes.
        options["ack_emulation"] = False
        celery.conf.broker_use_ssl = {  # Kombu checks no certificate unless told to
            "rediss": {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True},
            "amqps": {"cert_reqs": ssl.CERT_REQUIRED, "server_hostname": parts.hostname},
        }.get(parts.scheme, False)
    celery.conf.update(
        broker_read_url=url,  # `broker_url` would give way to another program's CELERY_BROKER_URL
        broker_write_url=url,
        broker_transport_options=options,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        control_exchange=settings.queue,
        task_default_queue=settings.queue,
        task_ignore_result=True,
        # A worker takes no more than it can start, and leaves the rest to any others.
        task_acks_late=True,
        worker_prefetch_multiplier=1 if settings.broker_url else 2,
        worker_pool="threads",  # the heavy work is in child processes, on Windows too
        worker_enable_remote_control=settings.broker_url is not None,
    )
    register_tasks(celery, installation)
    return celery


def _parsed(url: str) -> SplitResult:
    """Escapes the password: past a raw `/`, part of it would be taken for a host, and logged."""
    scheme, _, rest = url.partition("://")
    credentials, at, place = rest.rpartition("@")
    try:
        parts = urlsplit(f"{scheme}://{quote(credentials, safe=':%')}{at}{place}")
        is_sound = parts.scheme in SCHEMES and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound:
        raise ExplainedError(BAD_URL)
    return parts
