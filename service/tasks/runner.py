"""Takes due jobs and sees each to its end."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from events.store.errors import VersionConflictError
from events.text import Text
from service.application.imports import importing, intake, preparing
from service.application.installation import Installation
from service.application.tournaments import reauditing
from service.db.errors import DatabaseUnavailableError
from service.runtime.child_process import Child, ChildDiedError, StoppingError
from service.tasks.failure import Failure
from service.tasks.queue import LEASE, Lease, LeaseLostError, Split

# A handler may run again after a kill, so it writes through its lease and resumes from there.
Handler = Callable[[Installation, Lease, Child], Failure | Split | None]

HANDLERS: dict[str, Handler] = {
    intake.JOB_KIND: importing.read,
    importing.PART_KIND: importing.store_part,
    reauditing.JOB_KIND: reauditing.run,
}
PRELOAD = (preparing.__name__,)
# A worker that vanishes says little about its job: the laptop may have been shut. A child process
# that dies under it says much, and so counts as many attempts.
MAX_ATTEMPTS = 100
ATTEMPTS_A_CRASH = 25
INTERRUPTIONS = (LeaseLostError, VersionConflictError, DatabaseUnavailableError)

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


def run_due_jobs(installation: Installation, child: Child) -> None:
    while not installation.stopping.is_set() and (lease := installation.jobs.claim()):
        fields = {"kind": lease.kind, "subject": lease.subject, "attempt": lease.attempts}
        try:
            outcome = _run(installation, lease, child)
        except INTERRUPTIONS as error:
            # The lease runs out, and a worker takes the job up again.
            log.warning("job interrupted", extra={"fields": {**fields, "cause": repr(error)}})
        else:
            log.info("job ended", extra={"fields": {**fields, "outcome": outcome}})


def _run(installation: Installation, lease: Lease, child: Child) -> str:
    outcome: Failure | Split | None = GAVE_UP
    if lease.attempts <= MAX_ATTEMPTS:
        try:
            with _renewing(lease):
                outcome = HANDLERS[lease.kind](installation, lease, child)
        except StoppingError:
            lease.release(counting_as=0)
            return "released"
        except ChildDiedError:
            lease.release(counting_as=ATTEMPTS_A_CRASH)
            return "crashed"
        except INTERRUPTIONS:
            raise
        except Exception:
            log.exception("job failed", extra={"fields": {"subject": lease.subject}})
            outcome = OUR_FAULT
    if outcome is None:
        lease.finish()
        return "done"
    if isinstance(outcome, Split):
        lease.split(outcome)
        if len(outcome.subjects) > 1:
            installation.jobs.wake()
        return "split"
    lease.fail(outcome)
    return outcome.code


@contextmanager
def _renewing(lease: Lease) -> Iterator[None]:
    ended = threading.Event()

    def renew() -> None:
        while not ended.wait(LEASE.total_seconds() / 5):
            with suppress(LeaseLostError, DatabaseUnavailableError):  # the job's next write sees it
                lease.renew()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
