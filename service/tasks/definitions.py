"""The named tasks. A task's id is its job's, and it runs only while it holds that job's lease."""

import logging
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Any

from celery import Celery, Task

from events.text import Text
from service.application.imports import cutting, storing
from service.application.installation import Installation
from service.application.jobs import Attempt, Kind, LeaseLostError
from service.application.old_results import importing
from service.application.play_reviews import queueing
from service.application.tournaments import reauditing
from service.db.errors import DatabaseUnavailableError
from service.errors import Failure

# A command ends its attempt in its last transaction. After a kill it runs again, and resumes.
Command = Callable[..., None]
COMMANDS: dict[Kind, Command] = {
    "submission": cutting.read_submission,
    "submission_part": storing.store_part,
    "reaudit": reauditing.run,
    "ledger": partial(importing.run, "ledger"),
    "old_tournament": partial(importing.run, "old_tournament"),
    "review": queueing.run,
}
# A worker that vanishes says little about its job: the laptop may have been shut. A child process
# that dies under it says much, and so counts as many attempts.
MAX_ATTEMPTS = 100
ATTEMPTS_A_CRASH = 25
# The lease runs out, and the task is sent again.
INTERRUPTIONS = (LeaseLostError, DatabaseUnavailableError)

GAVE_UP = Failure(
    "too_many_attempts",
    Text(
        "The work was cut short too many times in a row, perhaps for lack of memory. "
        "Send it again.",
        "处理连续中断的次数过多，可能是内存不足。请重新提交。",
    ),
)
OUR_FAULT = Failure(
    "internal_error",
    Text(
        "The service failed at this work. Its log has the cause.",
        "服务在处理时出错，原因已写入日志。",
    ),
)

log = logging.getLogger(__name__)


def task_name(kind: str) -> str:
    return f"caishen.{kind}"


def register_tasks(celery: Celery, installation: Callable[[], Installation]) -> None:
    def register(kind: Kind, command: Command) -> None:
        @celery.task(name=task_name(kind), bind=True, shared=False, lazy=False)
        def run(task: "Task[Any, None]", *arguments: str) -> None:
            fields = {"kind": kind, "subject": "/".join(arguments)}
            with suppress(*INTERRUPTIONS):
                opened = installation()
                if not opened.stopping.is_set() and (
                    held := opened.jobs.claim(str(task.request.id))
                ):
                    log.info("job started", extra={"fields": {**fields, "attempt": held.number}})
                    _attempt(opened, held, command, arguments)

    for kind, command in COMMANDS.items():
        register(kind, command)


def _attempt(
    installation: Installation, attempt: Attempt, command: Command, arguments: tuple[str, ...]
) -> None:
    if attempt.number > MAX_ATTEMPTS:
        attempt.end(GAVE_UP)
        return
    try:
        command(installation, attempt, *arguments)
    except INTERRUPTIONS:
        raise
    except Exception as error:
        if installation.stopping.is_set():
            attempt.release(counting_as=0)
        elif isinstance(error, BrokenProcessPool):
            attempt.release(counting_as=ATTEMPTS_A_CRASH)
        else:
            attempt.end(OUR_FAULT)
            raise  # for Celery to log, and for a monitor to show
