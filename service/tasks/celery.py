"""What `celery -A service.tasks` opens: the app of the installation that the environment names."""

from functools import cache
from typing import Any

from celery import signals

from service.application import rebuilding
from service.application.installation import Installation
from service.settings import Settings
from service.tasks.app import create_celery
from service.tasks.broker import Broker

settings = Settings.from_environment()


@cache
def installation() -> Installation:
    opened = Installation.open(settings)
    rebuilding.catch_up(opened)
    return opened


app = create_celery(settings, installation)


@signals.worker_init.connect
def start_relay(sender: Any, **_: object) -> None:
    Broker(installation(), sender.concurrency or 2, app).start(with_worker=False)
