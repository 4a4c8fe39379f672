"""`caishen worker`"""

import signal
from contextlib import closing, suppress
from pathlib import Path

import click

from events.text import ExplainedError, Language, Text
from service.cli.options import explained, language_option
from service.cli.serving import CATCHING_UP, data_option

NO_BROKER = Text(
    "Set CAISHEN_BROKER_URL to a Redis or RabbitMQ server. "
    "Without one, `caishen serve` runs its own worker.",
    "请把 CAISHEN_BROKER_URL 设为 Redis 或 RabbitMQ 的地址。"
    "不设置时，`caishen serve` 会自行处理任务。",
)
READY = Text("The worker is running (Ctrl-C stops it)", "任务进程已启动（按 Ctrl-C 停止）")


@click.command("worker")
@data_option
@click.option(
    "--concurrency",
    type=click.IntRange(1, 64),
    default=2,
    show_default=True,
    help="How many jobs to run at once.",
)
@click.option(
    "--heartbeat",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A file to touch while the worker is well, for a health check.",
)
@language_option
def command(
    data: Path | None, concurrency: int, heartbeat: Path | None, language: Language
) -> None:
    """Run a Celery worker on the broker that CAISHEN_BROKER_URL names."""
    from service.application import rebuilding
    from service.application.installation import Installation
    from service.runtime.logs import STANDARD_ERROR, start_logging
    from service.settings import Settings
    from service.tasks.broker import Broker

    with explained(language):
        settings = Settings.from_environment(data)
        if settings.broker_url is None:
            raise ExplainedError(NO_BROKER)
        with closing(Installation.open(settings)) as installation:
            start_logging(settings.log_file or STANDARD_ERROR)
            rebuilding.catch_up(installation, lambda: click.echo(CATCHING_UP.say(language)))
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: installation.stopping.set())
            broker = Broker(installation, concurrency)
            broker.start(with_worker=True)
            click.echo(READY.say(language))
            while not installation.stopping.wait(0.5):  # Windows sees no Ctrl-C in an endless wait
                if heartbeat is not None and not broker.is_failing:
                    with suppress(OSError):  # the stale file tells of it
                        heartbeat.touch()
            broker.stop()
    if broker.worker_failed:
        raise SystemExit(1)
